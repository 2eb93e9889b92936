package editor

import (
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

const (
	cardPadding = 9
	// popupGap lies between a popup and what it points at, or the editor's edge.
	popupGap = 3
)

// A card is a popup that explains problems and a name. It takes no input.
type card struct {
	layer
	editor *Editor
	// limit is the x at which text wraps; right and bottom are how far it has got.
	limit, right, bottom float32
}

func newCard(e *Editor) *card {
	c := &card{editor: e}
	c.ExtendBaseWidget(c)
	return c
}

func (c *card) clear() { c.begin(c.grid) }

// compose draws the card no wider than it may be, and returns its size.
func (c *card) compose(problems source.Diagnostics, help language.Help, room float32) (width, height float32) {
	const mostProblems, widestInEms = 4, 40
	c.begin(c.editor.view.grid)
	c.limit = min(room-2*popupGap, c.grid.fontSize*widestInEms) - cardPadding
	c.right = 0
	c.bottom = cardPadding / 2
	for _, p := range problems[:min(len(problems), mostProblems)] {
		top := c.bottom
		c.paragraph(p.Message, cardPadding+8, ui.Text)
		c.offer(p.Fix, cardPadding+8)
		c.Paint(ui.NewBox(cardPadding, top+3, 3, c.bottom-top-6), ui.Faded(problemInk(p.Warning), 1), 1.5)
	}
	if !help.Empty() {
		if len(problems) > 0 {
			c.bottom += cardPadding / 2
		}
		c.heading(help)
		c.paragraph(help.Doc, cardPadding, ui.Text)
		c.operands(help.Operands)
	}
	width, height = c.right+cardPadding, c.bottom+cardPadding/2
	c.Behind(func() { c.panel(width, height) })
	return width, height
}

// offer tells which key applies a fix.
func (c *card) offer(fix string, x float32) {
	if fix == "" || c.editor.readOnly {
		return
	}
	lead := FixKey() + " changes it to"
	c.write(lead, x, c.bottom, ui.Muted, fyne.TextStyle{})
	x += c.grid.measure(lead, fyne.TextStyle{}) + c.grid.width
	fix = wording.Clip(strings.TrimSpace(fix), max(int((c.limit-x)/c.grid.width), 1))
	c.write(fix, x, c.bottom, ui.Accent, monospace)
	c.right = max(c.right, x+c.grid.measure(fix, monospace))
	c.bottom += c.grid.height
}

// heading draws the signature as code, broken after commas if it is long, and then the note.
func (c *card) heading(help language.Help) {
	text, end := help.Signature, float32(0)
	tokens := c.editor.document.ColoursOf(text)
	fit := max(int((c.limit-cardPadding)/c.grid.width), 1)
	for start := 0; start < len(text); c.bottom += c.grid.height {
		stop := min(start+fit, len(text))
		if space := strings.LastIndexByte(text[start:stop], ' '); stop < len(text) && space > 0 {
			stop = start + space + 1
		}
		x := func(column int) float32 { return cardPadding + float32(column-start)*c.grid.width }
		if active := help.Active; active.End > active.Start && active.Start >= start && active.Start < stop {
			c.Paint(ui.NewBox(x(active.Start)-2, c.bottom+1, x(active.End)-x(active.Start)+4, c.grid.height-2),
				ui.Faded(ui.Accent, 0.3), 3)
		}
		c.writeCode(text, tokens, start, stop-1, x, c.bottom)
		end = x(stop)
		start = stop
		c.right = max(c.right, end)
	}
	if x := end + 2*c.grid.width; help.Note != "" && x+c.grid.measure(help.Note, fyne.TextStyle{}) <= c.limit {
		c.bottom -= c.grid.height
		c.paragraph(help.Note, x, ui.Muted)
	} else {
		c.paragraph(help.Note, cardPadding, ui.Muted)
	}
}

func (c *card) operands(operands []language.Operand) {
	longest := 0
	for _, operand := range operands {
		longest = max(longest, len(operand.Name))
	}
	for _, operand := range operands {
		c.write(operand.Name, cardPadding, c.bottom, ui.Variable, monospace)
		c.paragraph(operand.Doc, cardPadding+float32(longest+2)*c.grid.width, ui.Muted)
	}
}

// paragraph wraps prose between x and the limit.
func (c *card) paragraph(text string, x float32, ink ui.Ink) {
	if text == "" {
		return
	}
	for _, line := range (ui.Style{}).Wrap(text, c.limit-x) {
		c.write(line, x, c.bottom, ink, fyne.TextStyle{})
		c.right = max(c.right, x+c.grid.measure(line, fyne.TextStyle{}))
		c.bottom += c.grid.height
	}
}
