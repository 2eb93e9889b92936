package apptest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/app/workspace"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/tournament"
	"grimoire/editor/ui"
	luadebug "grimoire/scripting/debug"
)

// WolfFile is a minion of the first sample bot.
const WolfFile = "bots/apprentice/wolf.minion"

// At is a tile.
func At(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

// Command runs a command through the palette.
func (u *User) Command(name string) {
	u.Press("ctrl+shift+p")
	u.Type(name)
	u.Press("Return")
}

// Open opens a file through the file picker, and returns its path.
func (u *User) Open(file string) string {
	u.T.Helper()
	path := filepath.Join(u.Project.Root, file)
	fyne.DoAndWait(u.Project.Rescan) // the watcher's last list may be from before the file was written
	u.Press("ctrl+p")
	u.Type(filepath.Base(file) + " " + filepath.Dir(file))
	u.Press("Return")
	u.Await(file, func() bool { return u.Tabs.Active() != nil && u.Tabs.Active().Path() == path })
	return path
}

// GoToLine moves the cursor.
func (u *User) GoToLine(line int) {
	u.Press("ctrl+g")
	u.Type(strconv.Itoa(line))
	u.Press("Return")
}

// ReadFile returns what a file holds.
func (u *User) ReadFile(path string) string {
	u.T.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		u.T.Fatal(err)
	}
	return string(data)
}

// SaveElsewhere writes a file by renaming a new one over it, as other editors do.
func (u *User) SaveElsewhere(path, text string) {
	u.T.Helper()
	if err := workspace.CreateFile(path, []byte(text)); err != nil {
		u.T.Fatal(err)
	}
}

// LineOf is the first line of a file that has a text.
func (u *User) LineOf(path, text string) int {
	u.T.Helper()
	before, _, found := strings.Cut(u.ReadFile(path), text)
	if !found {
		u.T.Fatalf("%s has no %q", path, text)
	}
	return strings.Count(before, "\n") + 1
}

// Hash is that of the current match, or "" until it has been played.
func (u *User) Hash() string {
	if record := u.View().Record(); record != nil {
		return record.Result.Hash
	}
	return ""
}

// AwaitText waits for the code in front to start with a prefix.
func (u *User) AwaitText(prefix string, modified bool) {
	u.T.Helper()
	u.Await(fmt.Sprintf("text that starts %q, with modified %v", prefix, modified), func() bool {
		code := u.Code()
		return code != nil && strings.HasPrefix(code.Editor.Text(), prefix) && code.Tab().Modified == modified
	})
}

// AwaitLine waits for a minion's debugger to stand on a line.
func (u *User) AwaitLine(line int) {
	u.T.Helper()
	u.Await(fmt.Sprint("the debugger on line ", line), func() bool {
		return u.Debugger.Active() && !u.Debugger.Minion().Running() && u.Debugger.Minion().Cursor().Line() == line
	})
}

// AwaitLua waits for a stop such as "80 bot.lua:9", and returns what the bot holds there.
func (u *User) AwaitLua(stop string) *luadebug.State {
	u.T.Helper()
	u.Await("the debugger at "+stop, func() bool {
		lua := u.Debugger.Lua()
		return lua != nil && !lua.Busy() && lua.State() != nil &&
			fmt.Sprint(lua.State().At.Tick, " ", lua.State().Place) == stop
	})
	return Ask(u.Debugger.Lua().State)
}

// ClickSummonerAt selects the first entity, in some tick.
func (u *User) ClickSummonerAt(tick int) {
	view := Ask(u.Matches.ShownView)
	u.Await("the tick", func() bool {
		view.Seek(tick)
		return true
	})
	u.ClickAt(u.Tile(Ask(view.Scene).Entities[0].At))
}

// Tile is where a tile of the board on show is.
func (u *User) Tile(at grid.Point) fyne.Position {
	return Ask(func() fyne.Position {
		return ui.PositionOf(u.Matches.ShownBoard()).Add(u.Matches.ShownBoard().PositionOf(at))
	})
}

// Stroke drags through some tiles.
func (u *User) Stroke(points ...grid.Point) {
	var through []fyne.Position
	for _, at := range points[1:] {
		through = append(through, u.Tile(at))
	}
	u.Drag(u.Tile(points[0]), through...)
}

