package whyview

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/arena"
	"grimoire/arena/explain"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A heatMap is the state of the card that shows where a bot died.
type heatMap struct {
	// name is that of the map on show, or empty before the first.
	name string
	// asked is the heat that is being painted, or has been.
	asked    *explain.Heat
	painting ui.Task
	// painted may be of an earlier report. It is nil until there is a picture of this map.
	painted *heatPicture
}

// A heatPicture does not change once it is made.
type heatPicture struct {
	// ground has no heat on it.
	ground, image *image.RGBA
	camera        render.Camera
	// side is how many tiles lie along a cell.
	side  int
	cells []heatCell
}

// A heatCell is a square of tiles, large enough to click.
type heatCell struct {
	corner grid.Point
	// sum is that of its deaths' positions.
	sum     paint.Vec
	moments []explain.Moment
}

func (c *heatCell) middle() paint.Vec { return c.sum.Times(1 / float64(len(c.moments))) }

// The size of a picture in pixels, and about how many cells lie along its longer side.
const pictureWidth, pictureHeight, cellsAcross = 720, 540, 18

func deathsOn(heat explain.Heat) (deaths int) {
	for _, tile := range heat.Tiles {
		deaths += len(tile.Moments)
	}
	return deaths
}

func (p *Page) drawHeat(pen *pen) {
	all, h := p.report.Heat, &p.heat
	if h.name == "" {
		h.name = slices.MaxFunc(all, func(a, b explain.Heat) int { return deathsOn(a) - deathsOn(b) }).Name
	}
	index := max(slices.IndexFunc(all, func(heat explain.Heat) bool { return heat.Name == h.name }), 0)
	heat := &all[index]
	p.paintHeat(heat)
	p.drawHeatHeader(pen, index)
	box := pen.next(pen.width * pictureHeight / pictureWidth / ui.Em())
	if h.painted == nil {
		pen.Fill(box, ui.Raised, 0)
	} else {
		pen.Image(box, h.painted.image)
		p.linkCells(pen, box, heat)
	}
	pen.next(0.4)
	legend := pen.row(1.3)
	legend.WriteRight("more", tiny)
	ramp := legend.TakeRight(4).Inset(0, (legend.Height-6)/2)
	pen.Image(ramp, rampPicture)
	legend.WriteRight("fewer", tiny)
	about := wording.Count(deathsOn(*heat), "death")
	if heat.Map == nil {
		about += ", on all its maps together"
	}
	legend.Write(about, tiny)
}

func (p *Page) drawHeatHeader(pen *pen, index int) {
	all, cells := p.report.Heat, pen.row(2)
	arrow := func(icon ui.Icon, step int) {
		if len(all) == 1 {
			return
		}
		box, next := cells.TakeRight(1.4), all[(index+step+len(all))%len(all)].Name
		pen.Icon(box, icon, ui.Info)
		p.Sheet.AddLink(ui.Link{Box: box.Inset(-2, 3), Tip: next, Open: func() {
			p.heat.painting.Cancel()
			p.heat = heatMap{name: next}
			p.redraw()
		}})
	}
	arrow(ui.Right, 1)
	arrow(ui.Left, -1)
	title := "Where it died"
	if crew := p.game.Info().Crew; crew != "" {
		title = "Where its " + crew + " died"
	}
	pen.title(cells, title)
	pen.Text(cells.Box, all[index].Name, ui.Style{Ink: ui.Muted, Size: -1, Align: fyne.TextAlignTrailing})
}

func (p *Page) linkCells(pen *pen, box ui.Box, heat *explain.Heat) {
	picture, scale := p.heat.painted, box.Width/pictureWidth
	side := float32(picture.side) * float32(picture.camera.Scale) * scale
	for _, cell := range slices.Backward(picture.cells) { // the deadliest lies on top
		x, y := picture.camera.Pixel(cell.middle())
		where := fmt.Sprintf("at (%d, %d)", cell.corner.X, cell.corner.Y)
		if picture.side > 1 {
			where = fmt.Sprintf("near (%d, %d)", cell.corner.X+picture.side/2, cell.corner.Y+picture.side/2)
		}
		lead := p.lead(fmt.Sprintf("%s: deaths %s on %s.", p.report.Bot, where, mapWords(heat)),
			explain.Figure{Topic: explain.Deaths, Moments: cell.moments})
		pen.link(ui.NewBox(box.X+float32(x)*scale, box.Y+float32(y)*scale, 0, 0).Square(side), lead,
			wording.Count(len(cell.moments), "death")+" "+where)
	}
}

func mapWords(heat *explain.Heat) string {
	if heat.Map == nil {
		return "generated maps"
	}
	return heat.Name
}

// paintHeat makes the picture in the background, unless it has been asked for already.
func (p *Page) paintHeat(heat *explain.Heat) {
	h := &p.heat
	if h.asked == heat {
		return
	}
	h.asked = heat
	earlier := h.painted
	ui.Start(&h.painting, func(context.Context) (*heatPicture, error) {
		picture := &heatPicture{}
		if earlier != nil && heat.Map != nil {
			picture.ground, picture.camera = earlier.ground, earlier.camera
		} else {
			picture.paintGround(p.game, heat)
		}
		picture.gather(heat)
		picture.paintGlow()
		picture.paintDots()
		return picture, nil
	}, func(picture *heatPicture, _ error) {
		h.painted = picture
		p.redraw()
	})
}

