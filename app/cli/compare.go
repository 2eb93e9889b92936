package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/arena/tournament"
	"grimoire/assets/wording"
)

type compareOptions struct {
	tournamentOptions
	against []string
	withLog bool
}

func compareCommand() *cobra.Command {
	var o compareOptions
	command := &cobra.Command{
		Use:   "compare OLD NEW",
		Short: "Find out whether a new version of a bot is better",
		Long: "Play pairs of matches, in which the bots OLD and NEW swap seats, until it is clear\n" +
			"that NEW takes more points, fewer, or about as many. Bundled bots fill the other seats.\n" +
			"The exit status is 0 for any verdict, and 1 if the matches allow none.",
		Example: "  grimoire compare --replay worst.replay kept/mine bots/mine\n  grimoire compare --seats 2 " +
			"old.lua new.lua",
		Args: cobra.ExactArgs(2),
		RunE: action(func(command *cobra.Command, bots []string) error {
			o.plan.Format = tournament.Comparison
			o.plan.Bots = slices.Concat(bots, o.against)
			return o.play(command, func(t *tournament.Tournament, r *tournament.Report) error {
				return errors.Join(o.tell(command, t, r), noVerdict(r))
			})
		}),
	}
	o.addFlags(command)
	o.params = addParamFlag(command, "NEW")
	o.addFieldFlags(command, &o.against)
	command.Flags().
		StringVar(&o.replayFile, "replay", "", "save the match in which NEW lost most, or else the first, as `FILE`")
	command.Flags().BoolVar(&o.withLog, "log", false, "print the log of NEW's worst match")
	return command
}

// addFieldFlags adds what compare and tune share.
func (c *tournamentOptions) addFieldFlags(command *cobra.Command, against *[]string) {
	command.Flags().StringArrayVar(against, "against", nil,
		"a `BOT` for the other seats; give it once for each (default: the bundled ones)")
	command.Flags().Float64Var(&c.plan.Margin, "margin", 0,
		"look for a difference of at least `N` points a match (default: a tenth of their standard deviation)")
}

func (o *compareOptions) tell(command *cobra.Command, t *tournament.Tournament, r *tournament.Report) error {
	if o.replayFile == "" && !o.withLog {
		return o.output.write(command, t, r)
	}
	worst := 0
	if losses := r.Comparison.Losses; len(losses) > 0 {
		worst = losses[0].Match.Number
	}
	record, err := t.Replay(command.Context(), &o.pool, worst)
	if err == nil && o.withLog {
		o.output.logged = record
	}
	if err == nil && o.replayFile != "" {
		err = saveReplay(command, o.replayFile, t.Game, record)
	}
	return errors.Join(err, o.output.write(command, t, r))
}

func noVerdict(r *tournament.Report) error {
	if cause := r.Withheld(); cause != nil {
		return fmt.Errorf("there is no verdict: %s", oneLine(cause.Error()))
	}
	return nil
}

func printComparison(command *cobra.Command, r *tournament.Report) error {
	const mostShown = 5
	v, table := r.Comparison, newTable(command)
	fmt.Fprintf(table, "%s\n\n%s\n", strings.Join(v.Sentences(), " "), r.Title())
	fmt.Fprintln(table, "BOT\tMATCHES\tPOINTS A MATCH\tWINS\tKILLS\tERRORS\tFAULTS")
	for _, s := range []*tournament.Standing{r.Players[tournament.New], r.Players[tournament.Old]} {
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\n", oneLine(s.Name), s.Matches, r.Points(s.Mean()), countColumns(s))
	}
	printValues(table, r.Players[tournament.New].Name, r.Players[tournament.New].Params)
	if len(v.Losses) > 0 {
		fmt.Fprintln(table, "\nWhere NEW lost most:\nMATCH\tMAP\tSEED\tNEW\tOLD IN THE SAME SEAT")
	}
	fare := func(s tournament.Seat) string {
		return wording.Ordinal(s.Place) + ", " + wording.Count(s.Points, "point")
	}
	for _, loss := range v.Losses[:min(len(v.Losses), mostShown)] {
		m := loss.Match
		fmt.Fprintf(table, "%d\t%s\t%d\t%s\t%s\n", m.Number+1, oneLine(r.MapName(m.Pool)), m.Seed,
			fare(m.Seats[loss.Seat]), fare(loss.Twin.Seats[loss.Seat]))
	}
	return table.Flush()
}
