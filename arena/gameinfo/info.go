// Package gameinfo is a game's vocabulary: its tiles, kinds of entity, stats and effects, and its limits.
//
// Each game has one [Info]. It is plain data, from which the tools show and check a game without knowing its rules.
// What every game must fill in comes first, and what only some need is grouped as options. Optional behaviour,
// as against data, is in arena.Abilities.
package gameinfo

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"grimoire/arena/grid"
	"grimoire/assets/wording"
)

// Info is what every game says of itself. Events refer to its kinds, stats and effects by
// index, and replays store those, so each list only ever grows at its end.
type Info struct {
	// Name is what files and the command line call the game; Title is for people.
	Name, Title string
	// About says in a sentence what the game is.
	About string
	// Starter is the bundled bot that a new one is copied from.
	Starter string
	// Rules is the version of the rules, from 1. It changes whenever the same orders could lead to different events.
	Rules              int
	MinSeats, MaxSeats int
	// MaxSide is the longest side of a map; DefaultSide is that of a generated one.
	MaxSide, DefaultSide int
	// Symmetry is that of a generated map, unless another is asked for. The zero value stands for the fullest.
	Symmetry grid.Symmetry
	// Tiles starts with the ground, which an eraser leaves.
	Tiles []Tile
	// Markers starts with the spawn.
	Markers []Marker
	Kinds   []Kind
	Stats   []Stat
	Effects []Effect

	// A game may leave out each of these groups: the zero value is the usual.
	BoardOptions
	DisplayOptions
	BotOptions
	ExplainOptions
}

// BoardOptions say how a game's board differs from plain tiles with one spawn for each seat.
type BoardOptions struct {
	// Grain is how many squares lie along a tile's side, if entities stand on a finer grid than the map's.
	// Positions in events are then in squares, and those in maps still in tiles.
	Grain int
	// Zone is what the deadly outer rings are called, if the game has them.
	Zone string
	// PlayTiles arise only in a match, so no map has them.
	PlayTiles []Tile
	// Teams says that there is a kind of marker for each seat, which places all of that seat's units.
	Teams bool
}

// DisplayOptions say how a game's matches are shown.
type DisplayOptions struct {
	// Pace is the ticks a second at which a match is watched.
	Pace int
	// Charts names the points, if the timeline is to chart those and not life.
	Charts string
	// Tallies are shown in the standings. There are at most MaxTallies.
	Tallies []Tally
}

// TicksPerSecond is the Pace, or else the usual one, which is slow enough to read a damage number.
func (o *DisplayOptions) TicksPerSecond() int {
	if o.Pace == 0 {
		return 5
	}
	return o.Pace
}

// BotOptions say what a game allows its bots.
type BotOptions struct {
	// OrderBytes limits the length of all of one seat's orders in a match.
	OrderBytes int
	// Sockets says that outside bots may play over ws://.
	Sockets bool
	// MoveTimeout is the milliseconds that an outside bot has for a reply, unless a setting says otherwise.
	MoveTimeout int
	// EqualMeans holds a NAME=VALUE for each setting that must change for all bots to have the same means.
	// What is set up in the window starts with these. The settings' own defaults stay, since scripts rely on them.
	EqualMeans []string
}

// A Tile is one kind of terrain.
type Tile struct {
	Symbol byte
	Name   string
	About  string
	// Density is how much of a generated map it usually covers, in thousandths.
	Density int
	// Was is, for one of the PlayTiles, the tile of the map that it comes from.
	Was byte
}

// A Marker is one kind of point on a map. Map files list them under the name plus "s".
type Marker struct {
	Name string
	// Kind is the entity that stands for it in a picture of the map.
	Kind int
	// Most is how many a map may have.
	Most int
}

// A Kind is one kind of entity.
type Kind struct {
	Name  string
	About string
	// Leader marks the entity that stands for its seat: its stats are the seat's.
	Leader bool
	// Neutral marks a thing that is nobody's, whatever seat its events name.
	Neutral bool
	// Named calls each such entity by its id, not its kind. Quiet keeps its coming and going out of the story.
	Named, Quiet bool
	// Flies lifts the entity off the ground when it is drawn.
	Flies bool
	// Numbered puts the id by which bots know it into its name.
	Numbered bool
}

