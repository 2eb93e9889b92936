package cli

import (
	"github.com/spf13/cobra"

	"grimoire/arena"
	"grimoire/arena/games"
)

func addGameFlag(command *cobra.Command, name *string) {
	command.Flags().StringVar(name, "game", games.Default().Info().Name, "the `GAME`")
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

func addJSONFlag(command *cobra.Command, asJSON *bool) {
	command.Flags().BoolVar(asJSON, "json", false, "print JSON")
}
