package ritual

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/vm"
)

// An entity is a summoner or a minion.
type entity struct {
	id     event.ID
	kind   Kind
	seat   int
	at     grid.Point
	facing grid.Direction
	stats  [StatGas + 1]int
	dead   bool
	// public is the entity as programs see it.
	public vm.Occupant
	// badge is nil until Lua has seen it.
	badge *badge

	// minions are a summoner's living minions, oldest first.
	minions []*entity
	// attacker is the last enemy summoner to have damaged or pushed it.
	attacker *entity
	// gasSpent is that of all the minions that it has had.
	gasSpent int

	// owner is a minion's summoner.
	owner   *entity
	machine *vm.Machine
	memory  vm.Memory
	speed   int
	runs    int
	// held is the memory in a minion's r0, or in those of all a summoner's minions.
	held int
}

// spawn puts on the board an entity whose kind, seat, tile and program are set.
func (m *match) spawn(e *entity) *entity {
	m.lastID++
	traits := m.kinds[e.kind]
	e.id, e.speed = m.lastID, traits.speed
	e.public = vm.Occupant{Kind: int32(e.kind), ID: m.publicID("entity", e.id)}
	e.memory.Random = m.firstRandom(e.id)
	happening := event.Event{
		Type: event.Spawned, Entity: e.id, Code: int(e.kind), Seat: e.seat, At: e.at, Value: int(e.facing),
		Text: e.public.ID,
	}
	if e.owner != nil {
		e.owner.minions = append(e.owner.minions, e)
		e.public.Owner, happening.Other = e.owner.public.ID, e.owner.id
	}
	if e.machine != nil {
		happening.Place = source.Place{File: e.machine.Program().File}
	}
	m.occupants[m.terrain.Index(e.at)] = e
	m.recorder.Emit(happening)

	limits := [...]int{StatLife: traits.life, StatUses: traits.uses, StatGas: m.gas}
	if e.kind == Summoner {
		limits[StatMana], limits[StatGas] = m.mana, 0
	}
	for stat, limit := range limits {
		if limit > 0 {
			m.recorder.Emit(event.Event{Type: event.LimitSet, Entity: e.id, Code: stat, Value: limit})
		}
		if stat != StatGas {
			m.setStat(e, stat, limit)
		}
	}
	return e
}

func (m *match) firstRandom(id event.ID) rand.PCG {
	return *rand.NewPCG(uint64(m.setup.Seed), 1<<63|uint64(id))
}

// publicID is a version 4 UUID that tells a bot nothing, since bots do not know the seed.
func (m *match) publicID(purpose string, id event.ID) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %d", purpose, m.setup.Seed, id))
	sum[6], sum[8] = sum[6]&0x0f|0x40, sum[8]&0x3f|0x80
	digits := hex.EncodeToString(sum[:16])
	return digits[:8] + "-" + digits[8:12] + "-" + digits[12:16] + "-" + digits[16:20] + "-" + digits[20:]
}

// occupant returns the entity on a tile, or nil, as it is for a tile off the map.
func (m *match) occupant(p grid.Point) *entity {
	if !m.terrain.Contains(p) {
		return nil
	}
	return m.occupants[m.terrain.Index(p)]
}

// obstacle says what keeps an entity that crosses such tiles from a tile, or "".
func (m *match) obstacle(p grid.Point, crosses *grid.TileSet) string {
	switch {
	case !m.terrain.Contains(p):
		return "the edge of the map"
	case m.occupant(p) != nil:
		return m.occupant(p).kind.withArticle()
	case !crosses[m.terrain.At(p)]:
		return describeTile(m.terrain.At(p))
	default:
		return ""
	}
}

func (k Kind) withArticle() string {
	if k == Arrow || k == Armadillo {
		return "an " + k.String()
	}
	return "a " + k.String()
}

func (m *match) move(e *entity, to grid.Point, manner int) {
	m.occupants[m.terrain.Index(e.at)], m.occupants[m.terrain.Index(to)] = nil, e
	e.at = to
	m.recorder.Emit(event.Event{Type: event.Moved, Entity: e.id, At: to, Code: manner})
}

