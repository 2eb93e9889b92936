package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"grimoire/arena"
	"grimoire/arena/games"
)

func addGameFlag(command *cobra.Command, name *string) {
	command.Flags().StringVar(name, "game", games.All.Default().Info().Name, "the `GAME`")
}

// addSeedFlag returns the seed that was given, or a fresh one.
func addSeedFlag(command *cobra.Command) func() int64 {
	seed := command.Flags().Int64("seed", 0, "the seed `N`; one is drawn and printed if none is given")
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

func addJobsFlag(command *cobra.Command, jobs *int) {
	command.Flags().IntVar(jobs, "jobs", 0, "play `N` matches at once (default: one a core)")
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
