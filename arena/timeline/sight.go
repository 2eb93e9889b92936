package timeline

import (
	"grimoire/arena/grid"
)

// A Sight is what one seat, or one entity, can see of a scene.
type Sight interface {
	// Tile reports whether a tile is in view.
	Tile(grid.Point) bool
	// Entity reports whether an entity is seen; one on a tile in view may hide.
	Entity(*Entity) bool
	// Unseen returns what is known of a tile out of view: the symbol of a
	// Tile that hints at it, or 0 for nothing.
	Unseen(symbol byte) byte
}
