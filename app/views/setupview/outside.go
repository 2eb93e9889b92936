package setupview

import (
	"slices"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/editor/ui"
)

// Outside is the user's own list of outside bots. Nothing in a workspace can add to it.
type Outside struct {
	List func() []string
	Edit func()
}

// offers lists the outside bots that may play a game. They head a list, so that a new one is seen.
func (o Outside) offers(game arena.Game) []string {
	return slices.DeleteFunc(slices.Clone(o.List()), func(name string) bool {
		return botcode.Address(name).CheckFor(game.Info()) != nil ||
			!workspace.MayPlay(botcode.Address(name).Script(), game)
	})
}

func (o Outside) button() *ui.Button {
	return ui.NewButton("", "Outside bots…", ui.Flat, o.Edit).
		WithTip("Bots that are programs of their own, in any language")
}
