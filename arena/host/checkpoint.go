package host

import (
	"context"
	"time"

	"grimoire/arena"
)

const (
	// checkpointTime is the least time from one checkpoint to the next.
	checkpointTime = 5 * time.Second
	// restPerSave keeps the saving of a long game to a small share of the machine.
	restPerSave = 20
)

// Checkpoint hands the record to save every few seconds, if it has grown, until the context ends.
// A live game cannot be played again, and some ways of ending a program leave it no time to save.
func (h *Host) Checkpoint(ctx context.Context, save func(*arena.Record) (saved bool)) {
	savedTicks := -1
	for rest := checkpointTime; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
		record := h.Record()
		if record.Result.Ticks == savedTicks {
			continue
		}
		began := time.Now()
		if save(record) {
			savedTicks = record.Result.Ticks
		}
		rest = max(checkpointTime, restPerSave*time.Since(began))
	}
}
