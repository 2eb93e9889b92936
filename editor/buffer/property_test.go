package buffer

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes the seed, which -rapid.seed can still change.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var texts = rapid.Map(
	rapid.SliceOfN(rapid.SampledFrom([]string{"a", "B", "cd", " ", "\t", "\n", "\n", "; ", "é", "e\u0301", "日", "😀"}),
		0, 24),
	func(pieces []string) string { return strings.Join(pieces, "") },
)

func somePosition(t *rapid.T, b *Buffer) Position {
	line := rapid.IntRange(0, b.LineCount()-1).Draw(t, "line")
	return b.Clamp(Position{line, rapid.IntRange(0, len(b.Line(line))).Draw(t, "offset")})
}

func markEveryLine(b *Buffer) {
	marks := make([]Mark, b.LineCount())
	for line := range marks {
		marks[line] = Mark{line, fmt.Sprint(line)}
	}
	b.SetMarks(marks)
}

func someEdit(t *rapid.T, b *Buffer) {
	edits := []func(){
		func() { b.Insert(texts.Draw(t, "inserted")) },
		func() { b.Reload(texts.Draw(t, "reloaded")) },
		func() { b.ReplaceAll(Query{Text: "b"}, texts.Draw(t, "replacement")) },
		func() { b.Indent("  ") }, func() { b.Outdent("  ") }, func() { b.ToggleComment(";") },
		b.DuplicateLines, b.DeleteLines, b.MoveLinesUp, b.MoveLinesDown,
	}
	edits[rapid.IntRange(0, len(edits)-1).Draw(t, "edit")]()
}

func TestUndoAndRedoRetraceEveryState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := New(texts.Draw(t, "text"))
		markEveryLine(b)
		state := func() string { return fmt.Sprintf("%q %v", annotate(b), b.Marks()) }
		var steps [][2]string
		for range rapid.IntRange(1, 8).Draw(t, "edits") {
			b.Select(somePosition(t, b), somePosition(t, b))
			before, version := state(), b.Version()
			someEdit(t, b)
			if b.Version() != version {
				steps = append(steps, [2]string{before, state()})
			}
		}
		for _, step := range slices.Backward(steps) {
			b.Undo()
			if state() != step[0] {
				t.Fatalf("undo gives %s, want %s", state(), step[0])
			}
		}
		if b.Modified() || b.CanUndo() {
			t.Fatal("undoing everything does not lead back to the saved text")
		}
		for _, step := range steps {
			b.Redo()
			if state() != step[1] {
				t.Fatalf("redo gives %s, want %s", state(), step[1])
			}
		}
	})
}

func TestInsertAgreesWithSplicingAString(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, inserted := texts.Draw(t, "text"), texts.Draw(t, "inserted")
		b := New(text)
		b.Select(somePosition(t, b), somePosition(t, b))
		upTo := func(p Position) string { return b.Slice(Range{End: p}) }
		head, tail := upTo(b.Selected().Start), text[len(upTo(b.Selected().End)):]
		b.Insert(inserted)
		if b.Text() != head+inserted+tail || upTo(b.Caret()) != head+inserted {
			t.Fatalf("got %q, want %q", annotate(b), head+inserted+"|"+tail)
		}
	})
}

func TestReloadGivesTheNewText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, fresh := New(texts.Draw(t, "old")), texts.Draw(t, "fresh")
		b.MoveTo(somePosition(t, b))
		b.Reload(fresh)
		if b.Text() != fresh || b.Caret() != b.Clamp(b.Caret()) {
			t.Fatalf("got %q with the caret at %v, want %q", b.Text(), b.Caret(), fresh)
		}
	})
}

func TestMarksStayOnTheirLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		numbered := func(n int) string { return fmt.Sprint(n) }
		var old, fresh []string
		for n := range rapid.IntRange(1, 12).Draw(t, "lines") {
			old = append(old, numbered(n))
			fresh = append(append(fresh, strings.Split(texts.Draw(t, "added"), "\n")...), numbered(n))
		}
		b := New(strings.Join(old, "\n"))
		markEveryLine(b)
		b.Reload(strings.Join(fresh, "\n"))
		for range 4 {
			b.Select(somePosition(t, b), somePosition(t, b))
			rapid.SampledFrom([]func(){b.MoveLinesUp, b.MoveLinesDown, b.DuplicateLines, b.Undo, b.Redo}).
				Draw(t, "edit")()
		}
		if len(b.Marks()) != len(old) {
			t.Fatalf("marks were lost: %q", annotate(b))
		}
		for _, mark := range b.Marks() {
			if b.Line(mark.Line) != mark.Note {
				t.Fatalf("the mark of %q is on %q", mark.Note, b.Line(mark.Line))
			}
		}
	})
}

func TestColumnsLeadBackToTheirCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := New(texts.Draw(t, "text"))
		for cell := range Cells(b.Line(0), 0) {
			p := Position{0, cell.Start}
			if b.Column(p) != cell.Column || OffsetNearest(b.Line(0), float64(cell.Column)) != p.Offset ||
				b.Locate(b.Place(p)) != p {
				t.Fatalf("%+v is at column %d", cell, b.Column(p))
			}
		}
	})
}
