package debugger

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"grimoire/editor/ui"
	"grimoire/vm"
	"grimoire/vm/debug"
)

// values lists a minion's registers. For one in Lua its variables and memory come first, under headings that fold.
type values struct {
	session   *Minion
	list      *ui.List
	named     []namedRow
	registers *registers
	// visible is what the chosen call can see.
	visible []debug.Variable
	// toggled holds the paths of the headings that are folded, and of the tables that are open.
	toggled map[string]bool

	// at is where the texts in now, by path, were read. before has those of the last stop.
	at          debug.Position
	now, before map[string]string
}

// A namedRow is a heading, a variable, or a member of a table.
type namedRow struct {
	debug.Variable
	path, text string
	isHeading  bool
	// isNew marks a local that its call has declared since the last stop.
	isNew bool
	depth int
}

const registerSection = "REGISTERS"

func newValues(s *Minion) *values {
	v := &values{session: s, toggled: map[string]bool{}}
	v.list = ui.NewList(func() int { return len(v.named) + len(v.registers.rows) }, v.draw)
	v.registers = &registers{session: s, list: v.list}
	v.list.RowHeight = 1.5
	v.list.OnActivate = v.activate
	v.list.OnMenu = v.showMenu
	v.list.Tip = v.tip
	v.list.OnKey = v.typed
	return v
}

func (v *values) refresh() {
	s := v.session
	changed := v.registers.refresh()
	if !s.config.IsLua {
		v.list.Reveal(changed)
		return
	}
	if v.now == nil || s.cursor.Position() != v.at {
		v.at = s.cursor.Position()
		v.before, v.now = v.now, map[string]string{}
	}
	variables, memory := s.cursor.Variables(s.calls[s.chosen]), s.cursor.Memory()
	v.visible = slices.Concat(variables, []debug.Variable{memory})
	var locals, upvalues []debug.Variable
	for _, variable := range variables {
		if variable.IsUpvalue {
			upvalues = append(upvalues, variable)
		} else {
			locals = append(locals, variable)
		}
	}
	v.named = v.named[:0]
	call := fmt.Sprint(len(s.calls)-s.chosen, s.calls[s.chosen].Function) // tells apart the locals of two calls
	v.addSection("LOCALS", call, locals)
	v.markNew(call, locals)
	v.addSection("MEMORY", "memory", memory.Fields)
	v.addSection("UPVALUES", call, upvalues)
	v.named = append(v.named, namedRow{path: registerSection, isHeading: true})
	for _, row := range v.registers.rows {
		v.now[row.String()] = preview(v.registers.value(row))
	}
	if v.toggled[registerSection] {
		v.registers.rows = nil
	}
	v.list.Refresh()
}

// markNew goes by names, which are noted even while their values are folded or optimised away.
func (v *values) markNew(call string, locals []debug.Variable) {
	_, isSameCall := v.before[call]
	v.now[call] = ""
	for _, local := range locals {
		v.now[call+" has "+local.Name] = ""
	}
	for i, row := range v.named {
		_, wasThere := v.before[call+" has "+row.Name]
		v.named[i].isNew = isSameCall && !wasThere && row.depth == 0
	}
}

func (v *values) addSection(heading, path string, variables []debug.Variable) {
	if len(variables) == 0 {
		return
	}
	v.named = append(v.named, namedRow{path: heading, isHeading: true})
	if v.toggled[heading] {
		return
	}
	for _, variable := range variables {
		v.add(variable, path, 0)
	}
}

func (v *values) add(variable debug.Variable, within string, depth int) {
	row := namedRow{Variable: variable, path: within + "." + variable.Name, text: variable.String(), depth: depth}
	v.named = append(v.named, row)
	if !variable.IsGone {
		v.now[row.path] = row.text
	}
	if v.toggled[row.path] {
		for member := range variable.Members() {
			v.add(member, row.path, depth+1)
		}
	}
}

// changed reports whether a value differs from what it was at the last stop.
func (v *values) changed(path string) bool {
	earlier, wasKnown := v.before[path]
	present, isKnown := v.now[path]
	return wasKnown && isKnown && earlier != present
}

func (v *values) draw(index int, cells *ui.Cells) {
	if index >= len(v.named) {
		v.registers.draw(index-len(v.named), cells)
		return
	}
	row := v.named[index]
	if row.isHeading {
		cells.Icon(cells.Take(0.6), chevron(!v.toggled[row.path]), ui.Faint)
		cells.Write(row.path, ui.Caption)
		return
	}
	if row.isNew || v.changed(row.path) {
		cells.Wash(ui.GoldWash)
	}
	cells.Skip(float32(row.depth) * 0.8 * ui.Em())
	style := ui.Style{Ink: typeLooks[row.Value.Type()].ink, Mono: !row.IsGone, Size: -1}
	if arrow := cells.Take(0.6); row.IsTable() {
		cells.Icon(arrow, chevron(v.toggled[row.path]), ui.Muted)
		style.Ink = ui.Text
	}
	if row.Register > 0 {
		cells.WriteRight("r"+strconv.Itoa(row.Register), ui.Style{Ink: ui.Faint, Size: -2})
	}
	cells.Write(row.Name, ui.Style{Ink: ui.Variable, Mono: true, Size: -1})
	if !row.IsGone {
		cells.Write("=", ui.Style{Ink: ui.Faint, Size: -1})
	}
	cells.Write(row.text, style)
}

func (v *values) tip(index int) string {
	if index >= len(v.named) {
		return v.registers.tip(index - len(v.named))
	}
	switch row := v.named[index]; {
	case row.isHeading:
		return ""
	case row.IsGone:
		return "The compiled program has no use for " + row.Name + " here, so it does not keep it."
	default:
		return row.Name + " = " + row.text
	}
}

func (v *values) activate(index int, x float32) {
	if index >= len(v.named) {
		v.registers.activate(index-len(v.named), x)
	} else if row := v.named[index]; row.isHeading || row.IsTable() {
		v.toggled[row.path] = !v.toggled[row.path]
		v.refresh()
	}
}

func (v *values) typed(key *fyne.KeyEvent) bool {
	register := v.list.Selected() - len(v.named)
	used := key.Name == fyne.KeySpace && register >= 0
	if used {
		v.registers.toggleWatch(v.registers.rows[register])
	}
	return used
}

func (v *values) showMenu(index int, at fyne.Position) {
	if index >= len(v.named) {
		v.registers.showMenu(index-len(v.named), at)
	} else if index >= 0 && !v.named[index].isHeading {
		text := v.named[index].text
		ui.ShowMenuAt(ui.CanvasOf(v.list), at,
			fyne.NewMenuItem("Copy value", func() { fyne.CurrentApp().Clipboard().SetContent(text) }))
	}
}

// ValueOf is what a name in one of the program's files holds: a variable or field, or in assembly a register.
func (s *Minion) ValueOf(file, name string) (value string, found bool) {
	if file != s.calls[s.chosen].File || s.Stale() {
		return "", false
	}
	if s.config.IsLua {
		variable, found := debug.Find(s.values.visible, name)
		return variable.String(), found
	}
	argument, err := s.trace.Program.Resolve(vm.ScanOperands(name)[0])
	if err != nil || argument.Register == vm.Immediate {
		return "", false
	}
	return preview(s.cursor.Register(argument.Register)), true
}
