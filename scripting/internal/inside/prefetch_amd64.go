package inside

// Prefetch has the processor start to load some lines, and does not wait for them.
//
//go:noescape
func Prefetch(lines Lines)
