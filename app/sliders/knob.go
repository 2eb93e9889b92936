package sliders

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"grimoire/assets/tunable"
	"grimoire/editor/ui"
)

// A knob is the slider of one parameter. Its positions count the parameter's steps.
type knob struct {
	*ui.Slider
	param tunable.Param
}

func newKnob(p *pane, param tunable.Param) *knob {
	k := &knob{param: param}
	// An end that is no whole number of steps gets a position past it, which valueAt brings back.
	const slack = 1e-6
	least, most := math.Floor(param.Least/param.Step()+slack), math.Ceil(param.Most/param.Step()-slack)
	k.Slider = ui.NewSlider(param.Name, int(least), int(most), k.positionOf(param.Usual), func(position int) {
		p.move(k, k.valueAt(position))
	})
	k.Format = func(int) string { return k.param.Spell(k.param.Usual) }
	k.OnRelease = p.release
	k.OnKey = func(key *fyne.KeyEvent) bool { return p.typedKey(k, key) }
	k.OnFocus = func() { p.reveal(k) }
	k.OnName = func() { p.goTo(k) }
	k.Wheel = p.scroll // a turn of the wheel must not change a file
	return k
}

func (k *knob) positionOf(value float64) int { return int(math.Round(value / k.param.Step())) }

func (k *knob) valueAt(position int) float64 {
	return k.param.Round(float64(position) * k.param.Step())
}

// suits reports whether the knob can show a parameter.
func (k *knob) suits(other tunable.Param) bool {
	own := k.param
	return own.Name == other.Name && own.Least == other.Least && own.Most == other.Most && own.Whole == other.Whole
}

func (k *knob) show() {
	param := k.param
	k.Tip = fmt.Sprintf("%s, from %s. Click its name to go to line %d.", param.Name, param.Range(), param.Line)
	k.Place(k.positionOf(param.Usual))
}

// alignKnobs gives all the same room for their names, and for their longest values.
func alignKnobs(knobs []*knob) {
	const longestName = 14 // in ems
	style := ui.Style{Size: -1}
	var name, value float32
	for _, k := range knobs {
		p := k.param
		name = max(name, style.Measure(p.Name).Width)
		second, lastButOne := p.Round(p.Least+p.Step()), p.Round(p.Most-p.Step())
		for _, number := range []float64{p.Usual, p.Least, second, lastButOne, p.Most} {
			value = max(value, style.Measure(p.Spell(number)).Width)
		}
	}
	for _, k := range knobs {
		k.NameWidth = min(name/ui.Em(), longestName) + 0.5
		k.ValueWidth = value/ui.Em() + 0.5
	}
}
