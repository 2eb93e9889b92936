package debugger

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/scripting"
	"grimoire/scripting/debug"
)

// MaxWatches is how many expressions may be watched.
const MaxWatches = 50

// variables lists the watches, locals, upvalues and globals, each under a heading that folds.
type variables struct {
	session *Lua
	list    *ui.List
	items   []item
	folded  map[string]bool

	// at is the position whose values, by path, are in now. before has those of the last.
	at          debug.Position
	now, before map[string]string
}

// An item is a section's heading, or one of its rows.
type item struct {
	debug.Row
	section   string
	isHeading bool
}

const watchSection = "WATCH"

func (it item) isWatch() bool { return it.section == watchSection && !it.isHeading && it.Depth == 0 }

func newVariables(s *Lua) *variables {
	v := &variables{session: s, folded: map[string]bool{}}
	v.list = ui.NewList(func() int { return len(v.items) }, v.draw)
	v.list.RowHeight = 1.5
	v.list.OnActivate = v.activate
	v.list.OnMenu = v.showMenu
	v.list.Tip = v.tip
	v.list.OnKey = v.typed
	return v
}

func (v *variables) refresh() {
	state := v.session.state
	if v.now == nil || state.At != v.at {
		v.at = state.At
		v.before = v.now
		v.now = map[string]string{}
	}
	v.items = v.items[:0]
	v.addSection(watchSection, state.Watches)
	v.addSection("LOCALS", state.Locals)
	v.addSection("UPVALUES", state.Upvalues)
	v.addSection("GLOBALS", state.Globals)
	v.list.Refresh()
}

func (v *variables) addSection(section string, rows []debug.Row) {
	if len(rows) > 0 || section == watchSection {
		v.items = append(v.items, item{section: section, isHeading: true})
	}
	for _, row := range rows {
		if row.Kind != debug.More && v.session.view.Call == 0 {
			v.now[row.Path] = row.Value
		}
		if !v.folded[section] {
			v.items = append(v.items, item{Row: row, section: section})
		}
	}
}

func (v *variables) changed(it item) bool {
	earlier, known := v.before[it.Path]
	return known && earlier != it.Value && v.session.view.Call == 0
}

var kindInks = map[debug.Kind]ui.Ink{
	debug.Nil: ui.Faint, debug.Boolean: ui.Keyword, debug.Number: ui.Number, debug.String: ui.String,
	debug.Function: ui.Function, debug.Failed: ui.Danger,
}

func chevron(open bool) ui.Icon {
	if open {
		return ui.Down
	}
	return ui.Right
}

func (v *variables) draw(index int, cells *ui.Cells) {
	it := v.items[index]
	if it.isHeading {
		cells.Icon(cells.Take(0.6), chevron(!v.folded[it.section]), ui.Faint)
		cells.Write(it.section, ui.Caption)
		if it.section == watchSection {
			cells.WriteRight("Add…", ui.Style{Ink: ui.Info, Size: -1})
		}
		return
	}
	if it.Kind != debug.More && v.changed(it) {
		cells.Wash(ui.GoldWash)
	}
	cells.Skip(min(float32(it.Depth), 8) * 0.8 * ui.Em())
	if arrow := cells.Take(0.6); it.Kind == debug.Table && it.Entries > 0 {
		cells.Icon(arrow, chevron(v.session.view.Open[it.Path] > 0), ui.Muted)
	}
	if it.Kind == debug.More {
		cells.Write(fmt.Sprintf("%d more…", it.Entries), ui.Style{Ink: ui.Info, Size: -1})
		return
	}
	if it.Kind == debug.Table {
		cells.WriteRight(strconv.Itoa(it.Entries), ui.Style{Ink: ui.Faint, Size: -2})
	}
	// A long name gives way to its value, but not to less than half the row.
	name, value := cells.Box, ui.Style{Ink: kindInks[it.Kind], Mono: it.Kind != debug.Failed, Size: -1}
	name.Width = max(name.Width*0.55, name.Width-value.Measure(wording.Clip(it.Value, 80)).Width-22)
	cells.Skip(cells.Text(name, it.Name, ui.Style{Ink: ui.Variable, Mono: true, Size: -1}) + 5)
	cells.Write("=", ui.Style{Ink: ui.Faint, Size: -1})
	cells.Write(it.Value, value)
}

func (v *variables) tip(index int) string {
	if it := v.items[index]; !it.isHeading && it.Kind != debug.More {
		return it.Name + " = " + it.Value
	}
	return ""
}

