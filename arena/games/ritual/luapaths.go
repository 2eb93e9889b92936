package ritual

import (
	"slices"

	"grimoire/arena/botapi"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// foggedGround is the symbol, for a bot's searches, of ground that the fog has taken.
const foggedGround = 0

var luaPaths = &botapi.Paths{
	Directions: luaOrders.Directions,
	Tiles:      append(slices.Clone(info.Tiles), gameinfo.Tile{Symbol: foggedGround, Name: "fog"}),
	Open: func() *grid.TileSet {
		open := *ground
		open[foggedGround] = true
		return &open
	}(),
}

// knownGround is what step_to searches too.
func (w *luaWorld) knownGround(scripting.Call) botapi.Ground {
	return botapi.Ground{
		Width: w.known.Width, Height: w.known.Height,
		Me: func() []grid.Point { return []grid.Point{w.summoner.at} },
		Tile: func(p grid.Point) byte {
			symbol := w.known.At(p)
			if ground[symbol] && w.match.fogged(p) {
				return foggedGround
			}
			return symbol
		},
	}
}
