package situation

import (
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// Opening returns the board as a sound setup begins. No Lua runs.
func Opening(game arena.Game, setup *arena.Setup) (*timeline.Scene, error) {
	scene, _, err := start(game, setup)
	return scene, err
}

func start(game arena.Game, setup *arena.Setup) (*timeline.Scene, arena.Match, error) {
	run, course := arena.Start(game, setup), timeline.New(game.Info(), setup.Map.Terrain, len(setup.Bots))
	err := course.Append(run.Opening)
	return course.Last(), run.Match, err
}

// OnMap returns the situation in which some bots would begin on a map. Its seats do nothing until they are given bots.
func OnMap(game arena.Game, m *gamemap.Map, bots []botcode.Bot) (*Situation, error) {
	setup := arena.Setup{Map: m, Bots: bots, Seed: 1}
	if err := setup.Complete(game); err != nil {
		return nil, err
	}
	scene, match, err := start(game, &setup)
	if err != nil {
		return nil, err
	}
	situations, s := game.Abilities().Situations, Of(game, &setup)
	form := situations.Form(&setup)
	s.Terrain = scene.Terrain
	s.Position = form.FromScene(game.Info(), scene)
	situations.Capture(match, scene, s.Position)
	s.Position = form.Tidied(s.Position)
	return s, nil
}

// BlankMap is a small field of open ground, on which two seats face each other.
func BlankMap(game arena.Game) *gamemap.Map {
	const width, height = 19, 13
	info := game.Info()
	terrain := grid.New(min(width, info.DefaultSide), min(height, info.DefaultSide), info.Tiles[0].Symbol)
	left := grid.Point{X: terrain.Width / 5, Y: terrain.Height / 2}
	right := grid.Point{X: terrain.Width - 1 - left.X, Y: left.Y}
	m := &gamemap.Map{Game: info.Name, Terrain: terrain, Spawns: []grid.Point{left, right}}
	if info.Teams {
		m.SetMarkers(0, []grid.Point{left})
		m.SetMarkers(1, []grid.Point{right})
	}
	return m
}
