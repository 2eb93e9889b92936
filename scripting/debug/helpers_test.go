package debug

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"grimoire/assets/source"
	"grimoire/scripting"
)

// A bot's tick is called with the numbers 0, 1, 2 and 4.
type bot struct {
	files map[string]string
	// said holds what the latest run has printed and returned.
	said         []string
	runs, budget int
}

var turnTicks = []int{0, 1, 2, 4}

func (b *bot) play(ctx context.Context, w Witness) error {
	b.said = nil
	b.runs++
	sandbox := scripting.New(scripting.Config{
		Observer: w, Budget: cmp.Or(b.budget, 100_000),
		Print: func(text string, _ source.Place) { b.said = append(b.said, text) },
		Read: func(name string) (string, error) {
			if text, found := b.files[name]; found {
				return text, nil
			}
			return "", fs.ErrNotExist
		},
	})
	defer sandbox.Close()
	for _, tick := range turnTicks {
		w.BeginTurn(tick, func() int { return len(b.said) })
		var result scripting.Value
		var err error
		if tick == 0 {
			err = sandbox.Load("bot.lua")
		}
		if err == nil {
			result, err = sandbox.Call("tick", scripting.IntValue(tick))
		}
		outcome := Outcome{Order: unseal(result).String()}
		if err != nil {
			outcome.Error = source.AsDiagnostic("bot.lua", err)
		}
		b.said = append(b.said, fmt.Sprint(outcome, sandbox.Used()))
		w.EndTurn(outcome)
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	w.EndMatch()
	return nil
}

// A session keeps its place, as the window does.
type session struct {
	State
	Request
	*bot
	t       testing.TB
	stepper *Stepper
}

func open(t testing.TB, code string, at Position) *session {
	s := &session{
		t: t, bot: &bot{
			files: map[string]string{
				"bot.lua": code, "lib.lua": "local M = {}\nfunction M.twice(n)\n  return 2 * n\nend\nreturn M",
			},
		},
	}
	s.stepper = NewStepper(s.play, func(int) {})
	t.Cleanup(s.stepper.Close)
	s.At, s.View.Open = at, map[string]int{}
	return s.do(Stay)
}

func (s *session) do(moves ...Move) *session {
	s.t.Helper()
	for _, move := range moves {
		var err error
		s.From, s.Move = s.At, move
		if s.State, err = s.stepper.Do(s.Request); err != nil {
			s.t.Fatal(err)
		}
	}
	return s
}

func (s *session) breakAt(line int, condition string) *session {
	s.Stops.Breakpoints = append(s.Stops.Breakpoints, Breakpoint{source.Place{File: "bot.lua", Line: line}, condition})
	return s
}

// where is a line, "!" for an error or "end".
func (s *session) where() string {
	switch {
	case s.Ended != nil:
		return "end"
	case s.Raised.Message != "":
		return fmt.Sprint("!", s.Place.Line)
	case s.Place.File != "bot.lua":
		return s.Place.String()
	}
	return fmt.Sprint(s.Place.Line)
}

// expect repeats a move once for each place wanted.
func (s *session) expect(move Move, want string) *session {
	s.t.Helper()
	var got []string
	for range strings.Fields(want) {
		got = append(got, s.do(move).where())
	}
	same(s.t, strings.Join(got, " "), want)
	return s
}

func same(t testing.TB, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func show(rows []Row) string {
	var parts []string
	for _, row := range rows {
		parts = append(parts, strings.Repeat(">", row.Depth)+row.Name+"="+row.Value)
	}
	return strings.Join(parts, "; ")
}
