package shell

import (
	"fyne.io/fyne/v2"

	"grimoire/app/views/designer"
	"grimoire/arena/grid"
	"grimoire/mapeditor"
	"grimoire/mapeditor/tools"
)

func (s *Shell) activePainter() *mapeditor.Painter {
	if d := s.activeMap(); d != nil {
		return d.painter
	}
	return nil
}

// A paintable is the painter or the designer.
type paintable interface {
	ChooseTool(tools.Tool)
	GrowBrush(by int)
	ToggleBrushShape()
	ToggleFilled()
	NextSymmetry()
	Transform(grid.Motion)
	Confirm()
	Delete()
}

func (s *Shell) paintCommands() []command {
	paint := func(name string, k key, run func(paintable)) command {
		return do(name, k, func() { run(s.activeEditable().(paintable)) }).
			when(func() bool { return s.activeMap() != nil || s.activeTeam() != nil })
	}
	var choices []command
	for _, choice := range mapeditor.Tools {
		c := paint(choice.Name, key{choice.Key, 0}, func(p paintable) { p.ChooseTool(choice.Tool) })
		if choice.Tool == tools.Pick || choice.Tool == tools.Mark {
			c = c.when(func() bool { return s.activeMap() != nil })
		}
		choices = append(choices, c)
	}
	transform := func(name string, k fyne.KeyName, motion grid.Motion) command {
		return paint(name, key{k, 0}, func(p paintable) { p.Transform(motion) })
	}
	return submenu("Paint", choices, []command{
		paint("Wider brush", key{fyne.KeyRightBracket, 0}, func(p paintable) { p.GrowBrush(1) }),
		paint("Narrower brush", key{fyne.KeyLeftBracket, 0}, func(p paintable) { p.GrowBrush(-1) }),
		paint("Round or square brush", key{fyne.KeyC, 0}, paintable.ToggleBrushShape),
		paint("Solid shapes or outlines", key{fyne.KeyF, 0}, paintable.ToggleFilled),
		paint("Next symmetry", key{fyne.KeyT, 0}, paintable.NextSymmetry),
	}, []command{
		transform("Flip left to right", fyne.KeyX, grid.FlipAcross),
		transform("Flip top to bottom", fyne.KeyY, grid.FlipDown),
		transform("Rotate", fyne.KeyZ, grid.Clockwise),
	}, []command{
		s.onType("Move the firing origin", key{fyne.KeyS, 0}, func(d *designer.Designer) { d.ChooseTool(tools.Mark) }),
		paint("Draw or place at the cursor", key{fyne.KeyReturn, 0}, paintable.Confirm).when(s.hasCursor),
		paint("Remove what is at the cursor", key{fyne.KeyDelete, 0}, paintable.Delete).when(s.hasCursor),
	})
}

// hasCursor is false only for a team with no type of unit to draw.
func (s *Shell) hasCursor() bool {
	return s.activeMap() != nil || s.activeDesigner().Document.Type() != nil
}

func (s *Shell) mapCommands() []command {
	paint, onMap := on(s.activePainter), on(s.activeMap)
	var mirrorings []command
	for _, m := range mapeditor.Mirrorings {
		mirrorings = append(mirrorings, paint(m.Name, key{}, func(p *mapeditor.Painter) { p.Mirror(m) }))
	}
	return submenu("Map", []command{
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
		do("Paint a copy of the match's map…", key{}, s.paintMatchMap).
			when(func() bool { return s.shownMatch() != nil && s.canExport() }),
		do("Open the map in the painter", key{}, func() { s.reopen(s.active.path(), false) }).when(s.showsMapAsText),
	})
}
