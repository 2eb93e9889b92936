package gamemap

// A Format is a game's own kind of map file: a JSON object that need not name its game or a version.
type Format interface {
	// Claims reports whether an object that names no game is in this format.
	Claims(members []Note) bool
	// Read makes a map, without judging whether it can be played.
	Read(members []Note) (*Map, *Fault)
	// Write gives the members of a map's file. Read makes the same map of them.
	Write(*Map) []Note
}

// A Fault is why a file is not a map.
type Fault struct {
	// Key is the member at fault, and Element the index of a part of it, or -1.
	Key     string
	Element int
	Message string
}