func (m *match) setStat(e *entity, stat, value int) {
	if e.stats[stat] != value {
		e.stats[stat] = value
		e.public.Life = int32(e.stats[StatLife])
		m.recorder.Emit(event.Event{Type: event.StatSet, Entity: e.id, Code: stat, Value: value})
	}
}

func (m *match) setTile(mole *entity, p grid.Point, tile byte, effect int) {
	m.terrain.Set(p, tile)
	m.recorder.Emit(event.Event{Type: event.Acted, Code: effect, Seat: mole.seat, Entity: mole.id, At: p})
	m.recorder.Emit(event.Event{Type: event.TileSet, At: p, Code: int(tile)})
}

// refuse records why what an entity tried did nothing.
func (m *match) refuse(e *entity, attempt, reason string) {
	happening := event.Event{
		Type: event.Refused, Seat: e.seat, Entity: e.id, At: e.at, Text: "could not " + attempt + ": " + reason,
	}
	if e.machine != nil {
		happening.Place = e.machine.Place()
	}
	m.recorder.Emit(happening)
}

// blame notes an enemy's harm, for kill credit.
func (m *match) blame(actor, target *entity) {
	if actor.seat != target.seat {
		target.attacker = m.summoners[actor.seat]
	}
}

var causesOfDeath = map[int]string{
	EffectPunch: "died of a punch", EffectBite: "died of a bite", EffectMaul: "died of a howl",
	EffectPierce: "died of an arrow", EffectChoke: "died in the fog", EffectBurn: "died in lava",
}

// CauseOfDeath completes a sentence about an entity that an effect has killed.
func CauseOfDeath(effect int) string { return causesOfDeath[effect] }

// hurt deals damage. The actor is nil for fog and lava.
func (m *match) hurt(actor, target *entity, effect, damage int) {
	if damage == 0 {
		return
	}
	happening := event.Event{
		Type: event.Acted, Code: effect, Seat: target.seat, Other: target.id, At: target.at, Value: damage,
	}
	if actor != nil {
		happening.Seat, happening.Entity = actor.seat, actor.id
		m.blame(actor, target)
	}
	m.recorder.Emit(happening)
	m.setStat(target, StatLife, max(target.stats[StatLife]-damage, 0))
	if target.stats[StatLife] > 0 {
		return
	}
	m.remove(target, causesOfDeath[effect])
	if target.kind == Summoner {
		m.defeat(target)
	}
}

// remove takes an entity off the board. how completes a sentence about it.
func (m *match) remove(e *entity, how string) {
	e.dead, m.occupants[m.terrain.Index(e.at)] = true, nil
	if e.owner != nil {
		e.owner.held -= e.held
		e.owner.minions = slices.DeleteFunc(e.owner.minions, func(minion *entity) bool { return minion == e })
	}
	m.recorder.Emit(event.Event{Type: event.Removed, Seat: e.seat, Entity: e.id, At: e.at, Text: how})
}

func (m *match) defeat(summoner *entity) {
	for len(summoner.minions) > 0 {
		m.remove(summoner.minions[0], "died with its summoner")
	}
	if killer := summoner.attacker; killer != nil && !killer.dead {
		m.recorder.Emit(
			event.Event{Type: event.Killed, Seat: killer.seat, Entity: killer.id, Other: summoner.id, At: summoner.at})
		m.award(killer.seat, m.killPoints)
		if gain := min(m.killLife, m.kinds[Summoner].life-killer.stats[StatLife]); gain > 0 {
			m.recorder.Emit(event.Event{
				Type: event.Acted, Code: EffectHeal, Seat: killer.seat, Entity: killer.id, Other: summoner.id,
				At: killer.at, To: summoner.at, Value: gain,
			})
			m.setStat(killer, StatLife, killer.stats[StatLife]+gain)
		}
	}
	m.place(summoner, m.living)
	m.living--
	if m.living <= 1 {
		m.rankSurvivors()
	}
}
