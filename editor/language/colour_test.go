package language

import (
	"strings"
	"testing"

	"grimoire/editor/buffer"
)

// colours writes each token as its style's initial and its text.
func colours(d *Document) string {
	const initials = "TPKFV#SNC!"
	var parts []string
	for line := range d.LineCount() {
		for _, token := range d.Colours(line) {
			parts = append(parts, initials[token.Style:token.Style+1]+"·"+token.in(d.Line(line)))
		}
	}
	return strings.Join(parts, " ")
}

func TestColours(t *testing.T) {
	for _, test := range []struct {
		language   Language
		text, want string
	}{
		{testMinion, `é: Log "a, b; c" ; note`, `N·é: F·Log S·"a, b; c" C·; note`},
		{testMinion, ".alias n r1\ncmp\u00a0n, WOLF\n:a JMP a\nAdz “",
			"K·.alias V·n V·r1 F·cmp V·n P·, #·WOLF N·:a K·JMP N·a T·Adz !·“"},
		{testLua, `local x=1e-3..f"a\"" -- c`, `K·local T·x P·= #·1e-3..f S·"a\"" C·-- c`},
		{testLua, "a = [=[x\n]]\n]=] --[[\n]] nil", "T·a P·= S·[=[x S·]] S·]=] C·--[[ C·]] #·nil"},
		{testLua, "'a\\\nb' 'c\nd", `S·'a\ S·b' S·'c T·d`},
		{testLua, "world.me.x, MAX", "V·world P·. V·me P·. T·x P·, N·MAX"},
	} {
		if got := colours(open(test.language, test.text)); got != test.want {
			t.Errorf("%q\n got %s\nwant %s", test.text, got, test.want)
		}
	}
}

func TestOpeningACommentRecoloursTheLinesBelow(t *testing.T) {
	d := open(testLua, "|\nnil")
	colours(d)
	d.Insert("--[[")
	if got, want := colours(d), "C·--[[ C·nil"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAVeryLongStringStillEnds(t *testing.T) {
	for _, quotes := range [][2]string{{"[[", "]]"}, {`"`, `"`}} {
		d := open(testLua, quotes[0]+strings.Repeat("é", longestScanned)+quotes[1]+"\nnil")
		if got := d.Colours(1); got[0].Style != Number {
			t.Errorf("after %s the next line is %v", quotes, got)
		}
	}
}

func TestBrackets(t *testing.T) {
	d := open(testLua, "f(|g(')'), -- )\n  1)")
	if got, want := d.Brackets(), (buffer.Position{Line: 1, Offset: 3}); len(got) != 2 || got[1] != want {
		t.Errorf("got %v, want the partner at %v", got, want)
	}
}

// FuzzDocument asks everything at every place of any text, and checks that the tokens lie in order.
func FuzzDocument(f *testing.F) {
	for _, seed := range []string{
		"local function a.b:c(x, ...) for i = 1, 2 do x = {y = function() end} end end",
		"end ) ] until function ( local = . : [==[ '\\", "f(1,\n'é', {a.", "local\nfunction\n(",
		":a b: .const\n.alias x r1 ; c\nJMP #a,,\n\t.\n: \"é", "",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, l := range []Language{testLua, testMinion, Plain()} {
			d := open(l, text[:min(len(text), 300)])
			for line := range d.LineCount() {
				end := 0
				for _, token := range d.Colours(line) {
					if token.Start < end || token.End < token.Start || token.End > len(d.Line(line)) {
						t.Fatalf("line %q has the token %v", d.Line(line), token)
					}
					end = token.End
				}
			}
			for p := (buffer.Position{}); p != d.End(); {
				p = d.Right(p)
				d.MoveTo(p)
				d.Completions()
				d.Hint()
				d.HelpAt(p)
				d.Definition(p)
				d.Brackets()
				before := d.Text()
				typeIn(d, "(\n:")
				for d.CanUndo() {
					d.Undo()
				}
				if d.Text() != before {
					t.Fatalf("undoing gives %q, want %q", d.Text(), before)
				}
			}
		}
	})
}

func TestPythonHasColoursIndentationAndAnOutline(t *testing.T) {
	python := Python("bot.py", Folder{})
	text := "def é(self, x=None): # c\n  Bot, rf'a\\'#', '''\ndef no():\n''' // 2"
	want := `K·def F·é P·( V·self P·, T·x P·= #·None P·) P·: C·# c N·Bot P·, S·rf'a\'#' P·, S·''' S·def no(): ` +
		`S·''' P·/ P·/ #·2`
	if got := colours(open(python, text)); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
	d := open(python, "|")
	typeIn(d, "def f(a):\nif a:\ng()\nelse:\nreturn 1\nh()")
	if want := "def f(a):\n    if a:\n        g()\n    else:\n        return 1\n    h()"; d.Text() != want {
		t.Errorf("%q", d.Text())
	}
	symbols := python.Analyse(d.Text() + "\n'''\nclass No:\n'''").Symbols
	if len(symbols) != 1 || symbols[0].Name != "f" {
		t.Errorf("%+v", symbols)
	}
}