// Painted is a copy of the map in front.
func (u *User) Painted() *gamemap.Map {
	return Ask(func() *gamemap.Map { return u.Maps.Painter().Hand.Map.Clone() })
}

// Report is that of the tournament in front, or an empty one.
func (u *User) Report() *tournament.Report {
	if d := u.Tournaments.Active(); d != nil {
		return d.View.Report()
	}
	return &tournament.Report{}
}

// SetUpLeague opens the page with three bots and short matches.
func (u *User) SetUpLeague() {
	fyne.DoAndWait(func() {
		u.Tournaments.Plan = tournament.Plan{Bots: u.Project.Bots()[:3], Set: []string{"max_ticks=40"}, Rounds: 2}
	})
	u.Click("Tournament")
}

// NewTeam makes a team with New bot, and returns the path of its file.
func (u *User) NewTeam() string {
	u.Command("Switch to The Game of Death")
	u.Press("ctrl+n")
	u.Type("mine")
	u.Press("Return")
	u.Await("the designer", func() bool { return u.Teams.Designer() != nil })
	return Ask(func() string { return u.Tabs.Active().Path() })
}

// Counter walks to the middle, so that it lives past tick 80 beside a copy of itself.
const Counter = `local sums = require("sums")
function tick(world)
  local before = world.tick
  local total = 0
  for i = 1, 4 do
    local square = i * i
    total = sums.add(total, square)
  end
  local after = total + before
  for x = 20, 29 do draw.line(x, 15, x, 35, "#00ff00") end
  if world.tick == 90 then return world.nothing.here end
  return move(world.step_to(25, 25))
end
`

// PlayCounters plays two copies of Counter, and returns the path of its bot.lua.
func (u *User) PlayCounters() string {
	folder := filepath.Join(u.Project.Root, "bots", "apprentice")
	path := filepath.Join(folder, "bot.lua")
	u.SaveElsewhere(filepath.Join(folder, "sums.lua"),
		"local M = {}\nfunction M.add(a, b)\n  return a + b\nend\nreturn M\n")
	u.SaveElsewhere(path, Counter)
	fyne.DoAndWait(func() {
		u.Project.Rescan()
		u.Files.IgnoreNew(folder) // or the watcher would play the match again at some moment of the test
		u.Plans.Update(func(plan *workspace.Plan) { plan.Bots = []string{folder, folder} })
	})
	u.Press("F5")
	u.Await("the duel", func() bool {
		return u.View().Record() != nil && len(u.View().Record().Setup.Bots) == 2
	})
	return path
}

// editedFiles are a bot, a map and a team, each with something to replace in it.
var editedFiles = map[string][2]string{
	WolfFile: {";", ";;"}, "maps/crucible.map.json": {"..", ".*"},
	"death/bots/swarm/team.json": {`"about": "`, `"about": "Mine. `},
}

// EditEach returns the unsaved text of each of editedFiles, by path.
func (u *User) EditEach() map[string]string {
	texts := map[string]string{}
	fyne.DoAndWait(func() {
		for file, change := range editedFiles {
			path := filepath.Join(u.Project.Root, file)
			u.Files.Open(path)
			f := u.Files.At(path)
			texts[path] = strings.Replace(f.Text(), change[0], change[1], 1)
			if err := f.Load(texts[path]); err != nil || !f.Unsaved() {
				u.T.Errorf("%s was not edited: %v", file, err)
			}
			f.Edited()
		}
	})
	return texts
}

// SaveAll saves by key, and checks what the files then hold.
func (u *User) SaveAll(want map[string]string) {
	u.T.Helper()
	u.Press("ctrl+shift+s")
	u.Await("the saves", func() bool {
		return !slices.ContainsFunc(documents.All[documents.FileDocument](u.Tabs), documents.FileDocument.Unsaved)
	})
	for path, text := range want {
		if got := u.ReadFile(path); got != text {
			u.T.Errorf("%s became %.80q", path, got)
		}
	}
}

// AddType adds a type of unit to the team in front.
func (u *User) AddType(name string) {
	u.device.Press(slices.Concat([]string{"a"}, strings.Split(name, ""), []string{"Return"})...)
	u.See(name + ".lua")
}
