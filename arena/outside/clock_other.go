//go:build !linux

package outside

import "time"

// ProcessorTime is known only on Linux.
func ProcessorTime(int) (used time.Duration, known bool) { return 0, false }
