package death

import (
	"cmp"
	"slices"

	"grimoire/arena/control"
	"grimoire/arena/grid"
)

// This file writes what an outside bot is told: all that its units' Lua would sense.

type squareMessage struct {
	X int `json:"x"`
	Y int `json:"y"`
}

func (c *correspondent) Greeting() []byte {
	bases := map[string]squareMessage{}
	for _, s := range c.match.sides {
		bases[s.name] = squareMessage(s.base.at)
	}
	return control.Message(struct {
		control.Greeting
		Team   string                   `json:"team"`
		Facing string                   `json:"facing"`
		Bases  map[string]squareMessage `json:"bases"`
	}{c.seat.NewGreeting(), c.side.name, clockwise[c.side.quarters].String(), bases})
}

type unitMessage struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	squareMessage
	HP      float64  `json:"hp"`
	Power   float64  `json:"power"`
	Flag    string   `json:"flag"`
	Ready   bool     `json:"ready"`
	Blocked bool     `json:"blocked"`
	Dead    bool     `json:"dead"`
	Env     []string `json:"env,omitempty"`
}

type sightingMessage struct {
	squareMessage
	Size int    `json:"size"`
	Flag string `json:"flag"`
	Team string `json:"team,omitempty"`
}

type broadcastMessage struct {
	Team string `json:"team"`
	Text string `json:"text"`
}

type tickMessage struct {
	Type     string             `json:"type"`
	Tick     int                `json:"tick"`
	Units    []unitMessage      `json:"units"`
	Others   []sightingMessage  `json:"others"`
	Messages []broadcastMessage `json:"messages"`
}

func (c *correspondent) Request() []byte {
	m := c.match
	t, seen := tickMessage{"tick", m.tick, []unitMessage{}, []sightingMessage{}, []broadcastMessage{}}, map[*unit]bool{}
	for i, u := range c.side.units {
		if u.mourned {
			continue
		}
		eye := &mind{match: m, unit: u}
		t.Units = append(t.Units, unitMessage{
			i + 1, u.design.Name, squareMessage(u.at), float64(u.hp) / one, float64(u.power) / one,
			m.flagOf(u), u.isReady(m.tick), u.blocked, u.dead, eye.rows(c.looks[i]),
		})
		m.field.around(u.at, m.vision, func(other *unit) {
			if other.seat != u.seat && !seen[other] && m.field.clearTo(u.at, other.at, eye.hides) {
				seen[other] = true
				t.Others = append(t.Others, m.sightingOf(other))
			}
		})
	}
	// By position alone, so that the order tells nothing about teams.
	slices.SortFunc(t.Others, func(a, b sightingMessage) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	for _, heard := range m.heard {
		t.Messages = append(t.Messages, broadcastMessage{m.sides[heard.seat].name, heard.text})
	}
	return control.Message(t)
}

func (m *match) flagOf(u *unit) string {
	if u.flag == 0 {
		return ""
	}
	return m.sides[u.flag-1].name
}

func (m *match) sightingOf(u *unit) sightingMessage {
	sighting := sightingMessage{squareMessage: squareMessage(u.at), Size: len(u.squares), Flag: m.flagOf(u)}
	if m.showTeams != 0 {
		sighting.Team = m.sides[u.seat].name
	}
	return sighting
}

// rows draws the unit's env out to a radius.
func (m *mind) rows(radius int) (rows []string) {
	for dy := -radius; dy <= radius && radius > 0; dy++ {
		var row []byte
		for dx := -radius; dx <= radius; dx++ {
			p, symbol := m.unit.at.Add(grid.Point{X: dx, Y: dy}), byte('#')
			switch b := m.field.at(p); {
			case !m.field.clearTo(m.unit.at, p, m.hides):
				symbol = '?'
			case b == nil:
				symbol = '.'
			case b.isLiving():
				symbol = 'u'
			}
			row = append(row, symbol)
		}
		rows = append(rows, string(row))
	}
	return rows
}
