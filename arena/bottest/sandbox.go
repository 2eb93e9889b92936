package bottest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
	"grimoire/scripting/debug"
)

// The limits on a file, and on each of its tests.
const (
	MaxTests = 2000
	// Budget is how many instructions a test's own Lua may run.
	Budget = 20 * scripting.DefaultBudget
	// MaxPlays and MaxTicks limit all of a test's matches together.
	MaxPlays = 1000
	MaxTicks = 1_000_000

	maxPrinted   = 100
	maxNameBytes = 500
)

// chosenGlobal holds the function of the test to be run. Lua cannot spell it.
const chosenGlobal = "the test"

// A runner is one run of a file, and then of one of its tests.
type runner struct {
	catalog    arena.Catalog
	sandbox    *scripting.Sandbox
	postmortem debug.Postmortem
	// shelves are the folders that require looks in, and read holds what it found, by the name that Lua knows.
	shelves []botcode.Bot
	read    map[string]string

	wanted int
	chosen scripting.Value
	tests  []Test
	loaded bool

	plays, ticks int
	result       Result
}

// RunHere runs one of a file's tests, counted from 0, or lists them. Call it only in a worker.
func RunHere(catalog arena.Catalog, file File, index int) Outcome {
	r := &runner{
		catalog: catalog, wanted: index, shelves: shelvesOf(file), read: map[string]string{},
		result: Result{File: file},
	}
	r.sandbox = scripting.New(scripting.Config{
		Edition: scripting.CurrentEdition, Read: r.readModule, Budget: Budget, Print: r.print, Observer: &r.postmortem,
	})
	defer r.sandbox.Close()
	r.sandbox.SetStandIn(scripting.ParamFunction, scripting.Param) // for the bot's modules
	r.install()
	if err := r.run(); err != nil {
		r.result.Failure = new(r.explain(source.AsDiagnostic(filepath.Base(file.Path), err)))
		return Outcome{Result: r.result}
	}
	if index == Listing {
		return Outcome{r.result, r.tests}
	}
	return Outcome{Result: r.result}
}

func (r *runner) run() error {
	if err := r.sandbox.Load(filepath.Base(r.result.File.Path)); err != nil || r.wanted == Listing {
		return err
	}
	if r.wanted >= len(r.tests) {
		return errors.New("the file changed while its tests ran")
	}
	r.loaded = true
	r.result.Test = r.tests[r.wanted]
	if r.wanted > 0 {
		r.result.Printed = nil // what the file itself prints goes with its first test
	}
	r.sandbox.Globals().Set(chosenGlobal, r.chosen)
	_, err := r.sandbox.Call(chosenGlobal)
	return err
}

// shelvesOf gives a file's own folder, and then that of the bot that it lies in, if any.
func shelvesOf(file File) []botcode.Bot {
	own := filepath.Dir(file.Path)
	shelves := []botcode.Bot{{Folder: own, Files: map[string]string{}}}
	for folder := own; within(file.Root, folder) && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if isBotFolder(folder) {
			return append(shelves, botcode.Bot{Folder: folder, Files: map[string]string{}})
		}
	}
	return shelves
}

func isBotFolder(folder string) bool {
	return slices.ContainsFunc([]string{botcode.EntryFile, botcode.TeamFile}, func(name string) bool {
		_, err := os.Stat(filepath.Join(folder, name))
		return err == nil
	})
}

func (r *runner) readModule(name string) (text string, err error) {
	for i := range r.shelves {
		isShared := r.shelves[i].PathOf(name) != filepath.Join(r.shelves[i].Folder, name)
		if isShared && i+1 < len(r.shelves) { // the bot's own file goes first
			continue
		}
		r.use(r.shelves[i].PathOf(name))
		text, err = r.shelves[i].Read(name)
		if err == nil {
			r.read[path.Clean(name)] = text
		}
		if !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return text, err
}

func (r *runner) use(path string) {
	if !slices.Contains(r.result.Uses, path) {
		r.result.Uses = append(r.result.Uses, path)
	}
}

func (r *runner) print(text string, _ source.Place) {
	if count := len(r.result.Printed); count < maxPrinted {
		r.result.Printed = append(r.result.Printed, text)
	} else if count == maxPrinted {
		r.result.Printed = append(r.result.Printed, fmt.Sprintf("(only the first %d lines are kept)", maxPrinted))
	}
}

// declare is the function test.
func (r *runner) declare(c scripting.Call) scripting.Results {
	name, body := c.CheckString(1), c.Arg(2)
	place, isLua := body.DefinedAt()
	switch {
	case r.loaded:
		c.Raise("a test cannot hold another")
	case strings.TrimSpace(name) == "":
		c.RaiseAbout(1, "a test needs a name")
	case !isLua:
		c.RaiseAbout(2, "function expected, got "+body.TypeName())
	case len(r.tests) == MaxTests:
		c.Raise(fmt.Sprintf("a file may hold at most %d tests", MaxTests))
	}
	if len(r.tests) == r.wanted {
		r.chosen = body
		r.sandbox.Keep(body)
	}
	if place.File != filepath.Base(r.result.File.Path) {
		place.Line = 1 // a module wrote the function
	}
	r.tests = append(r.tests, Test{wording.Clip(name, maxNameBytes), place.Line})
	return c.Return()
}

// bareAssertion is what assert says when it is given no message.
const bareAssertion = "assertion failed!"

// explain words an error for the user, and places it in the test's own file even if it arose in a module.
func (r *runner) explain(failure source.Diagnostic) source.Diagnostic {
	line := r.lineAt(failure.Place)
	if failure.Message == bareAssertion && line != "" {
		failure.Message = wording.Clip(line, 200) + " failed"
	}
	if compared := r.postmortem.Compared; compared != nil && strings.Contains(line, "assert") {
		left, right := compared.Left, compared.Right
		if compared.Ordered && strings.Contains(line, ">") && !strings.Contains(line, "<") {
			left, right = right, left
		}
		failure.Message += fmt.Sprintf(": it compared %s with %s", left, right)
	}
	own := filepath.Base(r.result.File.Path)
	if failure.File != own {
		failure.Message = failure.Error()
		failure.Place = source.Place{Line: r.result.Line}
		if i := slices.IndexFunc(r.postmortem.Stack, func(p source.Place) bool { return p.File == own }); i >= 0 {
			failure.Place = r.postmortem.Stack[i]
		}
	}
	failure.Place = source.Place{File: r.result.File.Path, Line: max(failure.Line, 1)}
	return failure
}

func (r *runner) lineAt(place source.Place) string {
	lines := strings.Split(r.read[place.File], "\n")
	if place.Line < 1 || place.Line > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[place.Line-1])
}

func within(folder, path string) bool {
	rest, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rest)
}
