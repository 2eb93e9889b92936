package death

import (
	"fmt"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
)

// Two units of one type try each channel: the first writes, and the second must read what it would have anyway.
func TestUnitsShareNothingButBroadcasts(t *testing.T) {
	for name, c := range map[string]struct{ write, read string }{
		"broadcast":         {`broadcast("1")`, `messages[1]`},
		"global":            {`secret = 1`, `secret`},
		"local of the file": {`held = 1`, `held`},
		"module":            {`require("lib").secret = 1`, `require("lib").secret`},
		"library":           {`math.secret = 1 table.insert = nil`, `math.secret or table.insert == nil`},
		"string metatable": {`getmetatable("").__index.secret = 1 getmetatable("").secret = 1`,
			`("").secret or getmetatable("").secret`},
		"globals metatable": {`setmetatable(_G, {__index = function() return 1 end})`, `secret`},
		"environments": {`for _, f in ipairs({print, move, math.abs, 0}) do pcall(setfenv, f, {secret = 1}) end`,
			`getfenv(print).secret or getfenv(move).secret or getfenv(math.abs).secret`},
		"loadstring": {`loadstring("secret = 1")()`, `loadstring("return secret")()`},
		"bases":      {`bases.a.x = 1 bases.secret = 1`, `bases.a.x .. tostring(bases.secret)`},
		"messages": {`messages[1] = 1 messages.secret = 1 senders[1] = 1`,
			`messages[1] or messages.secret or senders[1]`},
		"env":       {`pcall(function() env[0][1] = 1 end) pcall(function() getmetatable(env).__index = {} end) env = nil`, `env[0][1]`},
		"nearby":    {`for _, u in ipairs(nearby()) do u.size = 9 end`, `nearby()[1].size`},
		"draw":      {`draw.secret = 1`, `draw.secret`},
		"variables": {`x, hp, team, tick = 1, 0, "b", 0`, `x .. hp .. team .. tick`},
		"random":    {`math.randomseed(5) math.random()`, `math.random(1e9)`},
		"addresses": {`tostring({}) tostring(print)`, `tostring({}) .. tostring(print)`},
		"budget":    {`while true do end`, `(function() for _ = 1, 9e5 do end return 1 end)()`},
		"memory": {`hoard = hoard or {} for i = 1, 25 do hoard[#hoard + 1] = ("x"):rep(4e6) end`,
			`collectgarbage("count") + #("y"):rep(4e6)`},
	} {
		seen := func(write string) string {
			bot := botOf("a", piece{
				code: fmt.Sprintf(`local held function life() if id == 1 then %s else print("read", %s) end end`, write,
					c.read),
			})
			bot.Files["lib.lua"] = "return {}"
			bot.Files[botcode.TeamFile] = strings.Replace(bot.Files[botcode.TeamFile], `"count": 1`, `"count": 2`, 1)
			var read []string
			for line := range strings.SplitSeq(begin(t,
				setupOf(t, arena.Settings{"lua_budget": 1_000_000}, bot, botOf("b", piece{}))).through(4).log(), "|") {
				if strings.HasPrefix(line, "read") {
					read = append(read, line)
				}
			}
			want(t, name+": reads", len(read), 4)
			return strings.Join(read, "|")
		}
		want(t, name+" carries something", seen(c.write) != seen(""), name == "broadcast")
	}
}

func TestEachUnitHasItsOwnRandomNumbers(t *testing.T) {
	p := piece{life: "print(math.random(1e9))"}
	drawn := map[string]bool{}
	for number := range strings.SplitSeq(stage(t, nil, []piece{p, p}, []piece{p, p}).through(1).log(), "|") {
		drawn[number] = true
	}
	want(t, "different numbers", len(drawn), 4)
}

func TestAUnitThatOutgrowsItsShareOfMemoryStopsAlone(t *testing.T) {
	hoarder := piece{
		life: `if id == 1 then hoard[tick] = ("x"):rep(2e5) elseif id == 2 and tick == 30 then print("fine") end`,
		code: "hoard = {}",
	}
	s := begin(t, setupOf(t, arena.Settings{"team_size": 100}, botOf("a", hoarder), botOf("b", piece{}))).through(30)
	wantIn(t, s.log(), "memory", "the unit is not called again|fine")
	want(t, "errors", s.run.Result().Seats[0].Errors, 1)
}

func TestAnEnemysBroadcastsCannotFillAUnitsMemory(t *testing.T) {
	talker := botOf("a", piece{life: `broadcast(("x"):rep(250) .. id) local garbage = id % 50 == 0 and ("y"):rep(1e5)`})
	s := begin(t, setupOf(t, arena.Settings{"team_size": 1000, "messages_per_tick": 256, "message_bytes": 256}, talker,
		talker)).through(3)
	want(t, "log", s.log(), "")
}

// BenchmarkSpendingTheBudget shows how long a unit in a crowd can make its instructions take.
// All should be near "loop".
func BenchmarkSpendingTheBudget(b *testing.B) {
	for name, call := range map[string]string{
		"loop": "local z = x + y", "nearest_enemy": "nearest_enemy()", "nearby": "nearby()",
		"env": "local z = env[64][63]", "clear_shot": "clear_shot(x + 60, y - 60)",
		"can_move": `can_move("forward")`, "toward": "toward(1, 1)", "aim": "aim(1e15, 3)", "fire": "fire(1e15, 1)",
		"broadcast": "broadcast(0.1234567)",
		"setting":   `setting("power_resume")`, "misspelling": `pcall(setting, "messages_per_tock_messages_per_tock")`,
		"garbage": `local z = ("x"):rep(5e4)`,
	} {
		b.Run(name, func(b *testing.B) {
			spender := botOf("a", piece{shape: "#@# ###", life: "while id == 1 do " + call + " end"})
			s := begin(b, setupOf(b, arena.Settings{"team_size": 500, "vision": 64}, spender, botOf("b", piece{})))
			m := s.newMind(s.sides[0], s.a(0), s.run.NewScript(0))
			if err := m.think(); err != nil {
				b.Fatal(err)
			}
			for s.tick = 1; b.Loop(); {
				_ = m.think() // it always runs out
			}
		})
	}
}
