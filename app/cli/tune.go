package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena/tournament"
	"grimoire/arena/tournament/search"
	"grimoire/assets/tunable"
)

type tuneOptions struct {
	tournamentOptions
	against []string
	search  tournament.SearchPlan
	write   bool
}

func tuneCommand() *cobra.Command {
	var o tuneOptions
	command := &cobra.Command{
		Use:   "tune BOT",
		Short: "Find the best values of a bot's parameters",
		Long: "Search for the values of BOT's parameters, which it declares with param, that take most points.\n" +
			"Then compare the best values with the usual ones, on seeds that the search never saw.\n" +
			"With one parameter, try its whole range and print the curve.",
		Example: "  grimoire tune --out mine.tournament --write bots/mine\n  grimoire tune --only WOLF_PAUSE stalker",
		Args:    cobra.ExactArgs(1),
		RunE:    action(func(command *cobra.Command, args []string) error { return o.run(command, args[0]) }),
	}
	o.addFlags(command)
	o.addFieldFlags(command, &o.against)
	flags := command.Flags()
	flags.IntVar(&o.search.Matches, "matches", tournament.DefaultSearch, "play `N` matches in the search")
	flags.StringArrayVar(&o.search.Only, "only", nil, "search the parameter `NAME`; give it once for each (default: all)")
	flags.BoolVar(&o.write, "write", false, "if the values prove better, keep a copy of the bot and write them into it")
	return command
}

func (o *tuneOptions) run(command *cobra.Command, bot string) error {
	if o.search.Matches < tournament.LeastSearch || o.search.Matches > tournament.MaxSearch {
		return usageError{fmt.Errorf("--matches must be from %d to %d, not %d", tournament.LeastSearch,
			tournament.MaxSearch, o.search.Matches)}
	}
	if o.write {
		if err := workspace.CheckTunable(bot); err != nil {
			return err
		}
	}
	o.plan = o.plan.Tuning(bot, o.against, o.search)
	return o.play(command, func(t *tournament.Tournament, r *tournament.Report) error {
		return errors.Join(o.output.write(command, t, r), noVerdict(r), o.apply(command, bot, r))
	})
}

func (o *tuneOptions) apply(command *cobra.Command, bot string, r *tournament.Report) error {
	tell := command.OutOrStdout()
	if o.output.asJSON {
		tell = command.ErrOrStderr()
	}
	if !o.write {
		return nil
	}
	if !r.IsProved() {
		fmt.Fprintf(tell, "%s is left as it was, since no gain is proved.\n", oneLine(bot))
		return nil
	}
	kept, err := workspace.WriteValues("", bot, r.Findings.Changes())
	switch {
	case err != nil:
		return err
	case kept == "":
		fmt.Fprintf(tell, "%s has these values already.\n", oneLine(bot))
	default:
		fmt.Fprintf(tell, "%s now has these values. Its old version is kept as %s\n", oneLine(bot), oneLine(kept))
	}
	return nil
}

func printTuning(command *cobra.Command, r *tournament.Report) error {
	table, params := newTable(command), r.Findings.Params
	fmt.Fprintf(table, "%s\nPARAMETER\tUSUAL\tBEST\tEFFECT\tPOINTS OVER ITS RANGE\n", r.Title())
	low, high := r.Findings.Span()
	for _, p := range params {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s %s %s\n", p.Name, tunable.Format(p.Usual), tunable.Format(p.Best),
			p.Effect(), sparkline(p, low, high), tunable.Format(p.Least)+" to", tunable.Format(p.Most))
	}
	if len(params) == 1 && len(params[0].Spots) > 0 {
		printSweep(table, r, params[0])
	}
	fmt.Fprintf(table, "\n%s\n", oneLine(r.Summary()))
	return table.Flush()
}

// sparkline draws a curve in a few characters, from its least value to its most.
func sparkline(p tournament.Finding, low, high float64) string {
	const width = 16
	bars := []rune("▁▂▃▄▅▆▇█")
	var line strings.Builder
	for _, spot := range evenSpots(p, width) {
		share := (spot.Points - low) / max(high-low, math.SmallestNonzeroFloat64)
		line.WriteRune(bars[int(math.Round(max(min(share, 1), 0)*float64(len(bars)-1)))])
	}
	return line.String()
}

// evenSpots picks the nearest to each of so many evenly spaced values.
func evenSpots(p tournament.Finding, count int) (spots []search.Spot) {
	for i := 0; i < count && len(p.Spots) > 0; i++ {
		spots = append(spots, p.Near(p.Least+(p.Most-p.Least)*float64(i)/float64(count-1)))
	}
	return spots
}

func printSweep(table io.Writer, r *tournament.Report, p tournament.Finding) {
	const rows = 13
	spots := append(evenSpots(p, rows), p.Near(p.Usual), p.Near(p.Best))
	slices.SortFunc(spots, func(a, b search.Spot) int { return cmp.Compare(a.Value, b.Value) })
	fmt.Fprintf(table, "\n%s\tPOINTS A MATCH\t95%% INTERVAL\n", p.Name)
	for _, s := range slices.Compact(spots) {
		fmt.Fprintf(table, "%s\t%s\t%s to %s\n", tunable.Format(s.Value), r.Points(s.Points),
			r.Points(s.Points-s.Reach), r.Points(s.Points+s.Reach))
	}
}
