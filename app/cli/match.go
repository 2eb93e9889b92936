package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/worker"
	"grimoire/assets/wording"
)

type matchOptions struct {
	plan            workspace.Plan
	from            fromOptions
	replayFile      string
	seed            func() int64
	params          paramFlag
	withLog, asJSON bool
	stopClock       bool
}

func matchCommand() *cobra.Command {
	var o matchOptions
	command := &cobra.Command{
		Use:   "match [BOT...]",
		Short: "Play one match",
		Long: "Play one match. Bots take seats and spawns in the order given. With none, bundled ones play.\n" +
			"A BOT is one of these:\n" +
			"  FILE.lua        a bot in one file\n" +
			"  FOLDER          a folder that holds bot.lua, or team.json in the Game of Death\n" +
			"  NAME            a bundled bot, such as stalker\n" +
			"  exec:COMMAND    a program in any language\n" +
			"  ws://HOST:PORT  a Ritual bot that listens on a WebSocket",
		Example: "  grimoire match --seed 7 --set kill_points=2 --replay duel.replay mine.lua stalker\n" +
			"  grimoire match --from duel.replay --at 90 --with 1=fixed.lua",
		RunE: action(o.run),
	}
	command.Flags().
		StringVar(&o.plan.Game, "game", "",
			gameUsage()+" (default: that of --map, or "+games.All.Default().Info().Name+")")
	o.seed = addSeedFlag(command)
	command.Flags().StringVar(&o.plan.Map, "map", "", "the map `FILE` (default: one generated from the seed)")
	addSetFlag(command, &o.plan.Set)
	o.params = addParamFlag(command, "the first bot")
	command.Flags().StringVar(&o.replayFile, "replay", "", "save a replay as `FILE`")
	command.Flags().BoolVar(&o.withLog, "log", false, "print what bots and minions wrote, and their errors")
	command.Flags().BoolVar(&o.stopClock, "stop-clock", false,
		"wait for outside bots however long they take, as at a breakpoint in a debugger")
	addJSONFlag(command, &o.asJSON)
	o.from.addFlags(command)
	return command
}

func (o *matchOptions) run(command *cobra.Command, bots []string) error {
	var pool worker.Pool
	defer pool.Close()
	pool.Warm()
	o.plan.Seed = o.seed()
	o.plan.Bots = bots
	var err error
	if o.plan.From, err = o.from.origin(command, bots); err != nil {
		return err
	}
	if o.plan.Params, err = o.params(); err != nil {
		return err
	}
	game, setup, err := o.plan.Setup()
	if err != nil {
		return err
	}
	setup.StopClock = o.stopClock
	record, err := pool.Play(command.Context(), game, setup, nil)
	if err != nil {
		return err
	}
	warnOfAbsence(command, &setup)
	warnOfLateTakeovers(command, record, o.plan.From)
	warnOfBorrowings(command, botcode.Borrowings(record.Setup.Bots))
	return o.tell(command, game, record)
}

func warnOfBorrowings(command *cobra.Command, notes []string) {
	for _, note := range notes {
		command.PrintErrln(oneLine(note))
	}
}

func saveReplay(command *cobra.Command, path string, game arena.Rules, record *arena.Record) error {
	return export(command, path, func(w io.Writer) error { return replay.Write(w, game, record) })
}

func (o *matchOptions) tell(command *cobra.Command, game arena.Rules, record *arena.Record) (err error) {
	if o.replayFile != "" {
		err = saveReplay(command, o.replayFile, game, record)
	}
	// The result is printed even if the replay could not be saved: its seed plays it again.
	return errors.Join(err, o.print(command, record))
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
			if e.Type.Topic() == event.TopicLog {
				lines = append(lines, logLine{tick, e.Seat, event.LogText(e)})
			}
		}
	}
	return lines
}

func (o *matchOptions) print(command *cobra.Command, record *arena.Record) error {
	if o.asJSON {
		var log []logLine
		if o.withLog {
			log = logOf(record)
		}
		return jsonLines(command).Encode(struct {
			arena.Result
			Params []map[string]float64 `json:"params,omitempty"`
			Log    []logLine            `json:"log,omitzero"`
		}{record.Result, record.Setup.ParamsAt(record.Result.Ticks), log})
	}
	names := record.Setup.SeatNames()
	if o.withLog {
		printLog(command, record)
	}
	for seat, result := range record.Result.Seats {
		if result.Errors > 0 && !o.withLog {
			warnOfErrors(command, record, seat)
		}
		if result.Late > 0 {
			command.PrintErrf("%s lost %s to the wall clock; a busy machine may be to blame\n",
				oneLine(names[seat]), wording.Count(result.Late, "turn"))
		}
	}
	return printResult(command, record)
}

// warnOfErrors blames each of a seat's errors on the bot that had the seat then.
func warnOfErrors(command *cobra.Command, record *arena.Record, seat int) {
	setup, result := &record.Setup, record.Result.Seats[seat]
	tell := func(name string, count int, first string) {
		if count > 0 {
			command.PrintErrf("%s had %s, first: %s\n", oneLine(name), wording.Count(count, "error"), oneLine(first))
		}
	}
	if setup.BotAt(seat, 0) == &setup.Bots[seat] {
		tell(setup.SeatNames()[seat], result.Errors, result.FirstError)
		return
	}
	own, first := 0, ""
	for tick, chunk := range record.Chunks[1:] {
		for e := range chunk.Events() {
			if e.Type == event.Failed && e.Seat == seat && setup.BotAt(seat, tick) == &setup.Bots[seat] {
				own++
				first = cmp.Or(first, event.LogText(e))
			}
		}
	}
	tell(fmt.Sprintf("the earlier code in seat %d", seat+1), result.Errors-own, result.FirstError)
	tell(setup.SeatNames()[seat], own, first)
}

func printLog(command *cobra.Command, record *arena.Record) {
	names := record.Setup.SeatNames()
	for _, line := range logOf(record) {
		command.Printf("%4d  %s: %s\n", line.Tick, oneLine(names[line.Seat]), oneLine(line.Text))
	}
}

func printResult(command *cobra.Command, record *arena.Record) error {
	result, names := record.Result, record.Setup.SeatNames()
	seats := make([]int, len(names))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int {
		return cmp.Compare(result.Seats[a].Place, result.Seats[b].Place)
	})
	table := newTable(command)
	origin := fmt.Sprint("seed ", result.Seed)
	if record.Imported() {
		origin = "imported"
	}
	fmt.Fprintf(table, "%s, %s, hash %s\nPLACE\tBOT\tPOINTS\tKILLS\tERRORS\tFAULTS\n", origin,
		wording.Count(result.Ticks, "tick"), oneLine(result.Hash))
	for _, seat := range seats {
		s := result.Seats[seat]
		fmt.Fprintf(table, "%d\t%s\t%d\t%d\t%d\t%d\n", s.Place, oneLine(names[seat]), s.Points, s.Kills,
			s.Errors, s.Faults)
	}
	for seat, bot := range record.Setup.Bots {
		printValues(table, names[seat], bot.Params)
	}
	return table.Flush()
}
