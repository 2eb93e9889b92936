package control

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/assets/wording"
)

// An annex is what an outside bot's reply may hold besides its order, in every game.
// Each part is read alone, since a bot may have a field of the same name for purposes of its own.
type annex struct{ Draw, Chart json.RawMessage }

// A drawing is one call of Lua's draw.tile, draw.line or draw.text.
type drawing struct {
	Type   string
	At, To []float64
	Text   string
	Colour string
}

var (
	drawingTypes = []string{"tile", "line", "text"}
	drawingCodes = []int{event.MarkTile, event.MarkLine, event.MarkText}
)

// recordAnnex records what a reply draws and charts. A mistake in those is logged, and costs no turn.
func (s *Seat) recordAnnex(reply []byte) {
	var a annex
	hasAnnex := bytes.Contains(reply, []byte(`"draw"`)) || bytes.Contains(reply, []byte(`"chart"`))
	if !hasAnnex || json.Unmarshal(reply, &a) != nil {
		return
	}
	for _, err := range []error{s.recordDrawings(a.Draw), s.recordCharts(a.Chart)} {
		if err != nil {
			s.say(&s.log, event.Event{Type: event.Printed}, fmt.Sprintf("(not drawn: %v)", err))
		}
	}
}

// recordDrawings draws all that it can, and returns the first mistake.
func (s *Seat) recordDrawings(text json.RawMessage) (first error) {
	var drawings []drawing
	if text != nil && json.Unmarshal(text, &drawings) != nil {
		return errors.New(`"draw" is a list, such as [{"type":"tile","at":[3,4],"colour":"red"}]`)
	}
	for _, d := range drawings {
		e, err := d.event()
		if err == nil {
			s.mark(e)
		} else if first == nil {
			first = err
		}
	}
	return first
}

func (d drawing) event() (e event.Event, err error) {
	i := slices.Index(drawingTypes, d.Type)
	if i < 0 {
		return e, fmt.Errorf(`a drawing's "type" is tile, line or text, not %q`, wording.Clip(d.Type, 40))
	}
	e.Code = drawingCodes[i]
	switch {
	case len(d.At) != 2:
		return e, fmt.Errorf(`a %s needs "at", as [x, y]`, d.Type)
	case e.Code == event.MarkLine && len(d.To) != 2:
		return e, errors.New(`a line needs "to", as [x, y]`)
	case e.Code == event.MarkLine:
		e.To = grid.Point{X: roundDown(d.To[0]), Y: roundDown(d.To[1])}
	case e.Code == event.MarkText:
		e.Text = d.Text
	}
	e.At = grid.Point{X: roundDown(d.At[0]), Y: roundDown(d.At[1])}
	if d.Colour != "" {
		e.Value, err = parseColour(d.Colour)
	}
	return e, err
}

func (s *Seat) recordCharts(text json.RawMessage) (problem error) {
	var numbers map[string]float64
	if text != nil && json.Unmarshal(text, &numbers) != nil {
		return errors.New(`"chart" has a number for each name, such as {"wolves":3}`)
	}
	for _, name := range slices.Sorted(maps.Keys(numbers)) {
		if err := checkChartName(name); err != nil {
			problem = err
		} else {
			s.chart(0, name, numbers[name])
		}
	}
	return problem
}