// MaxStats is how many stats a game may have. The first is always life.
const MaxStats = 6

// A Stat is a number that entities may have.
type Stat struct {
	Name string
	// Bar draws the stat as a bar on the board and in the standings.
	Bar bool
	// Internal marks a measure of a program, which has no bearing on play.
	Internal bool
	// Seat marks one that names a seat, counted from 1, or none with 0.
	Seat bool
}

// MaxTallies is how many tallies a game may have.
const MaxTallies = 4

// A Tally is a number that a whole seat has. The first is drawn as a bar in the standings.
type Tally struct{ Name string }

// An Effect is something that an entity or the world does.
type Effect struct {
	Name string
	// Sentence tells it, with {actor}, its {seat}, {target} and {value} filled in.
	Sentence string
	// Quiet keeps it out of the story. With a sentence, it is still in the story of a seat that it involves.
	Quiet bool
}

// Tile returns the terrain that a symbol stands for.
func (info *Info) Tile(symbol byte) (Tile, bool) {
	for _, tiles := range [...][]Tile{info.Tiles, info.PlayTiles} {
		for _, tile := range tiles {
			if tile.Symbol == symbol {
				return tile, true
			}
		}
	}
	return Tile{}, false
}

// OpenGround is a terrain of the usual size, all of the first tile.
func (info *Info) OpenGround() *grid.Grid {
	return grid.New(info.DefaultSide, info.DefaultSide, info.Tiles[0].Symbol)
}

// Embodies reports whether a kind of entity stands for its seat: a leader does, or any unit in a game without leaders.
func (info *Info) Embodies(kind int) bool {
	return info.Kinds[kind].Leader ||
		!info.Kinds[kind].Neutral && !slices.ContainsFunc(info.Kinds, func(k Kind) bool { return k.Leader })
}

// CheckRow checks one row of a map's tiles. With an error it returns the column at fault, or -1 for the whole row.
func (info *Info) CheckRow(rows []string, y int) (x int, err error) {
	var tiles grid.TileSet
	var legend []string
	for _, tile := range info.Tiles {
		tiles[tile.Symbol] = true
		legend = append(legend, string(tile.Symbol)+" "+tile.Name)
	}
	row := rows[y]
	x = slices.IndexFunc([]byte(row), func(symbol byte) bool { return !tiles[symbol] })
	if x >= 0 {
		symbol, _ := utf8.DecodeRuneInString(row[x:])
		return x, fmt.Errorf("row %d, column %d: %s is not a tile; use %s", y, x, wording.NameCharacter(symbol),
			strings.Join(legend, ", "))
	}
	if len(row) != len(rows[0]) {
		return -1, fmt.Errorf("row %d has %s, but row 0 has %d", y, wording.Count(len(row), "tile"), len(rows[0]))
	}
	return -1, nil
}

// CheckSide reports whether a map may have a side so long.
func (info *Info) CheckSide(side int) error {
	if side < MinSide || side > info.MaxSide {
		return fmt.Errorf("a side must be from %d to %d tiles, not %d", MinSide, info.MaxSide, side)
	}
	return nil
}

// CheckSeats reports whether the game can be played by so many.
func (info *Info) CheckSeats(seats int) error {
	if seats < info.MinSeats || seats > info.MaxSeats {
		if info.MinSeats == info.MaxSeats {
			return fmt.Errorf("%s takes %d players, not %d", info.Title, info.MinSeats, seats)
		}
		return fmt.Errorf("%s takes %d to %d players, not %d", info.Title, info.MinSeats, info.MaxSeats, seats)
	}
	return nil
}

// MinSide is the shortest side of a map.
const MinSide = 2

// IsDetail reports whether the effect is told only in the story of one seat.
func (e Effect) IsDetail() bool { return e.Quiet && e.Sentence != "" }
