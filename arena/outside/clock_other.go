//go:build !linux && !windows

package outside

import "time"

// ProcessorTime is known only on Linux and Windows.
func ProcessorTime(int) (used time.Duration, known bool) { return 0, false }
