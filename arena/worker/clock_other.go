//go:build !linux

package worker

import "time"

func processorTime(int) (used time.Duration, known bool) { return 0, false }
