package lint_test

import (
	"regexp"
	"strings"
	"testing"

	"grimoire/scripting/lint"
)

var marks = regexp.MustCompile(`«([^→»]*)[^»]*»`)

// expect checks each of some files, whose warnings are written into them as marked does it.
func expect(t *testing.T, game string, wanted files) {
	t.Helper()
	plain := files{"hunter.minion": "DoNothing"}
	for name, text := range wanted {
		plain[name] = marks.ReplaceAllString(text, "$1")
	}
	for name, want := range wanted {
		if strings.HasSuffix(name, ".minion.lua") {
			continue
		}
		found := plain.check(t, game, name)
		if got := marked(plain[name], found); got != want {
			t.Errorf("%s:\n got %s\nwant %s\n%v", name, got, want, found)
		}
	}
}

func expectInTick(t *testing.T, game string, bodies ...string) {
	t.Helper()
	for _, body := range bodies {
		expect(t, game, files{"bot.lua": "function tick(world) " + body + " end"})
	}
}

func TestFieldsOfTheGame(t *testing.T) {
	expectInTick(t, "ritual",
		`print("é", world.me.«health→life», world.rules.«wolf_cst→wolf_cost», world.«weather»)`,
		`print(world[«"widht"→"width"»], world.entities.«x», world.entities[1].«knid→kind»)`,
		`local near = world.entities[1] if near.«friendly» then end`,
		`local list = {} for _, e in pairs(world.entities) do list[#list + 1] = e end print(list[1].«lief→life»)`,
		`local l = {} table.insert(l, world.me) table.sort(l, function(a, b) return a.«manna→mana» < b.mana end)`,
		`local by = {} by[world.me.id] = world.me for _, v in pairs(by) do print(v.«manna→mana») end`,
		`draw.«tiel→tile»(1, 2) print(world.me.id:«uper→upper»(), math.«flor→floor»(1), «table.unpack→unpack»({}))`,
		`print(world.me.«mana»(), move("up").«kind»)`,
		`local ok, me = pcall(function(w) return w.«mee→me» end, world)`,
		`local paths = require("grimoire.paths") print(paths.find("me", world.me)[1].«direction→dir»)`,
		// These are right.
		`for _, e in ipairs(world.entities) do e.far = 1 end print(world.entities[1].far)`,
		`local function set(t, k) t[k] = 1 end set(world.me, "far") print(world.me.far)`,
		`setmetatable(world.me, {__index = {far = 1}}) print(world.me.far)`,
		`local to = world.entities[1] or {x = 1, far = 2} print(to.far)`,
		`local function reach(p) return p.radius or 0 end print(reach(world.me))`,
		`local function show(v) if type(v) == "string" then return v:upper() end end show(world.me)`,
		`local co = coroutine.wrap(function(w) w.me.far = 1 end) co(world) print(world.me.far)`,
		`local function mix(...) local a, b = ... for k in pairs(b) do a[k] = b[k] end end
			mix(world.me, {far = 1}) print(world.me.far)`,
		`local unpack = table.unpack or unpack local other = unpack or table.unpack`,
		`function string.trim(s) return s end print(world.me.id:trim())`,
	)
}

func TestGlobals(t *testing.T) {
	expectInTick(t, "ritual",
		`local target print(«tagret→target», «nowhere», «floor→math.floor»(1), «me→world.me», «True→true»)`,
		`do local inner = 1 end print(«inner»)`,
		`local function a() return «b»() end local function b() end`,
		`count = «count» + 1`,
		`local waypoint «waypiont→waypoint» = 1`,
		`local LIMIT if «LIMTI→LIMIT» then end`,
		`print(«utf8».char(1))`,
		// These are right.
		`count = (count or 0) + 1`,
		`if DEBUG then print(DEBUG) end`,
		`_G.late = 1 print(late)`,
		`for k, v in pairs({a = 1}) do _G[k] = v end print(a)`,
		`loadstring("made = 1")() print(made)`,
		`if _VERSION ~= "Lua 5.1" then print(rawlen({}), string.rep("a", 2, ",")) end`,
		`local love = love`,
	)
	expect(t, "ritual", files{"bot.lua": `function «tikc→tick»(world) end`})
	expect(t, "ritual", files{"bot.lua": `«local function tick→function tick»(world) end`})
}

