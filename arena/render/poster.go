package render

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"
	"strconv"

	"grimoire/arena"
	"grimoire/arena/artwork"
	"grimoire/arena/gamemap"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// PNG writes a picture of a match as a tick begins, with a legend. The tick is
// kept within the match.
func PNG(w io.Writer, art artwork.Art, t *timeline.Timeline, seats Seats, tick int) error {
	const density = 2
	p, err := newPoster(art, t, seats, Cut{}, density)
	if err != nil {
		return err
	}
	return encoder.Encode(w, p.draw(float64(tick)))
}

var encoder = png.Encoder{CompressionLevel: png.BestSpeed}

// MapPNG writes a picture of a map and its markers, with any overlays.
func MapPNG(w io.Writer, game arena.Game, m *gamemap.Map, overlays Overlays) error {
	const usualScale, longestSide = 32, 4096
	extent := game.Art().Extent(m.Terrain).Grow(0.5)
	size := extent.Size().Times(min(usualScale, longestSide/max(extent.Size().X, extent.Size().Y)))
	picture := image.NewRGBA(image.Rect(0, 0, int(size.X), int(size.Y)))
	New(game.Info(), game.Art()).Draw(picture, timeline.Frame{Scene: m.Scene(game.Info())}, Fit(extent, picture.Rect),
		Options{Density: 2, Overlays: overlays})
	return encoder.Encode(w, picture)
}

// The layout of a poster, in points.
const (
	posterBoard  = 660
	legendWidth  = 220
	legendMargin = 18
	legendHeader = 84
	legendRow    = 44
	// legendRows is how many seats fit beside the board.
	legendRows = (posterBoard - legendHeader) / legendRow
)

// A poster draws moments of a match beside a legend, for files.
type poster struct {
	timeline *timeline.Timeline
	playhead *timeline.Playhead
	renderer *Renderer
	seats    Seats
	cut      Cut
	// mostLife is what fills a seat's bar.
	mostLife     int32
	image, board *image.RGBA
	camera       Camera
	density      float64
}

func newPoster(art artwork.Art, t *timeline.Timeline, seats Seats, cut Cut, density int) (*poster, error) {
	if t.Ticks() < 0 {
		return nil, errors.New("the match has not begun, so there is nothing to draw")
	}
	extent, err := cut.within(Extent(art, t.Last()))
	if err != nil {
		return nil, err
	}
	shape := extent.Size().Times(posterBoard / max(extent.Size().X, extent.Size().Y))
	width, height := max(int(shape.X), legendWidth), max(int(shape.Y),
		legendHeader+legendRow*min(len(t.Life), legendRows)+legendMargin/2)
	p := &poster{
		timeline: t, playhead: t.Playhead(), renderer: New(t.Info, art), seats: seats, cut: cut, mostLife: 1,
		density: float64(density),
	}
	p.image = image.NewRGBA(image.Rect(0, 0, (width+legendWidth)*density, height*density))
	p.board, _ = p.image.SubImage(image.Rect(0, 0, width*density, height*density)).(*image.RGBA)
	p.camera = Fit(extent, p.board.Rect.Inset(6*density))
	for _, life := range t.Life {
		p.mostLife = max(p.mostLife, slices.Max(life))
	}
	return p, nil
}

// draw returns the picture at a position in ticks. It lasts until the next draw.
func (p *poster) draw(position float64) *image.RGBA {
	frame := p.playhead.Seek(position)
	options := Options{Density: p.density, Colours: p.seats.Colours, ShowsMarks: p.cut.ShowsMarks}
	if p.cut.Sight != nil {
		options.Sight = p.cut.Sight(frame.Scene)
	}
	p.renderer.Draw(p.board, frame, p.camera, options)

	c := &paint.Canvas{Image: p.image, Origin: image.Pt(p.board.Rect.Max.X, 0), Scale: p.density, Density: p.density}
	c.Fill(paint.Rect{Max: c.View().Max}, paint.Hex(0x19152d))
	corner, tick, ticks := paint.Vec{X: legendMargin}, frame.Scene.Tick, p.timeline.Ticks()
	c.Text(p.timeline.Info.Title, corner.Shift(0, 28),
		paint.Lettering{Size: 20, Ink: paint.Hex(0xf2cf7e), Align: paint.Left})
	c.Text(fmt.Sprintf("Tick %d of %d", tick, ticks), corner.Shift(0, 52),
		paint.Lettering{Size: 12, Ink: mutedInk, Align: paint.Left})
	drawGauge(c, corner.Shift(0, 68), legendWidth-2*legendMargin, 2, float64(tick)/float64(max(ticks, 1)),
		paint.Hex(0xf2cf7e))
	for seat := range min(len(frame.Scene.Seats), legendRows) {
		p.drawSeat(c, corner.Shift(0, legendHeader+legendRow*float64(seat)), frame.Scene, seat)
	}
	return p.image
}

var mutedInk = paint.Hex(0x9d97b8)

func (p *poster) drawSeat(c *paint.Canvas, corner paint.Vec, scene *timeline.Scene, seat int) {
	const indent, width = 32, legendWidth - 2*legendMargin
	life, name, ink := p.timeline.Life[seat][scene.Tick], "Seat "+strconv.Itoa(seat+1), paint.White
	if seat < len(p.seats.Names) {
		name = printable(p.seats.Names[seat])
	}
	status := strconv.Itoa(int(life))
	if p.timeline.Info.Charts != "" {
		status = strconv.Itoa(scene.Seats[seat].Points)
	}
	if place := scene.Seats[seat].Place; place > 0 {
		status = "#" + strconv.Itoa(place)
		if place > 1 {
			ink = mutedInk
		}
	}
	drawBadge(c, p.seats.Colours, seat, corner.Shift(11, 20), 11, 1)
	c.Text(shortened(c, name, 13, width-indent-c.TextWidth(status, 12)-8), corner.Shift(indent, 13),
		paint.Lettering{Size: 13, Ink: ink, Align: paint.Left})
	c.Text(status, corner.Shift(width, 13), paint.Lettering{Size: 12, Ink: ink, Align: paint.Right})
	drawGauge(c, corner.Shift(indent+2, 28), width-indent-4, 5, float64(life)/float64(p.mostLife),
		p.seats.Colours.Of(seat))
}

func drawGauge(c *paint.Canvas, left paint.Vec, width, thickness, share float64, ink color.NRGBA) {
	c.Line(left, left.Shift(width, 0), thickness, paint.Hex(0x2e2949))
	if share > 0 {
		c.Line(left, left.Shift(width*share, 0), thickness, ink)
	}
}

// shortened cuts text to fit a width.
func shortened(c *paint.Canvas, text string, size, width float64) string {
	for letters := []rune(text); len(letters) > 0 && c.TextWidth(text, size) > width; {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	return text
}
