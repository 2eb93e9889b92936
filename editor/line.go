package editor

import (
	"image/color"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2/theme"

	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

var styleInks = [...]ui.Ink{
	language.Text: ui.Text, language.Punctuation: ui.Muted, language.Keyword: ui.Keyword,
	language.Function: ui.Function, language.Variable: ui.Variable, language.Number: ui.Number,
	language.String: ui.String, language.Name: ui.Name, language.Comment: ui.Comment, language.Invalid: ui.Danger,
}

// longestRun keeps textures small, and lets most of them survive scrolling sideways.
const longestRun = 48

func (c *codeView) drawRows() {
	v := &c.editor.view
	var tokens []language.Token
	for i, r := range c.rows {
		if i == 0 || r.start == 0 {
			tokens = v.document.Colours(r.line)
		}
		x := func(column int) float32 { return v.x(column + r.indent) }
		c.writeCode(r.text, tokensIn(r, tokens), int(v.columnAt(0)), int(v.columnAt(c.Size().Width)), x,
			v.rowTop(c.firstRow+i))
	}
}

// tokensIn counts the offsets of a line's tokens from the start of one of its rows.
func tokensIn(r row, tokens []language.Token) (within []language.Token) {
	if r.start == 0 {
		return tokens
	}
	for _, t := range tokens {
		if t.End > r.start && t.Start < r.end {
			within = append(within, language.Token{Start: t.Start - r.start, End: t.End - r.start, Style: t.Style})
		}
	}
	return within
}

// writeCode draws the columns from first to last of a line of code. ASCII goes
// in runs of one colour. Anything else goes alone, since it may come from a
// font of another width and would push the rest off the grid.
func (s *layer) writeCode(
	text string, tokens []language.Token, first, last int, x func(column int) float32, y float32,
) {
	var run buffer.Cell
	var runStyle language.Style
	flush := func() {
		if run.End > run.Start {
			s.write(text[run.Start:run.End], x(run.Column), y, styleInks[runStyle], monospace)
		}
		run = buffer.Cell{}
	}
	for cell := range buffer.Cells(text, first) {
		if cell.Column > last {
			break
		}
		character := text[cell.Start:cell.End]
		if cell.Column+cell.Width <= first || character == " " {
			continue
		}
		for len(tokens) > 0 && tokens[0].End <= cell.Start {
			tokens = tokens[1:]
		}
		style := language.Text
		if len(tokens) > 0 && tokens[0].Start <= cell.Start {
			style = tokens[0].Style
		}
		isASCII := len(character) == 1 && character[0] > ' ' && character[0] <= '~'
		if !isASCII || style != runStyle || cell.Column/longestRun != run.Column/longestRun {
			flush()
		}
		switch {
		case !isASCII:
			s.writeCharacter(character, ui.NewBox(x(cell.Column), y, s.grid.width*float32(cell.Width), s.grid.height),
				styleInks[style])
		case run.End == 0:
			run, runStyle = cell, style
		default:
			run.End = cell.End
		}
	}
	flush()
}

// writeCharacter centres a character in its cell, or frames the cell if the character cannot be seen.
func (s *layer) writeCharacter(character string, cell ui.Box, ink ui.Ink) {
	switch first, _ := utf8.DecodeRuneInString(character); {
	case first == '\t':
	case unicode.IsSpace(first) || unicode.In(first, unicode.Cc, unicode.Cf):
		s.PaintEdged(ui.NewBox(cell.X, cell.Y+3, cell.Width, cell.Height-6), color.Transparent,
			theme.Color(ui.Caution), 2)
	default:
		s.write(character, cell.X+(cell.Width-s.grid.measure(character, monospace))/2, cell.Y, ink, monospace)
	}
}
