package editor

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"pgregory.net/rapid"

	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/editor/ui/uitest"
)

func TestRowsHoldEachLineWholeAndFitThroughEdits(t *testing.T) {
	piece := rapid.SampledFrom(
		[]string{"word ", "x", "\t", "    ", "\n", "日本", "e\u0301", "a,", strings.Repeat("y", 30)})
	text := rapid.Map(rapid.SliceOf(piece), func(pieces []string) string { return strings.Join(pieces, "") })
	rapid.Check(t, func(t *rapid.T) {
		d := language.NewDocument(text.Draw(t, "text"), language.Plain())
		w := &wrapping{document: d}
		d.Watch(w.follow)
		w.setLimit(rapid.IntRange(16, 40).Draw(t, "limit"))
		for range 3 {
			d.Select(d.Locate(rapid.IntRange(1, 4).Draw(t, "line"), 9), d.Locate(rapid.IntRange(1, 4).Draw(t, "to"), 3))
			d.Insert(text.Draw(t, "inserted"))
			whole := ""
			for i := range w.rowCount() {
				r := w.row(i)
				start := buffer.Position{Line: r.line, Offset: r.start}
				if r.column(r.end) > w.limit+1 || w.rowOf(start) != i || w.rowOf(r.nearest(1000)) != i {
					t.Fatalf("row %d is %+v", i, r)
				}
				whole += r.text
				if r.isLast {
					whole += "\n"
				}
			}
			if whole != d.Text()+"\n" {
				t.Fatalf("the rows hold %q", whole)
			}
		}
	})
}

func TestAWrappedLineIsSeenAndWalkedRowByRow(t *testing.T) {
	d := newDesk(t, lua, "  "+strings.Repeat("first ", 30)+"finish\nnext")
	d.SetWrapping(true)
	d.expectShown(&d.code.layer, "finish")
	uitest.Equal(t, "the numbers", strings.Join(written(&d.gutter.layer), " "), "1 2")
	second := d.view.row(1)
	d.GoTo(1, 7)
	d.hit(0, fyne.KeyDown)
	d.expectCursor(1, second.start+3)
	d.hit(0, fyne.KeyUp)
	d.expectCursor(1, 7)

	click := d.at(1, 5)
	click.Position.Y = d.view.rowTop(1) + 1
	d.code.MouseDown(click)
	d.expectCursor(1, second.start+1)
	d.gutter.MouseDown(d.at(2, 1))
	d.expectBreakpoints(Breakpoint{Line: 2})

	d.SetWrapping(false)
	uitest.Equal(t, "the rows", d.view.rowCount(), 2)
}
