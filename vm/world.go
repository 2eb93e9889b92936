package vm

// A World is what a running program can ask and tell.
type World interface {
	// Tile describes a tile as the minion sees it. It returns false for one off the map.
	Tile(x, y int32) (Tile, bool)
	// Self describes the minion.
	Self() Self
	// Log receives what the Log instruction on a line wrote. An array in the
	// value may change afterward.
	Log(line int, value Value)
}

// A Tile is the answer to GetTileInformation.
type Tile struct {
	Terrain int32
	Fog     bool
	// Occupant is nil if no entity is seen.
	Occupant *Occupant
}

// An Occupant is an entity as programs see it.
type Occupant struct {
	Kind, Life int32
	ID         string
	// Owner is empty for an entity that has none.
	Owner string
}

// Self is the answer to GetOwnInformation.
type Self struct{ X, Y, Life, Uses int32 }
