package arena

// Info is a game's vocabulary. Events refer to its kinds, stats and effects by
// index, and replays store those, so each list only ever grows at its end.
type Info struct {
	// Name is what files and the command line call the game; Title is for people.
	Name, Title string
	// Rules changes whenever the same orders could lead to different events.
	Rules              int
	MinSeats, MaxSeats int
	// MaxSide is the longest side of a map; DefaultSide is that of a generated one.
	MaxSide, DefaultSide int
	// Zone is what the deadly outer rings are called, if the game has them.
	Zone    string
	Tiles   []Tile
	Kinds   []Kind
	Stats   []Stat
	Effects []Effect
}

// A Tile is one kind of terrain.
type Tile struct {
	Symbol byte
	Name   string
	About  string
}

// A Kind is one kind of entity.
type Kind struct {
	Name  string
	About string
	// Leader marks the entity that stands for its seat: its stats are the seat's.
	Leader bool
	// Flies lifts the entity off the ground when it is drawn.
	Flies bool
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
}

// An Effect is something that an entity or the world does.
type Effect struct {
	Name string
	// Sentence tells it, with {actor}, {target} and {value} filled in.
	Sentence string
}

// Tile returns the terrain that a symbol stands for.
func (info *Info) Tile(symbol byte) (Tile, bool) {
	for _, tile := range info.Tiles {
		if tile.Symbol == symbol {
			return tile, true
		}
	}
	return Tile{}, false
}
