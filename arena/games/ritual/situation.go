package ritual

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/vm"
)

// situations implements arena.Situations.
type situations struct{}

// The keys of an entity, other than its stats.
const (
	keyProgram  = "program"
	keyR0       = position.RegisterKey
	keySpeed    = "speed"
	keyRuns     = "runs"
	keyAttacker = "attacker"
)

var anywhere = grid.NewTileSet(Desert, Bush, Water, Lava, Mountain)

func (situations) Form(setup *arena.Setup) *position.Form {
	t := newTuning(setup.Settings)
	form := &position.Form{
		Seat:  []position.Field{position.Points, position.Kills, position.Place},
		State: []position.Field{position.LastID},
	}
	for kind := range kindCount {
		// Whoever walks may have just been pushed into water or lava.
		form.Kinds = append(form.Kinds, position.Kind{Stands: unobscured, Fields: t.fieldsOf(kind, len(setup.Bots))})
	}
	form.Kinds[Summoner].Most = 1
	form.Kinds[Spectre].Stands = anywhere
	return form
}

func (t *tuning) fieldsOf(kind Kind, seats int) []position.Field {
	stat := func(stat, least, most int, about string) position.Field {
		return position.WholeField(info.Stats[stat].Name, most, least, most, about)
	}
	traits := t.kinds[kind]
	fields := []position.Field{stat(StatLife, 1, traits.life, "Its life.")}
	if usualTraits[kind].uses > 0 {
		fields = append(fields, stat(StatUses, 0, traits.uses, "The uses left of its ability."))
	}
	switch kind {
	case Summoner:
		return append(fields, stat(StatMana, 0, t.mana, "Its mana."), position.Facing.Hide(), position.ID,
			position.WholeField(keyAttacker, -1, -1, seats-1, "The seat that gets the kill if it dies, or -1.").Hide())
	case Arrow:
		fields = append(fields,
			position.WholeField(keySpeed, traits.speed, 1, traits.speed, "Its steps in its next move."))
	case Mouse:
		fields = append(fields, position.WholeField(keyRuns, 0, 0, t.mouseRuns, "How often its program has run."))
	default:
	}
	return append(fields,
		position.Field{
			Key: keyProgram, Type: position.Program,
			About: "The program that it runs, as `summon` names it. With none, it stands still.",
		},
		position.Field{
			Key: keyR0, Type: position.Register, Default: "null", About: "What its `r0` holds, if it runs assembly.",
		},
		position.Field{
			Key: position.MemoryKey, Type: position.Memory, Default: "{}",
			About: "What its `memory` holds, by name, if it runs Lua.",
		},
		position.Facing, position.ID, position.Random,
		position.WholeField(info.Stats[StatGas].Name, 0, 0, 1<<30, "The gas that it last used. It has no effect.").
			Hide())
}

func (situations) Check(setup *arena.Setup, p *position.Position) (problems []position.Problem) {
	m := &match{setup: setup, tick: p.Tick, machines: map[programFile]*vm.Machine{}}
	hasSummoner := make([]bool, len(setup.Bots))
	for _, e := range p.Entities {
		hasSummoner[e.Seat] = hasSummoner[e.Seat] || Kind(e.Kind) == Summoner
	}
	if !slices.Contains(hasSummoner, true) {
		return []position.Problem{{Part: position.InEntities, Index: -1, Message: "there must be a summoner"}}
	}
	var warnings []position.Problem
	minions, held := make([]int, len(setup.Bots)), make([]int, len(setup.Bots))
	for i, e := range p.Entities {
		if Kind(e.Kind) == Summoner || len(problems) == position.MaxProblems {
			continue
		}
		fail := func(key, rest string) { problems = append(problems, p.EntityProblem(&info, i, key, rest)) }
		minions[e.Seat]++
		machine, err := m.programOf(&e)
		r0, key, misfit := firstR0(&e, machine, setup.Map.Terrain)
		switch {
		case !hasSummoner[e.Seat]:
			fail("seat", fmt.Sprintf(" needs a summoner in seat %d, since minions die with theirs", e.Seat))
		case err != nil:
			fail(keyProgram, ": "+err.Error())
		case misfit != nil:
			fail(key, ": "+misfit.Error())
		case minions[e.Seat] > maxMinions:
			fail("", fmt.Sprintf(" is one too many: a summoner may have at most %d minions", maxMinions))
		case held[e.Seat] > maxHeldBytes:
			fail(key, fmt.Sprintf(": its summoner's minions already keep over %d MiB in r0", maxHeldBytes>>20))
		case len(warnings) < position.MaxProblems:
			warnings = append(warnings, unusedMemory(p, i, machine)...)
		}
		if r0.Array() != nil {
			held[e.Seat] += r0.Array().Bytes()
		}
	}
	return append(problems, warnings...)
}

