package explain_test

import (
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/explain"
)

// A plant is a weakness put into a copy of a bundled bot, and words of the finding that must then come first.
type plant struct{ game, bot, file, old, replacement, want string }

const (
	ritualTick = "function tick(world)\n"
	nodesTick  = "  local actions, taken"
	isCarrying = `carrying = flag ~= ""`
)

var plants = map[string]plant{
	"a fault": {
		"ritual", "stalker", "hunter.minion", "    UseAbility", "    Div a, 0, a", "fault at hunter.minion:144",
	},
	"no summoning": {"ritual", "stalker", "bot.lua", ritualTick, ritualTick + "world.me.mana = 0\n", "mana was full"},
	"standing in fog": {
		"ritual", "fletcher", "bot.lua", ritualTick, ritualTick + "move = function() end\n", "The fog killed it",
	},
	"never dropping": {"treasure", "prospector", "bot.lua", "return drop()", "return", "brought home 0%"},
	"wandering home": {
		"treasure", "prospector", "bot.lua", "world.step_to(stash.x, stash.y)", "world.explore()", "brought home 0%",
	},
	"never looking": {"treasure", "prospector", "bot.lua", "(world.treasures)", "({})", "picked up 0 treasures"},
	"gathering early": {
		"nodes", "dynamo", "bot.lua", "if dir then",
		"if dir and world.tick % 2 == 0 then actions[unit.id] = gather() " +
			"elseif dir then", "it is not on a resource",
	},
	"never gathering": {"nodes", "dynamo", "bot.lua", "= gather()", "= wait()", "gathered 0 energy"},
	"an error": {
		"nodes", "dynamo", "bot.lua", nodesTick, "assert(world.tick % 4 < 3)" + nodesTick, "failed at bot.lua:19",
	},
	"never going home": {"death", "swarm", "runner.lua", isCarrying, "carrying = false", "brought home 0%"},
	"a unit's error": {
		"death", "swarm", "runner.lua", isCarrying, isCarrying + " assert(not carrying)", "failed at runner.lua:",
	},
}

var fields = map[string]struct {
	rivals         []string
	matches, ticks int
}{
	"ritual":   {[]string{"apprentice", "cinder", "delver", "wyvern"}, 10, 600},
	"treasure": {[]string{"brigand", "magpie", "prospector"}, 4, 600},
	"nodes":    {[]string{"dynamo"}, 10, 300},
	"death":    {[]string{"legion", "jackals"}, 1, 900},
}

func (p plant) weakened(t *testing.T) botcode.Bot {
	bot := bundled(t, p.game, p.bot).Clone()
	if !strings.Contains(bot.Files[p.file], p.old) {
		t.Fatalf("%s has no %q", p.file, p.old)
	}
	bot.Files[p.file] = strings.Replace(bot.Files[p.file], p.old, p.replacement, 1)
	return bot
}

func league(t *testing.T, game string, mine botcode.Bot) *explain.Report {
	var matches []played
	field := fields[game]
	mine.Name = "mine"
	for seed := range field.matches {
		setup := arena.Setup{Seed: int64(seed + 1), Settings: arena.Settings{"max_ticks": field.ticks}}
		for _, rival := range field.rivals {
			setup.Bots = append(setup.Bots, bundled(t, game, rival))
		}
		setup.Bots = slices.Insert(setup.Bots, seed%(len(setup.Bots)+1), mine)
		matches = append(matches, play(t, gameOf(t, game), setup))
	}
	return reportOf(t, "mine", matches...)
}

func TestAPlantedWeaknessComesFirst(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a league for each")
	}
	for name, p := range plants {
		t.Run(p.game+"/"+name, func(t *testing.T) {
			findings := league(t, p.game, p.weakened(t)).Findings
			if len(findings) == 0 || !strings.Contains(findings[0].Text, p.want) {
				for _, f := range findings {
					t.Log(f.Weight, f.Text)
				}
				t.Fatalf("the first finding lacks %q", p.want)
			}
			if first := findings[0]; !first.Example.Lost || !slices.Contains(first.Figure.Moments, first.Example) {
				t.Errorf("its example is %+v", first.Example)
			}
		})
	}
}

func TestAComparisonTellsWhatWasMended(t *testing.T) {
	p := plants["an error"]
	old, mended := league(t, p.game, p.weakened(t)), league(t, p.game, bundled(t, p.game, p.bot))
	explain.Compare(old, mended)
	if first := mended.Changes[0]; !first.Better || !strings.HasPrefix(first.Text, "Errors a match (bot.lua:19") ||
		!strings.HasSuffix(first.Text, " to 0.") {
		t.Errorf("%+v", first.Text)
	}
	again := league(t, p.game, bundled(t, p.game, p.bot))
	explain.Compare(mended, again)
	equal(t, "changes between copies", len(again.Changes), 0)
}
