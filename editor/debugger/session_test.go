package debugger

import (
	"testing"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/trace"
	"grimoire/arena/worker"
	"grimoire/assets/source"
	"grimoire/editor"
	"grimoire/editor/language"
	"grimoire/editor/ui/uitest"
	luadebug "grimoire/scripting/debug"
	"grimoire/vm/debug"
)

const counter = "InitInteger r1, 3\nAdd r1, #40, r2\nAdd r2, #1, r3\nDoNothing\n"

// debugCounter steps a short program on the test bench.
func debugCounter(t *testing.T) (*uitest.Screen, *Minion, *editor.Editor) {
	t.Helper()
	game := games.All.Default()
	bench, err := trace.NewBench(game, -1, "a.minion")
	if err != nil {
		t.Fatal(err)
	}
	record, err := trace.PlayBench(t.Context(), bench, "a.minion", map[string]string{"a.minion": counter})
	if err != nil {
		t.Fatal(err)
	}
	traced, err := trace.Record(t.Context(), game, record, trace.BenchSubject, nil)
	if err != nil {
		t.Fatal(err)
	}
	screen := uitest.New(t)
	code := editor.New(editor.Config{Language: language.Minion("a.minion"), Text: counter})
	t.Cleanup(code.Close)
	s := NewMinion(MinionConfig{Code: oneFile{code}, Moved: func() {}})
	t.Cleanup(s.Close)
	screen.Show(s.Panel())
	s.Attach("counter", traced, debug.Position{})
	return screen, s, code
}

// oneFile is the counter in an editor.
type oneFile struct{ editor *editor.Editor }

func (f oneFile) Editor(string) *editor.Editor   { return f.editor }
func (oneFile) Assembly(string) *editor.Assembly { return nil }
func (f oneFile) Show(place source.Place)        { f.editor.GoTo(place.Line, 1) }
func (oneFile) Caret() source.Place              { return source.Place{} }

func (f oneFile) Breakpoints() (all []luadebug.Breakpoint) {
	for _, b := range f.editor.Breakpoints() {
		place := source.Place{File: "a.minion", Line: b.Line}
		all = append(all, luadebug.Breakpoint{Place: place, Condition: b.Condition})
	}
	return all
}

func (f oneFile) Edited() *editor.Editor {
	if f.editor.Holds(counter) {
		return nil
	}
	return f.editor
}

func TestAMinionStepsBothWaysAndTheCaretFollows(t *testing.T) {
	screen, s, code := debugCounter(t)
	s.Step()
	s.Step()
	screen.See("step 2 of 4")
	screen.See("43")
	line, _ := code.Cursor()
	uitest.Equal(t, "the caret's line", line, 3)
	s.StepBack()
	uitest.Equal(t, "the sum is shown before it is made", screen.Shows("43"), false)
}

func TestAMinionRunsToABreakpointWhoseConditionHolds(t *testing.T) {
	screen, s, code := debugCounter(t)
	code.SetBreakpoints([]editor.Breakpoint{{Line: 2, Condition: "r1 > 100"}, {Line: 3, Condition: "tick > 1"}})
	s.Run()
	screen.Until(func() bool { return !s.Running() })
	screen.See("tick 2  ·  step 2 of 4")
	screen.See("Stopped before this line.")
}

func TestEditedCodeIsNotStepped(t *testing.T) {
	screen, s, code := debugCounter(t)
	code.TypedRune(';')
	s.Refresh()
	s.Step()
	screen.See("The code has changed since this run.")
	screen.See("step 0 of 4")
	code.Undo()
	s.Step()
	screen.See("step 1 of 4")
}

// closedFiles is a bot none of whose files is open.
type closedFiles struct{ breakpoints []luadebug.Breakpoint }

func (closedFiles) Editor(string) *editor.Editor         { return nil }
func (closedFiles) Show(source.Place)                    {}
func (c closedFiles) Breakpoints() []luadebug.Breakpoint { return c.breakpoints }
func (closedFiles) Caret() source.Place                  { return source.Place{} }
func (closedFiles) Edited() *editor.Editor               { return nil }

func TestALuaSessionCarriesOutItsCommandsInOrder(t *testing.T) {
	pool := &worker.Pool{}
	defer pool.Close()
	game := games.All.Default()
	setup := playBundled(t, pool, game).Setup
	bot := &setup.Bots[0]
	bot.Files = map[string]string{bot.Entry: "function tick(w)\nlocal n = w.tick * 100\nn = n + 1\nprint(n)\nend"}
	record, err := pool.Play(t.Context(), game, setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	screen := uitest.New(t)
	stop := luadebug.Breakpoint{Place: source.Place{File: bot.Entry, Line: 3}, Condition: "n == 400"}
	s := NewLua(LuaConfig{
		Pool: pool, Code: closedFiles{[]luadebug.Breakpoint{stop}}, Choices: &LuaChoices{}, Moved: func(bool) {},
		Failed: func(err error) { t.Error(err) },
		Latest: func() *arena.Record { return record },
	})
	defer s.Close()
	screen.Show(s.Panel())
	s.Attach("mine", record, trace.Subject{})
	s.RunFrom(0)
	screen.Until(func() bool { return !s.Busy() })
	s.NextTick()
	s.Step()
	s.Step()
	screen.Until(func() bool { return !s.Busy() })
	screen.See("tick 5")
	value, _ := s.ValueOf("n")
	uitest.Equal(t, "n", value, "501")
}
