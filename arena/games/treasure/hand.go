package treasure

import (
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
	handAttack
	handPickUp
	handDrop
	handThrow
	handWait
)

var handVerbs = []control.Verb{
	handMove:   {Name: "move", Key: "M"},
	handAttack: {Name: "attack", Key: "F", IsHostile: true},
	handPickUp: {Name: "pick up", Key: "G"},
	handDrop:   {Name: "drop", Key: "R"},
	handThrow:  {Name: "throw", Key: "T"},
	handWait:   {Name: "wait", Key: control.WaitKey},
}

var headingWords = [grid.Headings]string{
	"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west",
}

func (handPlay) Offerer(played arena.Match, seat int) arena.Offerer {
	m := played.(*Match)
	return func(botOrders []control.Order) control.Offer {
		p := m.seats[seat]
		unit := control.Unit{ID: p.id, At: p.at, Advice: botOrders[len(botOrders)-1], Options: m.optionsOf(p)}
		return control.Offer{Verbs: handVerbs, Units: []control.Unit{unit}}
	}
}

func (m *Match) optionsOf(p *player) (options []control.Option) {
	add := func(verb int, at grid.Point, order control.Order, label string, why refusal, isUsual bool) {
		_, reason, _ := strings.Cut(string(why), ": ")
		options = append(options,
			control.Option{Verb: verb, At: at, Order: order, Label: label, Refusal: reason, IsUsual: isUsual})
	}
	add(handPickUp, p.at, PickUp, "pick up a treasure", m.cannotPickUp(p), true)
	add(handDrop, p.at, Drop, "drop the treasure", m.cannotDrop(p), p.at == p.home)
	add(handWait, p.at, "", "wait", "", true)
	for heading := range grid.Headings {
		at, way := p.at.Toward(heading), headingWords[heading]
		walk, blocked := "move "+way, m.cannotMove(at)
		isOccupied := blocked == refusedPlayer
		if isOccupied { // players move in a random order, so the other may have gone
			walk, blocked = walk+", if it is free by then", ""
		}
		add(handAttack, at, aimedOrders[verbAttack][heading], "attack "+way, m.cannotAttack(p, at), isOccupied)
		add(handMove, at, aimedOrders[verbMove][heading], walk, blocked, true)
		add(handThrow, at, aimedOrders[verbThrow][heading], "throw the treasure "+way, m.cannotThrow(p, at), false)
	}
	return options
}

func (handPlay) Compose(picks []control.Pick) (control.Order, error) { return picks[0].Order, nil }
