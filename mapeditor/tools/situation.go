package tools

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/situation"
)

// Staging is what a situation has besides its terrain. It is empty in a map's document.
type Staging struct {
	// Situation has no terrain: see Snapshot. Each edit replaces it, so undo steps can share it.
	Situation *situation.Situation
	// Chosen is the index of the selected entity, or -1.
	Chosen int
}

// NewSituation starts editing a situation, with the Mark tool in hand. open reads a seat's bot, or stands in for it.
func NewSituation(s *situation.Situation, open func(name string) botcode.Bot) *Hand {
	info := *s.Game.Info()
	info.Tiles = slices.Concat(info.Tiles, info.PlayTiles)
	d := &Document{Info: &info, Map: &gamemap.Map{Game: info.Name}, rules: formCache{open: open}}
	d.take(s)
	h := NewHand(d)
	h.Tool = Mark
	return h
}

func (d *Document) take(s *situation.Situation) {
	rest := *s
	rest.Terrain = nil
	if rest.Settings == nil {
		rest.Settings = arena.Settings{}
	}
	d.Map.Terrain = s.Terrain.Clone()
	d.Staging = Staging{Situation: &rest, Chosen: -1}
}

// ReplaceSituation makes the document another situation, as one step.
func (d *Document) ReplaceSituation(s *situation.Situation) { d.edit(func() { d.take(s) }) }

// Snapshot is the whole situation. Later edits leave it alone, and the caller must not change it.
func (d *Document) Snapshot() *situation.Situation {
	s := *d.Situation
	s.Terrain = d.Map.Terrain.Clone()
	return &s
}

// A formCache spares reading the bots for each edit.
type formCache struct {
	open func(name string) botcode.Bot
	form *position.Form
	// of is all that the form was made from.
	of string
}

// Form says what the situation may hold, with its present bots and settings. It is the same one until they change.
func (d *Document) Form() *position.Form {
	s := *d.Situation
	s.Terrain = d.Map.Terrain
	if of := fmt.Sprintf("%q %v %v", s.Bots, s.Settings, s.Terrain.Bounds()); of != d.rules.of {
		var bots []botcode.Bot
		for _, name := range s.Bots {
			bots = append(bots, d.rules.open(name))
		}
		setup := s.SetupWith(bots)
		d.rules.form = s.Game.Abilities().Situations.Form(&setup)
		d.rules.of = of
	}
	return d.rules.form
}

// ForgetForm makes Form read the bots again.
func (d *Document) ForgetForm() { d.rules.of = "" }

// restage changes a copy of the situation, within the open step. Its Values are still shared: replace them, by With.
func (d *Document) restage(change func(*situation.Situation)) {
	s, p := *d.Situation, *d.Situation.Position
	p.Entities = slices.Clone(p.Entities)
	p.Seats = slices.Clone(p.Seats)
	s.Position = &p
	s.Bots = slices.Clone(s.Bots)
	s.Settings = maps.Clone(s.Settings)
	change(&s)
	d.Situation = &s
	d.Revision++
}

// Amend changes a copy of the situation, as one step. Its Values are still shared: replace them, by With.
// Changes in a row that name the same topic, such as the keys typed in one field, are undone together.
func (d *Document) Amend(topic string, change func(*situation.Situation)) {
	d.commit()
	last := d.history.Last()
	if topic != "" && last != nil && last.topic == topic && d.history.Modified() && !d.history.CanRedo() {
		d.restage(change)
		last.stagingAfter = d.Staging
		return
	}
	d.edit(func() {
		d.open.topic = topic
		d.restage(change)
	})
}

// With returns a copy of some values in which a key holds some JSON, or is absent if that is empty.
func With(values position.Values, key, json string) position.Values {
	changed := position.Values{}
	maps.Copy(changed, values)
	changed[key] = json
	if json == "" {
		delete(changed, key)
	}
	return changed
}

// Grain is how many of the positions at which entities stand lie along a tile's side.
func (d *Document) Grain() int {
	if d.Situation == nil {
		return 1
	}
	return max(d.Info.Grain, 1)
}

// TileOf is the tile under a position, which may be off the map.
func (d *Document) TileOf(at grid.Point) grid.Point {
	grain := d.Grain()
	floor := func(n int) int { return (n - (n%grain+grain)%grain) / grain }
	return grid.Point{X: floor(at.X), Y: floor(at.Y)}
}

// MiddleOf is the position in the middle of a tile.
func (d *Document) MiddleOf(tile grid.Point) grid.Point {
	grain := d.Grain()
	return grid.Point{X: tile.X*grain + grain/2, Y: tile.Y*grain + grain/2}
}

