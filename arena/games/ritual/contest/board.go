package contest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

const (
	mapType   = "fullMap"
	notReplay = `not a replay: the contest's start with an object of "type": "` + mapType + `"`
	// longestText bounds a name or an id.
	longestText = 64
)

var info = ritual.Rules{}.Info()

// tiles is indexed by the contest's codes. The last two are unseen ground and liquid, in a map that a bot was sent.
var tiles = []byte{ritual.Desert, ritual.Mountain, ritual.Water, ritual.Bush, ritual.Lava, ritual.Desert, ritual.Water}

// A piece is an entity on the opening map.
type piece struct {
	Type, ID, Name string
	Life, Mana     *float64
	at             grid.Point
}

type cell struct {
	Background *float64
	Entity     *piece
}

func (f *file) readMap(element json.RawMessage, offset int) error {
	if widest(element) > info.MaxSide {
		return f.fail(offset, "the map's width and height: it lists more than %d in a row", info.MaxSide)
	}
	var stored struct {
		Type          string
		Width, Height *float64
		Map           [][]cell // by column
	}
	err := json.Unmarshal(element, &stored)
	f.mapOffset = offset
	if stored.Type != mapType {
		return f.fail(offset, notReplay)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		mismatch.Offset += int64(offset)
		return source.JSONError(f.name, f.text, mismatch)
	}
	width, _ := source.Whole(stored.Width)
	height, _ := source.Whole(stored.Height)
	if err := cmp.Or(err, info.CheckSide(width), info.CheckSide(height)); err != nil {
		return f.fail(offset, "the map's width and height: %v", err)
	}
	if len(stored.Map) != width {
		return f.fail(offset, "the map is %d wide, but has %s", width, wording.Count(len(stored.Map), "column"))
	}
	f.terrain = grid.New(width, height, ritual.Desert)
	for x, column := range stored.Map {
		if len(column) != height {
			return f.fail(offset, "the map is %d high, but column %d has %s", height, x,
				wording.Count(len(column), "tile"))
		}
		for y, c := range column {
			if err := f.readCell(c, grid.Point{X: x, Y: y}); err != nil {
				return f.fail(offset, "tile (%d, %d): %v", x, y, err)
			}
		}
	}
	return nil
}

func (f *file) readCell(c cell, at grid.Point) error {
	code, isWhole := source.Whole(c.Background)
	if !isWhole || code < 0 || code >= len(tiles) {
		return fmt.Errorf(`"background" must be a number from 0 to %d`, len(tiles)-1)
	}
	f.terrain.Set(at, tiles[code])
	switch {
	case c.Entity == nil || c.Entity.Type != "summoner":
	case len(f.summoners) == info.MaxSeats:
		return info.CheckSeats(info.MaxSeats + 1)
	case f.seatOf(c.Entity.ID) >= 0:
		return fmt.Errorf("two summoners have the id %q", wording.Clip(c.Entity.ID, longestText))
	default:
		c.Entity.at = at
		f.summoners = append(f.summoners, *c.Entity)
	}
	return nil
}

func (f *file) seatOf(id string) int {
	return slices.IndexFunc(f.summoners, func(p piece) bool { return p.ID == id })
}

// orderByTurns seats the summoners in the order in which they are seen to act within a tick.
func (f *file) orderByTurns() {
	type pair struct{ earlier, later string }
	precedes := map[pair]bool{}
	var acted []string
	for i, e := range f.events {
		pushed := i > 0 && f.events[i-1].kind == usedAbility && f.events[i-1].text == push
		acts := e.kind == moved && !pushed || e.kind == usedAbility || e.kind == spentMana || e.kind == gainedMana
		if e.kind == ticked {
			acted = acted[:0]
		} else if acts && f.seatOf(e.subject) >= 0 && !slices.Contains(acted, e.subject) {
			for _, earlier := range acted {
				precedes[pair{earlier, e.subject}] = true
			}
			acted = append(acted, e.subject)
		}
	}
	for seat := range f.summoners {
		rest := f.summoners[seat:]
		first := max(0, slices.IndexFunc(rest, func(p piece) bool {
			return !slices.ContainsFunc(rest, func(other piece) bool { return precedes[pair{other.ID, p.ID}] })
		}))
		rest[0], rest[first] = rest[first], rest[0]
	}
}

func (f *file) startingMap() *gamemap.Map {
	m := &gamemap.Map{Game: info.Name, Terrain: f.terrain}
	for _, summoner := range f.summoners {
		m.Spawns = append(m.Spawns, summoner.at)
	}
	return m
}

func (f *file) setup() *arena.Setup {
	setup := &arena.Setup{Map: f.startingMap(), Settings: maps.Clone(usual)}
	for seat, summoner := range f.summoners {
		name := wording.Clip(strings.Join(strings.Fields(summoner.Name), " "), longestText)
		setup.Bots = append(setup.Bots, botcode.Bot{Name: cmp.Or(name, fmt.Sprint("summoner ", seat+1))})
	}
	return setup
}
