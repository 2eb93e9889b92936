package challenge

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"

	"grimoire/arena"
	"grimoire/arena/bottest"
	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
	"grimoire/vm"
)

const goalFunction = "goal"

// API lists what the sandbox of a GoalFile adds to Lua.
var API = slices.Concat([]scripting.Entry{
	{
		Name: goalFunction, Signature: "function goal(state, start, given)",
		Doc: "Called after each tick, with the state then, the state at the start, and the answer's first memory. " +
			"Return true if the goal is met, and otherwise a sentence that says what is lacking.",
		Type: scripting.Function{
			Takes: []scripting.Type{bottest.StateType, bottest.StateType, scripting.Basic("table")},
			Gives: []scripting.Field{{Name: "met", Type: scripting.Union{scripting.Boolean, scripting.String}}},
		},
	},
	{
		Name: "lose", Signature: "lose(why)", Doc: "Ends the attempt at once, as failed, with a sentence.",
		Type: scripting.Function{Takes: []scripting.Type{scripting.String}},
	},
}, bottest.FindAPI)

// An Attempt is an answer on one layout, as a worker gets it.
type Attempt struct {
	Setup arena.Setup
	// Files are the challenge's, and Given is the answer's first memory, as vm.ParseContents reads it.
	Files map[string]string
	Given string
	Hold  int
	// Folder is only for messages.
	Folder string
}

// An Outcome is how an attempt went.
type Outcome struct {
	// Lacks says why it failed, and is empty if it did not. Place is that of a fault.
	Lacks string
	Place source.Place
	// Ticks and Gas are what it took to meet the goal, without the ticks for which it then held it.
	Ticks, Gas int
	// End is the tick at which the match was stopped.
	End int
}

// Solved reports whether the goal was met.
func (o Outcome) Solved() bool { return o.Lacks == "" }

// A referee watches one attempt.
type referee struct {
	*Attempt
	game         arena.Game
	run          *arena.Run
	course       *timeline.Timeline
	sandbox      *scripting.Sandbox
	start, given scripting.Value

	// held counts the latest ticks in which the goal was met.
	held    int
	isLost  bool
	outcome Outcome
}

var errDecided = errors.New("decided")

// RunHere plays the attempt. Call it only in a worker. An error is the challenge's, and not the answer's.
func (a *Attempt) RunHere(catalog arena.Catalog) (Outcome, error) {
	game, err := catalog.Find(a.Setup.Map.Game)
	if err != nil {
		return Outcome{}, err
	}
	r := &referee{Attempt: a, game: game, course: timeline.New(game.Info(), a.Setup.Map.Terrain, len(a.Setup.Bots))}
	r.sandbox = scripting.New(scripting.Config{Read: a.read})
	defer r.sandbox.Close()
	bottest.InstallFind(r.sandbox)
	r.sandbox.Globals().Set("lose", r.sandbox.NewFunction(r.lose))
	if err := r.sandbox.Load(GoalFile); err != nil {
		return Outcome{}, a.blame(err)
	}
	run, lineup := arena.StartBots(game, &a.Setup, nil) // a layout has no outside bots
	defer lineup.Close()
	r.run = run
	_, err = run.Play(context.Background(), lineup, r.watch)
	r.outcome.End = r.course.Ticks()
	if errors.Is(err, errDecided) {
		return r.outcome, nil
	}
	if r.held > 0 {
		r.outcome.Lacks = fmt.Sprintf("The match ended before the goal had been held for %s.",
			wording.Count(a.Hold, "tick"))
	}
	return r.outcome, err
}

func (a *Attempt) read(name string) (string, error) {
	if text, found := a.Files[name]; found {
		return text, nil
	}
	return "", source.FileError(name, fs.ErrNotExist)
}

// blame places an error of the goal in the challenge's folder.
func (a *Attempt) blame(err error) error {
	mistake := source.AsDiagnostic(GoalFile, err)
	mistake.File = filepath.Join(a.Folder, mistake.File)
	return mistake
}

func (r *referee) lose(c scripting.Call) scripting.Results {
	r.outcome.Lacks = sentence(c.CheckString(1))
	r.isLost = true
	c.Raise("lost")
	return c.Return()
}

func sentence(text string) string {
	text = onOneLine(wording.Clip(text, 300))
	if text != "" {
		return text
	}
	return "The goal is not met."
}

func (r *referee) state() scripting.Value {
	return bottest.StateTable(r.game, &r.Setup, r.course, r.run, r.sandbox.Expect)
}

// watch judges the match after each chunk.
func (r *referee) watch(chunk event.Chunk) error {
	if err := r.course.Append(chunk); err != nil || r.course.Ticks() < r.Setup.FirstTick() {
		return err
	}
	if r.start.IsNil() {
		r.start = r.state()
		r.given = tableOf(r.Given)
		r.sandbox.Keep(r.start)
		r.sandbox.Keep(r.given)
		return nil
	}
	for e := range chunk.Events() {
		if e.Type == event.Faulted && e.Seat == 0 {
			r.outcome.Lacks = fmt.Sprintf("It faults at %v: %s.", e.Place, e.Text)
			r.outcome.Place = e.Place
			return errDecided
		}
	}
	return r.askGoal()
}

// tableOf makes a table like the answer's own memory.
func tableOf(given string) scripting.Value {
	contents, _ := vm.ParseContents(given) // Judge wrote it
	length := 0
	for contents[strconv.Itoa(length+1)].Type() != vm.Null {
		length++
	}
	keys := contents.Keys()
	names, listed := keys[:len(keys)-length], keys[len(keys)-length:]
	valueOf := func(key string) scripting.Value { return scripting.NumberValue(contents[key].Number()) }
	table := scripting.NewList(length, func(i int) scripting.Value { return valueOf(listed[i]) })
	for _, name := range names {
		table.Set(name, valueOf(name))
	}
	return table.Value()
}

func (r *referee) askGoal() error {
	reply, err := r.sandbox.Call(goalFunction, r.state(), r.start, r.given)
	isMet, _ := reply.AsBool()
	lacks, _ := reply.AsString()
	switch {
	case r.isLost:
		return errDecided
	case err != nil:
		return r.blame(err)
	case !isMet:
		r.held = 0
		r.outcome.Lacks = sentence(lacks)
		return nil
	case r.held == 0:
		r.outcome = Outcome{
			Ticks: r.course.Ticks() - r.Setup.FirstTick(), Gas: r.game.Abilities().Minions.GasSpent(r.run.Match, 0),
		}
	}
	r.held++
	if r.held == r.Hold {
		return errDecided
	}
	return nil
}
