package death

import (
	"fmt"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
)

// Each setting is changed alone, and something that it governs is measured in play, before and after.
func TestEverySettingHasItsEffect(t *testing.T) {
	type measure func(arena.Settings) string
	number := func(of func(arena.Settings) int) measure {
		return func(settings arena.Settings) string { return fmt.Sprint(of(settings)) }
	}
	// firstTick is when something first holds.
	firstTick := func(s *scenario, holds func() bool) int {
		for !holds() && !s.over {
			s.through(s.run.Ticks())
		}
		return s.run.Ticks() - 1
	}
	duel := func(settings arena.Settings, distance int) *scenario {
		return stage(t, settings, []piece{{at: middle, life: at(1, "fire(0, 4)")}}, []piece{{at: xy(60, 60-distance)}})
	}
	said := func(life string) measure {
		return func(settings arena.Settings) string {
			return stage(t, settings, []piece{
				{at: middle, life: at(1, `broadcast("abc")`) + at(2, life)}, {at: xy(60, 55)},
			}).through(2).log()
		}
	}
	length := number(func(settings arena.Settings) int {
		thief := piece{at: xy(12, 70), life: "fire(0, 1)"}
		return stage(t, with(arena.Settings{"home_radius": 64}, settings), []piece{thief},
			[]piece{{life: at(5, "die()")}}, []piece{{}}).through(9999).run.Ticks()
	})
	captures := number(func(settings arena.Settings) int {
		return stage(t, settings, []piece{{at: xy(12, 70), life: at(1, "fire(0, 1)")}}, []piece{{}}, []piece{{}}).
			through(5).sides[0].captures
	})
	units := func(settings arena.Settings) string {
		s := stage(t, nil, []piece{{}})
		s.setup.Bots[0].Files[botcode.TeamFile] = `{"format": 1, "units": [{"name": "u0", "count": 30, "shape": ["@"]}, {"name": "x", "code": "u0.lua", "count": 10, "shape": ["@"]}]}`
		designs := begin(t, setupOf(t, settings, s.setup.Bots...)).sides[0].designs
		return fmt.Sprint(designs[0].Count, designs[1].Count)
	}
	generated := func(settings arena.Settings) string {
		setup := arena.Setup{Settings: settings}
		if err := setup.Complete(Rules{}); err != nil {
			return "no room"
		}
		return fmt.Sprint(setup.Map.Terrain.Width * Grain)
	}
	walked := number(func(settings arena.Settings) int {
		return 100 - stage(t, settings, []piece{{at: xy(20, 100), life: `move("forward")`}}).through(22).a(0).at.Y
	})
	hp := number(func(settings arena.Settings) int { return duel(settings, 14).through(9).enemy().hp })
	arrival := number(func(settings arena.Settings) int {
		s := duel(settings, 14)
		return firstTick(s, func() bool { return s.enemy().hp < one })
	})
	power := number(func(settings arena.Settings) int { return duel(settings, 2).through(1).a(0).power })
	healed := number(func(settings arena.Settings) int {
		s := duel(settings, 2).through(2)
		return firstTick(s, func() bool { return s.enemy().hp == one })
	})
	recharged := number(func(settings arena.Settings) int {
		s := duel(settings, 2).through(1)
		return firstTick(s, func() bool { return s.a(0).power == one })
	})
	resumed := number(func(settings arena.Settings) int {
		s := stage(t, settings, []piece{{at: middle, life: "fire(0, 4)"}}).through(3)
		return firstTick(s, s.a(0).canFire)
	})
	friend := number(func(settings arena.Settings) int {
		return stage(t, settings, []piece{{at: middle, life: at(1, "fire(0, 4)")}, {at: xy(60, 58)}}).through(3).a(1).hp
	})
	finishes := func(settings arena.Settings) string {
		return fmt.Sprint(said("for i = 1, 5000 do end")(settings) == "")
	}
	fits := func(settings arena.Settings) string {
		return fmt.Sprint(!strings.Contains(said("")(settings), "bytes"))
	}
	cases := map[string]struct {
		value         int
		measure       measure
		before, after string
	}{
		"max_ticks": {9, length, "1000", "9"}, "captures_to_win": {1, length, "1000", "3"},
		"deaths_to_end": {1, length, "1000", "6"}, "teams_left": {2, length, "1000", "6"},
		"lua_budget": {4000, finishes, "true", "false"}, "max_units": {8, units, "30 10", "6 2"},
		"team_size":  {80, units, "30 10", "60 20"},
		"field_size": {100, generated, "256", "104"}, "base_distance": {400, generated, "256", "no room"},
		"home_radius":       {56, captures, "0", "1"},
		"vision":            {4, said("print(env[0][-5])"), "unit", "nil"},
		"show_teams":        {0, said("print(nearby()[1].team, (nearest_enemy()))"), "a nil", "nil 60"},
		"messages_per_tick": {0, said("print(#messages)"), "1", "0"}, "message_bytes": {2, fits, "true", "false"},
		"bytes_per_square": {2, walked, "20", "8"}, "stride_base": {1880, walked, "20", "10"},
		"stride_bulk": {4000, walked, "20", "5"}, "pipe_extra": {6, walked, "20", "15"},
		"max_strength": {2, power, "600", "700"}, "speed_base": {12_000, arrival, "5", "2"},
		"speed_gain": {0, arrival, "5", "8"},
		"range_base": {5, hp, "500", "1000"}, "range_gain": {1, hp, "500", "1000"}, "damage": {100, hp, "500", "800"},
		"armour":    {3000, hp, "500", "750"},
		"shot_cost": {50, power, "600", "900"}, "friendly_fire": {0, friend, "500", "1000"},
		"heal": {250, healed, "112", "24"}, "heal_base": {0, healed, "112", "12"},
		"heal_bulk": {5000, healed, "112", "152"},
		"recharge":  {400, recharged, "25", "7"}, "recharge_base": {1500, recharged, "25", "9"},
		"recharge_bulk": {5000, recharged, "25", "41"},
		"power_resume":  {100, resumed, "19", "7"},
	}
	for _, name := range settingNames {
		c, found := cases[name]
		if !found {
			t.Fatalf("%s has no case", name)
		}
		want(t, name, []string{c.measure(nil), c.measure(arena.Settings{name: c.value})}, []string{c.before, c.after})
	}
}

func TestTheManualsWorkedExample(t *testing.T) {
	tuning := NewTuning(nil)
	traits := tuning.Traits(4, 3000)
	want(t, "traits", traits, Traits{Bulk: 5500, Stride: 1260, Pipe: 3, HealEvery: 16, RechargeEvery: 8})
	want(t, "shot", []int{tuning.Speed(10), tuning.Range(10), tuning.Damage(10, traits), tuning.Cost(10, traits)},
		[]int{7000, 26, 44, 216})
}
