package art

import (
	"image"
	"image/color"

	"grimoire/arena/artwork"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/render/sprite"
)

var figures = [...]artwork.Figure{
	ritual.Summoner:  figure(1.5, threeViews("summoner")),
	ritual.Dragon:    figure(1.35, inProfile("dragon", 20)),
	ritual.Mole:      figure(1.05, inProfile("mole", 5)),
	ritual.Cat:       figure(1.1, inProfile("cat", 10)),
	ritual.Spectre:   figure(1.1, inProfile("spectre", 14)),
	ritual.Arrow:     figure(1.05, inProfile("arrow", 90)),
	ritual.Wolf:      figure(1.25, inProfile("wolf", 20)),
	ritual.Mouse:     figure(0.95, inProfile("mouse", 20)),
	ritual.Armadillo: figure(1.15, inProfile("armadillo", 18)),
}

// A view is how a creature is shown when it faces one way.
type view struct {
	drawing drawing
	turn    int
	mirror  bool
}

// views is indexed by grid.Direction.
type views [4]view

func figure(size float64, views views) artwork.Figure {
	return artwork.Figure{Size: size, Sprite: func(team color.NRGBA, facing grid.Direction, side int) *image.RGBA {
		v := views[facing]
		return v.drawing().Picture(sprite.Style{Side: side, Team: team, Turn: v.turn, Mirror: v.mirror, Outline: true})
	}}
}

func threeViews(name string) views {
	side := load(name + "-side")
	return views{
		grid.Up: {load(name + "-back"), 0, false}, grid.Down: {load(name + "-front"), 0, false},
		grid.Left: {side, 0, true}, grid.Right: {side, 0, false},
	}
}

// inProfile shows a drawing that faces right, leaning by some degrees to go up or down.
func inProfile(name string, lean int) views {
	d := load(name)
	return views{
		grid.Up: {d, -lean, false}, grid.Down: {d, lean, true}, grid.Left: {d, 0, true}, grid.Right: {d, 0, false},
	}
}
