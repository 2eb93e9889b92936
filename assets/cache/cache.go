// Package cache keeps what is costly to make, such as compiled Lua, sprites and glyphs.
package cache

import "sync"

// A Cache keeps the values used lately, within a bound on their bytes.
// It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	limit int
	size  func(K, V) int

	mutex sync.Mutex
	// When young holds half the limit it becomes old, and the old is dropped.
	young, old map[K]V
	youngBytes int
}

// New returns a cache of about limit bytes, as measured by size.
func New[K comparable, V any](limit int, size func(K, V) int) *Cache[K, V] {
	return &Cache[K, V]{limit: limit, size: size, young: map[K]V{}}
}

// Get returns the value of a key, building it if need be.
func (c *Cache[K, V]) Get(key K, build func() V) V {
	const entryBytes = 128
	c.mutex.Lock()
	defer c.mutex.Unlock()
	value, found := c.young[key]
	if found {
		return value
	}
	value, found = c.old[key]
	if !found {
		value = build()
	}
	if c.youngBytes > c.limit/2 {
		c.youngBytes = 0
		c.old = c.young
		c.young = map[K]V{}
	}
	c.young[key] = value
	c.youngBytes += c.size(key, value) + entryBytes
	return value
}
