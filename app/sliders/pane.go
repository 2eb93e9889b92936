package sliders

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/app/documents"
	"grimoire/arena/botcode"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// typingPause keeps a long file from being read again at each key.
const typingPause = 120 * time.Millisecond

// A pane is the sliders of one file.
type pane struct {
	owner *Sliders
	code  *documents.Code

	content fyne.CanvasObject
	grid    *grid
	sliders *fyne.Container
	scroll  *container.Scroll
	body    fyne.CanvasObject
	note    *ui.Label
	folder  *ui.Button

	knobs   []*knob
	reading ui.Timer
	// isMistaken says that the text has a declaration that cannot be read.
	isMistaken bool
	// adjustment is the one under way, or else the last, until the text is changed in another way. It may be nil.
	adjustment *adjustment
}

func newPane(owner *Sliders, code *documents.Code) *pane {
	p := &pane{owner: owner, code: code, grid: &grid{}, note: ui.NewLine("", ui.Style{Ink: ui.Muted, Size: -1})}
	p.sliders = container.New(p.grid)
	p.scroll = container.NewVScroll(p.sliders)
	p.body = container.New(window{p.grid}, p.scroll)
	p.folder = ui.NewTool(ui.Down, "", owner.toggle)
	tune := ui.NewButton(ui.Sparkle, "Tune", ui.Flat, owner.Tune).WithTip("Search for the best values, and prove them")
	heading := ui.Row(10, ui.NewLabel("PARAMETERS", ui.Caption), ui.Grow(p.note), ui.Row(0, tune, p.folder))
	p.content = ui.Column(0, ui.Rule(), ui.On(ui.Panel, ui.Column(0, ui.Pad(10, 0, heading), p.body)))
	code.TextChanged.Listen(p.textChanged)
	p.read()
	p.fold()
	return p
}

func (p *pane) close() {
	p.reading.Stop()
	for _, k := range p.knobs {
		k.Close()
	}
	if p.adjustment != nil {
		p.adjustment.abandon()
	}
}

func (p *pane) textChanged() {
	if a := p.adjustment; a != nil && !a.isEditing {
		p.adjustment = nil
		a.abandon()
	}
	p.reading.Restart(typingPause, p.read)
}

// read brings the sliders up to date with the text. While a declaration is half typed, the old ones stay.
func (p *pane) read() {
	found := botcode.ParamsIn(p.code.Name(), p.code.Text())
	params, conflicts := tunable.Merge(found.Declarations)
	p.isMistaken = len(found.Problems)+len(conflicts) > 0
	if !p.isMistaken || len(params) >= len(p.knobs) {
		p.list(params)
	}
	for _, k := range p.knobs {
		if i := slices.IndexFunc(params, k.suits); i >= 0 {
			k.param = params[i]
		}
		k.show()
	}
	p.showNote()
}

func (p *pane) list(params []tunable.Param) {
	if !slices.EqualFunc(p.knobs, params, (*knob).suits) {
		p.replaceKnobs(params)
	}
	if len(params) == 0 {
		p.code.SetFooter(nil, nil)
	} else {
		p.code.SetFooter(p.content, p.stop)
	}
}

func (p *pane) replaceKnobs(params []tunable.Param) {
	for _, k := range p.knobs {
		k.Close()
	}
	p.knobs = nil
	var objects []fyne.CanvasObject
	for _, param := range params {
		k := newKnob(p, param)
		p.knobs = append(p.knobs, k)
		objects = append(objects, k.Slider)
	}
	alignKnobs(p.knobs)
	p.grid.objects = objects
	ui.Fill(p.sliders, objects...)
	p.body.Refresh()
}

// stop is where Ctrl+E puts the keyboard: on the slider that has it already, or else on the first.
func (p *pane) stop() fyne.Focusable {
	if !p.body.Visible() {
		return nil
	}
	return p.knobs[max(p.focused(), 0)].Slider
}

func (p *pane) focused() int {
	return slices.IndexFunc(p.knobs, func(k *knob) bool { return p.owner.project.Canvas.Focused() == k.Slider })
}

// typedKey reports whether it has used a key that a slider was given.
func (p *pane) typedKey(k *knob, key *fyne.KeyEvent) bool {
	switch i := slices.Index(p.knobs, k); {
	case key.Name == fyne.KeyUp:
		ui.Focus(p.knobs[max(i-1, 0)].Slider)
	case key.Name == fyne.KeyDown:
		ui.Focus(p.knobs[min(i+1, len(p.knobs)-1)].Slider)
	case key.Name == fyne.KeyEscape:
		p.code.Editor.Focus()
	case ui.IsReturn(key):
		p.goTo(k)
	default:
		return false
	}
	return true
}

func (p *pane) goTo(k *knob) {
	p.code.Editor.Focus()
	p.code.Editor.GoTo(k.param.Line, 1)
}

// reveal scrolls to a slider.
func (p *pane) reveal(k *knob) {
	top, height := k.Position().Y, k.Size().Height
	offset := min(max(p.scroll.Offset.Y, top+height-p.scroll.Size().Height), top)
	p.scroll.ScrollToOffset(fyne.NewPos(0, max(offset, 0)))
}

func (p *pane) fold() {
	shown := p.owner.project.Prefs.ShowSliders
	if !shown && p.focused() >= 0 {
		p.code.Editor.Focus()
	}
	ui.SetVisible(p.body, shown)
	p.folder.SetIcon(map[bool]ui.Icon{true: ui.Down, false: ui.Up}[shown])
	p.folder.Tip = map[bool]string{true: "Hide the sliders", false: "Show the sliders"}[shown]
	p.showNote()
}

func (p *pane) showNote() {
	switch working := p.owner.matches.Working(); {
	case len(p.knobs) == 0:
	case p.isMistaken:
		p.note.Set("A declaration has an error", ui.Caution)
	case !p.owner.project.Prefs.ShowSliders:
		p.note.Set(wording.Count(len(p.knobs), "slider"), ui.Muted)
	case working == nil || seatOf(working, p.code.Path()) < 0:
		p.note.Set("Run a match with this bot to see what they do", ui.Muted)
	case p.adjustment == nil:
		p.note.Set("Drag one, and the match plays again", ui.Muted)
	default:
		if outcome, ink := p.adjustment.outcome(); outcome != "" {
			p.note.Set(p.adjustment.describe()+": "+outcome, ink)
		}
	}
}

// move gives a parameter a value, as part of an adjustment.
func (p *pane) move(k *knob, value float64) {
	if p.adjustment == nil || p.adjustment.isOver || p.adjustment.param.Name != k.param.Name {
		p.release()
		p.adjustment = begin(p.owner, p.code, k.param.Name)
	}
	if p.adjustment != nil {
		p.adjustment.move(value)
	}
	p.read()
}

func (p *pane) release() {
	if p.adjustment != nil {
		p.adjustment.finish()
	}
}
