package death

import (
	"cmp"
	"slices"

	"grimoire/arena/botapi"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// This file writes what an outside bot is told: all that its units' Lua would sense.

var greeting = botapi.NewRecord("", teamField, facingField,
	botapi.JSON("bases", "The base of each team, by name.", basesType, (*mind).basesJSON))

// OutsideWorld describes what an outside bot knows in a tick, beyond the greeting that games share.
func OutsideWorld() scripting.Record {
	return scripting.Record{Name: "World", Fields: slices.Concat(greeting.JSONType().Fields, request.JSONType().Fields)}
}

func (m *mind) basesJSON() []byte {
	bases := map[string]map[string]int{}
	for _, s := range m.sides {
		bases[s.name] = map[string]int{"x": s.base.at.X, "y": s.base.at.Y}
	}
	return control.Message(bases)
}

func (c *correspondent) Greeting() []byte {
	return greeting.ExtendJSON(control.Message(c.seat.NewGreeting()), &mind{match: c.match, side: c.side})
}

var request = botapi.NewRecord("",
	botapi.MessageType[*correspondent]("tick"),
	botapi.Int("tick", "The current tick, counted from 0.", func(c *correspondent) int { return c.match.tick }),
	botapi.List("units", "Your living units, and any that died in the last tick.",
		changingSenses, (*correspondent).present),
	botapi.List("others", "The other teams' units that any of yours sees, row by row.",
		sightingRecord, (*correspondent).others),
	botapi.List("messages", "What was broadcast in the last tick.", broadcastRecord, (*correspondent).broadcasts),
)

type broadcast struct{ team, text string }

var broadcastRecord = botapi.NewRecord("Broadcast",
	botapi.String("team", "The team that sent it.", func(b broadcast) string { return b.team }),
	botapi.String("text", "", func(b broadcast) string { return b.text }),
)

func (c *correspondent) Request() []byte {
	c.match.share()
	c.text = request.AppendJSON(c.text[:0], c)
	return c.text
}

// present lists the units that live, or have yet to have their last tick.
func (c *correspondent) present() []*mind {
	return slices.DeleteFunc(slices.Clone(c.minds), func(m *mind) bool { return m.unit.hadLastTurn })
}

// others lists the other teams' units that any unit sees. It goes by position alone, to tell nothing about teams.
func (c *correspondent) others() (others []sighting) {
	seen := map[*unit]bool{}
	for _, m := range c.present() {
		m.field.around(m.unit.at, m.vision, func(other *unit) {
			if other.seat != m.unit.seat && !seen[other] && m.field.inSight(m.unit.at, other.at, m.unit) {
				seen[other] = true
				others = append(others, sighting{c.match, other})
			}
		})
	}
	slices.SortFunc(others, func(a, b sighting) int { return cmp.Or(a.unit.at.Y-b.unit.at.Y, a.unit.at.X-b.unit.at.X) })
	return others
}

func (c *correspondent) broadcasts() (list []broadcast) {
	for _, heard := range c.match.heard {
		list = append(list, broadcast{c.match.sides[heard.seat].name, heard.text})
	}
	return list
}

var squareSymbols = [...]byte{squareEmpty: '.', squareUnit: 'u', squareNonunit: '#'}

// envJSON draws the unit's env in rows, out to the radius that it has asked for.
func (m *mind) envJSON() []byte {
	if m.envRadius == 0 {
		return nil
	}
	var rows []string
	for dy := -m.envRadius; dy <= m.envRadius; dy++ {
		var row []byte
		for dx := -m.envRadius; dx <= m.envRadius; dx++ {
			p, symbol := m.unit.at.Add(grid.Point{X: dx, Y: dy}), byte('?')
			if m.field.inSight(m.unit.at, p, m.unit) {
				symbol = squareSymbols[m.squareAt(p)]
			}
			row = append(row, symbol)
		}
		rows = append(rows, string(row))
	}
	return control.Message(rows)
}
