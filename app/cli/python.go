package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
)

func pythonCommand() *cobra.Command {
	var gameName string
	command := &cobra.Command{
		Use:   "python DIR",
		Short: "Write a bot in Python, with the kit that it uses",
		Long: "Write a starter bot as DIR/bot.py, and the Python kit that it imports as DIR/grimoire.\n" +
			"If there is a bot.py already, only update the kit.",
		Example: "  grimoire python --game treasure mine\n" +
			`  grimoire match --game treasure "exec:python3 mine/bot.py" magpie`,
		Args: cobra.ExactArgs(1),
	}
	addGameFlag(command, &gameName)
	command.RunE = action(func(command *cobra.Command, args []string) error {
		game, err := games.All.Find(gameName)
		if err != nil {
			return err
		}
		script := filepath.Join(args[0], botcode.PythonEntry)
		isNew, err := workspace.WritePythonBot(script, game)
		switch {
		case err != nil:
			return err
		case isNew:
			command.Printf("Wrote %s and its kit. Play it with:\n  grimoire match --game %s %q %s\n", oneLine(script),
				game.Info().Name, botcode.PythonAddress(script), game.Info().Starter)
		default:
			command.Printf("Wrote the kit to %s. %s is unchanged.\n",
				oneLine(filepath.Join(args[0], botcode.KitFolder)), oneLine(script))
		}
		return nil
	})
	return command
}
