package shell

import (
	"fyne.io/fyne/v2"

	"grimoire/arena/grid"
	"grimoire/mapeditor"
)

func (s *Shell) activePainter() *mapeditor.Painter {
	if d := s.activeMap(); d != nil {
		return d.painter
	}
	return nil
}

func (s *Shell) paintCommands() []command {
	paint := on(s.activePainter)
	var tools []command
	for _, choice := range mapeditor.Tools {
		c := paint(choice.Name, key{choice.Key, 0}, func(p *mapeditor.Painter) { p.ChooseTool(choice.Tool) })
		tools = append(tools, c)
	}
	transform := func(name string, k fyne.KeyName, motion grid.Motion) command {
		return paint(name, key{k, 0}, func(p *mapeditor.Painter) { p.Transform(motion) })
	}
	return menu("Paint", tools, []command{
		paint("Wider brush", key{fyne.KeyRightBracket, 0}, func(p *mapeditor.Painter) { p.GrowBrush(1) }),
		paint("Narrower brush", key{fyne.KeyLeftBracket, 0}, func(p *mapeditor.Painter) { p.GrowBrush(-1) }),
		paint("Round or square brush", key{fyne.KeyC, 0}, (*mapeditor.Painter).ToggleBrushShape),
		paint("Solid shapes or outlines", key{fyne.KeyF, 0}, (*mapeditor.Painter).ToggleFilled),
		paint("Next symmetry", key{fyne.KeyT, 0}, (*mapeditor.Painter).NextSymmetry),
	}, []command{
		transform("Flip left to right", fyne.KeyX, grid.FlipAcross),
		transform("Flip top to bottom", fyne.KeyY, grid.FlipDown),
		transform("Rotate", fyne.KeyZ, grid.Clockwise),
	})
}

func (s *Shell) mapCommands() []command {
	paint, onMap := on(s.activePainter), on(s.activeMap)
	var mirrorings []command
	for _, m := range mapeditor.Mirrorings {
		mirrorings = append(mirrorings, paint(m.Name, key{}, func(p *mapeditor.Painter) { p.Mirror(m) }))
	}
	return menu("Map", []command{
		onMap("Play this map", key{fyne.KeyReturn, ctrl}, s.playMap),
		paint("Measure fairness", key{}, (*mapeditor.Painter).MeasureFairness),
		paint("Generate a map", key{}, func(p *mapeditor.Painter) { p.ShowPage(mapeditor.GeneratorPage) }),
		paint("Resize…", key{}, (*mapeditor.Painter).AskToResize),
	}, mirrorings, []command{
		paint("Grid and coordinates", key{fyne.KeyH, 0}, (*mapeditor.Painter).ToggleGrid),
		paint("Next overlay", key{fyne.KeyV, 0}, (*mapeditor.Painter).NextOverlay),
	}, []command{
		onMap("Export the map as a picture…", key{}, s.exportMap).when(func() bool { return !s.exporting.Busy() }),
		onMap("Edit the map as text", key{}, func(d *mapDocument) { s.reopen(d.path(), true) }),
		do("Open the map in the painter", key{}, func() { s.reopen(s.active.path(), false) }).when(s.showsMapAsText),
	})
}
