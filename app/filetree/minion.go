package filetree

import (
	"path/filepath"
	"strings"

	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/editor/ui"
	"grimoire/scripting/minion"
	"grimoire/vm"
)

// A minionLanguage is one of the two in which a new minion may be written.
type minionLanguage struct{ name, about, extension string }

var minionLanguages = []minionLanguage{
	{"Lua", "It is compiled as you type, and its instructions are shown.", minion.Extension},
	{"Assembly", "You write the machine's instructions yourself.", vm.Extensions[0]},
}

const newMinionLua = `-- The whole file runs on every tick, until it moves.
-- Only memory lasts from one tick to the next.
local tactics = require("tactics")

tactics.flee_fog()

-- Goes for the nearest enemy, and remembers where that was.
local _, _, _, uses = me()
local x, y, distance = tactics.nearest_enemy(7)
if x then
  memory.goal_x, memory.goal_y = x, y
  if distance <= 3 and uses > 0 then
    use_ability() -- a wolf howls
  end
end
if memory.goal_x then
  move_to(memory.goal_x, memory.goal_y)
end

-- Until it has seen one, it makes for the middle.
local width, height = map_size()
move_to(math.floor(width / 2), math.floor(height / 2))
`

const newMinion = `; This program runs from the top on every tick. Only r0 is kept between ticks.

.alias x r1
.alias y r2
.alias life r3
.alias uses r4

start:
    GetOwnInformation x, y, life, uses
    Add x, 1, x
    MoveTo x, y                 ; ends the tick
`

// minionFolder is the selected one, unless there is none or its game has no minions. Then it is that of the user's bot.
func (t *Tree) minionFolder() string {
	plans := t.matches.Plans
	if node := t.Explorer.Selected(); node != nil && plans.GameOf(node.Path).Abilities().Minions != nil {
		return t.selectedFolder()
	}
	if bot := plans.Mine.In(games.All.Default()); workspace.Within(t.project.Root, bot) {
		return filepath.Dir(bot)
	}
	return t.project.Root
}

// NewMinion asks for a language and a name, and opens a small program that works as it is.
func (t *Tree) NewMinion() {
	var chosen minionLanguage
	var names []string
	for _, language := range minionLanguages {
		names = append(names, language.name)
	}
	folder, about := t.minionFolder(), ui.NewParagraph("", ui.Style{Ink: ui.Muted})
	choose := func(i int) {
		chosen = minionLanguages[i]
		about.SetText(chosen.about + " " + t.project.GoesIn(folder))
	}
	choose(0)
	body := ui.Column(8, ui.NewChooser(names, nil, 0, choose), ui.AtLeast(0, 2.8, about))
	complete := func(name string) string {
		if kind := workspace.KindOf(name); kind == workspace.Minion || kind == workspace.MinionLua {
			return name // whoever types the extension has chosen by that
		}
		return workspace.WithExtension(strings.TrimSuffix(name, ".lua"), chosen.extension)
	}
	t.askName("minion", &folder, complete, body, func(path string) (string, error) {
		template := newMinion
		if minion.IsSource(path) {
			template = newMinionLua
		}
		return path, workspace.CreateFile(path, []byte(template))
	})
}
