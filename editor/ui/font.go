package ui

import (
	"encoding/binary"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// codeFont is the monospace font with more room below the baseline. Fyne rounds
// the ascent up but not the line's height, which at some sizes cuts off the
// tails of letters and the whole underscore.
var codeFont = sync.OnceValue(func() fyne.Resource {
	// From the OpenType specification, and in the font's 2048 units to the em.
	const (
		tableCountAt, tablesAt, tableSize, tableOffsetAt = 4, 12, 16, 8
		ascentAt, descentAt                              = 4, 6
		ascent, descent                                  = 2000, 1<<16 - 680
	)
	font := slices.Clone(theme.DefaultTextMonospaceFont().Content())
	for i := range int(binary.BigEndian.Uint16(font[tableCountAt:])) {
		if table := font[tablesAt+i*tableSize:]; string(table[:4]) == "hhea" {
			header := font[binary.BigEndian.Uint32(table[tableOffsetAt:]):]
			binary.BigEndian.PutUint16(header[ascentAt:], ascent)
			binary.BigEndian.PutUint16(header[descentAt:], descent)
		}
	}
	return fyne.NewStaticResource("code.ttf", font)
})

// FontFor returns the font to draw text in, or nil for the theme's, which alone has emoji to fall back on.
func FontFor(text string, style fyne.TextStyle) fyne.Resource {
	const firstSymbol = '\u2000'
	for _, r := range text {
		if r >= firstSymbol && r != '…' {
			return nil
		}
	}
	if style.Monospace {
		return codeFont()
	}
	return nil
}
