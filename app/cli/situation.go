package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena/replay"
	"grimoire/arena/situation"
	"grimoire/assets/source"
)

// saveSituation is replay --situation: it saves the position after some ticks of the replay in a file.
func saveSituation(command *cobra.Command, file string, r *replay.Replay, tick int, out string) error {
	if !command.Flags().Changed("tick") {
		return errors.New("--situation needs --tick N, the tick from which to play")
	}
	s, err := situation.Capture(command.Context(), r.Game, r.Record, tick)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	if err := workspace.CheckWritable(out); err != nil {
		return err
	}
	beside := out
	if stat, err := os.Stat(out); err == nil && !source.IsPlain(stat) || filepath.Dir(out) == "/dev" {
		beside = filepath.Base(out) // a stream's paths start from the present folder
	}
	root, _ := workspace.RootOf(beside)
	if err := workspace.NameBots(root, filepath.Dir(beside), s, &r.Record.Setup, nil); err != nil {
		return err
	}
	return save(command, out, []byte(s.Text()))
}
