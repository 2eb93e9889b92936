package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/host"
	"grimoire/arena/replay"
	"grimoire/arena/worker"
	"grimoire/scripting/source"
)

type serveOptions struct {
	plan       workspace.Plan
	config     host.Config
	seed       func() int64
	classic    bool
	replayFile string
}

func serveCommand() *cobra.Command {
	var o serveOptions
	command := &cobra.Command{
		Use:   "serve [BOT...]",
		Short: "Host a live game for bots on the network",
		Long: "Host a live game, which bots join and leave over the network, until Ctrl+C.\n" +
			"Each BOT plays beside them: a .lua file, a folder holding bot.lua, or a bundled bot's name.",
		Example: "  grimoire serve --classic --listen 0.0.0.0:8000 --replay party.replay mine.lua",
		RunE:    action(o.run),
	}
	flags := command.Flags()
	flags.StringVar(&o.plan.Game, "game", "", "the `GAME` (default: the map's, or "+games.Hosted().Info().Name+")")
	flags.StringVar(&o.config.Listen, "listen", host.DefaultAddress, "listen on `ADDRESS`; 0.0.0.0:PORT lets other machines in")
	flags.StringArrayVar(&o.config.Origins, "allow-origin", nil, "let web pages from `ORIGIN` connect, besides those on loopback; * is all")
	flags.BoolVar(&o.classic, "classic", false, "use the original server's pace and settings")
	flags.DurationVar(&o.config.Tick, "tick", 0, "the `TIME` between ticks, such as 500ms (default: the game's)")
	flags.StringVar(&o.plan.Map, "map", "", "the map `FILE` (default: one generated from the seed)")
	flags.StringVar(&o.replayFile, "replay", "", "on stopping, save a replay as `FILE`")
	o.seed = addSeedFlag(command)
	addSetFlag(command, &o.plan.Set)
	return command
}

func (o *serveOptions) run(command *cobra.Command, bots []string) error {
	if err := o.prepare(command, bots); err != nil {
		return err
	}
	var pool worker.Pool
	defer pool.Close()
	// A terminal that is not being read must not hold up the match.
	news := make(chan string, 4*arena.MaxLiveSeats)
	o.config.Pool, o.config.Watch = &pool, newsTo(news, o.config.Setup.SeatNames())
	live, err := host.Start(o.config)
	if err != nil {
		return err
	}
	command.Printf("%s is live at http://%s (seed %d, a tick every %v)\n", o.config.Game.Info().Title, live.Address(), o.plan.Seed, o.config.Tick)
	if live.Exposed() {
		command.PrintErrln("Anyone who can reach this machine may join.")
	}
	for {
		select {
		case line := <-news:
			command.PrintErrln(oneLine(line))
		case <-command.Context().Done():
			for live.Stop(); len(news) > 0; {
				command.PrintErrln(oneLine(<-news))
			}
			return o.finish(command, live)
		}
	}
}

func (o *serveOptions) prepare(command *cobra.Command, bots []string) (err error) {
	if o.plan.Bots, o.plan.Seed = bots, o.seed(); o.plan.Game == "" && o.plan.Map == "" {
		o.plan.Game = games.Hosted().Info().Name
	}
	var usual time.Duration
	if o.config.Game, o.config.Setup, usual, err = o.plan.LiveSetup(o.classic); err != nil {
		return err
	}
	if !command.Flags().Changed("tick") {
		o.config.Tick = usual
	}
	if o.replayFile == "" {
		return nil
	}
	// A live game cannot be played again, so a replay that could not be saved is better known of now.
	if stat, err := os.Stat(o.replayFile); err == nil && stat.IsDir() {
		return fmt.Errorf("%s: it is a folder", o.replayFile)
	}
	trial, err := os.CreateTemp(filepath.Dir(o.replayFile), ".replay")
	if err != nil {
		return source.FileError(o.replayFile, err)
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// newsTo tells of guests coming and going, and of each Lua bot's first error. It drops what there is no room for.
func newsTo(news chan<- string, names []string) func(host.Report) {
	failed := map[int]bool{}
	tell := func(line string) {
		select {
		case news <- line:
		default:
		}
	}
	return func(report host.Report) {
		for _, s := range report.Seatings {
			switch s.Change {
			case arena.Joined:
				tell(fmt.Sprintf("%v, from %s", s, s.Address))
			case arena.Left:
				tell(fmt.Sprintf("%v: %s", s, s.Cause))
			default:
				tell(s.String())
			}
		}
		for e := range report.Chunk.Events() {
			if e.Type == arena.Failed && e.Seat < len(names) && !failed[e.Seat] {
				failed[e.Seat] = true
				tell(source.Possessive(names[e.Seat]) + " first error: " + arena.LogText(e))
			}
		}
	}
}

func (o *serveOptions) finish(command *cobra.Command, live *host.Host) (err error) {
	whole := &arena.Record{Rules: live.Record().Rules, Result: live.Result()}
	if record := live.Record(); o.replayFile != "" {
		// A live game cannot be played again, so even an earlier replay is kept.
		err = replace(command.OutOrStdout(), o.replayFile, func(w io.Writer) error { return replay.Write(w, record) })
		if err == nil && record.Result.Ticks < whole.Result.Ticks {
			command.PrintErrf("%s holds the first %s.\n", o.replayFile, source.Count(record.Result.Ticks, "tick"))
		}
	}
	for _, seat := range whole.Result.Seats {
		whole.Setup.Bots = append(whole.Setup.Bots, arena.Bot{Name: seat.Bot})
	}
	return errors.Join(err, printResult(command, whole))
}