func TestWords(t *testing.T) {
	expectInTick(t, "ritual",
		`return move(«'rihgt'→'right'») or punch(«"sideways"») or summon(«"summoner"», "UP", «"huntr"→"hunter"»)`,
		`if world.tile(1, 2) == «"wall"» or «"Wolf"→"wolf"» == world.entities[1].kind then end`,
		`for _, d in ipairs({"up", «"dwon"→"down"», "left"}) do return move(d) end`,
		`for d in pairs({up = 1, «south→down» = 2}) do return move(d) end`,
		`for _, side in ipairs({{"up", -1}, {«"dwon"→"down"», 1}}) do return move(side[1]) end`,
		`local d = "up" if world.tick > 1 then d = «"west"→"left"» end return move(d)`,
		`local function is(e, kind) return e.kind == kind end is(world.entities[1], «"dragn"→"dragon"»)`,
		`local FEAR = {wolf = 1, «dragn→dragon» = 2, other = 0} print(FEAR[world.entities[1].kind])`,
		`draw.tile(1, 2, «"redd"→"red"») draw.tile(1, 2, "#ff0000") if type(world) == «"tabel"→"table"» then end`,
		`require("grimoire.paths").step("me", world.me, {«limt→limit» = 3, terrain = {«bushes→bush» = 1}})`,
		// These are right.
		`return summon("wolf", "up", "hunter.minion") or summon("wolf", "up", "hunt" .. world.tick)`,
		`local d = "wait" if world.tick > 1 then d = "up" end if d ~= "wait" then return move(d) end`,
		`local kind = world.entities[1] and world.entities[1].kind or "none" if kind == "none" then end`,
		`local function any(l) return l[math.random(#l)] end print(any({"fight", "flee"})) return move(any({"up"}))`,
		`local plan = {"wolf", "up", "hunter"} return summon(plan[1], plan[2], plan[3])`,
	)
}

func TestArguments(t *testing.T) {
	expectInTick(t, "ritual",
		`world.«step_to»(world.me) world.«tile»(1, 2, 3) print(math.«floor»(), string.«rep»("a", 2, ","))`,
		`world«:step_to→.step_to»(1, 2) return «summon»("wolf", "up")`,
		`return move(world.«me») or move(«3») or move(world.entities[1].«kind») or world.tile(«"a"», 1)`,
		`local function far(a, b) return a.x - b.x end «far»(world.me) «far»(world.me, world.me, 1)`,
		`local function go(x, y) return world.step_to(x, y) end «go»(1)`,
		`local T = {} function T:run(n) return self.n + n end T«.run→:run»(1) function T.f(n) return n end T«:f→.f»(1)`,
		// These are right.
		`local function at() return 1, 2 end world.step_to(at()) world.tile(unpack({1, 2}))`,
		`local function f(a, b) return a + (b or 1) end f(1) return move(world.step_to(1, 2)) or move()`,
		`local function each(f) f(1, 2) end each(function(a) return a end)`,
		`local function f(a, b) if a then return b.x end end f()`,
		`local function log() end log(1, 2)`,
	)
}

func TestOrders(t *testing.T) {
	expectInTick(t, "ritual",
		`«move»("up") print(1) if world.tick > 1 then «punch→return punch»("up") end`,
		`local function flee() return world.tick > 1 and move("up") or nil end «flee→return flee»()`,
		`local «order» = move("up")`,
		`return world.«step_to»(1, 2)`,
		`return «"up"»`,
		// These are right.
		`local order local function plan() order = move("up") return order end plan() return order`,
		`pcall(summon, "wolf", "up", "hunter") local _ = move("up") return false`,
	)
}

