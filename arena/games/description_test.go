package games_test

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/timeline"
	"grimoire/scripting"
)

func TestInfoKeepsToTheLimitsAndAgreesWithTheAbilities(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		info, rules, art := game.Info(), game.Abilities(), game.Art().Abilities()
		for claim, holds := range map[string]bool{
			"its name finds it":           must(catalog.Find(strings.ToUpper(info.Name))) == game.Game,
			"it has a title":              info.Title != "" && strings.HasSuffix(info.About, "."),
			"its rules count from 1":      info.Rules >= 1,
			"it has 1 to MaxStats stats":  len(info.Stats) >= 1 && len(info.Stats) <= gameinfo.MaxStats,
			"it has few enough tallies":   len(info.Tallies) <= gameinfo.MaxTallies,
			"its usual side is allowed":   info.CheckSide(info.DefaultSide) == nil,
			"its ground can be walked on": game.Walkable()[info.Tiles[0].Symbol],
			"a zone has a name":           (rules.ZoneAt != nil) == (info.Zone != ""),
			"a zone has a look":           (rules.ZoneAt != nil) == (art.Zone != nil),
			"a grain is drawn as a crowd": (info.Grain > 1) == (art.DrawCrowd != nil),
		} {
			if !holds {
				t.Errorf("it is not so that %s", claim)
			}
		}
	})
}

func TestEveryAPIEntryHasATypeThatFitsItsSignature(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		for _, entry := range game.API() {
			function, isFunction := entry.Type.(scripting.Function)
			_, list, isCalled := strings.Cut(strings.TrimSuffix(entry.Signature, ")"), "(")
			parameters := strings.FieldsFunc(list, func(c rune) bool { return c == ',' })
			if entry.Type == nil || isFunction != isCalled || len(function.Takes) != len(parameters) {
				t.Errorf("%s has the type %v", entry.Signature, entry.Type)
			}
		}
	})
}

func TestEverySettingIsDocumentedOnce(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		seen := map[string]bool{}
		for _, s := range arena.Settable(game) {
			if seen[s.Name] || s.Group == "" || !strings.HasSuffix(s.Doc, ".") || s.Default < s.Min ||
				s.Default > s.Max {
				t.Errorf("%+v", s)
			}
			if label := s.Group + ": " + s.Label; seen[label] || len([]rune(s.Label)) > 22 {
				t.Errorf("the label of %s is another's, or too long for its panel: %s", s.Name, label)
			}
			seen[s.Name] = true
			seen[s.Group+": "+s.Label] = true
		}
		if !seen[arena.MaxTicksSetting] || !seen[arena.LuaBudget.Name] {
			t.Errorf("a setting of every game is missing from %v", seen)
		}
		if _, err := arena.ParseSettings(game, game.Info().EqualMeans); err != nil {
			t.Errorf("its equal means: %v", err)
		}
	})
}

func TestAMatchPlaysWithEachSettingAtItsLimits(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		usual := game.setup(1, 4, game.goodBots()[:2]...)
		for _, setting := range game.Settings() {
			for _, limit := range []int{setting.Min, setting.Max} {
				setup := usual
				setup.Settings = maps.Clone(usual.Settings)
				setup.Settings[setting.Name] = limit
				if err := playOpening(game, setup); err != nil {
					t.Errorf("%s=%d: %v", setting.Name, limit, err)
				}
			}
			for _, beyond := range []int{setting.Min - 1, setting.Max + 1} {
				if _, err := setting.Parse(strconv.Itoa(beyond)); err == nil {
					t.Errorf("%s=%d is allowed", setting.Name, beyond)
				}
			}
		}
	})
}

// playOpening plays a few ticks, and checks that their events make sense.
func playOpening(game subject, setup arena.Setup) error {
	if fitter := game.Abilities().MapFitter; fitter != nil && fitter.CheckFit(&setup) != nil {
		return nil // the match is refused, for a reason that the user is told
	}
	if err := setup.Check(game); err != nil {
		return err
	}
	run := arena.Start(game, &setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	scenes := timeline.New(game.Info(), setup.Map.Terrain, len(setup.Bots))
	err := scenes.Append(run.Opening)
	for err == nil && run.Ticks() < 4 && !run.Match.Over() {
		err = scenes.Append(run.Tick(scripts))
	}
	return err
}
