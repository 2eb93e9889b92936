package ui

import (
	"cmp"
	"image/color"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// A Style is how text looks. The zero value is ordinary text.
type Style struct {
	Ink Ink
	// Size is added to the font size.
	Size       float32
	Bold, Mono bool
	Align      fyne.TextAlign
}

// Caption is the style of a panel's title.
var Caption = Style{Ink: Muted, Size: -2, Bold: true}

func (s Style) font() (float32, fyne.TextStyle) {
	return Em() + s.Size, fyne.TextStyle{Bold: s.Bold, Monospace: s.Mono}
}

// Measure returns the size of one line of text.
func (s Style) Measure(text string) fyne.Size {
	size, style := s.font()
	measured, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, size, style, FontFor(text, style))
	return measured
}

// Text draws one line, centred vertically and cut to the box with an ellipsis. It returns the width used.
func (d *Drawing) Text(box Box, text string, style Style) float32 {
	return d.TextIn(box, text, style, theme.Color(cmp.Or(style.Ink, Text)))
}

// TextIn is Text in any colour.
func (d *Drawing) TextIn(box Box, text string, style Style, ink color.Color) float32 {
	text = style.fit(text, box.Width)
	if text == "" {
		return 0
	}
	size := style.Measure(text)
	spare := [...]float32{fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}[style.Align] * (box.Width - size.Width)
	fontSize, font := style.font()
	at := Box{snap(box.X + spare), snap(box.Y + (box.Height-size.Height)/2), size.Width, size.Height}
	d.RawText(at, text, fontSize, font, ink)
	return size.Width
}

// RawText draws text exactly where it is told, without measuring or cutting it.
func (d *Drawing) RawText(box Box, text string, size float32, font fyne.TextStyle, ink color.Color) {
	shape := d.texts.Next()
	shape.Text = text
	shape.Color = ink
	shape.TextSize = size
	shape.TextStyle = font
	shape.FontSource = FontFor(text, font)
	d.Place(shape, box)
}

// fit cuts a text to a width. It also turns control characters, which bots may print, into spaces.
func (s Style) fit(text string, width float32) string {
	const narrowest = 2.5
	var runes []rune
	for _, r := range text {
		if float32(len(runes))*narrowest > width {
			break
		}
		if unicode.IsControl(r) {
			r = ' '
		}
		runes = append(runes, r)
	}
	if s.Measure(string(runes)).Width <= width+0.5 && len(runes) == utf8.RuneCountInString(text) {
		return string(runes)
	}
	shortened := func(n int) string { return strings.TrimRight(string(runes[:n]), " ") + "…" }
	if n := sort.Search(len(runes), func(n int) bool { return s.Measure(shortened(n)).Width > width }); n > 0 {
		return shortened(n - 1)
	}
	return ""
}

// Wrap breaks text into lines no wider than a width, at spaces or else after slashes.
func (s Style) Wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.FieldsFuncSeq(paragraph, func(r rune) bool { return r == ' ' }) {
			if longer := strings.TrimLeft(line+" "+word, " "); line == "" || s.Measure(longer).Width <= width {
				line = longer
			} else {
				lines = append(lines, line)
				line = word
			}
			for s.Measure(line).Width > width { // a long path would lose its file's name
				head := line
				for strings.Contains(head, "/") && s.Measure(head+"/").Width > width {
					head = head[:strings.LastIndex(head, "/")]
				}
				if head == line || head == "" {
					break
				}
				lines = append(lines, head+"/")
				line = line[len(head)+1:]
			}
		}
		lines = append(lines, line)
	}
	return lines
}
