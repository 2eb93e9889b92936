package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"grimoire/arena/explain"
	"grimoire/arena/games"
	"grimoire/arena/render"
	"grimoire/arena/replay"
	"grimoire/arena/situation"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
)

type replayOptions struct {
	tick           int
	png, gif       string
	situation      string
	verify, asJSON bool
	events         bool
	shareOptions
}

func replayCommand() *cobra.Command {
	var o replayOptions
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Print, export or verify a replay",
		Long: "Print a replay's result, or its state at --tick, or export it.\n" +
			"FILE is a Grimoire replay, or one from the ICC 2023 contest.",
		Example: "  grimoire replay duel.replay --tick 40 --png fight.png\n" +
			"  grimoire replay duel.replay --html duel.html",
		Args: cobra.ExactArgs(1),
		RunE: action(func(command *cobra.Command, args []string) error { return o.run(command, args[0]) }),
	}
	command.Flags().
		IntVar(&o.tick, "tick", 0, "show the state after `N` ticks, and end a GIF or a page there (default: the end)")
	command.Flags().StringVar(&o.png, "png", "", "draw the state at --tick as the picture `FILE`")
	command.Flags().StringVar(&o.gif, "gif", "", "animate the match as `FILE`")
	command.Flags().StringVar(&o.situation, "situation", "", "save the state at --tick as the situation `FILE`")
	command.Flags().
		BoolVar(&o.verify, "verify", false, "re-run the recorded orders, and fail unless they give the recorded events")
	command.Flags().BoolVar(&o.events, "events", false, "print what happened as lines of JSON, up to --tick")
	addJSONFlag(command, &o.asJSON)
	o.addFlags(command)
	return command
}

func (o *replayOptions) run(command *cobra.Command, file string) error {
	if err := o.check(command, file); err != nil {
		return err
	}
	r, err := replay.Load(games.All, file)
	if err != nil {
		return err
	}
	atTick := command.Flags().Changed("tick")
	if first, ticks := r.Timeline.First(), r.Timeline.Ticks(); !atTick {
		o.tick = ticks
	} else if o.tick < 0 || o.tick > ticks {
		return fmt.Errorf("%s: there is no state after %d ticks: the match has %s", file, o.tick,
			wording.Count(ticks, "tick"))
	} else if o.tick < first {
		return fmt.Errorf("%s: there is no state after %d ticks: the match starts from a situation at tick %d", file,
			o.tick, first)
	}
	if o.start < 0 || o.start > o.tick {
		return fmt.Errorf("%s: --start must be from 0 to %d, where it ends, and not %d", file, o.tick, o.start)
	}
	if o.verify {
		if err := r.Record.Verify(command.Context(), r.Game); err != nil {
			return fmt.Errorf("%s: not verified: %w", file, err)
		}
	}
	if err := o.draw(command, r); err != nil {
		return err
	}
	if err := o.share(command, r, o.tick); err != nil {
		return err
	}
	if o.situation != "" {
		if err := saveSituation(command, file, r, o.tick, o.situation); err != nil {
			return err
		}
	}
	scene := r.Timeline.Playhead().Seek(float64(o.tick)).Scene
	switch {
	case o.events:
		return printEvents(command, r, o.tick)
	case o.asJSON:
		memories, err := situation.MemoriesAt(command.Context(), r.Game, r.Record, o.tick)
		if err != nil {
			command.PrintErrf("%s: warning: the minions' memory is left out: %v\n", file, err)
		}
		state := situation.StateOf(r.Game.Info(), scene, r.Record.Result.Seats, memories)
		state.Params = r.Record.Setup.ParamsAt(o.tick)
		return jsonLines(command).Encode(state)
	case o.verify:
		command.Printf("%s: verified, hash %s\n", file, r.Record.Result.Hash)
		return nil
	case o.png != "" || o.gif != "" || o.situation != "" || o.html != "" || o.withoutCode != "":
		return nil
	case atTick:
		return printScene(command, r, scene)
	default:
		return printResult(command, r.Record)
	}
}

func (o *replayOptions) draw(command *cobra.Command, r *replay.Replay) error {
	seats := render.Seats{Names: r.Timeline.NamesAt(o.tick, r.Record.Setup.SeatNames())}
	if o.png != "" {
		if err := export(command, o.png, func(w io.Writer) error {
			return render.PNG(w, r.Game.Art(), r.Timeline, seats, o.tick)
		}); err != nil {
			return err
		}
	}
	if o.gif == "" {
		return nil
	}
	bar := newProgressBar(command)
	defer bar.finish()
	return export(command, o.gif, func(w io.Writer) error {
		cut := render.Cut{From: max(o.start, r.Timeline.First()), To: o.tick, Area: o.view.Rect}
		return render.GIF(command.Context(), w, r.Game.Art(), r.Timeline, seats, cut, bar.counter("Drawing"))
	})
}

// printEvents prints those of the first so many ticks.
func printEvents(command *cobra.Command, r *replay.Replay, ticks int) error {
	out := bufio.NewWriter(command.OutOrStdout())
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false)
	for e := range explain.Events(r.Timeline, r.Record.Setup.SeatNames()) {
		if e.Tick >= ticks {
			break
		}
		if err := lines.Encode(e); err != nil {
			return err
		}
	}
	return out.Flush()
}

// printScene shows each entity on the grid as its seat's number, or + from 10 on, and then lists them.
func printScene(command *cobra.Command, r *replay.Replay, scene *timeline.Scene) error {
	info, names, board := r.Game.Info(), r.Timeline.NamesAt(scene.Tick,
		r.Record.Setup.SeatNames()), scene.Terrain.Clone()
	for _, e := range scene.Entities {
		board.Set(scene.TileOf(e.At), "123456789+"[min(e.Seat, 9)])
	}
	command.Printf("after %s\n", wording.Count(scene.Tick, "tick"))
	for _, row := range board.Rows() {
		command.Println(row)
	}
	table := newTable(command)
	for _, e := range scene.Entities {
		fmt.Fprintf(table, "%d %s\t%s\t(%d, %d)", e.Seat+1, oneLine(names[e.Seat]),
			info.Kinds[e.Kind].Name, e.At.X, e.At.Y)
		for stat, value := range e.EachStat(info) {
			fmt.Fprintf(table, "\t%s %d", stat.Name, value.Value)
		}
		fmt.Fprintln(table)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for seat, state := range scene.Seats {
		for i, tally := range info.Tallies {
			if i == 0 {
				fmt.Fprintf(table, "%d %s", seat+1, oneLine(names[seat]))
			}
			fmt.Fprintf(table, "\t%s %d/%d", tally.Name, state.Tallies[i].Value, state.Tallies[i].Limit)
			if i == len(info.Tallies)-1 {
				fmt.Fprintln(table)
			}
		}
	}
	return table.Flush()
}
