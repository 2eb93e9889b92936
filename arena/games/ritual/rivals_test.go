package ritual_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets"
)

// open takes bundled bots, or else the cheap tricks of testdata.
func open(t *testing.T, names ...string) (bots []botcode.Bot) {
	t.Helper()
	for _, name := range names {
		bot, isBundled := botcode.Bundled("ritual", name)
		if !isBundled {
			var err error
			bot, err = botcode.Open("ritual", filepath.Join("testdata", "tricks", name+".lua"))
			if err != nil {
				t.Fatal(err)
			}
		}
		bots = append(bots, bot)
	}
	return bots
}

// pointsInLeague seats the bots in another order on each seed.
func pointsInLeague(t *testing.T, matches int, names ...string) map[string]int {
	t.Helper()
	points := map[string]int{}
	for seed := range matches {
		bots := open(t, names...)
		rand.New(rand.NewPCG(uint64(seed), 0)).Shuffle(len(bots), func(i, j int) {
			bots[i], bots[j] = bots[j], bots[i]
		})
		for _, seat := range playSetup(t, arena.Setup{Seed: int64(seed), Bots: bots}).Result.Seats {
			points[seat.Bot] += seat.Points
		}
	}
	return points
}

func TestEachMageBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("plays forty matches")
	}
	t.Parallel()
	points := pointsInLeague(t, 40, "archmage", "magus", "adept", "stalker", "camper", "fletcher", "bastion", "delver")
	for better, worse := range map[string]string{"archmage": "magus", "magus": "adept", "adept": "stalker"} {
		if points[better] <= points[worse] {
			t.Errorf("%s does not beat %s: %v", better, worse, points)
		}
	}
	if points["archmage"] < 2*points["camper"] {
		t.Errorf("archmage has less than twice camper's points: %v", points)
	}
}

func TestNoCheapTrickComesNearArchmage(t *testing.T) {
	if testing.Short() {
		t.Skip("plays sixteen matches")
	}
	t.Parallel()
	tricks := []string{"archer", "camper", "flooder", "lurker", "rusher", "turtle", "vulture"}
	points := pointsInLeague(t, 16, append(tricks, "archmage")...)
	for _, trick := range tricks {
		if points[trick] == 0 || 2*points["archmage"] < 3*points[trick] {
			t.Errorf("%s took nothing, or over two thirds of archmage's points: %v", trick, points)
		}
	}
}

func TestTheMagesCopeWithAnyMap(t *testing.T) {
	if testing.Short() {
		t.Skip("plays sixteen matches")
	}
	t.Parallel()
	for _, size := range [][2]int{{2, 2}, {3, 3}, {7, 5}, {2, 40}, {60, 9}, {21, 33}, {1024, 30}, {300, 300}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			for seed := range 2 {
				random := rand.New(rand.NewPCG(uint64(seed), uint64(size[0])))
				bots := open(t, assets.RivalNames("ritual")...)
				bundledPlay(t, arena.Setup{
					Seed: int64(seed), Bots: bots, Settings: arena.Settings{"max_ticks": 120},
					Map: bundledRubble(random, size[0], size[1], len(bots)),
				})
			}
		})
	}
}

func TestTheMagesCopeWithOtherSettings(t *testing.T) {
	if testing.Short() {
		t.Skip("plays eight whole matches")
	}
	t.Parallel()
	for name, settings := range unusualSettings {
		t.Run(name, func(t *testing.T) {
			if name == "little gas" {
				settings = arena.Settings{"gas": 3000, "lua_budget": 100_000}
			}
			bots := open(t, assets.RivalNames("ritual")...)
			bundledPlay(t, arena.Setup{Seed: 1, Bots: bots, Settings: settings})
		})
	}
}
