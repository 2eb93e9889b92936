package shell

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/explorer"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
	"grimoire/assets/look"
	"grimoire/mapeditor/board"
	"grimoire/scripting/source"
)

// A mapDocument shows a map file.
type mapDocument struct {
	file    string
	page    fyne.CanvasObject
	board   *board.Board
	summary *look.Label

	terrain *grid.Grid
}

func (d *mapDocument) path() string { return d.file }

func (d *mapDocument) content() fyne.CanvasObject { return d.page }

func (*mapDocument) close() {}

func (d *mapDocument) tab() look.Tab {
	icon, ink := explorer.Looks(workspace.Map)
	return look.Tab{Icon: icon, IconInk: ink, Title: filepath.Base(d.file), Tip: d.file}
}

func (s *Shell) newMapDocument(path string) *mapDocument {
	game := games.Default()
	if _, named, _ := mapfile.Load(path); named != nil {
		game = named
	}
	d := &mapDocument{file: path, board: board.New(game.Info(), game.Art()), summary: look.NewParagraph("", look.Style{})}
	s.styleBoard(d.board)
	tile := look.NewLabel("", look.Style{Ink: look.Muted})
	d.board.OnHover = func(at grid.Point) { tile.SetText(board.Describe(game.Info(), d.terrain, at)) }
	d.board.OnLeave = func() { tile.SetText("") }
	bar := look.Row(8, look.Grow(look.Pad(0, 4, d.summary)), tile,
		look.NewButton(look.Pencil, "Edit as text", look.Solid, func() { s.openCode(source.Place{File: d.file}) }),
		look.NewButton(look.Play, "Play this map", look.Primary, func() { s.playMap(d.file) }))
	d.page = look.Column(0, look.Pad(10, 6, bar), look.Grow(d.board, look.Float(look.Pad(8, 8, look.Column(0, look.Row(0, look.Grow(), d.board.Controls()))))))
	d.reload()
	return d
}

// reload keeps the last picture if the file has become malformed.
func (d *mapDocument) reload() {
	m, game, err := mapfile.Load(d.file)
	if err != nil {
		d.summary.Set(source.Clip(workspace.Shorten(filepath.Dir(d.file), err.Error()), 400), look.Danger)
	} else {
		d.summary.Set(fmt.Sprintf("%s  ·  %d×%d  ·  %d spawns", game.Info().Title, m.Terrain.Width, m.Terrain.Height, len(m.Spawns)), look.Muted)
	}
	if m == nil {
		return
	}
	scene := &arena.Scene{Terrain: m.Terrain}
	leader := max(slices.IndexFunc(game.Info().Kinds, func(k arena.Kind) bool { return k.Leader }), 0)
	for seat, spawn := range m.Spawns[:min(len(m.Spawns), game.Info().MaxSeats)] {
		if m.Terrain.Contains(spawn) {
			scene.Entities = append(scene.Entities, arena.Entity{ID: arena.ID(seat + 1), Kind: leader, Seat: seat, At: spawn, Facing: grid.Down})
		}
	}
	d.terrain = m.Terrain
	d.board.SetFrame(arena.Frame{Scene: scene})
}

// playMap plays the plan on a map, with as many of its bots as there are spawns.
func (s *Shell) playMap(path string) {
	m, _, err := mapfile.Load(path)
	if err != nil {
		s.fail("This map cannot be played", err)
		return
	}
	s.plan.Map, s.plan.Bots = path, s.plan.Bots[:min(len(s.plan.Bots), len(m.Spawns))]
	s.setTree(s.tree)
	s.runMatch()
}
