package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// manPageFlag is for scripts/package, and is left out of the help.
const manPageFlag = "man-page"

const manPageEnd = `.SH EXIT STATUS
0 if the command did its work, 1 if it failed, and 2 for wrong usage.
.SH FILES
.TP
.I \(ti/Grimoire
The sample workspace, which the window makes when it is first opened.
.TP
.I \(ti/.config/grimoire
Preferences, and drafts of unsaved text.
.SH SEE ALSO
The manual is in the window, under F1, and in
.I share/doc/grimoire/docs
below the prefix that Grimoire is installed in.
`

// writeManPage writes grimoire(1) from the commands' own help.
func writeManPage(w io.Writer, root *cobra.Command) {
	fmt.Fprintf(w, ".TH GRIMOIRE 1 \"\" \"Grimoire %s\"\n.nh\n.ad l\n", release)
	fmt.Fprintf(w, ".SH NAME\ngrimoire \\- %s\n", roff(strings.ToLower(root.Short[:1])+root.Short[1:]))
	fmt.Fprint(w, ".SH SYNOPSIS\n\\fBgrimoire\\fR [PATH]\n.br\n\\fBgrimoire\\fR COMMAND [flags]\n.SH DESCRIPTION\n")
	writeManText(w, root.Long)
	writeManFlags(w, root)
	fmt.Fprint(w, ".TP\n\\fB\\-\\-help\\fR\nprint the help of any command\n.SH COMMANDS\n")
	writeManCommands(w, root)
	fmt.Fprint(w, manPageEnd)
}

func writeManCommands(w io.Writer, parent *cobra.Command) {
	for _, command := range parent.Commands() {
		if !command.IsAvailableCommand() {
			continue
		}
		fmt.Fprintf(w, ".SS \"%s\"\n", roff(strings.TrimSuffix(command.UseLine(), " [flags]")))
		if command.Long == "" {
			writeManText(w, command.Short+".")
		}
		writeManText(w, command.Long)
		writeManFlags(w, command)
		if command.HasExample() {
			writeManText(w, "Examples:\n"+command.Example)
		}
		writeManCommands(w, command)
	}
}

// writeManText keeps the lines of a text apart, and sets the indented ones as they are written.
func writeManText(w io.Writer, text string) {
	start := ".PP\n"
	for line := range strings.Lines(text) {
		words := roff(strings.TrimSpace(strings.TrimLeft(line, "#")))
		term, meaning, isListed := strings.Cut(words, "  ")
		isIndented := line[0] == ' ' || line[0] == '\t'
		switch {
		case words == "":
			start = ".PP\n"
		case isIndented && isListed:
			fmt.Fprintf(w, ".TP\n\\fB%s\\fR\n%s\n", term, strings.TrimSpace(meaning))
			start = ".PP\n"
		case isIndented:
			fmt.Fprintf(w, "%s.in +2n\n%s\n.in\n", start, words)
			start = ""
		default:
			fmt.Fprintf(w, "%s%s\n", start, words)
			start = ""
		}
	}
}

func writeManFlags(w io.Writer, command *cobra.Command) {
	command.NonInheritedFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden || flag.Name == "help" {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		if !slices.Contains([]string{"", "0", "0s", "false", "[]"}, flag.DefValue) {
			usage += " (default " + flag.DefValue + ")"
		}
		name := "--" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if value != "" {
			value = ` \fI` + roff(value) + `\fR`
		}
		fmt.Fprintf(w, ".TP\n\\fB%s\\fR%s\n%s\n", roff(name), value, roff(usage))
	})
}

var roffSymbols = strings.NewReplacer(
	`\`, `\e`, "-", `\-`, `"`, `\(dq`, "'", `\(aq`, "`", `\(ga`, "~", `\(ti`, "^", `\(ha`, "\n", " ")

// roff makes a line of text safe from being taken for a request, and its symbols fit to be copied into a shell.
func roff(text string) string {
	if strings.HasPrefix(text, ".") {
		return `\&` + roffSymbols.Replace(text)
	}
	return roffSymbols.Replace(text)
}
