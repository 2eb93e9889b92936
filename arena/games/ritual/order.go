package ritual

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/scripting/minion"
	"grimoire/vm"
)

// The verbs of orders.
const (
	verbMove   = "move"
	verbPunch  = "punch"
	verbPush   = "push"
	verbSummon = "summon"
)

// An order is what a summoner does in a turn. Its notation is "push left", or
// `summon up wolf "hunter.minion" {0=3, 1=4}`.
type order struct {
	verb      string
	direction grid.Direction
	kind      Kind
	program   string
	// A program in assembly starts with r0, and one in Lua with memory.
	r0     vm.Value
	memory vm.Contents
}

// start writes what the minion starts with.
func (o order) start() string {
	if minion.IsSource(o.program) {
		return o.memory.Literal()
	}
	return o.r0.Literal()
}

func (o *order) parseStart(text string) (err error) {
	if minion.IsSource(o.program) {
		o.memory, err = vm.ParseContents(text)
	} else {
		o.r0, err = vm.ParseValue(text)
	}
	return err
}

func (o order) notation() control.Order {
	text := o.verb + " " + o.direction.String()
	if o.verb == verbSummon {
		text += fmt.Sprintf(" %s %q %s", o.kind, o.program, o.start())
	}
	return control.Order(text)
}

var errBadOrder = errors.New("it is not an order of the Ritual")

func parseOrder(notation control.Order) (order, error) {
	verb, rest, _ := strings.Cut(string(notation), " ")
	directionName, rest, _ := strings.Cut(rest, " ")
	direction := slices.Index(grid.DirectionNames, directionName)
	if direction < 0 {
		return order{}, errBadOrder
	}
	o := order{verb: verb, direction: grid.Direction(direction)}
	if verb != verbSummon {
		return o, nil
	}
	kindName, rest, _ := strings.Cut(rest, " ")
	kind := slices.Index(minionNames, kindName)
	quoted, err := strconv.QuotedPrefix(rest)
	if kind < 0 || err != nil {
		return order{}, errBadOrder
	}
	o.kind = firstMinion + Kind(kind)
	o.program, _ = strconv.Unquote(quoted)
	err = o.parseStart(rest[len(quoted):])
	return o, err
}

const firstMinion = Summoner + 1

var minionNames = func() (names []string) {
	for kind := firstMinion; kind < kindCount; kind++ {
		names = append(names, kind.String())
	}
	return names
}()

// obey carries out an order, or records why it is impossible.
func (m *match) obey(summoner *entity, notation control.Order) {
	if notation == "" {
		return
	}
	if notation == control.Resign {
		summoner.attacker = nil
		m.remove(summoner, "resigned, since its bot is broken")
		m.defeat(summoner)
		return
	}
	o, err := parseOrder(notation)
	if err != nil {
		m.refuse(summoner, "obey", err.Error())
		return
	}
	at := summoner.at.Step(o.direction)
	attempt, reason := o.verb, errBadOrder.Error()
	switch o.verb {
	case verbMove:
		reason = m.walk(summoner, at)
	case verbPunch:
		reason = m.punch(summoner, at)
	case verbPush:
		reason = m.push(summoner, at, o.direction)
	case verbSummon:
		attempt = "summon " + o.kind.withArticle()
		reason = m.summon(summoner, at, o)
	}
	if reason != "" {
		m.refuse(summoner, attempt+" "+o.direction.String(), reason)
	}
}

// Each of these returns the reason why it could do nothing, or "".

func (m *match) cannotWalk(to grid.Point) string {
	if obstacle := m.obstacle(to, ground); obstacle != "" {
		return obstacle + " is in the way"
	}
	return ""
}

func (m *match) walk(summoner *entity, to grid.Point) string {
	reason := m.cannotWalk(to)
	if reason == "" {
		m.move(summoner, to, event.Stepped)
	}
	return reason
}

func (m *match) outOfReach(at grid.Point) string {
	switch target := m.occupant(at); {
	case target == nil:
		return "nobody is there"
	case target.kind.flies():
		return "the " + target.kind.String() + " flies"
	default:
		return ""
	}
}

func (m *match) punch(summoner *entity, at grid.Point) string {
	reason := m.outOfReach(at)
	if reason == "" {
		m.hurt(summoner, m.occupant(at), EffectPunch, m.punchDamage)
	}
	return reason
}

func (m *match) cannotPush(at grid.Point, direction grid.Direction) string {
	if reason := m.outOfReach(at); reason != "" {
		return reason
	}
	if obstacle := m.obstacle(at.Step(direction), unobscured); obstacle != "" {
		return obstacle + " is behind the " + m.occupant(at).kind.String()
	}
	return ""
}

func (m *match) push(summoner *entity, at grid.Point, direction grid.Direction) string {
	if reason := m.cannotPush(at, direction); reason != "" {
		return reason
	}
	target, to := m.occupant(at), at.Step(direction)
	m.blame(summoner, target)
	m.recorder.Emit(event.Event{
		Type: event.Acted, Code: EffectPush, Seat: summoner.seat, Entity: summoner.id, Other: target.id, At: at, To: to,
	})
	m.move(target, to, event.Shoved)
	return ""
}

func (m *match) cannotSummon(summoner *entity, at grid.Point, kind Kind) string {
	if mana, cost := summoner.stats[StatMana], m.kinds[kind].cost; mana < cost {
		return fmt.Sprintf("it costs %d mana, and there is only %d", cost, mana)
	}
	if reason := m.cannotWalk(at); reason != "" {
		return reason
	}
	if len(summoner.minions) == maxMinions {
		return fmt.Sprintf("a summoner may have at most %d minions", maxMinions)
	}
	return ""
}

func (m *match) summon(summoner *entity, at grid.Point, o order) string {
	if reason := m.cannotSummon(summoner, at, o.kind); reason != "" {
		return reason
	}
	machine, err := m.machine(summoner.seat, o.program)
	if err == nil && machine.Program().Compiled != nil {
		o.r0, err = machine.Program().Compiled.Memory.Pack(o.memory, m.terrain.Width, m.terrain.Height)
	}
	if err != nil {
		return err.Error()
	}
	m.setStat(summoner, StatMana, summoner.stats[StatMana]-m.kinds[o.kind].cost)
	m.spawn(&entity{
		kind: o.kind, seat: summoner.seat, at: at, facing: o.direction, owner: summoner, machine: machine,
		memory: vm.Memory{R0: o.r0},
	})
	return ""
}

// maxMinions keeps a full table within timeline.MaxEntities.
const maxMinions = 2000
