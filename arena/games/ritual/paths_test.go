package ritual_test

import (
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/event"
)

func withPaths(body string) string {
	return `local paths = require("grimoire.paths")
		local function at(x, y) return { x = x, y = y } end
		function tick(world) ` + body + ` end`
}

func TestPathsKnowOnlyWhatWasSeen(t *testing.T) {
	ask := withPaths(`print(paths.step("me", at(6, 0)))`)
	play(t, "0....^. .....^. ......1", arena.Settings{"summoner_vision": 2}, ask).wantLog("right\t6\t1")
	play(t, "0....^. .....^. ......1", arena.Settings{"summoner_vision": 9}, ask).wantLog("right\t10\t1")
}

func TestPathsAndFieldsTakeEveryKindOfPlace(t *testing.T) {
	for _, c := range [][2]string{
		{`local p = paths.find("me", at(2, 0)) print(#p, p[1].dir, p[2].x, p[2].y)`, "2\tright\t2\t0"},
		{`print(paths.step("me", { at(4, 0), at(0, 2) }))`, "down\t2\t2"},
		{`print(paths.step("me", { at(4, 0), { x = 0, y = 2, cost = 3 } }))`, "right\t4\t1"},
		{`print(paths.step("me", at(2, 0), { avoid = { at(1, 0), at(0, 1) } }))`, "nil"},
		{`print(paths.step("me", at(1, 0), { avoid = at(1, 0) }))`, "right\t1\t1"},
		{`print(paths.step("me", at(2, 0), { avoid = { around = at(1, 0), cost = 9 } }))`, "down\t8\t1"},
		{`print(paths.step("me", at(1, 1), { terrain = { mountain = 4 } }))`, "down\t6\t1"},
		{`print(paths.step("me", { x = 1, y = 1, radius = 2 }))`, "nil\t0\t1"},
		{`print(paths.step("me", at(99, 0), { closest = true, effort = 3 }))`, "right\t2\tnil"},
		{`print(paths.step("me", { around = paths.field(at(4, 0)), radius = 1 }))`, "right\t3\t1"},
		{`print(paths.distance(paths.field({ "me", at(4, 0) }), 3, 0))`, "1\t2"},
		{`print(paths.distance(paths.field("me", { limit = 2 }), 3, 0))`, "nil"},
		{`local f = paths.field("me") print(#paths.follow(f, 3, 0), paths.toward(f, 3, 0))`, "3\tleft\t2\t0"},
		{`print(paths.away(paths.field("me", { limit = 1 }), 1, 0))`, "right\t2\t0"},
		{`local n = 0 for _, _, _, c in paths.tiles(paths.field("me", { limit = 2 })) do n = n + c end
			print(n)`, "6"},
	} {
		play(t, "0.... .^^.. ....1", nil, withPaths(c[0])).wantLog(c[1])
	}
}

func TestPathsRefuseWhatTheyCannotReadOrPayFor(t *testing.T) {
	for _, c := range [][2]string{
		{`paths.field("me", { limt = 3 })`, `"limt" is not an option`},
		{`paths.field("me", { terrain = { sand = 1 } })`, `"sand" is not a terrain`},
		{`paths.field({ x = 1, y = 1, cost = -1 })`, "cost must be a number from 0 up"},
		{`paths.field({ x = 0 / 0, y = 1 })`, "needs the numbers x and y"},
		{`local t = {} t[1] = t paths.field(t)`, "nested more than"},
		{`paths.step({ "me", at(1, 0) }, at(2, 0))`, "starts on one tile"},
		{`paths.distance({}, 1, 1)`, "a field from paths.field expected"},
		{`for _ = 1, 20000 do pcall(paths.field, "me") end`, "instructions"},
	} {
		s := play(t, "0.... .^^.. ....1", arena.Settings{"max_ticks": 1}, withPaths(c[0]))
		if got := strings.Join(s.told(event.Failed), "\n"); !strings.Contains(got, c[1]) {
			t.Errorf("%s gives %q", c[0], got)
		}
	}
}
