//go:build !amd64

package inside

// Prefetch does nothing on this kind of processor.
func Prefetch(Lines) {}
