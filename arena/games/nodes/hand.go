package nodes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/grid"
)

// handPlay is the game's arena.HandPlay.
type handPlay struct{}

// The verbs that a person is offered.
const (
	handMove = iota
	handGather
	handAttack
	handAim
	handScan
	handWait
)

var handVerbs = []control.Verb{
	handMove:   {Name: move, Key: "M"},
	handGather: {Name: gather, Key: "G"},
	handAttack: {Name: attack, Key: "F", IsHostile: true},
	handAim:    {Name: "aim", Key: "T", IsHostile: true},
	handScan:   {Name: scan, Key: "R"},
	handWait:   {Name: wait, Key: control.WaitKey},
}

func (handPlay) Offerer(played arena.Match, seat int) arena.Offerer {
	m := played.(*match)
	return func(botOrders []control.Order) control.Offer {
		offer := control.Offer{Verbs: handVerbs, IsTeam: true}
		for _, u := range m.unitsOf(seat) {
			advice := u.told(unitsPart(botOrders[len(botOrders)-1], strconv.Itoa(u.number)))
			offer.Units = append(offer.Units, control.Unit{ID: u.id, At: u.at, Advice: advice, Options: m.optionsOf(u)})
		}
		return offer
	}
}

// told is the unit's part of an order.
func (u *unit) told(action string) control.Order {
	return control.Order(strconv.Itoa(u.number) + " " + action)
}

// optionsOf takes no account of where others stand, since all move at once before any attack.
func (m *match) optionsOf(u *unit) (options []control.Option) {
	add := func(verb int, at grid.Point, action, label, refusal string, isUsual bool) {
		options = append(options,
			control.Option{Verb: verb, At: at, Order: u.told(action), Label: label, Refusal: refusal, IsUsual: isUsual})
	}
	tired := u.cooling(statAttackCooldown)
	add(handGather, u.at, gather, gather, m.cannotGather(u), true)
	add(handAttack, u.at, attack, "attack the weakest enemy beside it", tired, false)
	add(handScan, u.at, scan, scan, u.cooling(statScanCooldown), false)
	add(handWait, u.at, wait, wait, "", true)
	for direction := range grid.Right + 1 {
		at, way := u.at.Step(direction), " "+direction.String()
		hasEnemy := slices.ContainsFunc(m.unitsOf(rival(u.seat)), func(enemy *unit) bool { return enemy.at == at })
		add(handAim, at, attack+way, attack+way, cmp.Or(tired, m.cannotEnter(at)), hasEnemy)
		add(handMove, at, move+way, move+way, m.cannotEnter(at), true)
	}
	return options
}

func (handPlay) Compose(picks []control.Pick) (control.Order, error) {
	parts := make([]string, len(picks))
	for i, pick := range picks {
		parts[i] = string(pick.Order)
	}
	return control.Order(strings.Join(parts, actionSeparator)), nil
}
