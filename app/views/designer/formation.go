package designer

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/app/views/designer/edits"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/mapeditor"
)

// A formationPage arranges the units round the base, which is on the middle tile.
type formationPage struct {
	*Designer
	units  edits.Formation
	mirror bool
	// radius is how much ground shows round the base. It only grows, so that the board keeps still.
	radius int
	// stroke is called for each square that a drag reaches. It is nil between strokes.
	stroke func(to grid.Point)
	// unitsOfText is the text of the team that units stands for.
	unitsOfText string
}

func (p *formationPage) updateUnits() {
	if text := p.Document.Text(); text != p.unitsOfText {
		p.units = p.Document.Formation()
		p.unitsOfText = text
	}
}

func (p *formationPage) overlaps() (count int) {
	for _, u := range p.units {
		if u.Overlaps() {
			count++
		}
	}
	return count
}

func (p *formationPage) follow() *grid.Grid {
	const least, margin = 16, 6
	if wanted := max(p.units.Reach()+margin, least); p.stroke == nil && wanted-margin/2 > p.radius {
		if p.cursor != nil {
			p.cursor = new(p.cursor.Add(grid.Point{X: wanted - p.radius, Y: wanted - p.radius}))
		}
		p.radius = wanted
	}
	return grid.New(2*p.radius+1, 2*p.radius+1, team.Blank)
}

func (p *formationPage) square(tile grid.Point) grid.Point {
	return tile.Add(grid.Point{X: -p.radius, Y: -p.radius})
}

func (p *formationPage) tile(square grid.Point) grid.Point {
	return square.Add(grid.Point{X: p.radius, Y: p.radius})
}

// refusesEdits tells the user, if the formation is random, that it has no places to edit.
func (p *formationPage) refusesEdits() bool {
	if p.Document.Team.Random {
		p.host.Refuse(errors.New("the formation is random: turn Random off to arrange the units"))
	}
	return p.Document.Team.Random
}

// Press takes hold of the unit on a tile, or of a new one.
func (p *formationPage) Press(tile grid.Point, _ fyne.KeyModifier) {
	p.Release()
	if p.refusesEdits() {
		return
	}
	from := p.square(tile)
	if u := p.units.UnitAt(from); u != nil {
		held := *u
		p.Document.Choose(held.Type)
		p.stroke = func(to grid.Point) {
			if to != from {
				p.Document.Move(held, grid.Point{X: held.At.X + to.X - from.X, Y: held.At.Y + to.Y - from.Y}, p.mirror)
			}
		}
	} else if p.Document.Type() != nil {
		p.stroke = func(to grid.Point) { p.host.Refuse(p.Document.Place(to, p.mirror)) }
	}
	p.Drag(tile)
}

func (p *formationPage) Drag(tile grid.Point) {
	if p.stroke != nil {
		p.Document.Abandon() // each move is from the start
		p.stroke(p.square(tile))
		p.refresh()
	}
}

func (p *formationPage) Release() {
	if p.abandon() {
		base := grid.Point{}
		radius, restore := p.radius, p.Board.Steady(p.tile(base))
		p.Document.Commit()
		p.refresh()
		if p.radius != radius { // the sheet has grown, but must not move under the pointer
			restore(p.tile(base))
		}
	}
}

func (p *formationPage) abandon() (held bool) {
	held, p.stroke = p.stroke != nil, nil
	return held
}

func (p *formationPage) confirm(tile grid.Point) {
	lifts := p.units.UnitAt(p.square(tile)) != nil
	if p.stroke != nil {
		p.Release()
	} else {
		p.Press(tile, 0)
		if !lifts {
			p.Release()
		}
	}
}

func (*formationPage) arrow(grid.Direction) bool { return false }

func (p *formationPage) remove(tile grid.Point) {
	if u := p.units.UnitAt(p.square(tile)); u != nil && !p.refusesEdits() {
		p.Document.Dismiss(*u, p.mirror)
	}
}

func (p *formationPage) transform(motion grid.Motion) {
	if !p.refusesEdits() {
		p.Document.MoveAll(motion)
	}
}

const aboutRandom = "Each match scatters the units anew. This is one example."

func (p *formationPage) describe(tile grid.Point) string {
	at := p.square(tile)
	u, place := p.units.UnitAt(at), fmt.Sprintf("(%d, %d)  ·  ", at.X, at.Y)
	switch {
	case p.Document.Team.Random:
		return aboutRandom
	case u == nil && at == (grid.Point{}):
		return place + "the base"
	case u == nil && p.Document.Type() == nil:
		return ""
	case u == nil:
		return place + "click to place: " + p.Document.Type().Name
	}
	state := "drag moves it, right-click removes it"
	switch {
	case u.Overlaps():
		state = "it overlaps, so it will gather instead"
	case p.stroke != nil:
		state = "in hand"
	case !u.Placed:
		state = "gathered; drag it to give it a place"
	}
	return fmt.Sprintf("%s%s %d  ·  %s", place, p.Document.Team.Types[u.Type].Name, u.Number+1, state)
}

func (p *formationPage) draw(c *paint.Canvas, colours palette) {
	drawSheet(c, p.ground, colours)
	base := paint.Middle(p.tile(grid.Point{}))
	home := paint.Square(base, float64(p.tuning.HomeRadius()))
	c.Fill(home, paint.Fade(colours.gold, 0.12))
	c.Outline(home, c.Points(1), paint.Fade(colours.gold, 0.6))
	if p.mirror && !p.Document.Team.Random {
		mapeditor.DrawAxes(c, p.ground, grid.LeftRight)
	}
	drawBase(c, base, colours)
	for _, u := range p.units {
		opacity := 1.0
		if !u.Placed || u.Overlaps() {
			opacity = 0.45
		}
		drawUnit(c, p.tile(u.Starts), u.Squares, typeColour(u.Type), opacity)
	}
	for _, u := range p.units {
		if u.Overlaps() {
			c.Line(paint.Middle(p.tile(u.At)), paint.Middle(p.tile(u.Starts)), c.Points(1), colours.danger)
			drawUnit(c, p.tile(u.At), u.Squares, colours.danger, 0.8)
			drawOutline(c, p.tile(u.At), u.Squares, colours.text)
		}
	}
	p.drawPointed(c, colours)
	drawCursor(c, p.cursor, colours)
}

// drawPointed outlines the unit at the cursor, or else shows what a click would place.
func (p *formationPage) drawPointed(c *paint.Canvas, colours palette) {
	if p.cursor == nil || p.Document.Type() == nil || p.Document.Team.Random {
		return
	}
	at, squares := p.square(*p.cursor), p.Document.Type().Squares()
	if u := p.units.UnitAt(at); u != nil {
		drawOutline(c, p.tile(u.At), u.Squares, colours.text)
		return
	}
	drawOutline(c, *p.cursor, squares, typeColour(p.Document.Chosen))
	if opposite, apart := edits.Opposite(squares, at); p.mirror && apart {
		drawOutline(c, p.tile(opposite), squares, typeColour(p.Document.Chosen))
	}
}

// Gather clears the places of the chosen type's units, so that they start round the base.
func (d *Designer) Gather() {
	if !d.formation.refusesEdits() {
		d.doToType(func(t *team.Type) { t.At = nil })
	}
}

// ToggleRandom changes between the team's own formation and a random one, and shows it.
func (d *Designer) ToggleRandom() {
	d.ShowFormation(true)
	d.do(func() { d.Document.Team.Random = !d.Document.Team.Random })
}
