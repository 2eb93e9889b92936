package setupview

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena"
	"grimoire/editor/fuzzy"
	"grimoire/editor/ui"
)

// A settingRow edits one setting.
type settingRow struct {
	arena.Setting
	content     fyne.CanvasObject
	label, note *ui.Label
	// noteLine is the note, and the gap below it.
	noteLine fyne.CanvasObject
	// field holds the value. A setting that is on or off shows its toggle instead; for any other that is nil.
	field  *ui.Field
	toggle *ui.Button

	// usual is what a new match has: the default, unless equal means need another value.
	usual int
	// value and err are what read last found.
	value int
	err   error
	// explained keeps the setting's name and meaning in its note.
	explained bool
}

func newSettingRow(setting arena.Setting, values, equalMeans arena.Settings, changed func()) *settingRow {
	r := &settingRow{
		Setting: setting, usual: valueIn(equalMeans, setting), value: valueIn(values, setting),
		label: ui.NewLine(setting.Label, ui.Style{Size: -1}), note: ui.NewParagraph("", ui.Style{Size: -2}),
	}
	r.field = ui.NewField(r.format(r.value), r.format(r.usual))
	r.field.OnChanged = func(string) { changed() }
	var control fyne.CanvasObject = r.field
	if setting.IsSwitch() {
		r.toggle = ui.NewButton("", "", ui.Solid, func() { r.field.SetText(strconv.Itoa(1 - r.value)) })
		control = r.toggle
	}
	tip := fmt.Sprintf("%s\nUsually %s; from %s to %s.\nOn the command line: --set %s=%d", r.Meaning(),
		r.format(r.usual), r.format(r.Min), r.format(r.Max), r.Name, r.usual)
	line := ui.Row(4, ui.Grow(r.label, ui.NewTipArea(tip)), ui.AtLeast(5.8, 0, control))
	r.noteLine = ui.Column(0, r.note, ui.AtLeast(0, 0.5, ui.Row(0)))
	r.content = ui.Row(0, ui.AtLeast(1.9, 0, ui.Row(0)), ui.Grow(ui.Column(2, line, r.noteLine)),
		ui.AtLeast(0.5, 0, ui.Row(0)))
	return r
}

func valueIn(values arena.Settings, setting arena.Setting) int {
	if value, given := values[setting.Name]; given {
		return value
	}
	return setting.Default
}

const thousand = 1000

func (r *settingRow) format(value int) string {
	if r.Thousandths {
		return strconv.FormatFloat(float64(value)/thousand, 'f', -1, 64)
	}
	return strconv.Itoa(value)
}

// parse undoes format.
func (r *settingRow) parse(text string) (value int, valid bool) {
	if r.Thousandths {
		fraction, err := strconv.ParseFloat(text, 64)
		whole := math.Round(fraction * thousand)
		if err != nil || whole/thousand != fraction {
			return 0, false
		}
		text = strconv.FormatFloat(whole, 'f', 0, 64)
	}
	value, err := r.Parse(text)
	return value, err == nil
}

func (r *settingRow) demand() string {
	if r.Thousandths {
		return fmt.Sprintf("must be from %s to %s, with at most three decimals", r.format(r.Min), r.format(r.Max))
	}
	return fmt.Sprintf("must be a whole number from %d to %d", r.Min, r.Max)
}

// read takes the value from the field. A blank one stands for the usual.
func (r *settingRow) read() {
	value, valid := r.parse(cmp.Or(strings.TrimSpace(r.field.Text), r.field.PlaceHolder))
	r.value, r.err = value, nil
	ink := ui.Text
	if !valid {
		ink = ui.Danger
		r.err = fmt.Errorf("%s › %s %s", r.Group, r.Label, r.demand())
	} else if r.isChanged() {
		ink = ui.Accent
	}
	r.label.Set(r.Label, ink)
	if r.toggle != nil {
		r.toggle.SetOn(value == 1)
		r.toggle.SetText([...]string{"Off", "On"}[value])
	}
	r.showNote()
}

func (r *settingRow) isChanged() bool { return r.err != nil || r.value != r.usual }

func (r *settingRow) givesEqualMeans() bool { return r.usual != r.Default }

func (r *settingRow) isNotable() bool { return r.isChanged() || r.givesEqualMeans() }

func (r *settingRow) matches(sought string) bool {
	return fuzzy.Words(strings.Join([]string{r.Group, r.Label, r.Name, r.Doc}, " "), sought) != fuzzy.NoMatch
}

func (r *settingRow) explain(explained bool) {
	r.explained = explained
	r.showNote()
}

func (r *settingRow) showNote() {
	switch {
	case r.err != nil:
		r.note.Set("It "+r.demand()+".", ui.Danger)
	case r.explained:
		r.note.Set(r.Name+": "+r.Meaning(), ui.Muted)
	case !r.givesEqualMeans():
		r.note.SetText("")
	case r.value == r.Default:
		r.note.Set("The bots may have unequal means.", ui.Caution)
	default:
		r.note.Set("All the bots have equal means.", ui.Good)
	}
	ui.SetVisible(r.noteLine, r.note.Text() != "")
}

// edit gives the row the keyboard.
func (r *settingRow) edit() {
	if r.toggle != nil {
		ui.Focus(r.toggle)
	} else {
		r.field.Edit()
	}
}
