package cache

import "testing"

func TestCacheKeepsWhatIsUsedWithinItsLimit(t *testing.T) {
	cache, builds := New(10_000, func(int, int) int { return 872 }), 0
	for key := 1; key < 1000; key++ {
		cache.Get(key, func() int { return key })
		cache.Get(0, func() int {
			builds++
			return 0
		})
	}
	if kept := len(cache.young) + len(cache.old); builds != 1 || kept > 12 {
		t.Errorf("the busy value was built %d times, and %d are kept", builds, kept)
	}
}
