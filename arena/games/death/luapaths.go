package death

import (
	"slices"

	"grimoire/arena/botapi"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

var luaPaths = &botapi.Paths{
	Directions: moveType,
	Tiles: []gameinfo.Tile{
		{Symbol: squareEmpty, Name: squareNames[squareEmpty]},
		{Symbol: squareUnit, Name: squareNames[squareUnit]},
		{Symbol: squareNonunit, Name: squareNames[squareNonunit]},
	},
	Open: grid.NewTileSet(squareEmpty),
}

// compasses has the moves of a team by its quarter turns, so that ties fall alike for every team.
var compasses = func() (all [len(clockwise)]botapi.Compass) {
	for quarters := range all {
		all[quarters].Names = luaMoves
		for turn := range clockwise {
			all[quarters].Steps = append(all[quarters].Steps, turned(grid.Point{Y: -1}, quarters+turn))
		}
	}
	return all
}()

// An outlook is the field as one unit sees it during one search. What it cannot see is empty.
type outlook struct {
	mind *mind
	call scripting.Call
	// known has, for each square within vision, 1 more than what it holds, or 0 until that is asked.
	known []byte
	// looks are too few to charge an instruction for.
	looks int
}

func (m *mind) knownGround(c scripting.Call) botapi.Ground {
	const squaresClearedPerInstruction = 512
	side, scratch := 2*m.vision+1, &m.shared.known
	c.Charge(side * side / squaresClearedPerInstruction)
	*scratch = slices.Grow((*scratch)[:0], side*side)[:side*side]
	clear(*scratch)
	o := &outlook{mind: m, call: c, known: *scratch}
	return botapi.Ground{
		Width: m.field.width, Height: m.field.height, Tile: o.underUnit,
		Me: func() []grid.Point { return []grid.Point{m.bound(c)} },
	}
}

// underUnit is the worst that the unit's shape would cover, with its origin on a square.
func (o *outlook) underUnit(origin grid.Point) (worst byte) {
	squares := o.mind.unit.squares
	o.looks += len(squares)
	for _, square := range squares {
		worst = max(worst, o.square(origin.Add(square)))
	}
	o.call.Charge(o.looks / squaresPerInstruction)
	o.looks %= squaresPerInstruction
	return worst
}

func (o *outlook) square(p grid.Point) byte {
	m, eye := o.mind, o.mind.unit.at
	if uint(p.X) >= uint(m.field.width) || uint(p.Y) >= uint(m.field.height) {
		return squareNonunit
	}
	if eye.Radius(p) > m.vision {
		return squareEmpty
	}
	known := &o.known[(p.Y-eye.Y+m.vision)*(2*m.vision+1)+p.X-eye.X+m.vision]
	if *known == 0 {
		// Only a filled square needs a line of sight, but all cost alike, or the charge would tell of hidden ones.
		o.looks += 1 + eye.Steps(p)/2
		*known = 1 + squareEmpty
		if b := m.field.at(p); b != nil && b != &m.unit.body && m.field.inSight(eye, p, m.unit) {
			*known = 1 + byte(m.squareAt(p))
		}
	}
	return *known - 1
}
