package contest

import (
	"cmp"
	"fmt"
	"slices"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// maxEntities is how many may be on the board at once.
const maxEntities = 1000

// usual holds the numbers that the contest was played with, which are our defaults.
var usual = arena.Settings{}.WithDefaults(ritual.Rules{})

type entity struct {
	id       event.ID
	kind     ritual.Kind
	seat     int
	at       grid.Point
	facing   grid.Direction
	born     int
	stats    [ritual.StatUses + 1]int
	dead     bool
	lastHarm int
	// crushed says that something was pushed onto its tile, which that engine soon punishes with death.
	crushed bool
}

// A translator follows the contest's events on a board, and records ours.
type translator struct {
	*arena.Transcript
	terrain   *grid.Grid
	fog       int
	byID      map[string]*entity
	summoners []*entity
	// living is oldest first.
	living []*entity
	lastID event.ID

	// previous and upcoming are the events around the current one.
	previous loggedEvent
	upcoming []loggedEvent
	// actor is the last entity known to have acted in this tick, and howler a wolf whose howl may still be landing.
	actor, howler *entity
	// victim is the summoner that died last, until its killer is known.
	victim *entity
}

func translate(f *file) (*arena.Record, error) {
	t := &translator{Transcript: arena.NewTranscript(f.setup()), terrain: f.terrain.Clone(), byID: map[string]*entity{}}
	for seat, p := range f.summoners {
		summoner := &entity{kind: ritual.Summoner, seat: seat, at: p.at, facing: grid.Down}
		t.spawn(summoner, p.ID, 0, wholeOr(p.Life, usual["summoner_life"]))
		t.limit(summoner, ritual.StatMana, usual["summoner_mana"], wholeOr(p.Mana, usual["summoner_mana"]))
		t.summoners = append(t.summoners, summoner)
	}
	t.EndTick()
	for i, e := range f.events {
		t.upcoming = f.events[i+1:]
		if err := t.follow(e); err != nil {
			return nil, f.fail(e.offset, "tick %d: %v", t.Ticks(), err)
		}
		t.previous = e
	}
	t.rankSurvivors()
	t.EndTick()
	return t.Record(), nil
}

func wholeOr(number *float64, otherwise int) int {
	if whole, ok := source.Whole(number); ok {
		return whole
	}
	return otherwise
}

func (t *translator) follow(e loggedEvent) error {
	if e.kind != damaged && !e.followsDeath() {
		t.howler = nil
	}
	if (e.kind == moved || e.kind == tileChanged) && !t.terrain.Contains(e.at) {
		return fmt.Errorf("(%d, %d) is off the map", e.at.X, e.at.Y)
	}
	subject := t.byID[e.subject]
	switch {
	case e.kind == ticked:
		return t.tick()
	case e.kind == tileChanged:
		t.changeTile(e)
	case e.kind == fogSpread:
		t.fog = min(max(e.value, 0), info.MaxSide-1)
		t.Emit(event.Event{Type: event.ZoneSet, Value: t.fog})
	case subject == nil:
	case e.kind == scored:
		t.Emit(event.Event{Type: event.Scored, Seat: subject.seat, Value: e.value})
	case subject.dead:
	case e.kind == summoned:
		return t.summon(subject, e)
	case e.kind == moved:
		t.move(subject, e.at)
	case e.kind == damaged:
		t.damage(subject, e)
	case e.kind == usedAbility:
		t.useAbility(subject, e)
	case e.kind == healed:
		t.reward(subject, e.value)
	case e.kind == spentMana || e.kind == gainedMana:
		t.actor = subject
		t.setStat(subject, ritual.StatMana, e.value)
	default:
		t.die(subject)
	}
	return nil
}

// tick leaves the last tick open, for the places.
func (t *translator) tick() error {
	t.actor, t.victim = nil, nil
	if len(t.upcoming) == 0 {
		return nil
	}
	t.EndTick()
	if t.Ticks() >= arena.MaxTicks {
		return fmt.Errorf("a match may have at most %d ticks", arena.MaxTicks)
	}
	return nil
}

func (t *translator) summon(owner *entity, e loggedEvent) error {
	if e.value <= int(ritual.Summoner) || e.value >= len(info.Kinds) || t.byID[e.text] != nil {
		return nil
	}
	if len(t.living) >= maxEntities {
		return fmt.Errorf("more than %d entities are on the board", maxEntities)
	}
	wrap := func(n, size int) int { return (n%size + size) % size }
	at := grid.Point{X: wrap(e.at.X, t.terrain.Width), Y: wrap(e.at.Y, t.terrain.Height)}
	minion := &entity{
		kind: ritual.Kind(e.value), seat: owner.seat, at: at, facing: owner.at.Facing(at, grid.Down), born: t.Ticks(),
	}
	if owner.at.Steps(at) > 1 { // it was summoned round the edge
		minion.facing = at.Facing(owner.at, grid.Down)
	}
	life := e.detail
	if life <= 0 {
		life = usual[minion.kind.String()+"_life"]
	}
	t.spawn(minion, e.text, owner.id, life)
	if uses := usual[minion.kind.String()+"_uses"]; uses > 0 {
		t.limit(minion, ritual.StatUses, uses, uses)
	}
	return nil
}

func (t *translator) spawn(e *entity, publicID string, owner event.ID, life int) {
	t.lastID++
	t.living = append(t.living, e)
	t.byID[publicID] = e
	e.lastHarm = unknownHarm
	e.id = t.lastID
	t.Emit(event.Event{
		Type: event.Spawned, Entity: e.id, Other: owner, Code: int(e.kind), Seat: e.seat, At: e.at,
		Value: int(e.facing),
		Text:  wording.Clip(publicID, longestText),
	})
	t.limit(e, ritual.StatLife, usual[e.kind.String()+"_life"], life)
}

func (t *translator) limit(e *entity, stat, most, value int) {
	t.Emit(event.Event{Type: event.LimitSet, Entity: e.id, Code: stat, Value: max(most, value)})
	t.setStat(e, stat, value)
}

func (t *translator) setStat(e *entity, stat, value int) {
	e.stats[stat] = max(value, 0)
	t.Emit(event.Event{Type: event.StatSet, Entity: e.id, Code: stat, Value: e.stats[stat]})
}

// user is the living entity that used an ability in the previous event, or nil.
func (t *translator) user(ability string) *entity {
	if e := t.byID[t.previous.subject]; t.previous.kind == usedAbility && t.previous.text == ability &&
		e != nil && !e.dead {
		return e
	}
	return nil
}

func (t *translator) move(e *entity, to grid.Point) {
	manner := event.Stepped
	if pusher := t.user(push); pusher != nil {
		manner = event.Shoved
		t.Emit(event.Event{
			Type: event.Acted, Code: ritual.EffectPush, Seat: pusher.seat, Entity: pusher.id, Other: e.id,
			At: e.at, To: to,
		})
		for _, other := range t.living {
			other.crushed = other.crushed || other.at == to
		}
	} else {
		t.actor = e
		if t.wades(e, ritual.Water) {
			manner = event.Teleported
			t.Emit(event.Event{
				Type: event.Acted, Code: ritual.EffectAshore, Seat: e.seat, Other: e.id, At: e.at, To: to,
			})
		} else if e.at.Steps(to) > 1 {
			manner = event.Teleported
		}
	}
	e.at = to
	t.Emit(event.Event{Type: event.Moved, Entity: e.id, At: to, Code: manner})
}

// wades reports whether an entity stands in a liquid, and not above it.
func (t *translator) wades(e *entity, liquid byte) bool {
	return t.terrain.At(e.at) == liquid && !info.Kinds[e.kind].Flies
}

// useAbility counts uses itself, since that engine reports a wolf's before the use and a mole's after it.
func (t *translator) useAbility(user *entity, e loggedEvent) {
	t.actor = user
	if e.text == howl {
		t.howler = user
		t.Emit(event.Event{
			Type: event.Acted, Code: ritual.EffectHowl, Seat: user.seat, Entity: user.id, At: user.at,
			Value: usual["wolf_howl_radius"],
		})
	}
	if e.text == howl || e.text == orogeny {
		t.setStat(user, ritual.StatUses, user.stats[ritual.StatUses]-1)
	}
}

func (t *translator) changeTile(e loggedEvent) {
	if e.value < 0 || e.value >= len(tiles) {
		return
	}
	mole, effect := t.user(orogeny), ritual.EffectRaise
	if mole == nil && len(t.upcoming) > 0 && t.upcoming[0].kind == moved && t.upcoming[0].at == e.at {
		mole, effect = t.byID[t.upcoming[0].subject], ritual.EffectDig
	}
	if mole != nil && !mole.dead {
		t.Emit(event.Event{Type: event.Acted, Code: effect, Seat: mole.seat, Entity: mole.id, At: e.at})
	}
	t.terrain.Set(e.at, tiles[e.value])
	t.Emit(event.Event{Type: event.TileSet, At: e.at, Code: int(tiles[e.value])})
}

func (t *translator) survivors() []*entity {
	return slices.DeleteFunc(slices.Clone(t.summoners), func(s *entity) bool { return s.dead })
}

// rankSurvivors places the winner, or all who are left in a recording that stops early.
func (t *translator) rankSurvivors() {
	ranked := t.survivors()
	worse := func(a, b *entity) int { return slices.Compare(b.stats[:], a.stats[:]) } // by life, then mana
	slices.SortStableFunc(ranked, func(a, b *entity) int { return cmp.Or(worse(a, b), a.seat-b.seat) })
	for _, s := range ranked {
		place := 1 + slices.IndexFunc(ranked, func(other *entity) bool { return worse(s, other) == 0 })
		t.Emit(event.Event{Type: event.Placed, Seat: s.seat, Value: place})
	}
}
