//go:build !linux

package outside

// Only Linux shows what a program's threads are doing.

func (*program) measure() (usage, bool) { return usage{}, false }

func (*program) delegates() bool { return true }
