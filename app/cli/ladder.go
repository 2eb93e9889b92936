package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"grimoire/app/ladder"
	"grimoire/app/workspace"
	"grimoire/arena/batch"
	"grimoire/arena/explain"
	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/arena/worker"
	"grimoire/assets/wording"
)

type ladderOptions struct {
	ladder.Ladder
	game   string
	seed   int64
	jobs   int
	asJSON bool
}

func ladderCommand() *cobra.Command {
	var o ladderOptions
	command := &cobra.Command{
		Use:   "ladder BOT",
		Short: "Play a bot against ever stronger rivals, until one stops it",
		Long: "Play duels against each bundled rival in turn, from the weakest, until it is clear which takes\n" +
			"more points. Stop at the first rival that BOT does not beat, and explain why it lost.\n" +
			"The exit status is 0 however far BOT gets, and 1 if the matches allow no verdict.",
		Example: "  grimoire ladder bots/mine\n  grimoire ladder --game nodes --out climb mine.lua",
		Args:    cobra.ExactArgs(1),
		RunE:    action(o.run),
	}
	flags := command.Flags()
	flags.StringVar(&o.game, "game", "", gameUsage()+" (default: that of the bot's folder)")
	flags.Int64Var(&o.seed, "seed", 0, "the random seed `N` (default: a new one for each rival)")
	flags.StringVar(&o.Folder, "out", "", "save a tournament for each rival in `FOLDER`, or continue those")
	flags.BoolVar(&o.asJSON, "json", false, "print the results as JSON")
	addJobsFlag(command, &o.jobs)
	return command
}

func (o *ladderOptions) run(command *cobra.Command, args []string) (err error) {
	o.Bot = args[0]
	o.Game = workspace.GameOf(o.Bot)
	if o.game != "" {
		o.Game, err = games.All.Find(o.game)
	}
	if err = errors.Join(err, checkJobs(o.jobs)); err != nil {
		return err
	}
	if command.Flags().Changed("seed") {
		o.Seed = &o.seed
	}
	var pool worker.Pool
	defer pool.Close()
	var why *explain.Report
	bar := newProgressBar(command)
	rungs, err := o.Climb(command.Context(), ladder.Climb{
		Options: tournament.Options{Scorer: &pool, Jobs: batch.Jobs(o.jobs)},
		Progress: func(rungs []ladder.Rung, playing int) {
			bar.show(float64(playing)/float64(len(rungs)),
				rungs[playing].Rival+", "+wording.Count(rungs[playing].Report.Matches, "match"))
		},
		Stopped: func(t *tournament.Tournament) (err error) {
			why, err = t.Explain(command.Context(), tournament.New)
			return err
		},
	})
	bar.finish()
	if rungs[0].Report == nil || err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	if height := ladder.Height(rungs); height < len(rungs) && err == nil {
		err = noVerdict(rungs[height].Report)
	}
	if o.asJSON {
		return errors.Join(jsonLines(command).Encode(exportLadder(rungs)), err)
	}
	return errors.Join(printLadder(command, rungs, why), err)
}

// played leaves out the rungs above the first that was not beaten.
func played(rungs []ladder.Rung) []ladder.Rung {
	height := ladder.Height(rungs)
	if height < len(rungs) && rungs[height].Report != nil && !rungs[height].Outdated {
		height++
	}
	return rungs[:height]
}

func climberOf(rungs []ladder.Rung) string { return rungs[0].Report.Players[tournament.New].Name }

func printLadder(command *cobra.Command, rungs []ladder.Rung, why *explain.Report) error {
	const mostFindings = 3
	table := newTable(command)
	fmt.Fprintln(table, "RUNG\tRIVAL\tRESULT\tMATCHES\tPOINTS A MATCH\tSEED")
	for i, rung := range played(rungs) {
		fmt.Fprintf(table, "%d\t%s\t%s\t%d\t%s\t%d\n", i+1, rung.Rival, rung.State(), rung.Report.Matches, rung.Score(),
			rung.Report.Spec.Seed)
	}
	fmt.Fprintln(table, "\n"+oneLine(ladder.Summary(climberOf(rungs), rungs)))
	if why != nil {
		printFindings(table, why.Findings[:min(len(why.Findings), mostFindings)])
	}
	return table.Flush()
}

type exportedLadder struct {
	Bot    string         `json:"bot"`
	Beaten int            `json:"beaten"`
	Rungs  []exportedRung `json:"rungs"`
}

type exportedRung struct {
	Rival   string               `json:"rival"`
	Result  ladder.State         `json:"result"`
	Results *tournament.Exported `json:"results,omitempty"`
}

func exportLadder(rungs []ladder.Rung) exportedLadder {
	exported := exportedLadder{Bot: climberOf(rungs), Beaten: ladder.Height(rungs)}
	for i, rung := range rungs {
		row := exportedRung{Rival: rung.Rival, Result: ladder.Unplayed}
		if i < len(played(rungs)) {
			row.Result = rung.State()
			row.Results = new(rung.Report.Export())
		}
		exported.Rungs = append(exported.Rungs, row)
	}
	return exported
}
