package ritual

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/grid"
)

// handPlay is the game's arena.HandPlay.
type handPlay struct{}

// The verbs that a person is offered. One for each kind of minion follows.
const (
	handMove = iota
	handPunch
	handPush
	handWait
)

var handVerbs = []control.Verb{
	handMove:  {Name: verbMove, Key: "M"},
	handPunch: {Name: verbPunch, Key: "F", IsHostile: true},
	handPush:  {Name: verbPush, Key: "P", IsHostile: true},
	handWait:  {Name: "wait", Key: control.WaitKey},
}

// A hand is a summoner that a person plays.
type hand struct {
	match    *match
	summoner *entity
	programs []string
}

func (handPlay) Offerer(played arena.Match, seat int) arena.Offerer {
	m := played.(*match)
	return hand{m, m.summoners[seat], m.programsOf(seat)}.offer
}

// programsOf lists the files of a seat's bot that a minion can run.
func (m *match) programsOf(seat int) []string {
	bot := m.setup.Bots[seat].Clone() // what is only listed is not stored with the match
	_ = bot.ReadAhead()               // a bot that is too large still offers what was read
	return slices.DeleteFunc(slices.Sorted(maps.Keys(bot.Files)), func(file string) bool {
		if !botcode.IsProgram(file) {
			return true
		}
		machine, err := m.machineOf(&bot, file)
		return err != nil || len(machine.Program().Statements) == 0 // such as a file of only macros
	})
}

func (h hand) offer(botOrders []control.Order) control.Offer {
	verbs := slices.Clone(handVerbs)
	options := []control.Option{{Verb: handWait, At: h.summoner.at, Label: "wait", IsUsual: true}}
	for direction := range grid.Right + 1 {
		options = append(options, h.deeds(direction)...)
	}
	for kind := firstMinion; kind < kindCount; kind++ {
		for direction := range grid.Right + 1 {
			options = append(options, h.summoning(len(verbs), kind, direction))
		}
		verbs = append(verbs, h.summonVerb(kind, botOrders))
	}
	unit := control.Unit{ID: h.summoner.id, At: h.summoner.at, Advice: botOrders[len(botOrders)-1], Options: options}
	return control.Offer{Verbs: verbs, Units: []control.Unit{unit}}
}

// deeds are what the summoner can do in a direction by itself.
func (h hand) deeds(direction grid.Direction) []control.Option {
	m, at := h.match, h.summoner.at.Step(direction)
	option := func(verb int, refusal string) control.Option {
		notation := order{verb: handVerbs[verb].Name, direction: direction}.notation()
		return control.Option{Verb: verb, At: at, Order: notation, Label: string(notation), Refusal: refusal}
	}
	walk := option(handMove, m.cannotWalk(at))
	punch := option(handPunch, m.outOfReach(at))
	push := option(handPush, m.cannotPush(at, direction))
	walk.IsUsual = true
	if target := m.occupant(at); target != nil {
		punch.IsUsual = target.seat != h.summoner.seat
		punch.Label = fmt.Sprintf("punch the %s for %d", target.kind, m.punchDamage)
		push.Label = "push the " + target.kind.String()
	}
	if behind := at.Step(direction); push.Refusal == "" && isLiquid(m.terrain.At(behind)) {
		push.Label += " into " + describeTile(m.terrain.At(behind))
	}
	return []control.Option{walk, punch, push}
}

func (h hand) summoning(verb int, kind Kind, direction grid.Direction) control.Option {
	at := h.summoner.at.Step(direction)
	option := control.Option{
		Verb: verb, At: at, Order: order{verb: verbSummon, direction: direction, kind: kind}.notation(),
		Label:   fmt.Sprintf("summon %s for %d mana", kind.withArticle(), h.match.kinds[kind].cost),
		Refusal: h.match.cannotSummon(h.summoner, at, kind),
	}
	if len(h.programs) == 0 {
		option.Refusal = "this bot has no minion program"
	}
	return option
}

// summonVerb offers the program and r0 that the bot last gave a kind.
func (h hand) summonVerb(kind Kind, botOrders []control.Order) control.Verb {
	verb := control.Verb{
		Name: kind.String(), Key: strconv.Itoa(int(kind)), Makes: int(kind), Cost: h.match.kinds[kind].cost,
	}
	last, found := h.lastSummon(kind, botOrders)
	if !found {
		named := slices.IndexFunc(h.programs, func(file string) bool { return strings.Contains(file, kind.String()) })
		last.program = cmp.Or(h.programs[max(named, 0):]...)
		verb.Caution = "The bot summons no " + kind.String() + ": check the program"
	}
	verb.Fields = []control.Field{
		{Name: "program", About: "The program that the minion runs", Value: last.program, Choices: h.programs},
		{Name: "r0", About: `What the minion starts with, such as 3, {12, 7} or for Lua {goal_x=12}`, Value: last.start()},
	}
	return verb
}

func (h hand) lastSummon(kind Kind, botOrders []control.Order) (last order, found bool) {
	word := " " + kind.String() + " "
	for _, notation := range slices.Backward(botOrders) {
		if !strings.Contains(string(notation), word) { // far quicker than parsing each
			continue
		}
		if o, err := parseOrder(notation); err == nil && o.kind == kind && slices.Contains(h.programs, o.program) {
			return o, true
		}
	}
	return order{}, false
}

func (handPlay) Compose(picks []control.Pick) (control.Order, error) {
	pick := picks[0]
	if len(pick.Values) == 0 {
		return pick.Order, nil
	}
	o, err := parseOrder(pick.Order)
	if err != nil {
		return "", err
	}
	o.program = pick.Values[0]
	if err = o.parseStart(pick.Values[1]); err != nil {
		return "", fmt.Errorf("bad r0: %w", err)
	}
	return o.notation(), nil
}
