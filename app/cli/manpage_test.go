package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestTheManPageHasEveryCommandAndFlagOfTheHelp(t *testing.T) {
	var page strings.Builder
	if status := Run(t.Context(), Config{Args: []string{"--" + manPageFlag}, Stdout: &page}); status != exitDone {
		t.Fatal(status)
	}
	sections := strings.Split(strings.ReplaceAll(page.String(), `\-`, "-"), "\n.SS ")
	var check func(command *cobra.Command)
	check = func(command *cobra.Command) {
		for _, below := range command.Commands() {
			check(below)
		}
		for _, section := range sections {
			if regexp.MustCompile(`^"` + command.CommandPath() + `( [^a-z]|")`).MatchString(section) {
				for _, flag := range regexp.MustCompile(`--[a-z0-9-]+`).FindAllString(command.Flags().FlagUsages(), -1) {
					if !strings.Contains(section, flag) {
						t.Errorf("%s lacks %s", command.CommandPath(), flag)
					}
				}
				return
			}
		}
		t.Errorf("there is no section for %s", command.CommandPath())
	}
	for _, command := range rootCommand(Config{}).Commands() {
		check(command)
	}
}

func TestHelpStaysTextInTheManPage(t *testing.T) {
	var page strings.Builder
	writeManText(&page, ".trash is \\hidden\n'so' --it is")
	if want := ".PP\n\\&.trash is \\ehidden\n\\(aqso\\(aq \\-\\-it is\n"; page.String() != want {
		t.Errorf("%q", page.String())
	}
}
