//go:build unix && !linux

package outside

// Only Linux lets a keeper follow a process that leaves its group.

func adoptOrphans() {}

func children() []int { return nil }
