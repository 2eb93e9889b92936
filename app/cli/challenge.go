package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
	"grimoire/arena/challenge"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/assets/wording"
)

type challengeOptions struct {
	isAssembly, asJSON, withHint bool
	replayFile                   string
	// root is the workspace of the current folder, or "".
	root string
	pool worker.Pool
}

func challengeCommand() *cobra.Command {
	var o challengeOptions
	command := &cobra.Command{
		Use:   "challenge [NAME [ANSWER...]]",
		Short: "List the challenges for minion code, or judge answers to one",
		Long: "A challenge is a small scored task for a minion's program.\n" +
			"With no NAME, list the challenges and your best scores. NAME is a number, a name or a folder.\n" +
			"With no ANSWER, print the task and judge your answer in the workspace's challenges folder.\n" +
			"If you have none yet, a starter is written there.\n" +
			"The exit status is 1 unless every answer solves every layout of the challenge.",
		Example: "  grimoire challenge\n  grimoire challenge 1\n  grimoire challenge patrol class/*.minion.lua",
		RunE:    action(o.run),
	}
	flags := command.Flags()
	flags.BoolVar(&o.isAssembly, "assembly", false, "work on the workspace's answer in assembly, and not in Lua")
	flags.BoolVar(&o.withHint, "hint", false, "print the hint with the task")
	flags.BoolVar(&o.asJSON, "json", false, "print a line of JSON for each challenge, or each answer")
	flags.StringVar(&o.replayFile, "replay", "", "save the first layout that fails, or else layout 1, as `FILE`")
	return command
}

func (o *challengeOptions) run(command *cobra.Command, args []string) error {
	defer o.pool.Close()
	here, _ := filepath.Abs(workspace.ChallengesFolder) // with no current folder there is no workspace
	if root, found := workspace.RootOf(here); found {
		o.root = root
	}
	if len(args) == 0 {
		return o.list(command)
	}
	if o.replayFile != "" && len(args) > 2 {
		return usageError{errors.New("--replay takes one answer")}
	}
	c, err := o.find(args[0])
	if err != nil {
		return err
	}
	answers := args[1:]
	if len(answers) == 0 {
		if answers, err = o.ownAnswer(command, c); err != nil {
			return err
		}
	}
	var failed error
	for _, file := range answers {
		if err := o.judge(command, c, file); errors.Is(err, errReported) {
			failed = err
		} else if err != nil {
			return err
		}
	}
	return failed
}