// paintGround mutes the map, so that only the heat has colour to speak of. Generated maps are a bare grid.
func (h *heatPicture) paintGround(game arena.Game, heat *explain.Heat) {
	h.ground = image.NewRGBA(image.Rect(0, 0, pictureWidth, pictureHeight))
	if heat.Map == nil {
		h.paintGrid(heat)
		return
	}
	h.camera = render.Fit(game.Art().Extent(heat.Map.Terrain), h.ground.Rect.Inset(6))
	render.New(game.Info(), game.Art()).
		Draw(h.ground, timeline.Frame{Scene: heat.Map.Scene(game.Info())}, h.camera, render.Options{Density: 1})
	greyOf := func(pixel []uint8) int { return (3*int(pixel[0]) + 6*int(pixel[1]) + int(pixel[2])) / 10 }
	sum := 0
	for pixel := range slices.Chunk(h.ground.Pix, 4) {
		sum += greyOf(pixel)
	}
	// A dungeon is dark already, and a desert far from it. The gain is in hundredths.
	const wanted = 90
	gain := min(100*wanted/max(sum/(pictureWidth*pictureHeight), 1), 220)
	for pixel := range slices.Chunk(h.ground.Pix, 4) {
		grey := greyOf(pixel)
		for i, dusk := range []int{19, 23, 38} {
			pixel[i] = uint8(min((22*int(pixel[i])+dusk*grey)*gain/10_000+dusk/3, 255))
		}
	}
}

func (h *heatPicture) paintGrid(heat *explain.Heat) {
	board := paint.Rect{Max: paint.Vec{X: float64(heat.Width), Y: float64(heat.Height)}}
	h.camera = render.Fit(board, h.ground.Rect.Inset(14))
	canvas, side := paint.Flat(h.ground), cellSide(heat)
	canvas.Fill(paint.Rect{Max: paint.Vec{X: pictureWidth, Y: pictureHeight}}, paint.Hex(0x15131f))
	pixel := func(x, y int) (at paint.Vec) {
		at.X, at.Y = h.camera.Pixel(paint.Vec{X: float64(min(x, heat.Width)), Y: float64(min(y, heat.Height))})
		return at
	}
	for y := 0; y < heat.Height; y += side {
		for x := 0; x < heat.Width; x += side {
			canvas.Fill(paint.Rect{Min: pixel(x, y), Max: pixel(x+side, y+side)}.Grow(-1), paint.Hex(0x29253b))
		}
	}
}

func cellSide(heat *explain.Heat) int { return (max(heat.Width, heat.Height, 1)-1)/cellsAcross + 1 }

func (h *heatPicture) gather(heat *explain.Heat) {
	h.side = cellSide(heat)
	indexes := map[grid.Point]int{}
	for _, tile := range heat.Tiles {
		corner := grid.Point{X: tile.At.X - tile.At.X%h.side, Y: tile.At.Y - tile.At.Y%h.side}
		if _, found := indexes[corner]; !found {
			indexes[corner] = len(h.cells)
			h.cells = append(h.cells, heatCell{corner: corner})
		}
		cell, weighted := &h.cells[indexes[corner]], paint.Middle(tile.At).Times(float64(len(tile.Moments)))
		cell.sum = cell.sum.Shift(weighted.X, weighted.Y)
		cell.moments = append(cell.moments, tile.Moments...)
	}
}

// paintGlow spreads each cell's deaths about their middle.
func (h *heatPicture) paintGlow() {
	radius := 1.5 * float64(h.side) * h.camera.Scale
	density, most := make([]float64, pictureWidth*pictureHeight), 0.0
	for _, cell := range h.cells {
		deaths := float64(len(cell.moments))
		middleX, middleY := h.camera.Pixel(cell.middle())
		for y := max(int(middleY-radius), 0); y < min(int(middleY+radius)+1, pictureHeight); y++ {
			for x := max(int(middleX-radius), 0); x < min(int(middleX+radius)+1, pictureWidth); x++ {
				dx, dy := (float64(x)-middleX)/radius, (float64(y)-middleY)/radius
				near := max(1-dx*dx-dy*dy, 0)
				density[y*pictureWidth+x] += deaths * near * near * near
				most = max(most, density[y*pictureWidth+x])
			}
		}
	}
	h.image = image.NewRGBA(h.ground.Rect)
	copy(h.image.Pix, h.ground.Pix)
	for i, value := range density {
		if value > 0 {
			glow, pixel := heatColour(math.Pow(value/most, 0.5)), h.image.Pix[4*i:]
			for channel, ink := range []uint8{glow.R, glow.G, glow.B} {
				pixel[channel] = uint8((int(ink)*int(glow.A) + int(pixel[channel])*int(255-glow.A)) / 255)
			}
		}
	}
}

// paintDots marks each cell that has a death, since one alone may hardly glow beside many.
func (h *heatPicture) paintDots() {
	canvas := paint.Flat(h.image)
	for _, cell := range h.cells {
		x, y := h.camera.Pixel(cell.middle())
		canvas.Disc(paint.Vec{X: x, Y: y}, 2.2, color.NRGBA{R: 255, G: 226, B: 214, A: 170})
	}
}

// heatColour grows lighter all the way from 0 to 1, so that it reads without its hues.
func heatColour(share float64) color.NRGBA {
	stops := [...][4]float64{
		{120, 40, 150, 0}, {176, 48, 140, 185}, {238, 76, 88, 230}, {252, 158, 56, 245}, {255, 244, 184, 255},
	}
	position := share * float64(len(stops)-1)
	below := min(int(position), len(stops)-2)
	mix := func(channel int) uint8 {
		from, to := stops[below][channel], stops[below+1][channel]
		return uint8(from + (to-from)*(position-float64(below)))
	}
	return color.NRGBA{R: mix(0), G: mix(1), B: mix(2), A: mix(3)}
}

var rampPicture = func() image.Image {
	const width, height = 104, 12
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetNRGBA(i%width, i/width, heatColour(0.15+0.85*float64(i%width)/width))
	}
	return picture
}()
