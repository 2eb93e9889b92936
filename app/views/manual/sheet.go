package manual

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"grimoire/editor/ui"
)

const (
	margin      = 28
	cellPadding = 8
	// widestText is in ems.
	widestText = 62
)

// A sheet is a page, set for a width. Only what is in view is drawn.
type sheet struct {
	widget.BaseWidget
	view   *View
	blocks []block
	// opensAt is the block to scroll to once the page is set, or 0.
	opensAt int
	// pictures are by the index of their blocks.
	pictures map[int]*picture

	// setFor is the width and font size that the rest was worked out for.
	setFor fyne.Size
	words  []placed
	fills  []fill
	// tops are those of the blocks.
	tops   []float32
	height float32
}

type placed struct {
	span
	box ui.Box
}

type fill struct {
	box ui.Box
	ink ui.Ink
}

func newSheet(blocks []block, opensAt int, view *View) *sheet {
	s := &sheet{view: view, blocks: blocks, opensAt: opensAt, pictures: map[int]*picture{}}
	for i, b := range blocks {
		if p := openPicture(view.docs, b.picture); p != nil {
			s.pictures[i] = p
		}
	}
	s.ExtendBaseWidget(s)
	return s
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer {
	return ui.NewDrawing(s, func() fyne.Size { return fyne.NewSize(20*ui.Em(), s.height) }, s.draw)
}

func (s *sheet) draw(d *ui.Drawing, size fyne.Size) {
	if wanted := fyne.NewSize(size.Width, ui.Em()); wanted != s.setFor && size.Width > 2*margin {
		s.setFor = wanted
		s.set(min(size.Width-2*margin, widestText*ui.Em()))
		fyne.Do(s.resizeScroller)
	}
	top := s.view.scroll.Offset.Y
	inView := func(box ui.Box) bool { return box.Y+box.Height >= top && box.Y <= top+s.view.scroll.Size().Height }
	for _, f := range s.fills {
		if inView(f.box) {
			d.Fill(f.box, f.ink, min(6, f.box.Height/2))
		}
	}
	for i := range s.blocks {
		if p := s.pictures[i]; p != nil && s.setFor.Width > 0 && inView(p.box) {
			p.draw(d, s.view.docs, s)
		}
	}
	for _, word := range s.words {
		if inView(word.box) {
			for _, mark := range s.marks(word) {
				d.Paint(mark, ui.Faded(ui.Gold, 0.3), 3)
			}
			d.Text(word.box, word.text, word.style)
		}
	}
}

// resizeScroller tells the scroller of the page's height, which is known only now.
func (s *sheet) resizeScroller() {
	if s.view.scroll.Content != s {
		return
	}
	y := s.view.scroll.Offset.Y
	if s.opensAt > 0 {
		y = s.startOf(s.opensAt)
		s.opensAt = 0
	}
	s.view.scrollTo(y)
}

// startOf is the offset that shows a block's top or, in a tall one, the first word sought.
func (s *sheet) startOf(block int) float32 {
	top := s.tops[block]
	if !s.blocks[block].isHeading {
		top -= 3 * ui.Em()
	}
	for _, run := range s.words {
		if run.box.Y >= s.tops[block] && len(s.marks(run)) > 0 {
			return max(top, run.box.Y-s.view.scroll.Size().Height/2)
		}
	}
	return top
}

// marks are where the words sought lie in a run.
func (s *sheet) marks(run placed) (marks []ui.Box) {
	for _, word := range s.view.sought {
		for at := range run.text {
			if end := at + len(word); end <= len(run.text) && strings.EqualFold(run.text[at:end], word) {
				mark := run.box
				mark.X, mark.Width = mark.X+run.style.Measure(run.text[:at]).
					Width, run.style.Measure(run.text[at:end]).Width
				marks = append(marks, mark)
			}
		}
	}
	return marks
}

func (s *sheet) Tapped(e *fyne.PointEvent) {
	for _, word := range s.words {
		if word.link != "" && word.box.Contains(e.Position) {
			s.view.Show(word.link)
			return
		}
	}
}

func (s *sheet) set(width float32) {
	s.words = nil
	s.fills = nil
	s.tops = nil
	s.height = 0
	for i, b := range s.blocks {
		s.tops = append(s.tops, s.height)
		s.height += 0.7 * ui.Em()
		switch {
		case s.pictures[i] != nil:
			s.pictures[i].place(margin, s.height+cellPadding, width)
			s.height = s.pictures[i].box.Bottom() + cellPadding
			s.height = s.flow(b.spans, margin, width)
		case b.table != nil:
			s.setTable(b.table, width)
		case b.code != nil:
			s.setCode(b.code, width)
		case b.bullet != "":
			s.height -= 0.4 * ui.Em()
			s.flow([]span{{text: b.bullet, style: ui.Style{Ink: ui.Muted}}}, margin+4, width)
			s.height = s.flow(b.spans, margin+1.8*ui.Em(), width-1.8*ui.Em())
		case b.isHeading:
			s.height += 0.6 * ui.Em()
			fallthrough
		default:
			s.height = s.flow(b.spans, margin, width)
		}
	}
	s.height += margin
}

// flow sets spans from the current height, and returns the height after them.
func (s *sheet) flow(spans []span, left, width float32) float32 {
	x, y, line := float32(0), s.height, 1.55*ui.Em()
	for _, run := range spans {
		line = max(line, run.style.Measure("M").Height)
		continues := false
		for word := range strings.SplitAfterSeq(run.text, " ") {
			if x > 0 && x+run.style.Measure(strings.TrimSpace(word)).Width > width+1 && !isPunctuation(word) {
				x = 0
				y += line
				continues = false
			}
			if !continues {
				s.words = append(s.words,
					placed{span{"", run.style, run.link}, ui.Box{X: left + x, Y: y, Height: line}})
				continues = true
			}
			last := &s.words[len(s.words)-1]
			last.text += word
			last.box.Width = run.style.Measure(last.text).Width
			x = last.box.X - left + last.box.Width
		}
	}
	return y + line
}

func isPunctuation(word string) bool { return strings.Trim(word, ".,;:) ") == "" }

func (s *sheet) setCode(lines []string, width float32) {
	style := ui.Style{Mono: true, Size: -1}
	line := style.Measure("M").Height + 1
	s.fills = append(s.fills,
		fill{ui.Box{X: margin, Y: s.height, Width: width, Height: line*float32(len(lines)) + 2*cellPadding}, ui.Panel})
	s.height += cellPadding
	for _, text := range lines {
		s.words = append(s.words, placed{
			span{text: text, style: style}, ui.Box{X: margin + 12, Y: s.height, Width: width - 24, Height: line},
		})
		s.height += line
	}
	s.height += cellPadding
}

func (s *sheet) setTable(rows [][][]span, width float32) {
	widths := columnWidths(rows, width)
	for _, row := range rows {
		x, bottom := float32(margin), s.height
		s.height += 3
		for column, cell := range row {
			bottom = max(bottom, s.flow(cell, x, widths[column]-2*cellPadding))
			x += widths[column]
		}
		s.height = bottom + 3
		s.fills = append(s.fills, fill{ui.Box{X: margin, Y: s.height, Width: x - margin, Height: 1}, ui.Line})
	}
}

// columnWidths gives each column room for its longest word, and shares the rest by how much more each could use.
func columnWidths(rows [][][]span, width float32) []float32 {
	least, most := make([]float32, len(rows[0])), make([]float32, len(rows[0]))
	for _, row := range rows {
		for column, cell := range row {
			whole := float32(2 * cellPadding)
			for _, run := range cell {
				whole += run.style.Measure(run.text).Width
				for word := range strings.FieldsSeq(run.text) {
					least[column] = max(least[column], run.style.Measure(word).Width+2*cellPadding)
				}
			}
			most[column] = max(most[column], whole, least[column])
		}
	}
	var wanted float32
	for column := range least {
		width, wanted = width-least[column], wanted+most[column]-least[column]
	}
	for column := range least {
		least[column] += (most[column] - least[column]) * min(max(width, 0)/max(wanted, 1), 1)
	}
	return least
}
