package render

import (
	"image/color"
	"strings"
	"unicode"

	"grimoire/arena/event"
	"grimoire/arena/render/paint"
)

const (
	// longestMark is how many characters of a bot's text are drawn.
	longestMark = 48
	// inkPerSeat bounds the work of one seat's marks in a frame, in rough
	// pixels at density 1, so that no bot can stall the viewer or hide another's.
	inkPerSeat = 400_000
)

// drawMarks draws what bots drew in this tick, on a canvas clipped to the board.
func drawMarks(c *paint.Canvas, events []event.Event, options Options) {
	view, spent, shows := c.View(), map[int]float64{}, options.ShowsMarks
	for i := range events {
		e := &events[i]
		if e.Type == event.Marked && (shows == nil || shows(e.Seat)) && spent[e.Seat] < inkPerSeat {
			spent[e.Seat] += drawMark(c, view, e, markColor(e, options.Colours))
		}
	}
}

// drawMark returns the work that it did.
func drawMark(c *paint.Canvas, view paint.Rect, e *event.Event, ink color.NRGBA) float64 {
	at, point := paint.Middle(e.At), c.Points(1)
	c.BeginAt(at)
	switch e.Code {
	case event.MarkTile:
		if view.Grow(1).Contains(at) {
			drawHighlight(c, e.At, ink)
			return 20 + 0.25/(point*point)
		}
	case event.MarkLine:
		to := paint.Middle(e.To)
		for _, pen := range outlinedPens(c, 1.5, ink) {
			c.Line(at, to, pen.width, pen.ink)
		}
		c.Disc(to, c.Points(2.5), ink)
		return 50 + 8*min(to.Sub(at).Length(), view.Size().Length())/point
	case event.MarkText:
		if size := min(max(0.34, c.Points(10)), c.Points(16)); view.Grow(size * longestMark / 2).Contains(at) {
			text := printable(e.Text)
			c.Text(text, at, paint.Lettering{Size: size, Ink: ink, Halo: InkOn(ink)})
			return 50 + 100*float64(len(text))
		}
	}
	return 1
}

func markColor(e *event.Event, colours Colours) color.NRGBA {
	if e.Value == 0 {
		return colours.Of(e.Seat)
	}
	return paint.Hex(uint32(e.Value))
}

// printable makes one short line of any text.
func printable(text string) string {
	var line strings.Builder
	count := 0
	for _, r := range text {
		count++
		if count > longestMark {
			line.WriteRune('…')
			break
		}
		if !unicode.IsGraphic(r) {
			r = ' '
		}
		line.WriteRune(r)
	}
	return line.String()
}