// carryEntities takes the entities on some tiles through a motion to another corner. Any that fall off are dropped.
func (d *Document) carryEntities(area image.Rectangle, corner grid.Point, motion grid.Motion) {
	if d.Situation == nil {
		return
	}
	grain, form := d.Grain(), d.Form()
	move := func(at grid.Point) grid.Point {
		within := at.Add(grid.Point(area.Min.Mul(-grain)))
		return motion.Apply(within, area.Dx()*grain, area.Dy()*grain).Add(grid.Point(image.Point(corner).Mul(grain)))
	}
	var fallen []int
	d.restage(func(s *situation.Situation) {
		for i := range s.Position.Entities {
			e := &s.Position.Entities[i]
			if !image.Point(d.TileOf(e.At)).In(area) {
				continue
			}
			if facing, isKnown := facingOf(e, form); isKnown {
				if turned := move(e.At).Facing(move(e.At.Step(facing)), facing); turned != facing {
					e.Values = With(e.Values, position.Facing.Key, position.Encode(turned.String()))
				}
			}
			e.At = move(e.At)
			if !d.Map.Terrain.Contains(d.TileOf(e.At)) {
				fallen = append(fallen, i)
			}
		}
	})
	d.dropEntities(func(index int) bool {
		_, found := slices.BinarySearch(fallen, index)
		return found
	})
}

// facingOf is not known for an entity that faces no way, or whose game works that out.
func facingOf(e *position.Entity, form *position.Form) (facing grid.Direction, isKnown bool) {
	field, _ := position.Find(form.Kinds[e.Kind].Fields, position.Facing.Key)
	values := position.Values{field.Key: cmp.Or(e.Values[field.Key], field.Default)}
	index := values.Word(field.Key, grid.DirectionNames)
	return grid.Direction(max(index, 0)), index >= 0
}

// dropEntities removes some within the open step. The selection follows its entity.
func (d *Document) dropEntities(drops func(index int) bool) {
	d.restage(func(s *situation.Situation) {
		kept, chosen := s.Position.Entities[:0], -1
		for i, e := range s.Position.Entities {
			if drops(i) {
				continue
			}
			if i == d.Chosen {
				chosen = len(kept)
			}
			kept = append(kept, e)
		}
		s.Position.Entities = kept
		d.Chosen = chosen
	})
}

// SetGround replaces a situation's terrain. Each entity keeps its place if it can be walked on, and otherwise takes
// the nearest free one that can.
func (d *Document) SetGround(terrain *grid.Grid) {
	walkable, taken := d.Situation.Game.Walkable(), map[grid.Point]bool{}
	fits := func(tile grid.Point) bool { return terrain.Contains(tile) && walkable[terrain.At(tile)] }
	for _, e := range d.Situation.Position.Entities {
		taken[d.TileOf(e.At)] = true
	}
	nearest := func(wanted grid.Point) grid.Point {
		best, least := wanted, -1
		for i := range terrain.Tiles {
			tile := terrain.Point(i)
			if far := tile.DistanceSquared(wanted); (least < 0 || far < least) && fits(tile) && !taken[tile] {
				best, least = tile, far
			}
		}
		taken[best] = true
		return best
	}
	d.edit(func() {
		d.Map.Terrain = terrain.Clone()
		d.restage(func(s *situation.Situation) {
			for i, e := range s.Position.Entities {
				if !fits(d.TileOf(e.At)) {
					s.Position.Entities[i].At = d.MiddleOf(nearest(d.TileOf(e.At)))
				}
			}
		})
	})
}

// RemoveSeat takes away a seat with all that it owns. The later seats move up.
func (d *Document) RemoveSeat(seat int) {
	d.edit(func() {
		entities, before := d.Situation.Position.Entities, d.Form()
		d.dropEntities(func(i int) bool { return entities[i].Seat == seat && !d.Info.Kinds[entities[i].Kind].Neutral })
		d.restage(func(s *situation.Situation) { s.Bots = slices.Delete(s.Bots, seat, seat+1) })
		after := d.Form()
		d.restage(func(s *situation.Situation) {
			if seat < len(s.Position.Seats) {
				s.Position.Seats = slices.Delete(s.Position.Seats, seat, seat+1)
			}
			for i := range s.Position.Entities {
				e := &s.Position.Entities[i]
				if e.Seat >= max(seat, 1) {
					e.Seat--
				}
				e.Values = renumbered(e.Values, before.Kinds[e.Kind].Fields, after.Kinds[e.Kind].Fields,
					seat, len(s.Bots))
			}
		})
	})
}

// renumbered follows a seat's removal in the values that name a seat, which are those whose range it shortens.
func renumbered(values position.Values, before, after []position.Field, removed, seatsLeft int) position.Values {
	for _, field := range after {
		if old, _ := position.Find(before, field.Key); old.Max != field.Max+1 || !values.Has(field.Key) {
			continue
		}
		first := field.Max - (seatsLeft - 1)
		if seat := values.Whole(field.Key) - first; seat == removed {
			values = With(values, field.Key, "")
		} else if seat > removed {
			values = With(values, field.Key, position.Encode(first+seat-1))
		}
	}
	return values
}
