package timeline

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
)

// A Scene is a match as a tick begins, built from events alone.
type Scene struct {
	// Tick is the tick about to be played, and so the number already played.
	Tick    int
	Terrain *grid.Grid
	// Grain is Info.Grain for a match, and 0 for a picture of a map.
	Grain int
	// Zone is how many outer rings of the board are deadly.
	Zone int
	// Entities is in order of ID.
	Entities []Entity
	Seats    []event.SeatState
}

// An Entity is something on the board.
type Entity struct {
	ID     event.ID
	Kind   int
	Seat   int
	At     grid.Point
	Facing grid.Direction
	// Born is the tick in which it appeared, or -1 if it was there at the start.
	Born int
	// Program is the file that it runs, if any.
	Program string
	// PublicID is the id by which bots know it.
	PublicID string
	// Shape is empty for one that fills a single square: see Squares.
	Shape string
	// Stats and Limits follow Info.Stats. A limit of 0 means it lacks the stat.
	Stats, Limits [gameinfo.MaxStats]int32
}

// EachStat yields the stats that the entity has.
func (e *Entity) EachStat(info *gameinfo.Info) iter.Seq2[gameinfo.Stat, event.Gauge] {
	return func(yield func(gameinfo.Stat, event.Gauge) bool) {
		for i, stat := range info.Stats {
			if e.Limits[i] > 0 && !yield(stat, event.Gauge{Value: int(e.Stats[i]), Limit: int(e.Limits[i])}) {
				return
			}
		}
	}
}

// Entity returns the entity with an ID, or nil if it is not on the board.
func (s *Scene) Entity(id event.ID) *Entity {
	if i, found := s.find(id); found {
		return &s.Entities[i]
	}
	return nil
}

// EntityAt returns the entity on a tile, or nil.
func (s *Scene) EntityAt(p grid.Point) *Entity {
	if i := slices.IndexFunc(s.Entities, func(e Entity) bool { return e.Reach(p) == 0 }); i >= 0 {
		return &s.Entities[i]
	}
	return nil
}

// Leader returns the entity that stands for a seat, or nil. In a game without leaders that is its first unit.
func (s *Scene) Leader(info *gameinfo.Info, seat int) *Entity {
	for i := range s.Entities {
		if e := &s.Entities[i]; e.Seat == seat && info.Embodies(e.Kind) {
			return e
		}
	}
	return nil
}

// Holds reports whether an entity could stand at a position.
func (s *Scene) Holds(p grid.Point) bool {
	return p.X >= 0 && p.Y >= 0 && s.Terrain.Contains(s.TileOf(p))
}

// Size is the board's, in the units of positions.
func (s *Scene) Size() (width, height int) {
	return s.Terrain.Width * max(s.Grain, 1), s.Terrain.Height * max(s.Grain, 1)
}

// TileOf is the tile under a position.
func (s *Scene) TileOf(p grid.Point) grid.Point {
	if s.Grain > 1 {
		return grid.Point{X: p.X / s.Grain, Y: p.Y / s.Grain}
	}
	return p
}

// InZone reports whether a tile lies in the deadly outer rings.
func (s *Scene) InZone(p grid.Point) bool { return s.Terrain.Ring(p) < s.Zone }

func (s *Scene) find(id event.ID) (int, bool) {
	low, high := 0, len(s.Entities)
	for low < high {
		middle := (low + high) / 2
		switch cmp.Compare(s.Entities[middle].ID, id) {
		case 0:
			return middle, true
		case -1:
			low = middle + 1
		default:
			high = middle
		}
	}
	return low, false
}

// copyFrom takes all of another scene but its terrain, which is too large to copy often.
func (s *Scene) copyFrom(other *Scene) {
	s.Tick = other.Tick
	s.Zone = other.Zone
	s.Grain = other.Grain
	s.Entities = append(s.Entities[:0], other.Entities...)
	s.Seats = append(s.Seats[:0], other.Seats...)
}

// check refuses an event that apply, or anything that draws, could not handle.
func (s *Scene) check(e *event.Event, info *gameinfo.Info) error {
	if e.Seat < 0 || e.Seat >= len(s.Seats) {
		return errors.New("an event names a seat that is not in the match")
	}
	if e.Type != event.Marked && (!s.Holds(e.At) || !s.Holds(e.To)) {
		return errors.New("an event lies off the map")
	}
	within := func(n, count int) bool { return n >= 0 && n < count }
	valid := true
	switch e.Type {
	case event.Spawned:
		newest := len(s.Entities) == 0 || s.Entities[len(s.Entities)-1].ID < e.Entity
		valid = newest && within(e.Code, len(info.Kinds)) && within(e.Value, len(grid.DirectionNames))
	case event.Moved, event.Removed:
		valid = s.Entity(e.Entity) != nil
	case event.StatSet, event.LimitSet:
		valid = s.Entity(e.Entity) != nil && within(e.Code, len(info.Stats))
	case event.Shaped:
		valid = s.Entity(e.Entity) != nil && len(e.Text) <= 2*event.MaxShapeSquares
	case event.Marched:
		return s.checkMarch(e)
	case event.TileSet:
		_, known := info.Tile(byte(e.Code))
		valid = known && within(e.Code, 256) && s.Terrain.Contains(e.At)
	case event.ZoneSet:
		valid = within(e.Value, info.MaxSide)
	case event.Acted:
		valid = within(e.Code, len(info.Effects))
	case event.TallySet, event.TallyLimitSet:
		valid = within(e.Code, len(info.Tallies))
	case event.Placed:
		valid = within(e.Value-1, len(s.Seats))
	default:
	}
	if !valid {
		return errors.New("an event does not fit the ones before it")
	}
	return nil
}

// apply carries out a checked event, unless it changes terrain: see Playhead.
func (s *Scene) apply(e *event.Event) {
	switch e.Type {
	case event.Spawned:
		s.Entities = append(s.Entities, Entity{
			ID: e.Entity, Kind: e.Code, Seat: e.Seat, At: e.At, Facing: grid.Direction(e.Value),
			Born: s.Tick, Program: e.Place.File, PublicID: e.Text,
		})
	case event.Moved:
		entity := s.Entity(e.Entity)
		if e.Code == event.Stepped {
			entity.Facing = entity.At.Facing(e.At, entity.Facing)
		}
		entity.At = e.At
	case event.StatSet:
		s.Entity(e.Entity).Stats[e.Code] = int32(e.Value)
	case event.LimitSet:
		s.Entity(e.Entity).Limits[e.Code] = int32(e.Value)
	case event.Shaped:
		s.Entity(e.Entity).Shape = e.Text
	case event.Marched:
		for entity, direction := range s.marchers(e) {
			entity.At = entity.At.Step(direction)
		}
	case event.Removed:
		i, _ := s.find(e.Entity)
		s.Entities = slices.Delete(s.Entities, i, i+1)
	case event.ZoneSet:
		s.Zone = e.Value
	default:
		s.Seats[e.Seat].Apply(e)
	}
}
