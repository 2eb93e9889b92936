package art

import (
	"image"
	"image/color"
	"strconv"
	"sync"

	"grimoire/arena/artwork"
	"grimoire/arena/games/treasure"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
	"grimoire/arena/timeline"
	drawings "grimoire/assets/art"
)

var (
	unladen, laden = walker("player"), walker("carrier")
	loot           = still("treasure")
	// stashes are ever fuller, each from so many treasures.
	stashes   = [...]artwork.Figure{still("stash-0"), still("stash-1"), still("stash-2"), still("stash-3")}
	stashFrom = [len(stashes)]int32{0, 1, 4, 10}
)

var figures = [...]artwork.Figure{
	treasure.KindPlayer: {
		Size: 1.4, Sprite: unladen.Sprite, Dressed: dressPlayer,
		Light: paint.Fade(paint.Hex(0xffc070), 0.26), Shine: 1.5,
	},
	treasure.KindStash: {
		Size: 1.25, Sprite: stashes[2].Sprite, Dressed: dressStash, Caption: countHoard, Prop: true,
	},
	treasure.KindTreasure: {Size: 0.95, Sprite: loot.Sprite, Prop: true, Light: paint.Fade(gold, 0.4), Shine: 1},
}

func dressPlayer(e *timeline.Entity) artwork.Figure {
	if e.Stats[treasure.StatCarrying] > 0 {
		return laden
	}
	return unladen
}

func dressStash(e *timeline.Entity) artwork.Figure {
	level := len(stashes) - 1
	for level > 0 && e.Stats[treasure.StatHoard] < stashFrom[level] {
		level--
	}
	return stashes[level]
}

func countHoard(e *timeline.Entity) string {
	if count := e.Stats[treasure.StatHoard]; count > 0 {
		return strconv.Itoa(int(count))
	}
	return ""
}

// load parses a drawing when it is first needed.
func load(name string) func() *sprite.Drawing {
	return sync.OnceValue(func() *sprite.Drawing { return sprite.MustLoad(drawings.Sprites, "treasure/"+name+".svg") })
}

func still(name string) artwork.Figure {
	drawing := load(name)
	return artwork.Figure{Sprite: func(team color.NRGBA, _ grid.Direction, side int) *image.RGBA {
		return drawing().Picture(sprite.Style{Side: side, Team: team, Outline: true})
	}}
}

func walker(name string) artwork.Figure {
	profile := load(name + "-side")
	views := [...]func() *sprite.Drawing{
		grid.Up: load(name + "-back"), grid.Down: load(name + "-front"), grid.Left: profile, grid.Right: profile,
	}
	return artwork.Figure{Sprite: func(team color.NRGBA, facing grid.Direction, side int) *image.RGBA {
		return views[facing]().Picture(sprite.Style{Side: side, Team: team, Mirror: facing == grid.Left, Outline: true})
	}}
}
