package death

import (
	"slices"

	"grimoire/arena/grid"
)

// A field says what fills each square. Only the patches that hold a body have memory of their own,
// so that follows the units and not the area.
type field struct {
	terrain       *grid.Grid
	width, height int
	// patches runs row by row, across of them to a row. One that holds no body is among barePatches.
	patches []*patch
	across  int
	spare   []*patch
	// bodies is indexed by what the patches hold. The first stands for nothing, and the second is rock.
	bodies []*body
	// cluttered says which of the terrain's tiles hold rock, or part of a base or a corpse.
	cluttered []bool
}

const (
	patchShift = 4
	patchSide  = 1 << patchShift
)

type patch struct {
	// members are the living units whose origins lie here, and ofSeat counts each side's.
	members []member
	ofSeat  [maxTeams]uint16
	// filled counts the squares of bodies.
	filled int
	// rocks has a bit for each of its four tiles that is rock.
	rocks   int
	squares [patchSide * patchSide]uint16
}

const rockIndex = 1

// barePatches has a patch for each value of rocks. They never change.
var barePatches = func() (all [16]patch) {
	for rocks := range all {
		all[rocks].rocks = rocks
		for i := range all[rocks].squares {
			if rocks&rockBit(grid.Point{X: i % patchSide, Y: i / patchSide}) != 0 {
				all[rocks].squares[i] = rockIndex
			}
		}
	}
	return all
}()

func rockBit(square grid.Point) int { return 1 << (square.Y/Grain%2*2 + square.X/Grain%2) }

// A member is what a search needs of a unit, packed so that it need not visit each.
type member struct{ x, y, seat, body uint16 }

// A body is a base, a unit or a corpse.
type body struct {
	index uint16
	seat  int
	at    grid.Point
	// squares are from at.
	squares []grid.Point
	// unit is nil for a base, and dead for a corpse.
	unit *unit
}

// rock fills the squares of a rock tile, and all that lie off the field.
var rock = &body{seat: -1}

func (b *body) isLiving() bool { return b.unit != nil && !b.unit.dead }

func (b *body) isBase() bool { return b.unit == nil && b != rock }

func newField(terrain *grid.Grid) *field {
	f := &field{terrain: terrain, width: terrain.Width * Grain, height: terrain.Height * Grain}
	f.bodies = []*body{rockIndex: rock}
	f.across = f.width>>patchShift + 1
	f.patches = slices.Repeat([]*patch{&barePatches[0]}, f.across*(f.height>>patchShift+1))
	f.cluttered = make([]bool, len(terrain.Tiles))
	for i, symbol := range terrain.Tiles {
		if symbol != Open {
			square := baseSquare(terrain.Point(i))
			holder := f.patchOf(square)
			*holder = &barePatches[(*holder).rocks|rockBit(square)]
			f.cluttered[i] = true
		}
	}
	return f
}

func (f *field) patchOf(p grid.Point) **patch {
	return &f.patches[p.Y>>patchShift*f.across+p.X>>patchShift]
}

func within(p grid.Point) int { return p.Y&(patchSide-1)<<patchShift | p.X&(patchSide-1) }

// at is nil for an empty square.
func (f *field) at(p grid.Point) *body { return f.bodies[f.indexAt(p)] }

// indexAt is the index among bodies of what fills a square.
func (f *field) indexAt(p grid.Point) uint16 {
	if uint(p.X) >= uint(f.width) || uint(p.Y) >= uint(f.height) {
		return rockIndex
	}
	return (*f.patchOf(p)).squares[within(p)]
}

// tileOf is the index of the tile that holds a square of the field.
func (f *field) tileOf(p grid.Point) int {
	return int(uint(p.Y)/Grain)*f.terrain.Width + int(uint(p.X)/Grain)
}

// isBare reports whether a glance at the tiles shows no nonunit in the rectangle between two squares.
func (f *field) isBare(a, b grid.Point) bool {
	left, right := min(a.X, b.X), max(a.X, b.X)
	top, bottom := min(a.Y, b.Y), max(a.Y, b.Y)
	if left < 0 || top < 0 || right >= f.width || bottom >= f.height {
		return false
	}
	for y := top - top%Grain; y <= bottom; y += Grain {
		last := f.tileOf(grid.Point{X: right, Y: y})
		for tile := f.tileOf(grid.Point{X: left, Y: y}); tile <= last; tile++ {
			if f.cluttered[tile] {
				return false
			}
		}
	}
	return true
}

// fits reports whether a body could have its origin on a square.
func (f *field) fits(b *body, at grid.Point) bool {
	for _, square := range b.squares {
		if other := f.indexAt(at.Add(square)); other != 0 && other != b.index {
			return false
		}
	}
	return true
}

func (f *field) add(b *body) {
	b.index = uint16(len(f.bodies))
	f.bodies = append(f.bodies, b)
	f.fill(b)
	if b.unit != nil {
		f.addToPatch(b.unit)
	} else {
		f.clutter(b)
	}
}

// makeCorpse leaves a unit's squares filled.
func (f *field) makeCorpse(u *unit) {
	f.removeFromPatch(u)
	f.clutter(&u.body)
}

func (f *field) clutter(b *body) {
	for _, square := range b.squares {
		f.cluttered[f.tileOf(b.at.Add(square))] = true
	}
}

func (f *field) move(u *unit, to grid.Point) {
	leaves := f.patchOf(u.at) != f.patchOf(to)
	if leaves {
		f.removeFromPatch(u)
	}
	from := u.at
	for _, square := range u.squares {
		p := from.Add(square)
		patch := *f.patchOf(p)
		patch.squares[within(p)], patch.filled = 0, patch.filled-1
	}
	u.at = to
	f.fill(&u.body)
	if leaves {
		f.addToPatch(u)
	} else {
		(*f.patchOf(to)).members[u.listed] = u.member()
	}
	for _, square := range u.squares {
		if patch := f.patchOf(from.Add(square)); (*patch).filled == 0 && !(*patch).isShared() {
			f.spare = append(f.spare, *patch)
			*patch = &barePatches[(*patch).rocks]
		}
	}
}

func (f *field) fill(b *body) {
	for _, square := range b.squares {
		p := b.at.Add(square)
		holder := f.patchOf(p)
		if (*holder).isShared() {
			*holder = f.copyOf(*holder)
		}
		(*holder).squares[within(p)] = b.index
		(*holder).filled++
	}
}

func (p *patch) isShared() bool { return p == &barePatches[p.rocks] }

// copyOf gives a patch that may be changed, in place of a bare one.
func (f *field) copyOf(bare *patch) *patch {
	last := len(f.spare) - 1
	if last < 0 {
		return new(*bare)
	}
	own := f.spare[last]
	f.spare = f.spare[:last]
	if own.rocks != bare.rocks {
		own.rocks, own.squares = bare.rocks, bare.squares
	}
	return own
}

func (u *unit) member() member {
	return member{uint16(u.at.X), uint16(u.at.Y), uint16(u.seat), u.index}
}

func (f *field) addToPatch(u *unit) {
	patch := *f.patchOf(u.at)
	u.listed = len(patch.members)
	patch.members = append(patch.members, u.member())
	patch.ofSeat[u.seat]++
}

func (f *field) removeFromPatch(u *unit) {
	patch := *f.patchOf(u.at)
	last := patch.members[len(patch.members)-1]
	patch.members[u.listed] = last
	f.bodies[last.body].unit.listed = u.listed
	patch.members = patch.members[:len(patch.members)-1]
	patch.ofSeat[u.seat]--
}