func TestEachGameHasItsOwnAPI(t *testing.T) {
	for _, told := range []bool{true, false} {
		game := func(name string) string { return map[bool]string{true: name}[told] }
		expectInTick(t, game("treasure"),
			`if world.me.«life→health» > 1 and world.treasures[1] then return pick_up() end return move(«"up"→"n"»)`)
		expect(t, game("nodes"), files{"bot.lua": `function get_actions(world)
			for _, u in ipairs(world.units) do «gather»() world.step_to(u.«x», u.«y») end
			if world.nodes[1].owner == «"mine"» then return «wait»() end
			return {attack(), «summon»()}
		end`})
		expect(t, game("death"), files{"unit.lua": `function «brith→birth»() end function life()
			move("forward") move(«"up"») «fire»(90) print(«health→hp», setting(«"home_radus"→"home_radius"»))
			if env[1][0] == «"eempty"→"empty"» then print(nearby()[1].«flg→flag», bases.red.x, bases[team][1]) end
		end`})
	}
	expect(t, "tests", files{"a_test.lua": `test("it", function()
		local state = play("a.situation.json", 2)
		assert(«find_al→find_all»(state.«entites→entities», {}), state.events[1].anything, «move»)
	end)`})
}

func TestValuesAreFollowedThroughFiles(t *testing.T) {
	expect(t, "ritual", files{
		"bot.lua": `local walk, lost = require("ai.walk"), require(«"ai.wlak"→"ai.walk"»)
			SHARED = 1
			function tick(world)
				print(walk.nearest(world).«lief→life», walk.«naerest→nearest»(world), FROM_WALK)
				«walk.go→return walk.go»(«"north"→"up"»)
			end`,
		"ai/walk.lua": `local M = {}
			FROM_WALK = SHARED + «UNSET»
			function M.nearest(w) print(w.«fgo→fog») return w.entities[1] end
			function M.go(direction) return move(direction) end
			return M`,
		"other.lua":  `function tick(world) print(«SHARED») end`,
		"orphan.lua": `return function(world) return world.me.«manna→mana», world.tick, world.board end`,
	})
	expect(t, "ritual", files{
		"steps.lua":       `return function() move_to(me()) end`,
		"wolf.minion.lua": `require("steps")()`,
	})
	expect(t, "ritual", files{
		"bot.lua":   `for _, name in ipairs({"a"}) do require("parts." .. name) end function tick() return act() end`,
		"parts.lua": `function act() end`,
	})
}

func TestAModuleMayDefineTheCallback(t *testing.T) {
	expect(t, "death", files{
		"runner.lua": `SPEED = 2 require("common") function act() move(«"up"») end`,
		"common.lua": `function life() act() print(SPEED, «SLOW») end`,
	})
}

func TestClassesAreFollowed(t *testing.T) {
	expect(t, "ritual", files{"bot.lua": `
		local Base = {} Base.__index = Base
		function Base:look() return self.world.me.«manna→mana», self.«wrold→world», self.optional end
		local Brain = setmetatable({}, Base) Brain.__index = Brain
		function Brain.new(world) return setmetatable({world = world}, Brain) end
		function tick(world) Brain.new(world):look() Brain.new(world):«think»() end`})
}

func TestAModuleThatDoesNotCompileMaySetAnything(t *testing.T) {
	bot := files{"bot.lua": `require("half") function tick() return plan() end`, "half.lua": "function plan("}
	if found := bot.check(t, "ritual", "bot.lua"); len(found) > 0 {
		t.Error(found)
	}
}

func TestMessages(t *testing.T) {
	for body, want := range map[string]string{
		`print(world.me.far)`:              `world.me has no field "far"; it has id, x, y, life and mana`,
		`return move("on")`:                `"on" is not a direction; use up, down, left or right`,
		`return summon("wolf","up",1,2,3)`: `summon(kind, dir, program[, r0]) takes at most 4 arguments, not 5`,
		`return move(world.me)`:            `move takes a direction as its dir, not a table`,
		`move("up")`:                       `move makes an order, which does nothing unless tick returns it`,
		"f()\nlocal function f() end":      `nothing sets "f"; the local of that name is declared later, on line 2`,
	} {
		found := files{"bot.lua": "function tick(world) " + body + " end"}.check(t, "ritual", "bot.lua")
		if len(found) != 1 || found[0].Message != want || !found[0].Warning {
			t.Errorf("%s: got %v, want %s", body, found, want)
		}
	}
}

func TestWarningsAreLimited(t *testing.T) {
	found := files{"bot.lua": strings.Repeat("print(nowhere)\n", 1000)}.check(t, "ritual", "bot.lua")
	if len(found) != lint.MostWarnings {
		t.Errorf("%d warnings", len(found))
	}
}
