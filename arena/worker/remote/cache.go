package remote

import (
	"slices"
	"sync"
)

// cacheBytes is how much of bots, and as much of maps, a worker keeps: two full tables of the largest.
const cacheBytes = 128 << 20

// A cache keeps the parts that were used last, by digest. Those who want one at the same time share its loading.
type cache[T any] struct {
	mutex sync.Mutex
	// entries has the latest last.
	entries []*entry[T]
}

type entry[T any] struct {
	digest string
	load   func() (T, error)
	size   int
}

func (c *cache[T]) get(digest string, fetch func() ([]byte, error), decode func([]byte) (T, error)) (T, error) {
	e := &entry[T]{digest: digest}
	e.load = sync.OnceValues(func() (value T, err error) {
		data, err := fetch()
		if err == nil {
			value, err = decode(data)
		}
		c.finishLoading(e, len(data), err)
		return value, err
	})
	return c.touch(e).load()
}

// touch returns the entry that has a fresh one's digest, or else that one.
func (c *cache[T]) touch(e *entry[T]) *entry[T] {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if i := slices.IndexFunc(c.entries, func(other *entry[T]) bool { return other.digest == e.digest }); i >= 0 {
		e = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	}
	c.entries = append(c.entries, e)
	return e
}

func (c *cache[T]) finishLoading(e *entry[T], size int, err error) {
	const leastSize = cacheBytes / 1024 // which bounds their number
	c.mutex.Lock()
	defer c.mutex.Unlock()
	e.size = max(size, leastSize)
	if err != nil {
		c.entries = slices.DeleteFunc(c.entries, func(other *entry[T]) bool { return other == e })
	}
	total := 0
	for i, kept := range slices.Backward(c.entries) {
		total += kept.size
		if total > cacheBytes {
			c.entries = slices.Delete(c.entries, 0, i+1)
			return
		}
	}
}
