package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/arena/webpage"
	"grimoire/arena/worker"
)

func resultsCommand() *cobra.Command {
	var output reportOutput
	var list matchList
	var match int
	var replayFile, explained string
	command := &cobra.Command{
		Use:   "results FILE",
		Short: "Print or export a saved tournament, or explain why a bot loses",
		Example: "  grimoire results cup.tournament --tables --csv standings.csv\n  grimoire results cup.tournament " +
			"--match 17 --replay 17.replay\n  grimoire results cup.tournament --explain mine",
		Args: cobra.ExactArgs(1),
		RunE: action(func(command *cobra.Command, args []string) error {
			if err := output.spare(args[0], replayFile); err != nil {
				return err
			}
			t, err := tournament.Open(command.Context(), games.All, args[0])
			if err != nil {
				return err
			}
			defer t.Close()
			if command.Flags().Changed("explain") {
				return explainBot(command, t, explained, output.asJSON)
			}
			if list.isWanted(command) {
				return list.print(command, t, output.asJSON)
			}
			if !command.Flags().Changed("match") {
				return output.write(command, t, t.Report(0))
			}
			var pool worker.Pool
			defer pool.Close()
			record, err := t.Replay(command.Context(), &pool, match-1)
			if err != nil {
				return err
			}
			return (&matchOptions{replayFile: replayFile, asJSON: output.asJSON}).tell(command, t.Game, record)
		}),
	}
	output.addFlags(command)
	command.Flags().IntVar(&match, "match", 0, "play match `N` again, counting from 1, and print its result")
	command.Flags().StringVar(&replayFile, "replay", "", "with --match, save its replay as `FILE`")
	command.Flags().StringVar(&explained, "explain", "", "explain why `BOT` loses")
	for _, other := range []string{"match", "tables", "csv", "matches-csv", "html"} {
		command.MarkFlagsMutuallyExclusive("explain", other)
	}
	command.MarkFlagsMutuallyExclusive("match", "html")
	list.addFlags(command)
	command.PreRunE = func(command *cobra.Command, _ []string) error {
		if replayFile != "" && !command.Flags().Changed("match") {
			return errors.New("--replay needs --match")
		}
		return nil
	}
	return command
}

// A reportOutput is where and how a tournament's results are wanted.
type reportOutput struct {
	asJSON, withTables     bool
	standingsCSV, matchCSV string
	html                   string
	// file is the tournament's own, if it has one.
	file string
	// logged is a match whose log goes with them, or nil.
	logged *arena.Record
}

func (o *reportOutput) addFlags(command *cobra.Command) {
	addJSONFlag(command, &o.asJSON)
	command.Flags().BoolVar(&o.withTables, "tables", false, "also print head-to-head results and points on each map")
	command.Flags().StringVar(&o.standingsCSV, "csv", "", "write the standings as CSV to `FILE`")
	command.Flags().StringVar(&o.matchCSV, "matches-csv", "", "write every seat of every match as CSV to `FILE`")
	command.Flags().StringVar(&o.html, "html", "", "write the standings and charts as one web page, `FILE`")
}

// spare takes note of the tournament's own file, and refuses an export, or another output, that would replace it.
func (o *reportOutput) spare(file, other string) error {
	o.file = file
	held, _ := os.Stat(file) // one that is yet to be made is known by its path
	for _, path := range []string{o.standingsCSV, o.matchCSV, o.html, other} {
		if written, _ := os.Stat(path); path != "" &&
			(filepath.Clean(path) == filepath.Clean(file) || os.SameFile(held, written)) {
			return usageError{fmt.Errorf("%s is the tournament itself; give the export another name", path)}
		}
	}
	return nil
}

func (o *reportOutput) write(command *cobra.Command, t *tournament.Tournament, r *tournament.Report) error {
	problems := []error{o.print(command, r)}
	if o.standingsCSV != "" {
		problems = append(problems, export(command, o.standingsCSV, r.WriteCSV))
	}
	if o.matchCSV != "" {
		problems = append(problems, export(command, o.matchCSV, func(w io.Writer) error {
			return t.WriteMatches(command.Context(), w, r, func(int, int) {})
		}))
	}
	if o.html != "" {
		problems = append(problems, export(command, o.html, func(w io.Writer) error {
			return webpage.Tournament(w, t.Game.Info(), o.name(), t.Report(webpage.Moments))
		}))
	}
	return errors.Join(problems...)
}

// name is what a page calls the tournament. It is empty for one that has no file.
func (o *reportOutput) name() string {
	if o.file == "" {
		return ""
	}
	return strings.TrimSuffix(filepath.Base(o.file), filepath.Ext(o.file))
}

