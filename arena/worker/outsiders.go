package worker

import (
	"context"
	"slices"

	"grimoire/arena/control"
	"grimoire/arena/outside"
)

// A relay is a worker's call to an outside bot, which its parent makes for it.
type relay struct {
	Seat int
	Call control.Call
}

// seatOutsiders reaches the job's outside bots, and takes their addresses out of it.
func (j *job) seatOutsiders(ctx context.Context) (*outside.Table, error) {
	if !j.Setup.HasOutsiders() {
		return &outside.Table{}, nil
	}
	named := j.Setup.Bots
	j.Setup.Bots = slices.Clone(named)
	for seat := range j.Setup.Bots {
		j.Setup.Bots[seat].Address = ""
	}
	return outside.Open(ctx, named, j.moveTimeout)
}
