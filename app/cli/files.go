package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/scripting/luals"
)

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new DIR",
		Short: "Make a workspace with sample bots, minions and maps",
		Args:  cobra.ExactArgs(1),
		RunE: action(func(command *cobra.Command, args []string) error {
			if err := workspace.Create(args[0]); err != nil {
				return err
			}
			command.Printf("Made a workspace. Open it with: grimoire %s\n", args[0])
			return nil
		}),
	}
}

func definitionsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "definitions [DIR]",
		Short: "Update the files that give other editors completion for bots",
		Long: "Write the games' API into the workspace DIR, or the current folder, so that editors which use\n" +
			"the Lua language server, such as VS Code, can complete it. Run this again after an upgrade.",
		Args: cobra.MaximumNArgs(1),
		RunE: action(func(command *cobra.Command, args []string) error {
			root := filepath.Clean(strings.Join(args, ""))
			ownSettings, err := workspace.WriteDefinitions(root)
			if err != nil {
				return err
			}
			command.Printf("Wrote the definitions to %s\n", filepath.Join(root, workspace.DefinitionsFolder))
			if ownSettings {
				command.Printf("Your own settings for the server are unchanged. These are the ones that suit bots:\n%s",
					luals.Settings(workspace.DefinitionsFolder))
			}
			return nil
		}),
	}
}

func checkCommand() *cobra.Command {
	var gameName string
	command := &cobra.Command{
		Use:   "check PATH...",
		Short: "Print errors and warnings for code, maps and other files",
		Long: "Print errors and warnings for Lua, minion code, maps, teams, situations, challenges,\n" +
			"replays and tournaments. A folder stands for the code, maps, teams, situations and challenges\n" +
			"anywhere in it. The exit status is 1 if there is an error; warnings alone leave it 0.",
		Example: "  grimoire check bots/mine maps/*.map.json",
		Args:    cobra.MinimumNArgs(1),
	}
	command.Flags().StringVar(&gameName, "game", "", "the `GAME` that Lua is for (default: from its folder or code)")
	command.RunE = action(func(command *cobra.Command, args []string) (err error) {
		check := workspace.LuaCheck{Game: games.All.Default(), IsTold: gameName != ""}
		if check.IsTold {
			if check.Game, err = games.All.Find(gameName); err != nil {
				return err
			}
		}
		for _, path := range args {
			for _, problem := range check.Path(path) {
				command.Println(oneLine(problem.Error()))
				if !problem.Warning {
					err = errReported
				}
			}
		}
		return err
	})
	return command
}

func settingsCommand() *cobra.Command {
	var gameName string
	command := &cobra.Command{
		Use: "settings", Short: "List a game's settings, which --set changes", Args: cobra.NoArgs,
	}
	addGameFlag(command, &gameName)
	command.RunE = action(func(command *cobra.Command, _ []string) error {
		game, err := games.All.Find(gameName)
		if err != nil {
			return err
		}
		table := newTable(command)
		fmt.Fprintln(table, "NAME\tDEFAULT\tRANGE\tMEANING")
		for _, s := range arena.Settable(game) {
			fmt.Fprintf(table, "%s\t%d\t%d–%d\t%s\n", s.Name, s.Default, s.Min, s.Max, s.Doc)
		}
		return table.Flush()
	})
	return command
}

func newTable(command *cobra.Command) *tabwriter.Writer {
	return tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
}
