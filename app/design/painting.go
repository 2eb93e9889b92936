package design

import (
	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/views/designer"
	"grimoire/arena/grid"
	"grimoire/mapeditor"
	"grimoire/mapeditor/tools"
)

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

// PaintCommands are the Paint submenu, which the painter and the designer share.
func PaintCommands(maps *Maps, teams *Teams) commands.Group {
	paint := commands.On(func() paintable {
		p, _ := maps.tabs.ActiveEditing().(paintable)
		return p
	})
	key := commands.Plain
	onMap := func() bool { return maps.active() != nil }
	hasCursor := func() bool { return onMap() || teams.withType() != nil }
	var choices commands.Group
	for _, choice := range mapeditor.Tools {
		c := paint(choice.Name, key(choice.Key), func(p paintable) { p.ChooseTool(choice.Tool) })
		if choice.Tool == tools.Pick || choice.Tool == tools.Mark {
			c = c.When(onMap)
		}
		choices = append(choices, c)
	}
	transform := func(name string, k fyne.KeyName, motion grid.Motion) commands.Command {
		return paint(name, key(k), func(p paintable) { p.Transform(motion) })
	}
	return commands.Submenu("Paint", choices, commands.Group{
		paint("Wider brush", key(fyne.KeyRightBracket), func(p paintable) { p.GrowBrush(1) }),
		paint("Narrower brush", key(fyne.KeyLeftBracket), func(p paintable) { p.GrowBrush(-1) }),
		paint("Round or square brush", key(fyne.KeyC), paintable.ToggleBrushShape),
		paint("Solid shapes or outlines", key(fyne.KeyF), paintable.ToggleFilled),
		paint("Next symmetry", key(fyne.KeyT), paintable.NextSymmetry),
	}, commands.Group{
		transform("Flip left to right", fyne.KeyX, grid.FlipAcross),
		transform("Flip top to bottom", fyne.KeyY, grid.FlipDown),
		transform("Rotate", fyne.KeyZ, grid.Clockwise),
	}, commands.Group{
		commands.On(teams.withType)("Move the firing origin", key(fyne.KeyS), func(d *designer.Designer) {
			d.ChooseTool(tools.Mark)
		}),
		paint("Draw or place at the cursor", key(fyne.KeyReturn), paintable.Confirm).When(hasCursor),
		paint("Remove what is at the cursor", key(fyne.KeyDelete), paintable.Delete).When(hasCursor),
	})
}
