package nodes_test

import (
	"io/fs"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/assets"
)

func (s *scenario) playLua(turns int) *scenario {
	scripts := arena.NewScripts(s.run)
	defer scripts.Close()
	for s.run.Ticks() < turns && !s.run.Match.Over() {
		s.take(s.run.Tick(scripts))
	}
	return s
}

func bot(body string) botcode.Bot {
	return botcode.Bot{
		Entry: "bot.lua", Files: map[string]string{"bot.lua": "function get_actions(world) " + body + " end"},
	}
}

func TestBothTeamsSeeOneStateFromTheirOwnSide(t *testing.T) {
	looker := bot(`local u, r = world.units[1], world.resources[1]
		print(world.team, world.energy, world.enemy_energy, u.x, world.enemies[1].x, world.nodes[1].owner,
			world.held, r.ready_in, u.scan_cooldown, world.tile(1, 0), world.tile(9, 9))
		return { world.tick == 0 and move("RIGHT") or world.team == 1 and scan() or gather() }`)
	expect(t, begin(t, board(t, "APBR/...."), nil, looker, looker).playLua(3).told(event.Printed),
		"A: 1\t10\t20\t1\t3\tme\t2\t20\t2\tnode\tnil; B: 2\t20\t10\t3\t1\tenemy\t0\t20\t0\tnode\tnil")
}

func TestStepToGoesRoundUnitsAndDistanceThroughThem(t *testing.T) {
	asker := bot(`local u, node = world.units[1], world.nodes[1]
		print(world.distance(u, node), world.distance(u, {x = 3, y = 0}), world.step_to(u, u), world.step_to({x = -1, y = 0}, u), world.step_to(u, node))`)
	expect(t, begin(t, board(t, "ABPX/...."), nil, asker, bot("")).playLua(1).told(event.Printed),
		"A: 2\tnil\tnil\tnil\tdown\t4")
}

func TestAWrongResultCostsTheTurnAndSaysWhy(t *testing.T) {
	for body, want := range map[string]string{
		`return move("down")`:                   "a single action",
		`return 3`:                              "returned a number",
		`return { move("down"), move("down") }`: "not a unit id from 1 to 1",
		`return { [world.units[1]] = wait() }`:  "not a unit id",
		`return { "down" }`:                     "gave unit 1 a string",
		`return { move("dwn") }`:                "is not a direction",
		`world.step_to({}, world.units[1])`:     "needs the numbers x and y",
	} {
		s := begin(t, board(t, "A./.B"), nil, bot(body), bot("")).playLua(1)
		if got := s.told(event.Failed); !strings.Contains(got, want) || s.picture() != "A./.B" {
			t.Errorf("%s: %q on %s", body, got, s.picture())
		}
	}
}

func TestTheBundledBotsDifferInStrengthAndEachWinsItsOwnWay(t *testing.T) {
	files, _ := fs.Glob(assets.Samples, "maps/nodes/*")
	names, wins, ways := []string{"conductor", "breaker", "dynamo"}, map[string]int{}, map[string]int{}
	for _, file := range files {
		text, _ := assets.Samples.ReadFile(file)
		m := parse(t, string(text))
		if problems := m.Problems(rules); len(problems) > 0 || !grid.HalfTurns.Holds(m.Terrain) {
			t.Errorf("%s is lopsided, or has %v", file, problems)
		}
		for pair := range 6 {
			first, _ := botcode.Bundled("nodes", names[pair%3])
			second, _ := botcode.Bundled("nodes", names[(pair+1+pair/3)%3])
			s := begin(t, m, nil, first, second).playLua(1000)
			for _, seat := range s.run.Result().Seats {
				expect(t, seat.FirstError, "")
				if _, how, _ := strings.Cut(s.verdict(), "1st"); seat.Place == 1 {
					wins[seat.Bot]++
					ways[seat.Bot+how]++
				}
			}
		}
	}
	t.Log(ways)
	if len(files) < 5 || wins["conductor"] <= wins["breaker"] || wins["breaker"] <= wins["dynamo"] {
		t.Errorf("wins on %d maps: %v", len(files), wins)
	}
	for _, way := range []string{"conductor by holding every node", "breaker by elimination", "dynamo by energy"} {
		if ways[way] == 0 {
			t.Errorf("never %s: %v", way, ways)
		}
	}
}
