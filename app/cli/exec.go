package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting/minion"
	"grimoire/vm"
)

type execOptions struct {
	ticks, gas int
	seed       int64
	r0         string
	asJSON     bool
}

func execCommand() *cobra.Command {
	var o execOptions
	command := &cobra.Command{
		Use:   "exec FILE",
		Short: "Run a minion program on its own",
		Long: "Run a minion program, in Lua or assembly, as a wolf at (1, 1) on an empty 50x50 desert.\n" +
			"Actions are reported, not carried out. A fault ends the run with exit status 1.",
		Example: "  grimoire exec hunter.minion.lua --ticks 3 --r0 \"{goal_x=3, goal_y=4}\"",
		Args:    cobra.ExactArgs(1),
		RunE:    action(func(command *cobra.Command, args []string) error { return o.run(command, args[0]) }),
	}
	command.Flags().IntVar(&o.ticks, "ticks", 1, "run `N` ticks")
	command.Flags().IntVar(&o.gas, "gas", vm.DefaultGas, "allow `N` gas a tick")
	command.Flags().Int64Var(&o.seed, "seed", 0, "the seed `N` for random numbers and ids")
	command.Flags().StringVar(&o.r0, "r0", "",
		"start r0 as a `VALUE` such as 3, \"text\" or {25, 25}, or a Lua minion's memory as {goal_x=25}")
	addJSONFlag(command, &o.asJSON)
	return command
}

func (o *execOptions) run(command *cobra.Command, file string) error {
	if o.ticks < 1 || o.gas < 0 {
		return usageError{errors.New("--ticks must be at least 1, and --gas at least 0")}
	}
	program, err := loadProgram(file, source.MaxCodeBytes, minion.Options{})
	if err != nil {
		return err
	}
	game := games.All.WithMinions()
	r0, err := program.FirstR0(o.r0, game.Info().DefaultSide, game.Info().DefaultSide)
	if err != nil {
		return usageError{fmt.Errorf("--r0: %w", err)}
	}
	number := 0
	for tick := range game.Abilities().Minions.Exec(program, r0, o.seed, o.gas) {
		if tick.Dropped > 0 {
			tick.Log = append(tick.Log, fmt.Sprintf("(%s dropped)", wording.Count(tick.Dropped, "more log line")))
		}
		if o.asJSON {
			err = jsonLines(command).Encode(newExecLine(tick, program))
		} else {
			printExecTick(command, file, number, tick)
		}
		if err == nil && tick.Fault != "" {
			return errReported
		}
		number++
		if err != nil || number == o.ticks || command.Context().Err() != nil {
			break
		}
	}
	return errors.Join(err, command.Context().Err())
}

func loadProgram(file string, limit int64, options minion.Options) (*vm.Program, error) {
	text, err := source.ReadFile(file, limit)
	if err != nil {
		return nil, err
	}
	program, problems := botcode.CheckProgram(file, text, options)
	return program, problems.Err()
}

func printExecTick(command *cobra.Command, file string, number int, tick arena.ExecTick) {
	for _, line := range tick.Log {
		command.Println(printable(line))
	}
	if folder, name := botcode.Locate(file); minion.IsSource(file) && tick.File != name { // it is in a required file
		file = filepath.Join(folder, tick.File)
	} else if !minion.IsSource(file) {
		file = tick.File
	}
	if tick.Fault != "" {
		command.PrintErrf("%s:%d: fault in tick %d: %s\n", file, tick.Line, number, oneLine(tick.Fault))
		return
	}
	command.Printf("tick %d: %s (%d gas)\n", number, tick.Outcome, tick.Gas)
}

type execLine struct {
	Log    []string        `json:"log"`
	Gas    *int            `json:"gas,omitempty"`
	Action json.RawMessage `json:"action,omitempty"`
	Fault  *execFault      `json:"fault,omitempty"`
}

type execFault struct {
	// File is left out for the program's own.
	File    string `json:"file,omitempty"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func newExecLine(tick arena.ExecTick, program *vm.Program) execLine {
	if tick.Fault != "" {
		fault := &execFault{Line: tick.Line, Message: tick.Fault}
		if tick.File != program.File {
			fault.File = tick.File
		}
		return execLine{Log: tick.Log, Fault: fault}
	}
	action := append([]string{strconv.Quote(tick.Action.String())}, tick.Operands()...)
	return execLine{Log: tick.Log, Gas: &tick.Gas, Action: []byte("[" + strings.Join(action, ",") + "]")}
}
