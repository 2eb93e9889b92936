// Package cli is the command line. It is thin: the window calls the same functions.
//
// Each command has a file, which builds its cobra.Command and prints its results. A command's work goes inside
// action, which checks first that its exports can be written. An error gives status 1, and a usageError status 2.
// Names and messages may come from strangers, so they are printed through oneLine.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// Config is a command line and its surroundings.
type Config struct {
	Args           []string
	Stdout, Stderr io.Writer
	// OpenWindow runs the window on a path, which may be empty, until it closes or the context ends.
	OpenWindow func(ctx context.Context, path string) error
}

// The exit statuses.
const (
	exitDone = iota
	exitFailed
	exitUsage
)

// A failure is an error from a command that was properly asked for. Any other is wrong usage.
type failure struct{ error }

// A usageError is wrong usage that only the command itself can see.
type usageError struct{ error }

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

// Run carries out a command line and returns its exit status.
func Run(ctx context.Context, config Config) int {
	ctx, release := untilSignalled(ctx)
	defer release()
	if runtime.GOOS == "windows" {
		config.Args = expandPatterns(config.Args)
		cobra.MousetrapHelpText = "" // with this, cobra would refuse to start from the desktop
	}
	if err := checkGlobs(config.Args); err != nil {
		fmt.Fprintln(config.Stderr, printable(err.Error()))
		return exitFailed
	}
	root := rootCommand(config)
	root.SetArgs(append([]string{}, config.Args...))
	out := &checkedWriter{Writer: config.Stdout}
	root.SetOut(out)
	root.SetErr(config.Stderr)
	command, err := root.ExecuteContextC(ctx)
	if err == nil && out.err != nil {
		err = failure{out.err}
	}
	failed, isFailure := errors.AsType[failure](err)
	switch {
	case err == nil:
		return exitDone
	case !isFailure:
		fmt.Fprintf(config.Stderr, "grimoire: %s\nUsage: %s\nSee %s --help.\n", printable(err.Error()),
			command.UseLine(), command.CommandPath())
		return exitUsage
	case errors.Is(failed.error, context.Canceled):
		fmt.Fprintln(config.Stderr, "grimoire: interrupted")
	case source.IsBrokenPipe(out.err) && err.Error() == out.err.Error(): // as after | head, which is no news
	case !errors.Is(failed.error, errReported):
		fmt.Fprintln(config.Stderr, printable(err.Error()))
	}
	return exitFailed
}

// A checkedWriter keeps its first error, so that results lost to a full disk are no success.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(data []byte) (n int, err error) {
	if n, err = w.Writer.Write(data); w.err == nil && err != nil {
		w.err = err
	}
	return n, err
}

func rootCommand(config Config) *cobra.Command {
	root := &cobra.Command{
		Version: Version(),
		Use:     "grimoire [PATH]",
		Short:   "An IDE and arena for programming games",
		Long: "Grimoire is an IDE and arena for programming games.\nWith no command, it opens the window on " +
			"a workspace folder or a file.",
		Example:       "  grimoire new arena\n  grimoire arena\n  grimoire match arena/bots/apprentice stalker",
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          pathOrTypo,
		RunE: action(func(command *cobra.Command, args []string) error {
			if wanted, _ := command.Flags().GetBool(manPageFlag); wanted {
				writeManPage(command.OutOrStdout(), command)
				return nil
			}
			return config.OpenWindow(command.Context(), strings.Join(args, ""))
		}),
	}
	root.Flags().Bool(manPageFlag, false, "print the man page")
	root.Flags().Lookup(manPageFlag).Hidden = true
	root.AddCommand(newCommand(), definitionsCommand(), checkCommand(), execCommand(), matchCommand(), replayCommand(),
		pythonCommand(),
		convertCommand(), mapCommand(), tournamentCommand(), compareCommand(), tuneCommand(), resultsCommand(),
		workerCommand(), testCommand(), challengeCommand(), ladderCommand(), serveCommand(), settingsCommand())
	addCompletions(root)
	return root
}

// pathOrTypo tells a misspelt command from a path.
func pathOrTypo(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err != nil && !strings.ContainsAny(args[0], `./\`) {
		var names []string
		for _, command := range root.Commands() {
			names = append(names, command.Name())
		}
		return fmt.Errorf("%q is neither a command nor a path%s", args[0], wording.DidYouMean(args[0], names))
	}
	return cobra.MaximumNArgs(1)(root, args)
}

// action marks a command's errors as failures, to tell them from cobra's.
func action(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		if err := checkExports(command); err != nil {
			return failure{err}
		}
		err := run(command, args)
		if _, isUsage := errors.AsType[usageError](err); err == nil || isUsage {
			return err
		}
		return failure{err}
	}
}

// printable keeps the text of bots and files from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// oneLine is printable text that cannot pass for a further line or column.
func oneLine(text string) string {
	return printable(strings.NewReplacer("\n", `\n`, "\t", " ").Replace(text))
}

func jsonLines(command *cobra.Command) *json.Encoder {
	encoder := json.NewEncoder(command.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder
}
