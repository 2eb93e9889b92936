package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/tournament"
)

// fromOptions are the flags with which a match plays on from another.
type fromOptions struct {
	file string
	at   int
	with []string
}

func (o *fromOptions) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&o.file, "from", "", "continue from `FILE`, a replay or a situation")
	flags.IntVar(&o.at, "at", 0, "with --from, repeat the replay up to `TICK`, and let the bots play from there")
	flags.StringArrayVar(&o.with, "with", nil, "with --from, give a seat to another bot: `SEAT=BOT`, counting from 1")
}

// origin is nil for a match that plays on from none.
func (o *fromOptions) origin(command *cobra.Command, bots []string) (origin *workspace.Origin, err error) {
	given := command.Flags().Changed
	if !given("from") {
		if given("at") || given("with") {
			err = errors.New("--at and --with need --from, which names the match to play on from")
		}
		return nil, err
	}
	if filepath.Ext(o.file) == tournament.Extension {
		return nil, fmt.Errorf(
			"%s holds many matches; first save one with: grimoire results %[1]s --match N --replay FILE",
			o.file)
	}
	if len(bots) > 0 {
		return nil, fmt.Errorf("%s has its own bots; to seat another, write --with 1=%s", o.file, bots[0])
	}
	for _, flag := range []string{"game", "map", "seed", "set"} {
		if given(flag) {
			return nil, fmt.Errorf("--%s cannot go with --from: %s has its own game, map, seed and settings", flag,
				o.file)
		}
	}
	origin = &workspace.Origin{File: o.file, At: o.at}
	origin.With, err = workspace.ParseSeats(o.with)
	return origin, err
}

func warnOfAbsence(command *cobra.Command, setup *arena.Setup) {
	for seat, name := range setup.SeatNames() {
		if setup.IsAbsent(seat) {
			command.PrintErrf(
				"%s is an outside bot, so it only repeats its orders; to have it play, add --with %d=exec:…\n",
				oneLine(name), seat+1)
		}
	}
}

// warnOfLateTakeovers tells of each bot that was given a seat which was out by then.
func warnOfLateTakeovers(command *cobra.Command, record *arena.Record, origin *workspace.Origin) {
	if record.Setup.Past == nil {
		return
	}
	for tick, chunk := range record.Chunks[1 : record.Setup.Past.Ticks+1] {
		for e := range chunk.Events() {
			if _, isGiven := origin.With[e.Seat]; isGiven && e.Type == event.Placed {
				command.PrintErrf("seat %d was out after tick %d, so %s never plays; give an earlier --at\n",
					e.Seat+1, tick, oneLine(record.Setup.Bots[e.Seat].Name))
			}
		}
	}
}
