package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/host"
	"grimoire/arena/replay"
	"grimoire/arena/worker"
	"grimoire/assets/wording"
)

type serveOptions struct {
	plan       workspace.Plan
	config     host.Config
	seed       func() int64
	classic    bool
	replayFile string
	// saved says that replayFile holds this game, and aboutEarlier where the file before it has gone.
	saved        bool
	aboutEarlier strings.Builder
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
	flags.StringVar(&o.plan.Game, "game", "", "the `GAME` (default: the map's, or "+games.All.Hosted().Info().Name+")")
	flags.StringVar(&o.config.Listen, "listen", host.DefaultAddress,
		"listen on `ADDRESS`; 0.0.0.0:PORT lets other machines in")
	flags.StringArrayVar(&o.config.Origins, "allow-origin", nil,
		"let web pages from `ORIGIN` connect, besides those on loopback; * is all")
	flags.BoolVar(&o.classic, "classic", false, "use the original server's pace and settings")
	flags.DurationVar(&o.config.Tick, "tick", 0, "the `TIME` between ticks, such as 500ms (default: the game's)")
	flags.StringVar(&o.plan.Map, "map", "", "the map `FILE` (default: one generated from the seed)")
	flags.StringVar(&o.replayFile, "replay", "", "save a replay as `FILE`, while playing and on stopping")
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
	// A terminal that is not being read must not hold up the match, or its saving.
	news := make(chan string, 4*arena.MaxHostedSeats)
	o.config.Pool = &pool
	o.config.Watch = newsTo(news, o.config.Setup.SeatNames())
	live, err := host.Start(o.config)
	if err != nil {
		return err
	}
	var telling sync.WaitGroup
	telling.Go(func() { o.announce(command, live, news) })
	if canRewrite(o.replayFile) {
		live.Checkpoint(command.Context(), o.checkpointTo(news))
	}
	<-command.Context().Done()
	live.Stop()
	close(news)
	if o.replayFile != "" {
		err = o.save(live.Record())
	}
	telling.Wait()
	return errors.Join(err, o.sumUp(command, live, err == nil))
}

func (o *serveOptions) announce(command *cobra.Command, live *host.Host, news <-chan string) {
	command.Printf("%s is live at http://%s (seed %d, a tick every %v)\n",
		o.config.Game.Info().Title, live.Address(), o.plan.Seed, o.config.Tick)
	if live.Exposed() {
		command.PrintErrln("Anyone who can reach this machine may join.")
	}
	for line := range news {
		command.PrintErrln(oneLine(line))
	}
}

// canRewrite is false for no file, and for a pipe or device, where a second replay would follow the first.
func canRewrite(path string) bool {
	_, err := os.Stat(path)
	return path != "" && (err != nil || workspace.WouldReplace(path))
}

// checkpointTo tells of the first failure to save, while there is still time to make room.
func (o *serveOptions) checkpointTo(news chan<- string) func(*arena.Record) bool {
	told := false
	return func(record *arena.Record) bool {
		err := o.save(record)
		if err != nil && !told {
			told = trySend(news, "The replay cannot be saved for now: "+err.Error())
		}
		return err == nil
	}
}

// save keeps any earlier file, even a replay, since a live game cannot be played again.
func (o *serveOptions) save(record *arena.Record) error {
	fill := func(w io.Writer) error { return replay.Write(w, o.config.Game, record) }
	if o.saved {
		return workspace.Write(o.replayFile, fill)
	}
	err := replace(&o.aboutEarlier, o.replayFile, fill)
	o.saved = err == nil
	return err
}

func (o *serveOptions) prepare(command *cobra.Command, bots []string) (err error) {
	o.plan.Seed = o.seed()
	o.plan.Bots = bots
	if o.plan.Game == "" && o.plan.Map == "" {
		o.plan.Game = games.All.Hosted().Info().Name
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
	return workspace.CheckReplaceable(o.replayFile)
}

// newsTo tells of guests coming and going, and of each Lua bot's first error. It drops what there is no room for.
func newsTo(news chan<- string, names []string) func(host.Report) {
	failed := map[int]bool{}
	tell := func(line string) { trySend(news, line) }
	return func(report host.Report) {
		for _, s := range report.Seatings {
			switch s.Change {
			case event.Joined:
				tell(fmt.Sprintf("%v, from %s", s, s.Address))
			case event.Left:
				tell(fmt.Sprintf("%v: %s", s, s.Cause))
			default:
				tell(s.String())
			}
		}
		for e := range report.Chunk.Events() {
			if e.Type == event.Failed && e.Seat < len(names) && !failed[e.Seat] {
				failed[e.Seat] = true
				tell(wording.Possessive(names[e.Seat]) + " first error: " + event.LogText(e))
			}
		}
	}
}

// trySend sends a line if there is room for it.
func trySend(news chan<- string, line string) (sent bool) {
	select {
	case news <- line:
		return true
	default:
		return false
	}
}

func (o *serveOptions) sumUp(command *cobra.Command, live *host.Host, saved bool) error {
	record := live.Record()
	whole := &arena.Record{Rules: record.Rules, Result: live.Result()}
	command.Print(o.aboutEarlier.String())
	if saved && o.replayFile != "" && record.Result.Ticks < whole.Result.Ticks {
		command.PrintErrf("%s holds the first %s.\n", o.replayFile, wording.Count(record.Result.Ticks, "tick"))
	}
	for _, seat := range whole.Result.Seats {
		whole.Setup.Bots = append(whole.Setup.Bots, botcode.Bot{Name: seat.Bot})
	}
	return printResult(command, whole)
}