func (o *challengeOptions) find(name string) (*challenge.Challenge, error) {
	if strings.EqualFold(filepath.Base(name), challenge.File) {
		return challenge.Load(games.All, filepath.Dir(name))
	}
	_, missing := os.Stat(filepath.Join(name, challenge.File))
	if missing == nil || strings.ContainsAny(name, `/\`) {
		return challenge.Load(games.All, name)
	}
	all, leftOut := workspace.Challenges(o.root)
	var names []string
	for i, c := range all {
		bare := strings.TrimLeft(c.Name, "0123456789-")
		number, _ := strconv.Atoi(name)
		if number == i+1 || strings.EqualFold(name, c.Name) || strings.EqualFold(name, bare) {
			return c, nil
		}
		names = append(names, bare)
	}
	hint := wording.DidYouMean(name, names)
	if hint == "" {
		hint = "; grimoire challenge lists them"
	}
	return nil, errors.Join(fmt.Errorf("%s: no such challenge%s", name, hint), leftOut)
}

func (o *challengeOptions) best() (workspace.BestScores, error) {
	if o.root == "" {
		return workspace.BestScores{}, nil
	}
	return workspace.ReadBest(o.root)
}

type listedChallenge struct {
	Name  string            `json:"name"`
	Title string            `json:"title"`
	Par   challenge.Scores  `json:"par"`
	Best  *challenge.Scores `json:"best"`
}

func (o *challengeOptions) list(command *cobra.Command) error {
	all, leftOut := workspace.Challenges(o.root)
	scores, err := o.best()
	table := newTable(command)
	if !o.asJSON {
		fmt.Fprintln(table, "#\tCHALLENGE\tSOLVED\tGAS/PAR\tLENGTH/PAR\tTICKS/PAR")
	}
	for i, c := range all {
		listed, solved := listedChallenge{Name: c.Name, Title: c.Title, Par: c.Par}, "no"
		best, isSolved := scores.Of(c)
		if isSolved {
			listed.Best = &best
			solved = "yes " + strings.Repeat("*", best.Stars(c.Par))
		}
		if o.asJSON {
			err = errors.Join(err, jsonLines(command).Encode(listed))
			continue
		}
		fmt.Fprintf(table, "%d\t%s\t%s", i+1, oneLine(c.Title), solved)
		for measure, score := range best.List() {
			fmt.Fprintf(table, "\t%s/%s", challenge.Figure(score), challenge.Figure(c.Par.List()[measure]))
		}
		fmt.Fprintln(table)
	}
	return errors.Join(table.Flush(), err, leftOut)
}

// ownAnswer prints the brief, and returns the workspace's answer unless that has only just been started.
func (o *challengeOptions) ownAnswer(command *cobra.Command, c *challenge.Challenge) (answers []string, err error) {
	language := challenge.Lua
	if o.isAssembly {
		language = challenge.Assembly
	} else if o.root != "" {
		language = workspace.LatestLanguage(o.root, c)
	}
	out := command.OutOrStdout()
	if o.asJSON {
		out = command.ErrOrStderr()
	}
	printWrapped(out, "", c.Title+". "+c.Brief)
	printWrapped(out, "", strings.Join(c.Facts(language), " "))
	if o.withHint && c.Hint != "" {
		printWrapped(out, "Hint: ", c.Hint)
	}
	if o.root == "" {
		fmt.Fprintln(out, "\nThis folder is in no workspace, so name the file of your answer after the challenge.")
		return nil, nil
	}
	_, err = os.Stat(workspace.AnswerPath(o.root, c, language))
	isNew := errors.Is(err, os.ErrNotExist)
	path, err := workspace.StartAnswer(o.root, c, language)
	here, _ := filepath.Abs(".") // there is one, since it is in a workspace
	path = workspace.Relative(here, path)
	if err == nil && isNew {
		fmt.Fprintf(out, "\nWrite your answer in %s, and then run this again.\n", oneLine(path))
		return nil, nil
	}
	fmt.Fprintln(out)
	return []string{path}, err
}

// isOwn reports whether a file is the workspace's answer, whose scores are kept.
func (o *challengeOptions) isOwn(c *challenge.Challenge, file string) bool {
	absolute, _ := filepath.Abs(file) // with no current folder there is no workspace
	return o.root != "" && slices.ContainsFunc(challenge.Languages, func(language challenge.Language) bool {
		return workspace.AnswerPath(o.root, c, language) == absolute
	})
}

func (o *challengeOptions) judge(command *cobra.Command, c *challenge.Challenge, file string) error {
	result, err := c.Judge(command.Context(), &o.pool, file)
	if err != nil {
		return err
	}
	var best challenge.Scores
	if result.Solved() && o.isOwn(c, file) {
		var all workspace.BestScores
		all, err = workspace.KeepBest(o.root, c, result.Scores)
		best, _ = all.Of(c)
	}
	if o.asJSON {
		err = errors.Join(err, jsonLines(command).Encode(exportAnswer(c, file, result)))
	} else {
		printAnswer(command, c, file, result, best)
	}
	if o.replayFile != "" && result.Mistake == nil {
		err = errors.Join(err, o.saveLayout(command, c, result))
	}
	if err == nil && !result.Solved() {
		return errReported
	}
	return err
}

func (o *challengeOptions) saveLayout(command *cobra.Command, c *challenge.Challenge, result *challenge.Result) error {
	record, err := o.pool.Play(command.Context(), c.Game(), result.Setups[max(result.FirstFailure(), 0)], nil)
	if err != nil {
		return err
	}
	return saveReplay(command, o.replayFile, c.Game(), record)
}

func printAnswer(
	command *cobra.Command, c *challenge.Challenge, file string, result *challenge.Result, best challenge.Scores,
) {
	if result.Mistake != nil {
		command.Printf("FAIL  %s\n      %s\n", oneLine(file), oneLine(result.Mistake.Error()))
		return
	}
	if !result.Solved() {
		command.Println("FAIL  " + oneLine(file))
		for i, outcome := range result.Layouts {
			if !outcome.Solved() {
				command.Printf("      layout %s: %s\n", oneLine(c.Layouts[i].Name), oneLine(outcome.Lacks))
			}
		}
		return
	}
	command.Printf("ok    %s solves %s\n", oneLine(file), wording.Count(len(c.Layouts), "layout"))
	for i, measure := range challenge.Measures {
		line := fmt.Sprintf("      %-6s %7d   par %s",
			measure, result.Scores.List()[i], challenge.Figure(c.Par.List()[i]))
		if earlier := best.List()[i]; earlier > 0 && earlier < result.Scores.List()[i] {
			line += fmt.Sprintf(", your best %d", earlier)
		}
		if result.Scores.AtPar(c.Par)[i] {
			line += "  *"
		}
		command.Println(line)
	}
}

type exportedAnswer struct {
	Challenge string            `json:"challenge"`
	Answer    string            `json:"answer"`
	Solved    bool              `json:"solved"`
	Scores    *challenge.Scores `json:"scores"`
	Par       challenge.Scores  `json:"par"`
	Error     string            `json:"error,omitempty"`
	Layouts   []exportedLayout  `json:"layouts"`
}

type exportedLayout struct {
	Name   string `json:"name"`
	Solved bool   `json:"solved"`
	Why    string `json:"why,omitempty"`
}

func exportAnswer(c *challenge.Challenge, file string, result *challenge.Result) exportedAnswer {
	exported := exportedAnswer{
		Challenge: c.Name, Answer: file, Solved: result.Solved(), Par: c.Par, Layouts: []exportedLayout{},
	}
	if result.Solved() {
		exported.Scores = &result.Scores
	} else if result.Mistake != nil {
		exported.Error = result.Mistake.Error()
	}
	for i, outcome := range result.Layouts {
		exported.Layouts = append(exported.Layouts, exportedLayout{c.Layouts[i].Name, outcome.Solved(), outcome.Lacks})
	}
	return exported
}
