package worker

import (
	"context"
	"slices"

	"grimoire/arena"
	"grimoire/arena/outside"
)

// A relay is a worker's call to an outside bot, which its parent makes for it.
type relay struct {
	Seat int
	Call arena.Call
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

// start begins the match once its outside bots have declared what they must.
func (s *server) start(game arena.Game) *arena.Run {
	setup := &s.job.Setup
	outsiders := make([]*arena.Outsider, len(setup.Bots))
	for seat := range setup.Bots {
		if bot := &setup.Bots[seat]; bot.Outside {
			bot.Files = map[string]string{}
			outsiders[seat] = arena.NewOutsider(game.Protocol(), setup.Settings, bot,
				func(call arena.Call) arena.Response {
					s.send(report{Relay: &relay{seat, call}})
					return (<-s.jobs).Response
				})
		}
	}
	run := arena.Start(game, setup)
	s.scripts = arena.NewScripts(run)
	for seat, outsider := range outsiders {
		if outsider != nil {
			outsider.Take(game.Protocol(), s.scripts[seat])
		}
	}
	return run
}
