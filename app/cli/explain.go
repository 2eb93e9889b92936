package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"grimoire/arena/explain"
	"grimoire/arena/tournament"
	"grimoire/arena/worker"
	"grimoire/assets/wording"
)

// explainBot tells why a bot loses. It first plays again any matches that were stored without facts.
func explainBot(command *cobra.Command, t *tournament.Tournament, bot string, asJSON bool) error {
	player, err := t.FindPlayer(bot)
	if err != nil {
		return err
	}
	failure := gatherFacts(command, t)
	if errors.Is(failure, context.Canceled) {
		return errors.New("interrupted; the same command goes on from here")
	}
	report, err := t.Explain(command.Context(), player)
	if err != nil || failure != nil && report.Matches == 0 {
		return cmp.Or(err, failure)
	}
	if asJSON {
		return errors.Join(jsonLines(command).Encode(report.Export()), failure)
	}
	return errors.Join(printExplanation(command, report), failure)
}

func gatherFacts(command *cobra.Command, t *tournament.Tournament) error {
	var pool worker.Pool
	defer pool.Close()
	bar := newProgressBar(command)
	unkept, err := t.GatherFacts(command.Context(), tournament.Options{
		Scorer: &pool,
		Progress: func(p tournament.Progress) {
			label := "Playing again to explain: " + wording.Count(p.Matches, "match") + ", " + p.TimeLeft()
			bar.show(p.Share, strings.TrimSuffix(label, ", "))
		},
	})
	bar.finish()
	if unkept != nil {
		command.PrintErrf("The matches were played again, but that could not be kept: %s\n", oneLine(unkept.Error()))
	}
	return err
}

const (
	// lineWidth is where sentences are wrapped.
	lineWidth = 100
	// mostRows is how many figures of a table are printed, and mostExamples how many matches of a figure.
	mostRows, mostExamples = 12, 3
)

func printExplanation(command *cobra.Command, r *explain.Report) error {
	out := newTable(command)
	printWrapped(out, "", r.Summary())
	printFindings(out, r.Findings)
	printChanges(out, r)
	for _, table := range r.Tables {
		if table.Topic != explain.Deaths { // its causes and its killers have a table each
			printFigures(out, table)
		}
	}
	printHeat(out, r.Heat)
	printCharts(out, r.Charts)
	return out.Flush()
}

func printFindings(out io.Writer, findings []explain.Finding) {
	if len(findings) > 0 {
		fmt.Fprintln(out, "\nWorst first")
	}
	for i, f := range findings {
		printWrapped(out, fmt.Sprintf("%2d. ", i+1), f.Text)
		printWrapped(out, "    ", f.Detail)
		fmt.Fprintf(out, "    See match %d, tick %d, seat %d.\n", f.Example.Match+1, f.Example.Tick, f.Example.Seat+1)
	}
}

// printWrapped puts a lead before the first line, and as many spaces before the others.
func printWrapped(out io.Writer, lead, text string) {
	line, indent := "", strings.Repeat(" ", utf8.RuneCountInString(lead))
	for word := range strings.FieldsSeq(oneLine(text)) {
		if line != "" && utf8.RuneCountInString(lead+line+word) >= lineWidth {
			fmt.Fprintln(out, lead+line)
			lead, line = indent, ""
		}
		line = strings.TrimPrefix(line+" "+word, " ")
	}
	if line != "" {
		fmt.Fprintln(out, lead+line)
	}
}

func printChanges(out io.Writer, r *explain.Report) {
	if r.Other == "" {
		return
	}
	fmt.Fprintln(out, "\nWhat changed from OLD to NEW")
	if len(r.Changes) == 0 {
		fmt.Fprintln(out, "  No figure differs by more than chance would make it.")
	}
	for _, change := range r.Changes {
		verdict := ""
		if change.Better {
			verdict = "better"
		} else if change.Worse {
			verdict = "worse"
		}
		printWrapped(out, fmt.Sprintf("  %-8s", verdict), change.Text)
	}
}

func printFigures(out io.Writer, table explain.Table) {
	row := func(label, count, value, rivals, last string) {
		cells := []string{label}
		if table.Counts != "" {
			cells = append(cells, count)
		}
		if table.Unit != "" {
			cells = append(cells, value)
		}
		if table.Compares {
			cells = append(cells, rivals)
		}
		fmt.Fprintln(out, strings.Join(append(cells, last), "\t"))
	}
	row("\n"+table.Title, strings.ToUpper(table.Counts), strings.ToUpper(table.Unit), "RIVALS", "MATCH@TICK")
	for _, f := range table.Figures[:min(len(table.Figures), mostRows)] {
		if len(f.Moments) == 0 { // a span of ticks with no death
			continue
		}
		row("  "+oneLine(wording.Clip(f.Label(), 72)), strconv.Itoa(f.Count), f.Format(f.Value), f.Format(f.Rivals),
			listMoments(f.Moments))
	}
	if more := len(table.Figures) - mostRows; more > 0 {
		fmt.Fprintf(out, "  and %d more, which --json lists\n", more)
	}
}

// listMoments names those of the matches in which the bot was furthest behind.
func listMoments(moments []explain.Moment) string {
	var worst []explain.Moment
	for _, m := range moments {
		at, _ := slices.BinarySearchFunc(worst, m, func(a, b explain.Moment) int {
			return cmp.Or(b.Behind-a.Behind, -1)
		})
		worst = slices.Insert(worst, at, m)[:min(len(worst)+1, mostExamples)]
	}
	var words []string
	for _, m := range worst {
		words = append(words, fmt.Sprintf("%d@%d", m.Match+1, m.Tick))
	}
	if more := len(moments) - len(worst); more > 0 {
		words = append(words, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(words, " ")
}

func printHeat(out io.Writer, maps []explain.Heat) {
	if len(maps) > 0 {
		fmt.Fprintln(out, "\nWhere the deaths came\tDEADLIEST TILE\tDEATHS\tMATCH@TICK")
	}
	for _, heat := range maps[:min(len(maps), mostRows)] {
		tile := heat.Tiles[0]
		fmt.Fprintf(out, "  %s\t(%d, %d)\t%d\t%s\n", oneLine(heat.Name), tile.At.X, tile.At.Y, len(tile.Moments),
			listMoments(tile.Moments))
	}
}

func printCharts(out io.Writer, charts []explain.Chart) {
	if len(charts) > 0 {
		fmt.Fprintln(out, "\nIts own figures\tMEAN\tWHEN LOST\tOTHERWISE\tLEAST\tMOST\tAT THE END")
	}
	meanOf := func(course explain.Course) string {
		if course.Matches == 0 {
			return "-"
		}
		return explain.Number(course.Mean)
	}
	for _, c := range charts {
		fmt.Fprintf(out, "  %s\t%s\t%s\t%s\t%s\t%s\t%s\n", oneLine(c.Name), explain.Number(c.Value), meanOf(c.Lost),
			meanOf(c.Other), explain.Number(c.Least), explain.Number(c.Most), explain.Number(c.Last))
	}
}
