package language

import (
	"testing"

	"grimoire/editor/buffer"
)

func TestTyping(t *testing.T) {
	for _, test := range []struct {
		name                string
		language            Language
		before, keys, after string
	}{
		{
			"blocks", testLua, "|", "function f(a)\nif a then\nb()\nelseif c then\nd()\nelse\ne()\nend\nend",
			"function f(a)\n  if a then\n    b()\n  elseif c then\n    d()\n  else\n    e()\n  end\nend|",
		},
		{"a name that starts like end", testLua, "do|", "\nending", "do\n  ending|"},
		{"a block closed on its line", testLua, "do\n  if a then b() end|", "\n", "do\n  if a then b() end\n  |"},
		{"keywords in prose", testLua, "x = 'do' -- then|", "\n", "x = 'do' -- then\n|"},
		{"a break before end", testLua, "do\n  a() |end", "\n", "do\n  a() \n|end"},
		{"a table", testLua, "|", "t = {\na", "t = {\n  a|\n}"},
		{"a table typed in full", testLua, "|", "t = {\na,\n}\nb", "t = {\n  a,\n}\nb|"},
		{"a function as an argument", testLua, "|", "f(function()\na()\nend)", "f(function()\n  a()\nend)|"},
		{"the file's own tabs", testLua, "do\n\ta()\nend\ndo|", "\n", "do\n\ta()\nend\ndo\n\t|"},
		{"no spaces left behind", testLua, "do|", "\n\n", "do\n\n  |"},
		{"closers are added", testLua, "|", `f("a`, `f("a|")`},
		{"closers are typed over", testLua, "|", `f(t["a\"b"], '')`, `f(t["a\"b"], '')|`},
		{"a string that ends in a backslash", testLua, "|", `f("\\")`, `f("\\")|`},
		{"an old closer is not typed over", testLua, "f(g(|)", ")", "f(g()|)"},
		{"no closer before a word", testLua, "|a", "(", "(|a"},
		{"no closer in a comment", testLua, "-- |", "'(", "-- '(|"},
		{"an empty pair is erased", testLua, "|", "f(\b", "f|"},
		{"a level is erased", testLua, "    |", "\b", "  |"},
		{"an accent goes with its letter", Plain(), "ae\u0301|", "\b", "a|"},
		{"tab reaches a stop", testMinion, "JMP|", "\t", "JMP |"},
		{"under a first label", testMinion, "|", ":a\nLog 1\n:b\nLog 2\nc:\n",
			":a\n    Log 1\n:b\n    Log 2\nc:\n    |"},
		{"a file that does not indent", testMinion, "Log 1|", "\n:a\n", "Log 1\n:a\n|"},
		{"tab before a label", testMinion, "|a:", "\t ", "     |a:"},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := open(test.language, test.before)
			typeIn(d, test.keys)
			if got := annotate(d, d.Caret()); got != test.after {
				t.Errorf("got %q, want %q", got, test.after)
			}
		})
	}
}

func TestUndoTakesBackAWordAtATime(t *testing.T) {
	d := open(testLua, "|")
	typeIn(d, "local a\nreturn f(a)")
	for _, want := range []string{"local a\nreturn", "local a", "local", ""} {
		d.Undo()
		if d.Text() != want {
			t.Fatalf("got %q, want %q", d.Text(), want)
		}
	}
}

func TestAnOpenerSurroundsTheSelection(t *testing.T) {
	d := open(testLua, "a + b|")
	d.Select(d.Caret(), buffer.Position{})
	typeIn(d, `"(`)
	if d.Text() != `"(a + b)"` || d.Slice(d.Selected()) != "a + b" {
		t.Errorf("got %q with %q selected", d.Text(), d.Slice(d.Selected()))
	}
}
