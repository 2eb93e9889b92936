package buffer

import "testing"

func insert(text string) func(*Buffer) { return func(b *Buffer) { b.Insert(text) } }

func reload(text string) func(*Buffer) { return func(b *Buffer) { b.Reload(text) } }

func TestEditsAreOneStepEach(t *testing.T) {
	indent, outdent := func(b *Buffer) { b.Indent("  ") }, func(b *Buffer) { b.Outdent("  ") }
	comment := func(b *Buffer) { b.ToggleComment("--") }
	replaceAll := func(b *Buffer) { b.ReplaceAll(Query{Text: "a"}, "aa") }
	for _, test := range []struct {
		name, before string
		edit         func(*Buffer)
		after        string
	}{
		{"a line added above a mark", "a|\n*b", insert("\nc"), "a\nc|\n*b"},
		{"a break before a marked instruction", "*  |b", insert("\n"), "  \n*|b"},
		{"a break after a marked instruction", "*b|", insert("\n"), "*b\n|"},
		{"a marked line retyped", "*^old|", insert("new"), "*new|"},
		{"a marked line deleted", "a\n*^b\n|c", insert(""), "a\n|c"},
		{"a marked line joined to a blank one", "^\n*|b", insert(""), "*|b"},
		{"two marked lines joined", "*a^\n*|b", insert(""), "*a|b"},
		{"indent", "^a\n\n*b\n|c", indent, "^  a\n\n*  b\n|c"},
		{"outdent to a stop", "   a^\n\tb\nc|", outdent, "  a^\nb\nc|"},
		{"comment at the least indentation", "^  a\n\n    b|", comment, "^  -- a\n\n  --   b|"},
		{"comment a mixture", "-- ^a\nb|", comment, "-- -- ^a\n-- b|"},
		{"uncomment", "*  -- a^\n--b|", comment, "*  a^\nb|"},
		{"duplicate", "*a^b\nc|d\ne", (*Buffer).DuplicateLines, "*ab\ncd\na^b\nc|d\ne"},
		{"delete a line", "*a\n*bb|\n*ccc", (*Buffer).DeleteLines, "*a\n*cc|c"},
		{"delete the last line", "*\n*b|", (*Buffer).DeleteLines, "*|"},
		{"move up", "*a\nb|\n*c", (*Buffer).MoveLinesUp, "b|\n*a\n*c"},
		{"move down to the end", "*a|\nb", (*Buffer).MoveLinesDown, "b\n*a|"},
		{"replace all", "a A|\n*ba", replaceAll, "aa aa|\n*baa"},
		{"reload with lines added", "a\n*b|\nc", reload("x\na\ny\nb\nc\nz"), "x\na\ny\n*b|\nc\nz"},
		{"reload with the marked line changed", "a\n*Add r1|, 1\nc", reload("top\na\nAdd r2, 1\nc"),
			"top\na\n*Add r2|, 1\nc"},
		{"reload with the marked line gone", "|a\n*b\nc", reload("a\nc"), "|a\nc"},
		{"reload with everything indented", "|a\n*b\nc", reload("x\n a\n b\n c"), "x\n| a\n* b\n c"},
		{"reload with repeated lines", "|:a\nJMP x\n:b\n*JMP x\nend", reload("top\n:a\nJMP x\n:b\nJMP x\nfin"),
			"top\n|:a\nJMP x\n:b\n*JMP x\nfin"},
	} {
		t.Run(test.name, func(t *testing.T) {
			b := parse(test.before)
			test.edit(b)
			expect(t, b, test.after)
			b.Undo()
			expect(t, b, test.before)
			if b.CanUndo() || b.Modified() {
				t.Error("one undo did not take it all back")
			}
			b.Redo()
			expect(t, b, test.after)
		})
	}
}

func TestAMarkSetAfterAnEditFollowsItsUndoing(t *testing.T) {
	b := parse("|a\nb")
	b.Insert("new\n")
	b.SetMarks([]Mark{{Line: 0}, {Line: 2}})
	b.Undo()
	expect(t, b, "|a\n*b")
	b.Redo()
	expect(t, b, "*new\n|a\n*b")
}

func TestUndoDoesNotBringBackARemovedMark(t *testing.T) {
	b := parse("*a|")
	b.Insert("b")
	b.SetMarks(nil)
	b.Undo()
	expect(t, b, "a|")
}

func TestARunIsOneStepUntilSomethingEndsIt(t *testing.T) {
	for name, interrupt := range map[string]func(*Buffer){
		"saving":      (*Buffer).MarkSaved,
		"moving":      func(b *Buffer) { b.MoveTo(Position{}) },
		"another run": func(b *Buffer) { b.Group(Erasing, func() { b.Insert("x") }) },
	} {
		b := New("")
		typeIn := func(text string) { b.Group(Typing, func() { b.Insert(text) }) }
		typeIn("a")
		typeIn("b")
		interrupt(b)
		want := b.Text()
		typeIn("c")
		typeIn("d")
		b.Undo()
		if b.Text() != want {
			t.Errorf("after %s, undo left %q, want %q", name, b.Text(), want)
		}
	}
}
