package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
)

// gameUsage starts the help of a --game flag.
func gameUsage() string {
	var names []string
	for _, game := range games.All {
		names = append(names, game.Info().Name)
	}
	return "the `GAME`: " + wording.List(names, "or")
}

func addGameFlag(command *cobra.Command, name *string) {
	command.Flags().StringVar(name, "game", games.All.Default().Info().Name, gameUsage())
}

// addSeedFlag returns the seed that was given, or a fresh one.
func addSeedFlag(command *cobra.Command) func() int64 {
	seed := command.Flags().Int64("seed", 0, "the random seed `N` (default: a new one, which is printed)")
	return func() int64 {
		if command.Flags().Changed("seed") {
			return *seed
		}
		return arena.DrawSeed()
	}
}

func addSetFlag(command *cobra.Command, assignments *[]string) {
	command.Flags().StringArrayVar(assignments, "set", nil, "change a setting, as `NAME=VALUE`; see grimoire settings")
}

// A paramFlag returns the values that were given.
type paramFlag func() (map[string]float64, error)

func addParamFlag(command *cobra.Command, whose string) paramFlag {
	given := command.Flags().StringArray("param", nil, "give a parameter of "+whose+" another value, as `NAME=VALUE`")
	return func() (map[string]float64, error) {
		values, err := tunable.ParseValues(*given)
		if err != nil {
			return nil, usageError{fmt.Errorf("--param %w", err)}
		}
		return values, nil
	}
}

// printValues says which values a bot played, unless they were its usual ones, or its name says so.
func printValues(w io.Writer, name string, values map[string]float64) {
	if words := tunable.Describe(values); !strings.Contains(name, words) {
		fmt.Fprintf(w, "%s played with %s.\n", oneLine(name), words)
	}
}

func addJobsFlag(command *cobra.Command, jobs *int) {
	command.Flags().IntVar(jobs, "jobs", 0, "play `N` matches at once (default: one for each core)")
}

func checkJobs(jobs int) error {
	if jobs < 0 {
		return usageError{fmt.Errorf("--jobs must be at least 1, not %d", jobs)}
	}
	return nil
}

func addJSONFlag(command *cobra.Command, asJSON *bool) {
	command.Flags().BoolVar(asJSON, "json", false, "print JSON")
}
