package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/replay"
	"grimoire/arena/worker"
	"grimoire/scripting/source"
)

type matchOptions struct {
	game, mapFile, replayFile string
	seed                      func() int64
	assignments               []string
	withLog, asJSON           bool
}

func matchCommand() *cobra.Command {
	var o matchOptions
	command := &cobra.Command{
		Use:   "match [BOT...]",
		Short: "Play one match",
		Long: "Play one match. A BOT is a .lua file, a folder holding bot.lua, or a bundled bot's name.\n" +
			"Bots take seats and spawns in the order given. With none, bundled ones play.",
		Example: "  grimoire match --seed 7 --set kill_points=2 --replay duel.replay mine.lua stalker",
		RunE:    action(o.run),
	}
	addGameFlag(command, &o.game)
	o.seed = addSeedFlag(command)
	command.Flags().StringVar(&o.mapFile, "map", "", "the map `FILE` (default: one generated from the seed)")
	command.Flags().StringArrayVar(&o.assignments, "set", nil, "change a setting, as `NAME=VALUE`; see grimoire settings")
	command.Flags().StringVar(&o.replayFile, "replay", "", "save a replay as `FILE`")
	command.Flags().BoolVar(&o.withLog, "log", false, "print what bots and minions wrote, and their errors")
	addJSONFlag(command, &o.asJSON)
	return command
}

func (o *matchOptions) run(command *cobra.Command, bots []string) error {
	var pool worker.Pool
	defer pool.Close()
	pool.Warm()
	game, setup, err := o.setup(command, bots)
	if err != nil {
		return err
	}
	record, err := pool.Play(command.Context(), game, setup, nil)
	if err != nil {
		return err
	}
	// The result is printed even if the replay cannot be saved: its seed plays it again.
	if err := o.print(command, record); err != nil || o.replayFile == "" {
		return err
	}
	return workspace.Write(o.replayFile, func(w io.Writer) error { return replay.Write(w, record) })
}

func (o *matchOptions) setup(command *cobra.Command, bots []string) (arena.Game, arena.Setup, error) {
	setup := arena.Setup{Seed: o.seed(), Settings: arena.Settings{}}
	game, err := games.Find(o.game)
	if err == nil && o.mapFile != "" {
		named := game
		setup.Map, game, err = mapfile.Load(o.mapFile)
		if err == nil && game != named && command.Flags().Changed("game") {
			err = fmt.Errorf("%s: a map for %s, not for %s", o.mapFile, game.Info().Name, o.game)
		}
	}
	if err != nil {
		return nil, setup, err
	}
	for _, assignment := range o.assignments {
		if err := setup.Settings.Assign(game, assignment); err != nil {
			return nil, setup, fmt.Errorf("--set: %w", err)
		}
	}
	for _, name := range bots {
		bot, err := arena.OpenBot(game.Info().Name, name)
		if err != nil {
			return nil, setup, err
		}
		setup.Bots = append(setup.Bots, bot)
	}
	if setup.Map != nil && len(bots) > len(setup.Map.Spawns) {
		return nil, setup, fmt.Errorf("%s: the map has %d spawns, too few for %d bots", o.mapFile, len(setup.Map.Spawns), len(bots))
	}
	err = setup.Complete(game)
	return game, setup, err
}

type logLine struct {
	Tick int    `json:"tick"`
	Seat int    `json:"seat"`
	Text string `json:"text"`
}

func logOf(record *arena.Record) []logLine {
	lines := []logLine{}
	for tick, chunk := range record.Chunks[1:] {
		for e := range chunk.Events() {
			if e.Type.Topic() == arena.TopicLog {
				lines = append(lines, logLine{tick, e.Seat, arena.LogText(e)})
			}
		}
	}
	return lines
}

func (o *matchOptions) print(command *cobra.Command, record *arena.Record) error {
	var log []logLine
	if o.withLog {
		log = logOf(record)
	}
	if o.asJSON {
		return jsonLines(command).Encode(struct {
			arena.Result
			Log []logLine `json:"log,omitzero"`
		}{record.Result, log})
	}
	names := record.Setup.SeatNames()
	for _, line := range log {
		command.Printf("%4d  %s: %s\n", line.Tick, oneLine(names[line.Seat]), oneLine(line.Text))
	}
	for seat, result := range record.Result.Seats {
		if result.Errors > 0 && !o.withLog {
			command.PrintErrf("%s had %s, first: %s\n", oneLine(names[seat]), source.Count(result.Errors, "error"), oneLine(result.FirstError))
		}
	}
	return printResult(command, record)
}

func printResult(command *cobra.Command, record *arena.Record) error {
	result, names := record.Result, record.Setup.SeatNames()
	seats := make([]int, len(names))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(result.Seats[a].Place, result.Seats[b].Place) })
	table := newTable(command)
	fmt.Fprintf(table, "seed %d, %s, hash %s\nPLACE\tBOT\tPOINTS\tKILLS\tERRORS\n", result.Seed, source.Count(result.Ticks, "tick"), oneLine(result.Hash))
	for _, seat := range seats {
		s := result.Seats[seat]
		fmt.Fprintf(table, "%d\t%s\t%d\t%d\t%d\n", s.Place, oneLine(names[seat]), s.Points, s.Kills, s.Errors)
	}
	return table.Flush()
}
