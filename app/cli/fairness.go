package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/fairness"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/worker"
	"grimoire/assets/wording"
)

type fairnessOptions struct {
	bots, set     []string
	matches, jobs int
	maxMatches    int
	seed          func() int64
	png           string
	asJSON        bool
}

func fairnessCommand() *cobra.Command {
	var o fairnessOptions
	command := &cobra.Command{
		Use:   "fairness FILE",
		Short: "Measure whether a map favours any spawn",
		Long: "Measure whether a map favours any spawn, by playing matches in which every seat has the same bot.\n" +
			"The verdict is that the map is fair, that it is unfair, or that the matches cannot tell.\n" +
			"The exit status is 0 for all three.",
		Example: "  grimoire map fairness --matches 1024 --png deaths.png maps/caldera.map.json",
		Args:    cobra.ExactArgs(1),
		RunE:    action(func(command *cobra.Command, args []string) error { return o.run(command, args[0]) }),
	}
	command.Flags().IntVar(&o.matches, "matches", fairness.DefaultMatches, "play at least `N` matches")
	command.Flags().IntVar(&o.maxMatches, "max-matches", 0,
		"give up on a verdict after `N` matches (default: 16 times --matches)")
	command.Flags().StringArrayVar(&o.bots, "bot", nil,
		"a `BOT` to fill every seat; several take turns (default: the bundled ones)")
	o.seed = addSeedFlag(command)
	addJobsFlag(command, &o.jobs)
	addSetFlag(command, &o.set)
	command.Flags().StringVar(&o.png, "png", "", "draw a heat map of deaths as `FILE`")
	addJSONFlag(command, &o.asJSON)
	return command
}

func (o *fairnessOptions) run(command *cobra.Command, file string) error {
	if o.matches < 1 || o.matches > fairness.MaxMatches {
		return usageError{fmt.Errorf("--matches must be from 1 to %d, not %d", fairness.MaxMatches, o.matches)}
	}
	if command.Flags().Changed("max-matches") && (o.maxMatches < o.matches || o.maxMatches > fairness.MaxMatches) {
		return usageError{fmt.Errorf("--max-matches must be from --matches, which is %d, to %d, not %d",
			o.matches, fairness.MaxMatches, o.maxMatches)}
	}
	if err := checkJobs(o.jobs); err != nil {
		return err
	}
	config, err := o.config(file)
	if err != nil {
		return err
	}
	var pool worker.Pool
	defer pool.Close()
	bar := newProgressBar(command)
	report, err := fairness.Measure(command.Context(), &pool, config, func(r fairness.Report) {
		bar.counter(fmt.Sprintf("Playing %d matches", r.Planned))(r.Matches, r.Planned)
	})
	bar.finish()
	if err != nil {
		return err
	}
	if o.asJSON {
		err = jsonLines(command).Encode(newFairnessJSON(config, report))
	} else {
		err = printFairness(command, config.Seed, report)
	}
	if err != nil || o.png == "" {
		return err
	}
	heat := render.Overlays{Draw: func(c *paint.Canvas) { report.DrawDeaths(c, config.Map.Terrain) }}
	return export(command, o.png, func(w io.Writer) error { return render.MapPNG(w, config.Game, config.Map, heat) })
}

func (o *fairnessOptions) config(file string) (config fairness.Config, err error) {
	config = fairness.Config{Matches: o.matches, Limit: o.maxMatches, Seed: o.seed(), Jobs: o.jobs}
	if config.Map, config.Game, err = mapfile.Load(games.All, file); err != nil {
		return config, err
	}
	if config.Settings, err = arena.ParseSettings(config.Game, o.set); err != nil {
		return config, err
	}
	config.Bots, err = botcode.OpenAll(config.Map.Game, o.bots)
	return config, err
}

func printFairness(command *cobra.Command, seed int64, r fairness.Report) error {
	if r.Errors > 0 {
		command.PrintErrf("the bots had %s, first: %s\n", wording.Count(r.Errors, "error"), oneLine(r.FirstError))
	}
	table := newTable(command)
	fmt.Fprintf(table, "seed %d, %d matches of %.0f ticks on average, %s, %s\n",
		seed, r.Matches, r.Ticks, wording.Count(r.Errors, "error"), wording.Count(r.Faults, "fault"))
	fmt.Fprintln(table, "SPAWN\tAT\tPOINTS\t95% INTERVAL\tWINS\tSTANDING\tGROUP")
	for i, s := range r.Spawns {
		fmt.Fprintf(table, "%d\t(%d, %d)\t%s\t%s to %s\t%.0f%%\t%s\t%d\n",
			i+1, s.At.X, s.At.Y, r.Points(s.Mean), r.Points(s.Low), r.Points(s.High), 100*s.Wins, s.Standing, s.Group+1)
	}
	fmt.Fprintln(table, r.Summary)
	return table.Flush()
}

type fairnessJSON struct {
	Seed       int64            `json:"seed"`
	Matches    int              `json:"matches"`
	Verdict    fairness.Verdict `json:"verdict"`
	Symmetric  bool             `json:"symmetric"`
	Unfair     bool             `json:"unfair"`
	Summary    string           `json:"summary"`
	Average    float64          `json:"average"`
	Tolerance  float64          `json:"tolerance"`
	Bound      float64          `json:"bound"`
	MeanTicks  float64          `json:"mean_ticks"`
	Errors     int              `json:"errors"`
	Faults     int              `json:"faults"`
	FirstError string           `json:"first_error,omitempty"`
	Spawns     []spawnJSON      `json:"spawns"`
	// Deaths holds [x, y, count] for each tile that has any.
	Deaths [][3]int `json:"deaths"`
}

type spawnJSON struct {
	X        int               `json:"x"`
	Y        int               `json:"y"`
	Mean     float64           `json:"mean"`
	Low      float64           `json:"low"`
	High     float64           `json:"high"`
	Wins     float64           `json:"wins"`
	Standing fairness.Standing `json:"standing"`
	Group    int               `json:"group"`
}

func newFairnessJSON(config fairness.Config, r fairness.Report) fairnessJSON {
	result := fairnessJSON{
		Seed: config.Seed, Matches: r.Matches, Verdict: r.Verdict, Symmetric: r.Symmetric,
		Unfair: r.Verdict == fairness.Unfair, Summary: r.Summary, Average: r.Average, Tolerance: r.Tolerance,
		Bound: r.Bound, MeanTicks: r.Ticks, Errors: r.Errors, Faults: r.Faults,
		FirstError: r.FirstError, Deaths: [][3]int{},
	}
	for _, s := range r.Spawns {
		spawn := spawnJSON{s.At.X, s.At.Y, s.Mean, s.Low, s.High, s.Wins, s.Standing, s.Group + 1}
		result.Spawns = append(result.Spawns, spawn)
	}
	for i, count := range r.Deaths {
		if at := config.Map.Terrain.Point(i); count > 0 {
			result.Deaths = append(result.Deaths, [3]int{at.X, at.Y, int(count)})
		}
	}
	return result
}
