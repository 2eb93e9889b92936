package cli_test

import (
	"strings"
	"testing"
)

// handOver plays on, with other.lua in seat 1, from a match whose first bot has left a cat on the board.
func handOver(t *testing.T) outcome {
	lay(t, map[string]string{
		"first/bot.lua": `function tick(world)
			assert(world.tick == 0)
			return summon("cat", world.step_to(world.width / 2, world.height / 2), "walk")
		end`,
		"first/walk.minion": "MoveTo 25, 25\n",
		"other.lua":         `function tick(world) assert(world.tick ~= 5, "five") end`,
	})
	grimoire(t, strings.Fields("match first apprentice --seed 1 --set max_ticks=9 --replay a.replay")...)
	return grimoire(t, strings.Fields("match --from a.replay --at 4 --with 1=other.lua --replay b.replay")...)
}

func TestErrorsAreBlamedOnTheCodeThatHadTheSeat(t *testing.T) {
	wantInOrder(t, handOver(t).stderr,
		"the earlier code in seat 1 had 3 errors, first: bot.lua:2", "other had 1 error, first: other.lua:1: five")
}

func TestMinionsKeepTheProgramsThatTheirNewBotLacks(t *testing.T) {
	handOver(t)
	succeed(t, strings.Fields("replay b.replay --tick 6 --situation b.situation.json")...)
	wantInOrder(t, read(t, "b.situation.json"), `"other.lua"`, `"program": "rivals/first/walk.minion"`)
	succeed(t, strings.Fields("match --from b.situation.json --replay c.replay")...)
	succeed(t, "replay", "c.replay", "--verify")

	succeed(t, strings.Fields("replay a.replay --tick 6 --situation a.situation.json")...)
	write(t, ".", "a.situation.json", strings.Replace(read(t, "a.situation.json"), "walk.minion", "walk", 1))
	succeed(t, strings.Fields("match --from a.situation.json --with 1=other.lua --replay d.replay")...)
	succeed(t, "replay", "d.replay", "--verify")
}

func TestABotThatComesTooLateIsToldSo(t *testing.T) {
	handOver(t)
	got := grimoire(t, strings.Fields("match --from a.replay --at 9 --with 1=other.lua")...)
	wantInOrder(t, got.stderr, "seat 1 was out after tick 8, so other never plays")
}
