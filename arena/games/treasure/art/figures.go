package art

import (
	"strconv"

	"grimoire/arena/artwork"
	"grimoire/arena/games/treasure"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
	"grimoire/arena/timeline"
	drawings "grimoire/assets/art"
)

var (
	unladen = artwork.Figure{Sprite: sprites.ThreeViews("player").Picture}
	laden   = artwork.Figure{Sprite: sprites.ThreeViews("carrier").Picture}
	loot    = sprites.Still("treasure")
	// stashes are ever fuller. Each is shown from the number of treasures in stashFrom.
	stashes = [...]artwork.Figure{
		{Sprite: sprites.Still("stash-0").Picture}, {Sprite: sprites.Still("stash-1").Picture},
		{Sprite: sprites.Still("stash-2").Picture}, {Sprite: sprites.Still("stash-3").Picture},
	}
	stashFrom = [len(stashes)]int32{0, 1, 4, 10}
)

var figures = [...]artwork.Figure{
	treasure.KindPlayer: {
		Size: 1.4, Sprite: unladen.Sprite, ForEntity: playerFigure,
		Light: paint.Fade(paint.Hex(0xffc070), 0.26), Shine: 1.5,
	},
	treasure.KindStash: {
		Size: 1.25, Sprite: stashes[2].Sprite, ForEntity: stashFigure, Caption: countHoard, Prop: true,
	},
	treasure.KindTreasure: {Size: 0.95, Sprite: loot.Picture, Prop: true, Light: paint.Fade(gold, 0.4), Shine: 1},
}

func playerFigure(e *timeline.Entity) artwork.Figure {
	if e.Stats[treasure.StatCarrying] > 0 {
		return laden
	}
	return unladen
}

func stashFigure(e *timeline.Entity) artwork.Figure {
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

var sprites = sprite.Folder{Files: drawings.Sprites, Path: "treasure"}
