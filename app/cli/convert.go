package cli

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/replay"
	"grimoire/assets/source"
	"grimoire/vm"
)

func convertCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "convert IN OUT",
		Short: "Convert a minion to assembly or bytecode, or import a contest replay",
		Long: "Convert the file IN. The ending of OUT says what to make:\n" +
			"  .json    bytecode for the ICC 2023 contest, from a minion program\n" +
			"  .minion  assembly, from a minion in Lua or from contest bytecode\n" +
			"  .replay  a Grimoire replay, from a contest replay",
		Args: cobra.ExactArgs(2),
	}
	write := addForceFlag(command)
	command.RunE = action(func(command *cobra.Command, args []string) error {
		data, err := convert(args[0], args[1])
		if err == nil {
			err = write(args[1], data)
		}
		if err == nil {
			command.Printf("Wrote %s\n", args[1])
		}
		return err
	})
	return command
}

func convert(in, out string) ([]byte, error) {
	from, to := workspace.KindOfFile(in), workspace.KindOf(out)
	if to == workspace.Replay {
		r, err := replay.Load(games.All, in)
		if err != nil {
			return nil, err
		}
		var data bytes.Buffer
		err = replay.Write(&data, r.Game, r.Record)
		return data.Bytes(), err
	}
	toAssembly := from != workspace.Minion && strings.EqualFold(filepath.Ext(out), vm.Extensions[0])
	if !from.IsProgram() || !toAssembly && to != workspace.Bytecode {
		return nil, usageError{
			fmt.Errorf("cannot make %s from %s: convert turns .minion.lua, .minion or .txt into .json, Lua "+
				"or bytecode "+
				"into .minion, and a replay into .replay", out, in),
		}
	}
	limit := int64(source.MaxCodeBytes)
	if from == workspace.Bytecode {
		limit = mapfile.MaxBytes // as for grimoire check
	}
	text, err := source.ReadFile(in, limit)
	if err == nil {
		text, err = workspace.ConvertProgram(in, text, nil, to)
	}
	return []byte(text), err
}

func extractCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "extract REPLAY --out FILE", Short: "Save the map of a replay as a map file",
		Args: cobra.ExactArgs(1),
	}
	out := command.Flags().String("out", "", "the `FILE` to write")
	_ = command.MarkFlagRequired("out") // the flag exists
	write := addForceFlag(command)
	command.RunE = action(func(command *cobra.Command, args []string) error {
		m, game, err := replay.LoadMap(games.All, args[0])
		if err == nil {
			err = write(*out, []byte(mapfile.Text(game, m)))
		}
		if err == nil {
			command.Printf("%s: %s\n", *out, describeMap(game.Info(), m))
		}
		return err
	})
	return command
}
