package treasure

import "grimoire/arena/grid"

// A View is all that one seat knows between two ticks. Its lists run row by row from the top left.
// Look reuses them, but they share no memory with the match, so a view may be read while the match goes on.
type View struct {
	// Tick is how many ticks have been played.
	Tick int
	You  PlayerView
	// Stash is the seat's own, wherever it is.
	Stash StashView
	// Tiles are the walls and floors in sight that are on the map.
	Tiles []TileView
	// Players are the others in sight.
	Players []PlayerView
	// Stashes are those in sight, the seat's own among them.
	Stashes []StashView
	// Items are the treasures on the ground in sight.
	Items []ItemView
	// Messages tell what befell the seat in the last tick.
	Messages []Message
}

// A PlayerView is a player as anyone in sight sees it.
type PlayerView struct {
	Seat          int
	Name          string
	At            grid.Point
	Health, Score int
	// InHand is NoTreasure unless the player carries one.
	InHand Treasure
}

// Carrying reports whether the player holds a treasure.
func (p *PlayerView) Carrying() bool { return p.InHand != NoTreasure }

// A StashView is a stash, with its owner's seat and name.
type StashView struct {
	Seat int
	Name string
	At   grid.Point
	Hoard
}

// A TileView is a wall or a floor.
type TileView struct {
	At   grid.Point
	Wall bool
}

// An ItemView is a treasure on the ground.
type ItemView struct {
	At       grid.Point
	Treasure Treasure
}

// A Message is a notice, or the error that says why an order did nothing.
type Message struct {
	Text  string
	Error bool
}

// The notices.
const (
	NoticeDied      = "You died :("
	NoticeKilled    = "You killed a player"
	NoticeHit       = "You were attacked"
	NoticePickedUp  = "You picked up a treasure"
	NoticeDeposited = "A treasure was added to your stash"
	NoticeRobbed    = "A treasure was stolen from your stash"
)

// Look fills in a seat's view, and reports whether the seat is taken. Once the lists have grown it allocates nothing.
func (m *Match) Look(seat int, v *View) bool {
	if !m.Seated(seat) {
		return false
	}
	me := m.seats[seat]
	v.Tick = m.played
	v.You = me.view()
	v.Stash = me.stashView()
	v.Messages = append(v.Messages[:0], me.messages...)
	v.Players = v.Players[:0]
	v.Stashes = v.Stashes[:0]
	v.Items = v.Items[:0]
	tiles := v.Tiles[:0]
	left, right := max(me.at.X-m.vision, 0), min(me.at.X+m.vision, m.terrain.Width-1)
	for y := max(me.at.Y-m.vision, 0); y <= min(me.at.Y+m.vision, m.terrain.Height-1); y++ {
		for x := left; x <= right; x++ {
			at := grid.Point{X: x, Y: y}
			i := m.terrain.Index(at)
			tiles = append(tiles, TileView{at, m.terrain.Tiles[i] == Wall})
			if c := &m.cells[i]; *c != (cell{}) {
				m.notice(v, c, at)
			}
		}
	}
	v.Tiles = tiles
	return true
}

func (m *Match) notice(v *View, c *cell, at grid.Point) {
	if other := m.holder(c.player); other != nil && other.seat != v.You.Seat {
		v.Players = append(v.Players, other.view())
	}
	if owner := m.holder(c.stash); owner != nil {
		v.Stashes = append(v.Stashes, owner.stashView())
	}
	if c.treasure != NoTreasure {
		v.Items = append(v.Items, ItemView{at, c.treasure})
	}
}

func (p *player) view() PlayerView {
	return PlayerView{p.seat, p.name, p.at, p.health, p.score, p.inHand}
}

func (p *player) stashView() StashView { return StashView{p.seat, p.name, p.home, p.hoard} }
