package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena/batch"
	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/arena/worker"
	"grimoire/arena/worker/remote"
	"grimoire/assets/wording"
)

// A tournamentOptions is what the tournament, compare and tune commands share.
type tournamentOptions struct {
	plan   tournament.Plan
	seed   int64
	jobs   int
	pace   time.Duration
	out    string
	output reportOutput
	pool   worker.Pool
	nats   natsFlags
	params paramFlag
	// replayFile is only for a comparison.
	replayFile string
}

func (c *tournamentOptions) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&c.plan.Game, "game", "",
		gameUsage()+" (default: that of --map, or "+games.All.Default().Info().Name+")")
	flags.StringArrayVar(&c.plan.Maps, "map", nil,
		"a map `FILE`; several take turns (default: one generated for each round)")
	flags.Int64Var(&c.seed, "seed", 0, "the random seed `N` (default: a new one, which is printed)")
	addSetFlag(command, &c.plan.Set)
	flags.IntVar(&c.plan.Seats, "seats", 0, "put at most `N` bots in a match (default: all that fit)")
	addJobsFlag(command, &c.jobs)
	flags.Lookup("jobs").Usage += fmt.Sprintf("; with --nats, on all workers together (default: %d)",
		remote.DefaultJobs)
	c.nats.add(command, "play on other machines, through")
	flags.StringVar(&c.out, "out", "", "save the tournament as `FILE`; the same command then continues it")
	c.output.addFlags(command)
}

func tournamentCommand() *cobra.Command {
	var c tournamentOptions
	var format string
	command := &cobra.Command{
		Use:   "tournament [BOT...]",
		Short: "Play many matches, and rate the bots",
		Long: "Play many matches, and rate the bots. With no bots, the bundled ones play.\n" +
			"A round is one map and seed, played in every rotation of seats. The formats are:\n",
		Example: "  grimoire tournament --rounds 50 --out cup.tournament bots/*\n  grimoire tournament --format " +
			"gauntlet mine.lua stalker wyvern",
	}
	for _, f := range tournament.Formats {
		command.Long += fmt.Sprintf("\n  %-12s %s", f, f.About())
	}
	c.addFlags(command)
	c.params = addParamFlag(command, "the first bot")
	command.Flags().StringVar(&format, "format", string(tournament.League), "the `FORMAT`, from the list above")
	command.Flags().IntVar(&c.plan.Rounds, "rounds", 0,
		fmt.Sprintf("play `N` rounds (default: %d, or with --live no end)", tournament.DefaultRounds))
	command.Flags().
		BoolVar(&c.plan.Live, "live", false, "let a bot that changes on disk enter the next round as a new version")
	command.Flags().
		DurationVar(&c.pace, "pace", tournament.DefaultPace, "with --live, start a round at most once in this `TIME`")
	command.RunE = action(func(command *cobra.Command, bots []string) (err error) {
		if c.plan.Format, err = tournament.ParseFormat(format); err != nil {
			return usageError{err}
		}
		if command.Flags().Changed("rounds") && c.plan.Rounds < 1 {
			return usageError{fmt.Errorf("--rounds must be at least 1, not %d", c.plan.Rounds)}
		}
		c.plan.Bots = withoutTests(command, bots)
		return c.play(command, func(t *tournament.Tournament, r *tournament.Report) error {
			return c.output.write(command, t, r)
		})
	})
	return command
}

// play hands over the results, even those of a tournament that has been interrupted.
func (c *tournamentOptions) play(
	command *cobra.Command, tell func(*tournament.Tournament, *tournament.Report) error,
) error {
	if err := cmp.Or(checkJobs(c.jobs), c.output.spare(c.out, c.replayFile)); err != nil {
		return err
	}
	if command.Flags().Changed("seed") {
		c.plan.Seed = &c.seed
	}
	var err error
	if c.params != nil {
		if c.plan.Params, err = c.params(); err != nil {
			return err
		}
	}
	defer c.pool.Close()
	coordinator, err := c.nats.dial(command, c.jobs)
	if err != nil {
		return err
	} else if coordinator != nil {
		defer coordinator.Close()
	}
	if out, err := filepath.Abs(c.out); err == nil {
		c.plan.Workspace, _ = workspace.RootOf(out)
	}
	t, err := tournament.Begin(command.Context(), games.All, c.out, c.plan)
	if err != nil {
		return err
	}
	defer t.Close()
	if edited := t.Edited(c.plan); len(edited) > 0 {
		command.PrintErrf("%s plays %s as it was at the start. For the code as it is now, use another --out.\n",
			oneLine(c.out), oneLine(strings.Join(edited, ", ")))
	}
	warnOfBorrowings(command, c.plan.Borrowings())
	bar := newProgressBar(command)
	options := tournament.Options{Scorer: &c.pool, Jobs: batch.Jobs(c.jobs), Sources: c.plan.Bots, Pace: c.pace,
		Progress: func(p tournament.Progress) {
			bar.show(p.Share, strings.TrimSuffix(wording.Count(p.Matches, "match")+", "+p.TimeLeft(), ", "))
		}}
	if coordinator != nil {
		options.Scorer = coordinator
		options.Jobs = cmp.Or(c.jobs, remote.DefaultJobs)
	}
	err = t.Run(command.Context(), options)
	bar.finish()
	interrupted := errors.Is(err, context.Canceled)
	switch {
	case interrupted && t.Spec.Live && t.Spec.Rounds == 0: // it has no other end
		err = nil
	case interrupted && c.out != "":
		err = fmt.Errorf("interrupted; the same command continues %s", c.out)
	}
	if report := t.Report(0); t.Progress().Matches > 0 {
		command.SetContext(context.WithoutCancel(command.Context()))
		return errors.Join(tell(t, report), err)
	}
	return err
}