func (v *variables) activate(index int, x float32) {
	s, it := v.session, v.items[index]
	switch open := s.view.Open; {
	case it.isHeading && it.section == watchSection &&
		(x < 0 || x > v.list.Size().Width/2 || len(s.config.Choices.Watches) == 0):
		s.AddWatch()
	case it.isHeading:
		v.folded[it.section] = !v.folded[it.section]
		v.refresh()
	case it.Kind == debug.More:
		open[it.Path] = 2 * max(open[it.Path], debug.Page)
		s.reloadValues()
	case it.Kind == debug.Table:
		if _, isOpen := open[it.Path]; isOpen {
			delete(open, it.Path)
		} else {
			open[it.Path] = debug.Page
		}
		s.reloadValues()
	case it.isWatch():
		s.editWatch(it.Name)
	case it.Defined.File != "":
		s.config.Code.Show(it.Defined)
	}
}

func (v *variables) typed(key *fyne.KeyEvent) bool {
	index := v.list.Selected()
	if index < 0 {
		return false
	}
	it := v.items[index]
	switch isOpen := v.session.view.Open[it.Path] > 0; {
	case it.Kind == debug.Table && (key.Name == fyne.KeyRight && !isOpen || key.Name == fyne.KeyLeft && isOpen):
		v.activate(index, -1)
	case key.Name == fyne.KeyDelete && it.isWatch():
		v.session.replaceWatch(it.Name, "")
	case key.Name != fyne.KeyLeft && key.Name != fyne.KeyRight:
		return false
	}
	return true
}

func (v *variables) showMenu(index int, at fyne.Position) {
	s := v.session
	items := []*fyne.MenuItem{fyne.NewMenuItem("Add a watch…", s.AddWatch)}
	if index >= 0 && !v.items[index].isHeading && v.items[index].Kind != debug.More {
		it := v.items[index]
		if it.isWatch() {
			items = append(items, fyne.NewMenuItem("Change this watch…", func() { s.editWatch(it.Name) }),
				fyne.NewMenuItem("Remove this watch", func() { s.replaceWatch(it.Name, "") }))
		} else if it.Expression != "" && len(s.config.Choices.Watches) < MaxWatches {
			items = append(items, fyne.NewMenuItem("Watch "+wording.Clip(it.Expression, 40), func() {
				s.replaceWatch("", it.Expression)
			}))
		}
		items = append(items,
			fyne.NewMenuItem("Copy value", func() { fyne.CurrentApp().Clipboard().SetContent(it.Value) }))
	}
	ui.ShowMenuAt(ui.CanvasOf(v.list), at, items...)
}

// AddWatch asks for an expression to watch.
func (s *Lua) AddWatch() { s.editWatch("") }

func (s *Lua) editWatch(old string) {
	s.ShowVariables()
	prompt := ui.Prompt{
		Title: "Watch an expression", Text: old, Hint: "#world.entities", Confirm: "Watch",
		Message: "Any Lua expression. It may call your functions: whatever they change is put back, so the match " +
			"stays as it was.",
		Accept: func(text string) error {
			text = strings.TrimSpace(text)
			if old == "" && len(s.config.Choices.Watches) == MaxWatches {
				return fmt.Errorf("at most %d expressions can be watched", MaxWatches)
			}
			err := scripting.CheckExpression(text)
			if err == nil {
				s.replaceWatch(old, text)
			}
			return err
		},
	}
	if old != "" {
		prompt.Message += " Leave it blank to remove the watch."
	} else if front := s.config.Code.Editor(s.config.Code.Caret().File); front != nil &&
		!strings.Contains(front.SelectedText(), "\n") {
		prompt.Text = front.SelectedText()
	}
	prompt.Show(ui.CanvasOf(s.content))
}

// replaceWatch adds a watch if old is empty, and removes one if fresh is.
func (s *Lua) replaceWatch(old, fresh string) {
	watches := slices.Clone(s.config.Choices.Watches)
	if slices.Contains(watches, fresh) && fresh != old {
		fresh = ""
	}
	if i := slices.Index(watches, old); i >= 0 {
		watches[i] = fresh
	} else {
		watches = append(watches, fresh)
	}
	s.config.Choices.Watches = slices.DeleteFunc(watches, func(watch string) bool { return watch == "" })
	s.variables.folded[watchSection] = false
	s.reloadValues()
}
