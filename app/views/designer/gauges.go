package designer

import (
	"fmt"
	"math"

	"grimoire/arena/games/death"
	"grimoire/arena/games/death/team"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// whole is 1 in the game's thousandths.
const whole = 1000

// A gauge is one thing that size and weight decide.
type gauge struct {
	name, value, words string
	ink                ui.Ink
	// amount is what the bar measures.
	amount float64
}

// gaugesOf puts a unit's traits into words, for shots of some strength.
func gaugesOf(tuning *death.Tuning, traits death.Traits, strength int) []gauge {
	speed, damage, cost := float64(whole)/float64(traits.Stride), tuning.Damage(strength,
		traits), tuning.Cost(strength, traits)
	healing, recharging := tuning.Recovery(traits)
	hits, survives := usesUntilEmpty(damage, "hit")
	shots, fires := usesUntilEmpty(cost, "shot")
	return []gauge{
		{"Speed", fmt.Sprintf("%.2f squares a tick", speed), fmt.Sprintf("Walks 100 squares in %d ticks.",
			(100*traits.Stride+whole/2)/whole), ui.Info, speed},
		{"Move pipe", wording.Count(traits.Pipe, "tick"), "From asking for a move to making it.", ui.Caution,
			float64(traits.Pipe)},
		{"Health", survives, refills("Heals", healing), ui.Good, hits},
		{"Damage taken", percent(damage) + " a hit", fmt.Sprintf("From a shot of strength %d.", strength), ui.Caution,
			float64(min(damage, whole))},
		{"Shots", fires + " in a row", fmt.Sprintf("Each takes %s of its power.", percent(cost)), ui.Accent, shots},
		{"Recharge", percentOf(recharging) + " a tick", refills("Recharges", recharging), ui.Accent,
			1 / float64(max(recharging, 1)) * float64(min(recharging, 1))},
	}
}

// usesUntilEmpty is how many of some thousandths use up a whole, as a number and in words.
func usesUntilEmpty(part int, noun string) (float64, string) {
	if part == 0 {
		return 1, "endless " + noun + "s"
	}
	times := (whole + part - 1) / part
	return float64(times), wording.Count(times, noun)
}

func percent(thousandths int) string {
	return fmt.Sprintf("%.3g%%", float64(min(thousandths, whole))/10)
}

// percentOf is one tick's share of some, or of never, which is 0.
func percentOf(ticks int) string {
	if ticks == 0 {
		return "0%"
	}
	return fmt.Sprintf("%.1f%%", 100/float64(ticks))
}

func refills(verb string, ticks int) string {
	if ticks == 0 {
		return "Never recovers."
	}
	return fmt.Sprintf("%s fully in %s.", verb, wording.Count(ticks, "tick"))
}

// sharesOf compares gauges with the most that the lightest or the largest unit has.
// The root spreads out the small units, which are the usual ones.
func sharesOf(tuning *death.Tuning, gauges []gauge, strength int) (shares []float32) {
	lightest, largest := gaugesOf(tuning, tuning.Traits(1, 0), strength), gaugesOf(tuning,
		tuning.Traits(team.MaxSide*team.MaxSide, 0), strength)
	for i, g := range gauges {
		shares = append(shares, float32(
			math.Sqrt(g.amount/max(g.amount, lightest[i].amount, largest[i].amount, math.SmallestNonzeroFloat32))))
	}
	return shares
}
