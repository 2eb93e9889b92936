package death

import (
	"grimoire/arena/grid"
)

// A field says what fills each square. It keeps only the patches that hold something,
// so its memory follows the units and not the area.
type field struct {
	terrain       *grid.Grid
	width, height int
	// patches runs row by row, across of them to a row.
	patches []*patch
	across  int
	spare   []*patch
	// bodies is indexed by what the patches hold. The first stands for nothing.
	bodies []*body
}

const (
	patchShift = 4
	patchSide  = 1 << patchShift
)

type patch struct {
	squares [patchSide * patchSide]uint16
	filled  int
	// units are the living ones whose origins lie here.
	units []*unit
}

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
	f := &field{terrain: terrain, width: terrain.Width * Grain, height: terrain.Height * Grain, bodies: []*body{nil}}
	f.across = f.width>>patchShift + 1
	f.patches = make([]*patch, f.across*(f.height>>patchShift+1))
	return f
}

func (f *field) patchOf(p grid.Point) **patch {
	return &f.patches[p.Y>>patchShift*f.across+p.X>>patchShift]
}

func within(p grid.Point) int { return p.Y&(patchSide-1)<<patchShift | p.X&(patchSide-1) }

// at is nil for an empty square.
func (f *field) at(p grid.Point) *body {
	if uint(p.X) >= uint(f.width) || uint(p.Y) >= uint(f.height) {
		return rock
	}
	if patch := *f.patchOf(p); patch != nil {
		if index := patch.squares[within(p)]; index != 0 {
			return f.bodies[index]
		}
	}
	if f.terrain.Tiles[p.Y/Grain*f.terrain.Width+p.X/Grain] != Open {
		return rock
	}
	return nil
}

// fits reports whether a body could have its origin on a square.
func (f *field) fits(b *body, at grid.Point) bool {
	for _, square := range b.squares {
		if other := f.at(at.Add(square)); other != nil && other != b {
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
	}
	for _, square := range u.squares {
		if patch := f.patchOf(from.Add(square)); *patch != nil && (*patch).filled == 0 {
			f.spare = append(f.spare, *patch)
			*patch = nil
		}
	}
}

func (f *field) fill(b *body) {
	for _, square := range b.squares {
		p := b.at.Add(square)
		holder := f.patchOf(p)
		if last := len(f.spare) - 1; *holder == nil && last >= 0 {
			*holder, f.spare = f.spare[last], f.spare[:last]
		} else if *holder == nil {
			*holder = new(patch)
		}
		(*holder).squares[within(p)] = b.index
		(*holder).filled++
	}
}

func (f *field) addToPatch(u *unit) {
	patch := *f.patchOf(u.at)
	u.listed = len(patch.units)
	patch.units = append(patch.units, u)
}

func (f *field) removeFromPatch(u *unit) {
	patch := *f.patchOf(u.at)
	last := patch.units[len(patch.units)-1]
	patch.units[u.listed], last.listed = last, u.listed
	patch.units = patch.units[:len(patch.units)-1]
}

// around visits the living units whose origins lie within a radius of a square, along each axis.
// It returns how many patches and units it has looked at.
func (f *field) around(centre grid.Point, radius int, visit func(*unit)) (looks int) {
	for y := max(centre.Y-radius, 0) >> patchShift; y <= min(centre.Y+radius, f.height-1)>>patchShift; y++ {
		for x := max(centre.X-radius, 0) >> patchShift; x <= min(centre.X+radius, f.width-1)>>patchShift; x++ {
			looks++
			if patch := f.patches[y*f.across+x]; patch != nil {
				looks += len(patch.units)
				for _, u := range patch.units {
					if u.at.Radius(centre) <= radius {
						visit(u)
					}
				}
			}
		}
	}
	return looks
}
