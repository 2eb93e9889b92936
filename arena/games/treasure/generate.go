package treasure

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"

	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// A dungeon is a map being dug. Every change to it is symmetric.
type dungeon struct {
	terrain  *grid.Grid
	symmetry grid.Symmetry
	random   *rand.Rand
	// rooms holds the middle of each room and of each of its images.
	rooms []grid.Point
	// outlines holds the rooms' areas likewise.
	outlines []image.Rectangle
}

// Generate implements arena.Rules. The map is three quarters as high as it is wide, and all its floor is connected.
func (Rules) Generate(blueprint gamemap.Blueprint) (*gamemap.Map, error) {
	width, height := blueprint.Size, max(blueprint.Size*3/4, gameinfo.MinSide)
	d := dungeon{
		terrain: grid.New(width, height, Wall), symmetry: blueprint.Symmetry,
		random: rand.New(rand.NewPCG(uint64(blueprint.Seed), uint64(width))),
	}
	switch d.symmetry { // an oblong has no quarter turns
	case grid.QuarterTurns:
		d.symmetry = grid.HalfTurns
	case grid.Eightfold:
		d.symmetry = grid.BothMirrors
	default:
	}
	if height < 8 {
		d.digRoom(d.terrain.Bounds())
	} else {
		d.digRooms(blueprint.Densities[1])
	}
	spawns := d.spawns(blueprint.Players)
	if len(spawns) < blueprint.Players {
		return nil, fmt.Errorf("a %d×%d map has no room for %d players", width, height, blueprint.Players)
	}
	return &gamemap.Map{Game: info.Name, Terrain: d.terrain, Spawns: spawns}, nil
}

// digRooms starts with a hall in the middle, and joins each new room to those before it.
// Rooms keep apart, unless that leaves far more wall than was asked for.
func (d *dungeon) digRooms(wallPermille int) {
	inside, area := d.terrain.Bounds().Inset(1), len(d.terrain.Tiles)
	centre := d.terrain.Centre()
	d.digRoom(image.Rect(centre.X, centre.Y, centre.X+1, centre.Y+1).Inset(-2 - d.random.IntN(2)).Intersect(inside))
	walls := func() int { return bytes.Count(d.terrain.Tiles, []byte{Wall}) * 1000 / area }
	for _, pass := range []struct{ gap, slack int }{{3, 0}, {-2, 200}} {
		for try, left := 0, walls(); try < area && left > wallPermille+pass.slack; try++ {
			size := image.Pt(min(4+d.random.IntN(8), inside.Dx()), min(4+d.random.IntN(5), inside.Dy()))
			corner := inside.Min.Add(image.Pt(d.random.IntN(inside.Dx()-size.X+1), d.random.IntN(inside.Dy()-size.Y+1)))
			room := image.Rectangle{corner, corner.Add(size)}
			if crowds := room.Inset(-pass.gap).Overlaps; !slices.ContainsFunc(d.outlines, crowds) &&
				!slices.ContainsFunc(d.imagesOf(room)[1:], crowds) {
				d.join(middleOf(room))
				d.digRoom(room)
				left = walls()
			}
		}
	}
}

func middleOf(room image.Rectangle) grid.Point { return grid.Point(room.Min.Add(room.Max).Div(2)) }

func (d *dungeon) digRoom(room image.Rectangle) {
	d.dig(room)
	d.rooms = append(d.rooms, d.symmetry.Images(middleOf(room), d.terrain)...)
	d.outlines = append(d.outlines, d.imagesOf(room)...)
}

// imagesOf starts with the room itself.
func (d *dungeon) imagesOf(room image.Rectangle) (images []image.Rectangle) {
	for _, motion := range d.symmetry.Motions() {
		apply := func(p image.Point) grid.Point {
			return motion.Apply(grid.Point(p), d.terrain.Width, d.terrain.Height)
		}
		images = append(images, spanning(apply(room.Min), apply(room.Max.Sub(image.Pt(1, 1)))))
	}
	return images
}

// spanning is the smallest area that holds two tiles.
func spanning(a, b grid.Point) image.Rectangle {
	return image.Rect(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X)+1, max(a.Y, b.Y)+1)
}

func (d *dungeon) dig(area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			d.symmetry.Set(d.terrain, grid.Point{X: x, Y: y}, Floor)
		}
	}
}

// join digs a corridor to the nearest room, and now and then to the next nearest, which makes loops.
func (d *dungeon) join(from grid.Point) {
	slices.SortStableFunc(d.rooms, func(a, b grid.Point) int { return from.Steps(a) - from.Steps(b) })
	for _, to := range d.rooms[:min(1+d.random.IntN(3)/2, len(d.rooms))] {
		bend := grid.Point{X: from.X, Y: to.Y}
		if d.random.IntN(2) == 0 {
			bend = grid.Point{X: to.X, Y: from.Y}
		}
		for _, leg := range [...]image.Rectangle{spanning(from, bend), spanning(bend, to)} {
			leg.Min = leg.Min.Sub(image.Pt(1, 1)) // wide enough for two to pass
			d.dig(leg.Intersect(d.terrain.Bounds().Inset(1)))
		}
	}
}

// spawns lie far apart, in the middles of rooms while there are enough, and are one another's images where they can be.
func (d *dungeon) spawns(players int) (spawns []grid.Point) {
	sites := d.rooms
	if len(sites) < 2*players {
		sites = new(grid.Flood).Region(d.terrain, ground, d.terrain.Centre())
	}
	for len(spawns) < players {
		var best []grid.Point
		bestRoom := 0
		for _, site := range sites {
			images := d.symmetry.Images(site, d.terrain)
			if len(images) == 4 { // so that two players start in opposite corners
				images[1], images[2] = images[2], images[1]
			}
			if room := d.nearestSquared(site, slices.Concat(spawns, images[1:])); room > bestRoom {
				best, bestRoom = images, room
			}
		}
		if best == nil {
			return spawns
		}
		spawns = append(spawns, best...)
	}
	return spawns[:players]
}

// nearestSquared is the square of the distance to the nearest of some others.
func (d *dungeon) nearestSquared(site grid.Point, others []grid.Point) int {
	if len(others) == 0 {
		return 1 + site.DistanceSquared(d.terrain.Centre())
	}
	room := site.DistanceSquared(others[0])
	for _, other := range others {
		room = min(room, site.DistanceSquared(other))
	}
	return room
}
