package live

import (
	"bytes"
	"encoding/json"

	"grimoire/arena/games/treasure"
	"grimoire/arena/grid"
)

// A tick writes the argument of the tick event: the rulebook's fields, and those that
// the original server sent besides. It reuses its memory from one guest to the next.
type tick struct {
	Messages []message `json:"messages"`
	You      you       `json:"you"`
	Tiles    []tile    `json:"tiles"`
	Players  []player  `json:"nearby_players"`
	Stashes  []stash   `json:"nearby_stashes"`
	Items    []item    `json:"nearby_items"`

	// countsOnly leaves out which treasures lie in stashes, which Lua is not told.
	countsOnly bool
	terrain    []terrain
	text       bytes.Buffer
}

type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// A tile is a terrain, an item, a stash or a player.
type tile interface{ isTile() }

func (*terrain) isTile() {}
func (item) isTile()     {}
func (stash) isTile()    {}
func (player) isTile()   {}

type message struct {
	Notice string `json:"notice,omitempty"`
	Error  string `json:"error,omitempty"`
}

type terrain struct {
	point
	Type string `json:"type"`
}

type item struct {
	IsItem     bool   `json:"is_item"`
	IsTreasure bool   `json:"is_treasure"`
	Type       string `json:"type"`
	Name       string `json:"name"`
	point
}

type hoard struct {
	point
	Treasures []item `json:"treasures"`
}

type stash struct {
	hoard
	Type  string `json:"type"`
	Name  string `json:"name"`
	Count int    `json:"treasure"`
}

type person struct {
	Name     string `json:"name"`
	Health   int    `json:"health"`
	Score    int    `json:"score"`
	Carrying bool   `json:"carrying_treasure"`
	InHand   *item  `json:"item_in_hand"`
	Position point  `json:"position"`
}

type you struct {
	person
	Stash         hoard `json:"stash"`
	StashLocation point `json:"stash_location"`
}

type player struct {
	person
	// Bots tell their own player by its lack of x and y.
	*point
	Type  string `json:"type"`
	Carry bool   `json:"carry_treasure"`
}

func newItem(t treasure.Treasure, at grid.Point) item {
	return item{true, true, "treasure", t.Name(), point(at)}
}

func (t *tick) newHoard(s *treasure.StashView) hoard {
	if t.countsOnly {
		return hoard{point(s.At), []item{}}
	}
	h := hoard{point(s.At), make([]item, len(s.Treasures()))}
	for i, held := range s.Treasures() {
		h.Treasures[i] = newItem(held, s.At)
	}
	return h
}

func newPlayer(p *treasure.PlayerView, at *point) player {
	seen := person{p.Name, p.Health, p.Score, p.Carrying(), nil, point(p.At)}
	if p.Carrying() {
		seen.InHand = new(newItem(p.InHand, p.At))
	}
	return player{seen, at, "player", p.Carrying()}
}

// encode returns text that lasts until the next call.
func (t *tick) encode(v *treasure.View) json.RawMessage {
	t.fill(v)
	t.text.Reset()
	_ = json.NewEncoder(&t.text).Encode(t) // these types always can be
	return bytes.TrimSpace(t.text.Bytes())
}

func (t *tick) fill(v *treasure.View) {
	me := newPlayer(&v.You, nil)
	t.You = you{me.person, t.newHoard(&v.Stash), point(v.Stash.At)}
	t.Messages = []message{}
	t.Tiles = t.Tiles[:0]
	t.Players = []player{}
	t.Stashes = []stash{}
	t.Items = []item{}
	for _, m := range v.Messages {
		if m.Error {
			t.Messages = append(t.Messages, message{Error: m.Text})
		} else {
			t.Messages = append(t.Messages, message{Notice: m.Text})
		}
	}
	t.addTerrain(v.Tiles)
	for _, i := range v.Items {
		seen := newItem(i.Treasure, i.At)
		t.Items = append(t.Items, seen)
		t.Tiles = append(t.Tiles, seen)
	}
	for i := range v.Stashes {
		s := &v.Stashes[i]
		seen := stash{t.newHoard(s), "stash", s.Name, s.Count}
		t.Tiles = append(t.Tiles, seen)
		if s.Seat != v.You.Seat {
			t.Stashes = append(t.Stashes, seen)
		}
	}
	for _, p := range v.Players {
		seen := newPlayer(&p, new(point(p.At)))
		t.Players = append(t.Players, seen)
		t.Tiles = append(t.Tiles, seen)
	}
	t.Tiles = append(t.Tiles, me)
}

func (t *tick) addTerrain(tiles []treasure.TileView) {
	t.terrain = t.terrain[:0]
	for _, seen := range tiles {
		kind := "floor"
		if seen.Wall {
			kind = "wall"
		}
		t.terrain = append(t.terrain, terrain{point(seen.At), kind})
	}
	for i := range t.terrain {
		t.Tiles = append(t.Tiles, &t.terrain[i])
	}
}
