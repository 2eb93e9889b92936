package mapeditor

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"grimoire/arena"
	"grimoire/arena/position"
	"grimoire/arena/situation"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
)

// A seatsPage sets what belongs to a situation's whole match, and each seat's bot and figures.
type seatsPage struct {
	painter *Painter
	content fyne.CanvasObject
	match   *form
	// rows holds the forms, which are made again whenever the game's is.
	rows  *fyne.Container
	forms []*form
	built *position.Form
	add   *ui.Button
}

func newSeatsPage(p *Painter) *seatsPage {
	s := &seatsPage{painter: p, match: newForm(8, 2.8, p.host.Refuse), rows: ui.Column(5)}
	s.add = ui.NewButton(ui.Plus, "Add a seat", ui.Solid, func() {
		p.amend("", func(to *situation.Situation) { to.Bots = append(to.Bots, "") })
	})
	tick := position.WholeField("tick", 0, 0, arena.MaxTicks-1, "The tick that is about to be played.")
	s.match.addField(tick, 0, s.bind(tick.Key, func(from *situation.Situation) string {
		return strconv.Itoa(from.Position.Tick)
	}, func(to *situation.Situation, json string) { to.Position.Tick = position.Decode[int](json) }), nil)

	seed := position.Field{Key: "seed", About: "It decides all that is random from here on.", Default: "0"}
	s.match.addTyped(seed, s.bind(seed.Key, func(from *situation.Situation) string {
		return position.Encode(from.Seed)
	}, func(to *situation.Situation, json string) { to.Seed = position.Decode[int64](json) }), parseSeed)

	about := position.Field{Key: "about", About: "A note for people.", Type: position.Word, Default: `"what it shows"`}
	s.match.addTyped(about, s.bind(about.Key, func(from *situation.Situation) string {
		return position.Encode(from.About)
	}, func(to *situation.Situation, json string) { to.About = position.Decode[string](json) }),
		func(text string) (string, error) { return parseTyped(about, text) })

	s.content = scrolled(s.match.content, s.rows, s.add)
	return s
}

func parseSeed(text string) (string, error) {
	seed, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return "", errors.New("the seed must be a whole number")
	}
	return position.Encode(seed), nil
}

// bind takes a zero for a blank, so that a field can be emptied and typed afresh.
func (s *seatsPage) bind(
	topic string, get func(*situation.Situation) string, set func(*situation.Situation, string),
) binding {
	p := s.painter
	return binding{
		get: func() string {
			if json := get(p.Hand.Situation); json != "0" && json != `""` {
				return json
			}
			return ""
		},
		set: func(json string) { p.amend(topic, func(to *situation.Situation) { set(to, json) }) },
	}
}

func (s *seatsPage) refresh() {
	h := s.painter.Hand
	if h.Form() != s.built {
		s.built = h.Form()
		s.build()
	}
	s.match.refresh()
	for _, f := range s.forms {
		f.refresh()
	}
	ui.SetVisible(s.add, len(h.Situation.Bots) < h.Info.MaxSeats)
}

func (s *seatsPage) newForm(columnWidth, labelWidth float32) *form {
	f := newForm(columnWidth, labelWidth, s.painter.host.Refuse)
	s.forms = append(s.forms, f)
	return f
}

func (s *seatsPage) build() {
	for _, f := range s.forms {
		f.clear()
	}
	s.forms = nil
	state := s.newForm(16, 9)
	for _, field := range s.built.State {
		state.addField(field, 0, binding{
			get: func() string { return s.painter.Hand.Situation.Position.State[field.Key] },
			set: func(json string) {
				s.painter.amend("state "+field.Key, func(to *situation.Situation) {
					to.Position.State = tools.With(to.Position.State, field.Key, json)
				})
			},
		}, nil)
	}
	ui.SetVisible(state.content, len(state.content.Objects) > 0)
	rows := []fyne.CanvasObject{state.content}
	for seat := range s.painter.Hand.Situation.Bots {
		rows = append(rows, ui.Pad(0, 3, ui.Rule()), s.botRow(seat), s.seatForm(seat))
	}
	ui.Fill(s.rows, rows...)
}

func (s *seatsPage) botRow(seat int) fyne.CanvasObject {
	p := s.painter
	current := p.Hand.Situation.Bots[seat]
	bot := newChooser(fmt.Sprintf("The bot that plays seat %d", seat+1), func() (items []*fyne.MenuItem) {
		for _, name := range slices.Concat([]string{""}, p.host.Library.Bots()) {
			items = append(items, ui.CheckedItem(botName(name), name == current, func() {
				p.amend("", func(to *situation.Situation) { to.Bots[seat] = name })
			}))
		}
		return items
	})
	bot.showSeat(botName(current), seat, p.seatColours)
	remove := ui.NewTool(ui.Close, "Remove the seat, and its entities", func() {
		p.set(func(h *tools.Hand) { h.RemoveSeat(seat) })
	})
	ui.SetVisible(remove, len(p.Hand.Situation.Bots) > p.Hand.Info.MinSeats)
	return ui.Row(2, ui.Grow(bot.content), remove)
}

func (s *seatsPage) seatForm(seat int) fyne.CanvasObject {
	p, f := s.painter, s.newForm(8, 3.4)
	for _, field := range s.built.Seat {
		f.addField(field, seat, binding{
			get: func() string {
				if seats := p.Hand.Situation.Position.Seats; seat < len(seats) {
					return seats[seat][field.Key]
				}
				return ""
			},
			set: func(json string) { p.set(func(h *tools.Hand) { h.SetSeatValue(seat, field.Key, json) }) },
		}, nil)
	}
	return f.content
}