func (o *reportOutput) print(command *cobra.Command, r *tournament.Report) error {
	if o.asJSON && r.Findings != nil {
		return r.WriteJSON(command.OutOrStdout())
	}
	if o.asJSON {
		withLog := struct {
			tournament.Exported
			Log []logLine `json:"log,omitzero"`
		}{Exported: r.Export()}
		if o.logged != nil {
			withLog.Log = logOf(o.logged)
		}
		return jsonLines(command).Encode(withLog)
	}
	if o.logged != nil {
		printLog(command, o.logged)
	}
	for _, s := range r.Standings {
		if s.FirstError != "" {
			command.PrintErrf("%s had errors, first: %s\n", oneLine(s.Name), oneLine(s.FirstError))
		}
	}
	tables := []func(*cobra.Command, *tournament.Report) error{printStandings}
	if r.Findings != nil {
		tables[0] = printTuning
	} else if r.Comparison != nil {
		tables[0] = printComparison
	}
	if r.Bracket != nil {
		tables = append(tables, printBracket)
	}
	if o.withTables {
		tables = append(tables, printHeadToHead, printMaps)
	}
	var problems []error
	for _, table := range tables {
		problems = append(problems, table(command, r))
	}
	return errors.Join(problems...)
}

// countColumns are a standing's wins, kills, errors and faults.
func countColumns(s *tournament.Standing) string {
	figure := tournament.Figure
	return strings.Join([]string{figure(s.Wins), figure(s.Kills), figure(s.Errors), s.FaultsText()}, "\t")
}

func printStandings(command *cobra.Command, r *tournament.Report) error {
	table := newTable(command)
	fmt.Fprintln(table, r.Title())
	fmt.Fprintln(table, "RANK\tBOT\tMATCHES\tPOINTS\tMEAN\tWINS\tKILLS\tERRORS\tFAULTS\tRATING\t95% INTERVAL")
	for _, s := range r.Standings {
		fmt.Fprintf(table, "%d\t%s\t%d\t%s\t%s\t%s\t%s\t%s to %s\n", s.Rank, oneLine(s.Name), s.Matches,
			tournament.Figure(s.Points), r.Points(s.Mean()), countColumns(s), r.Signed(s.Value), r.Signed(s.Low),
			r.Signed(s.High))
	}
	for _, s := range r.Players {
		printValues(table, s.Name, s.Params)
	}
	fmt.Fprintln(table, oneLine(r.Summary()))
	return table.Flush()
}

func printBracket(command *cobra.Command, r *tournament.Report) error {
	table := newTable(command)
	for stage, ties := range r.Bracket {
		fmt.Fprintf(table, "\n%s\n", r.Bracket.StageName(stage))
		for _, tie := range ties {
			var sides [2]string
			for side, player := range tie.Players {
				sides[side] = map[int]string{tournament.Undecided: "?\t", tournament.Nobody: "(bye)\t"}[player]
				if player >= 0 {
					sides[side] = oneLine(r.Players[player].Name) + "\t" + tournament.Figure(tie.Totals[side].Points)
				}
			}
			outcome := ""
			if tie.Winner >= 0 {
				outcome = "-> " + oneLine(r.Players[tie.Winner].Name) + map[bool]string{true: ", by lot"}[tie.ByLot]
			}
			fmt.Fprintf(table, "  %s\t%s\t%s\n", sides[0], sides[1], outcome)
		}
	}
	return table.Flush()
}

// printMatrix has a row for each standing.
func printMatrix(
	command *cobra.Command, r *tournament.Report, title string, columns []string, cell func(s *tournament.Standing,
		column int) string,
) error {
	table := newTable(command)
	fmt.Fprintf(table, "\n%s\n\t%s\n", title, strings.Join(columns, "\t"))
	for rank, s := range r.Standings {
		fmt.Fprintf(table, "%d %s", rank+1, oneLine(s.Name))
		for column := range columns {
			fmt.Fprintf(table, "\t%s", cell(s, column))
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func printHeadToHead(command *cobra.Command, r *tournament.Report) error {
	var ranks []string
	for rank := range r.Standings {
		ranks = append(ranks, fmt.Sprint(rank+1))
	}
	return printMatrix(command, r, "How often each bot took more points than the others", ranks,
		func(s *tournament.Standing, rank int) string {
			if meetings := s.Against[r.Standings[rank].Player]; meetings.Count() > 0 {
				return fmt.Sprintf("%.0f%%", 100*meetings.Share())
			}
			return "-"
		})
}

func printMaps(command *cobra.Command, r *tournament.Report) error {
	var names []string
	for _, name := range r.Maps {
		names = append(names, oneLine(name))
	}
	return printMatrix(command, r, "Points a match on each map", names,
		func(s *tournament.Standing, column int) string {
			if totals := s.ByMap[column]; totals.Matches > 0 {
				return r.Points(totals.Mean())
			}
			return "-"
		})
}
