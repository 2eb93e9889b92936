package apptest

import (
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena/botcode"
)

// OpenWolfInLua gives stalker the wolf that the compiler's tests have, with its distance made a function, and opens
// that. It returns the path. The test must run in a folder directly below app.
func (u *User) OpenWolfInLua() string {
	u.T.Helper()
	wolf := strings.NewReplacer(
		"math.max(math.abs(tx - x), math.abs(ty - y))", "distance(tx, ty)",
		"local best =", `local function distance(to_x, to_y)
  local across = math.abs(to_x - x)
  local down = math.abs(to_y - y)
  return math.max(across, down)
end

local best =`).Replace(u.ReadFile("../../scripting/minion/testdata/gas/hunter.minion.lua"))
	u.SaveElsewhere(filepath.Join(u.Project.Root, "bots/stalker/hunter.minion.lua"), wolf)
	summoner := filepath.Join(u.Project.Root, "bots/stalker/bot.lua")
	u.SaveElsewhere(summoner, strings.Replace(u.ReadFile(summoner),
		"{ goal.x, goal.y, world.width, world.height, radius, howl }",
		"{ goal_x = goal.x, goal_y = goal.y, radius = radius, howl = howl }", 1))
	u.Await("the match with that wolf", func() bool {
		record := u.View().Record()
		return record != nil && slices.ContainsFunc(record.Setup.Bots, botcode.Bot.HasCompilations)
	})
	return u.Open("bots/stalker/hunter.minion.lua")
}

// ValueOf is what resting the pointer on a name in the code in front would show, or "".
func (u *User) ValueOf(name string) string {
	return Ask(func() string {
		if value, found := u.Code().Editor.ValueOf(name); found {
			return value
		}
		return ""
	})
}
