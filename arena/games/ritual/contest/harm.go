package contest

import (
	"cmp"
	"math"
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
)

// unknownHarm stands in for an effect where nothing on the board explains a loss of life.
const unknownHarm = -1

// followsDeath reports whether an event can be part of what one blow sets off.
func (e loggedEvent) followsDeath() bool {
	return e.kind == minionDied || e.kind == summonerDied || e.kind == scored || e.kind == healed
}

func (t *translator) damage(target *entity, e loggedEvent) {
	amount := e.detail
	if amount < 0 {
		amount = max(target.stats[ritual.StatLife]-max(e.value, 0), 0)
	}
	actor, effect := t.blame(target, amount)
	target.lastHarm = effect
	if effect != unknownHarm {
		blow := event.Event{
			Type: event.Acted, Code: effect, Seat: target.seat, Other: target.id, At: target.at, Value: amount,
		}
		if actor != nil {
			t.actor = actor
			blow.Seat = actor.seat
			blow.Entity = actor.id
		}
		t.Emit(blow)
	}
	t.setStat(target, ritual.StatLife, e.value)
}

// blame works out who dealt some damage, and how. The fog has no actor.
func (t *translator) blame(target *entity, amount int) (actor *entity, effect int) {
	if puncher := t.user(punch); puncher != nil {
		return puncher, ritual.EffectPunch
	}
	if t.terrain.Ring(target.at) < t.fog && amount == usual["fog_damage"] {
		return nil, ritual.EffectChoke
	}
	if t.howler != nil && amount != usual["wolf_damage"] {
		return t.howler, ritual.EffectMaul
	}
	threatens := func(e *entity, kind ritual.Kind) bool {
		return e != nil && !e.dead && e.kind == kind && e.seat != target.seat && e.at.Steps(target.at) == 1
	}
	// An arrow is spent as soon as its blow has played out.
	for _, e := range t.upcoming {
		if !e.followsDeath() {
			break
		}
		if arrow := t.byID[e.subject]; e.kind == minionDied && threatens(arrow, ritual.Arrow) {
			return arrow, ritual.EffectPierce
		}
	}
	wolves := slices.DeleteFunc(slices.Clone(t.living), func(e *entity) bool { return !threatens(e, ritual.Wolf) })
	if len(wolves) == 0 {
		return nil, unknownHarm
	}
	slices.SortFunc(wolves, byTurn)
	next := slices.IndexFunc(wolves, func(wolf *entity) bool { return t.actor == nil || byTurn(wolf, t.actor) > 0 })
	return wolves[max(next, 0)], ritual.EffectBite
}

// byTurn orders entities as they act in a tick: by seat, minions oldest first, and then their summoner.
func byTurn(a, b *entity) int {
	rank := func(e *entity) event.ID {
		if e.kind == ritual.Summoner {
			return math.MaxInt32
		}
		return e.id
	}
	return cmp.Or(cmp.Compare(a.seat, b.seat), cmp.Compare(rank(a), rank(b)))
}

func (t *translator) die(e *entity) {
	if life := e.stats[ritual.StatLife]; life > 0 && t.wades(e, ritual.Lava) {
		t.Emit(event.Event{
			Type: event.Acted, Code: ritual.EffectBurn, Seat: e.seat, Other: e.id, At: e.at, Value: life,
		})
		e.lastHarm = ritual.EffectBurn
		t.setStat(e, ritual.StatLife, 0)
	}
	t.remove(e, t.causeOfDeath(e))
	if e.kind != ritual.Summoner {
		return
	}
	for _, minion := range slices.Clone(t.living) {
		if minion.seat == e.seat {
			t.remove(minion, "died with its summoner")
		}
	}
	t.victim = e
	t.Emit(event.Event{Type: event.Placed, Seat: e.seat, Value: len(t.survivors()) + 1})
}

func (t *translator) causeOfDeath(e *entity) string {
	burns := func(minion *entity) bool { return minion.seat == e.seat && t.wades(minion, ritual.Lava) }
	switch {
	case e.stats[ritual.StatLife] == 0:
		return cmp.Or(ritual.CauseOfDeath(e.lastHarm), "died")
	case e.crushed:
		return "was crushed by what was pushed onto it"
	case e.kind == ritual.Summoner && slices.ContainsFunc(t.living, burns):
		return "died when its minion sank into lava"
	case e.kind == ritual.Summoner:
		return "dropped out: its bot disconnected, or the engine lost track of it"
	case e.kind == ritual.Arrow && t.actor == e:
		return "was spent"
	case e.kind == ritual.Spectre && !t.terrain.Contains(e.at.Step(e.facing)):
		return "drifted off the edge"
	case e.kind == ritual.Mouse && t.Ticks()-e.born > usual["mouse_ticks"]:
		return "faded away"
	default:
		return "vanished"
	}
}

func (t *translator) remove(e *entity, how string) {
	e.dead = true
	t.living = slices.DeleteFunc(t.living, func(other *entity) bool { return other == e })
	t.Emit(event.Event{Type: event.Removed, Seat: e.seat, Entity: e.id, At: e.at, Text: how})
}

// reward follows the healing that is that engine's only word of who killed whom.
// The points show at once; the killer's own scoreboard event, which comes when it is placed, has the last word.
func (t *translator) reward(killer *entity, life int) {
	victim := t.victim
	t.victim = nil
	if t.previous.kind == scored {
		t.Emit(event.Event{
			Type: event.Scored, Seat: killer.seat,
			Value: min(t.Seat(killer.seat).Points+usual["kill_points"], math.MaxInt32),
		})
	}
	if victim != nil {
		t.Emit(event.Event{Type: event.Killed, Seat: killer.seat, Entity: killer.id, Other: victim.id, At: victim.at})
		if gain := life - killer.stats[ritual.StatLife]; life > 0 && gain > 0 {
			t.Emit(event.Event{
				Type: event.Acted, Code: ritual.EffectHeal, Seat: killer.seat, Entity: killer.id, Other: victim.id,
				At: killer.at, To: victim.at, Value: gain,
			})
		}
	}
	t.setStat(killer, ritual.StatLife, life)
}