// firstR0 is what a minion of a filled position starts with, and the key that says so.
func firstR0(e *position.Entity, machine *vm.Machine, terrain *grid.Grid) (r0 vm.Value, key string, err error) {
	r0, _ = position.ParseRegister(e.Values[keyR0])
	contents, _ := position.ParseMemory(e.Values[position.MemoryKey])
	switch layout := layoutOf(machine); {
	case layout != nil && r0.Type() != vm.Null:
		return r0, keyR0, fmt.Errorf(`%s is in Lua, so in place of "r0" give it "memory", such as {"goal_x": 3}`,
			machine.Program().File)
	case layout != nil:
		r0, err = layout.Pack(contents, terrain.Width, terrain.Height)
		return r0, position.MemoryKey, err
	case machine != nil && len(contents) > 0:
		return r0, position.MemoryKey, fmt.Errorf(`%s is not in Lua, so in place of "memory" give it "r0"`,
			machine.Program().File)
	}
	return r0, keyR0, nil
}

// unusedMemory only warns, so that a saved situation still plays once its program has dropped a field.
func unusedMemory(p *position.Position, index int, machine *vm.Machine) []position.Problem {
	contents, _ := position.ParseMemory(p.Entities[index].Values[position.MemoryKey])
	for _, key := range contents.Keys() {
		if layout := layoutOf(machine); layout != nil && !layout.Knows(key) {
			rest := fmt.Sprintf(": %s never uses %q of its memory%s",
				machine.Program().File, wording.Clip(key, 40), wording.DidYouMean(key, layout.Names()))
			problem := p.EntityProblem(&info, index, position.MemoryKey, rest)
			problem.Warning = true
			return []position.Problem{problem}
		}
	}
	return nil
}

// programOf is nil for a minion that stands still.
func (m *match) programOf(e *position.Entity) (machine *vm.Machine, err error) {
	if !e.Values.Has(keyProgram) {
		return nil, nil //nolint:nilnil // having no program is no error
	}
	name := e.Values.Text(keyProgram)
	if !fs.ValidPath(path.Clean(name)) {
		name = usualFile(name) // for the refusal to name
	}
	for _, file := range botcode.ProgramFiles(name) {
		machine, err = m.machine(e.Seat, path.Clean(file))
		if problems, ok := errors.AsType[source.Diagnostics](err); ok {
			return nil, problems[0]
		} else if !errors.Is(err, fs.ErrNotExist) {
			return machine, err
		}
	}
	if bot := m.setup.BotAt(e.Seat, m.tick); !bot.Idle {
		return nil, fmt.Errorf("the bot %s has no %s", bot.Name, usualFile(name))
	}
	return nil, fmt.Errorf("there is no %s beside the situation", usualFile(name))
}

func (situations) Resume(setup *arena.Setup, p *position.Position, recorder *event.Recorder) arena.Match {
	m := newMatch(setup, recorder)
	m.tick = p.Tick
	lastID := p.Number()
	for seat := range setup.Bots {
		m.summoners = append(m.summoners, &entity{kind: Summoner, seat: seat, dead: true})
	}
	for _, e := range p.Entities { // a minion may come before its summoner
		if summoner := m.summoners[e.Seat]; Kind(e.Kind) == Summoner {
			summoner.dead = false
			summoner.id = e.ID()
			summoner.public.ID = m.publicID("entity", e.ID())
			m.living++
		}
	}
	for i := range p.Entities {
		m.restore(&p.Entities[i])
	}
	m.lastID = lastID
	m.setFog(m.fogAt(m.terrain, p.Tick))
	p.PlaceThoseOut(recorder, func(seat int) bool { return m.summoners[seat].dead })
	return m
}

func (m *match) restore(from *position.Entity) {
	e, values := m.summoners[from.Seat], from.Values
	if Kind(from.Kind) != Summoner {
		e = &entity{kind: Kind(from.Kind), seat: from.Seat, owner: e, runs: values.Whole(keyRuns)}
		e.machine, _ = m.programOf(from)
		e.memory.R0, _, _ = firstR0(from, e.machine, m.terrain)
		e.chargeMemory()
	} else if seat := values.Whole(keyAttacker); seat >= 0 && seat != e.seat {
		e.attacker = m.summoners[seat]
	}
	e.at = from.At
	e.facing = from.Facing()
	m.lastID = from.ID() - 1
	m.spawn(e)
	values.ReadRandom(&e.memory.Random)
	if e.kind == Arrow {
		e.speed = values.Whole(keySpeed)
	}
	for i, stat := range info.Stats {
		m.setStat(e, i, values.Whole(stat.Name))
	}
}

func (situations) Capture(played arena.Match, _ *timeline.Scene, p *position.Position) {
	m, _ := played.(*match)
	p.State.SetWhole(position.LastID.Key, int(m.lastID))
	for _, captured := range p.Entities {
		e, values := m.occupant(captured.At), captured.Values
		if e.machine != nil {
			values.SetText(keyProgram, e.machine.Program().File)
		}
		if e.memory.Random != m.firstRandom(e.id) {
			values.SetRandom(&e.memory.Random)
		}
		if layout := layoutOf(e.machine); layout != nil {
			values[position.MemoryKey] = position.MemoryJSON(layout.OwnContents(e.memory.R0))
		} else if e.kind != Summoner {
			values[keyR0] = position.RegisterJSON(e.memory.R0)
		}
		switch {
		case e.kind == Summoner && e.attacker != nil:
			values.SetWhole(keyAttacker, e.attacker.seat)
		case e.kind == Arrow:
			values.SetWhole(keySpeed, e.speed)
		case e.kind == Mouse:
			values.SetWhole(keyRuns, e.runs)
		}
	}
}
