package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/bottest"
	"grimoire/arena/worker"
	"grimoire/assets/wording"
)

func testCommand() *cobra.Command {
	var junit string
	command := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Run the tests of bots",
		Long: "Run every *" + botcode.TestSuffix + " in the given files and folders, or in the current folder.\n" +
			"The exit status is 1 if a test fails, or if there is none.",
		Example: "  grimoire test\n  grimoire test tests --junit results.xml",
		RunE: action(func(command *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				paths = []string{"."}
			}
			return runTests(command, paths, junit)
		}),
	}
	command.Flags().StringVar(&junit, "junit", "", "write the results as JUnit XML to `FILE`")
	return command
}

// callOfTest tells a file of tests from an older bot that only has such a name.
var callOfTest = regexp.MustCompile(`(?m)^\s*test\s*\(`)

// withoutTests leaves out the files of tests that a pattern such as bots/* has listed among some bots.
func withoutTests(command *cobra.Command, names []string) []string {
	bots := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		if !botcode.IsTest(name) {
			return false
		}
		bot, err := botcode.Open("", name)
		return err == nil && callOfTest.MatchString(bot.Files[bot.Entry])
	})
	if len(bots) == 0 {
		return names // with none, the bundled bots would play
	}
	if left := len(names) - len(bots); left > 0 {
		command.PrintErrf("Left out %s of tests.\n", wording.Count(left, "file"))
	}
	return bots
}

func runTests(command *cobra.Command, paths []string, junit string) error {
	files, err := workspace.FindTests(paths)
	if err != nil {
		return err
	}
	here, _ := filepath.Abs(".") // with no current folder, paths stay whole
	show := func(path string) string { return workspace.Relative(here, path) }
	var pool worker.Pool
	defer pool.Close()
	var results []bottest.Result
	failed := 0
	err = bottest.Run(command.Context(), &pool, files, func(result bottest.Result) {
		results = append(results, result)
		if !result.Passed() {
			failed++
		}
		printTest(command, &result, show)
	})
	if err == nil && junit != "" {
		err = export(command, junit, func(w io.Writer) error { return bottest.WriteJUnit(w, results, show) })
	}
	switch {
	case err != nil:
		return err
	case len(results) == 0:
		return fmt.Errorf("no tests in %s: a test is a call of test(name, fn) in a file whose name ends in %s",
			strings.Join(paths, ", "), botcode.TestSuffix)
	case failed > 0:
		command.Printf("\n%d of %s failed\n", failed, wording.Count(len(results), "test"))
		return errReported
	}
	command.Printf("\n%s passed\n", wording.Count(len(results), "test"))
	return nil
}

func printTest(command *cobra.Command, result *bottest.Result, show func(path string) string) {
	say := func(line string) { command.Println(oneLine(line)) }
	file := show(result.File.Path)
	if result.Passed() {
		say(fmt.Sprintf("ok    %s  %s", file, result.Title()))
	} else {
		say(fmt.Sprintf("FAIL  %s  %s", file, result.Title()))
		say(fmt.Sprintf("      %s:%d: %s", file, result.Failure.Line, result.Failure.Message))
	}
	for _, trouble := range result.Troubles {
		say("      " + trouble.Describe(show))
	}
	for _, line := range result.Printed {
		say("      printed: " + line)
	}
}
