package debugger

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/vm"
	"grimoire/vm/debug"
)

// registers lists the compare register, all 32 others, and the elements of the arrays that are open.
type registers struct {
	session  *Minion
	list     *ui.List
	rows     []row
	expanded debug.RegisterSet
}

type row struct {
	register  int
	isElement bool
	index     int32
}

// refresh returns the row of the first register that the last step changed, or -1.
func (r *registers) refresh() (changed int) {
	cursor := r.session.cursor
	r.rows = append(r.rows[:0], row{register: vm.CompareRegister})
	changed = -1
	for n := range vm.Registers {
		if changed < 0 && cursor.Change().Registers.Has(n) {
			changed = len(r.rows)
		}
		r.rows = append(r.rows, row{register: n})
		if array := cursor.Register(n).Array(); array != nil && r.expanded.Has(n) {
			for index := range array.All() {
				r.rows = append(r.rows, row{n, true, index})
			}
		}
	}
	return changed
}

func (r *registers) value(at row) vm.Value {
	value := r.session.cursor.Register(at.register)
	if at.isElement && value.Array() != nil {
		return value.Array().Get(at.index)
	}
	return value
}

func (r *registers) changed(at row) bool {
	change := r.session.cursor.Change()
	return change.Registers.Has(at.register) && (!at.isElement || change.Array != nil && change.Index == at.index)
}

func (at row) String() string {
	switch {
	case at.isElement:
		return fmt.Sprintf("r%d[%d]", at.register, at.index)
	case at.register == vm.CompareRegister:
		return "cmp"
	default:
		return fmt.Sprintf("r%d", at.register)
	}
}

var typeLooks = map[vm.Type]struct {
	short string
	ink   ui.Ink
}{
	vm.Null: {"", ui.Faint}, vm.Integer: {"int", ui.Number}, vm.Float: {"float", ui.Number},
	vm.Boolean: {"bool", ui.Keyword}, vm.String: {"str", ui.String},
}

// The widths, in ems, of a row's first columns.
const (
	watchWidth = 0.7
	nameWidth  = 6.6
)

func (r *registers) draw(index int, cells *ui.Cells) {
	s, at := r.session, r.rows[index]
	value, mono := r.value(at), ui.Style{Mono: true, Size: -1}
	if r.changed(at) || s.config.IsLua && s.values.changed(at.String()) {
		cells.Wash(ui.GoldWash)
	}
	if dot := cells.Take(watchWidth); s.watched.Has(at.register) && !at.isElement {
		cells.Fill(dot.Square(9), ui.Danger, 4.5)
	} else if !at.isElement {
		cells.Fill(dot.Square(5), ui.Line, 2.5)
	}
	names := ui.NewCells(cells.Drawing, cells.Take(nameWidth))
	mono.Ink = ui.Muted
	if at.isElement {
		mono.Align = fyne.TextAlignTrailing
		names.Write(fmt.Sprintf("[%d]", at.index), mono)
	} else {
		names.Write(at.String(), mono)
		names.Write(strings.Join(s.trace.Program.Aliases(at.register), ", "), ui.Style{Ink: ui.Variable, Size: -1})
	}
	kind := typeLooks[value.Type()]
	if array := value.Array(); array != nil {
		kind.short = fmt.Sprintf("%s[%d]", typeLooks[array.Element()].short, array.Len())
		kind.ink = ui.Text
		cells.Icon(cells.Take(0.6), chevron(r.expanded.Has(at.register)), ui.Muted)
	}
	if !at.isElement {
		cells.WriteRight(kind.short, ui.Style{Ink: ui.Faint, Size: -2})
	}
	cells.Write(preview(value), ui.Style{Ink: kind.ink, Mono: true, Size: -1})
}

func preview(value vm.Value) string {
	const limit = 400
	if value.Array() != nil {
		return wording.Clip(value.Text(limit), limit)
	}
	return wording.Clip(value.Literal(), limit)
}

func (r *registers) title(at row) string {
	if aliases := r.session.trace.Program.Aliases(at.register); len(aliases) > 0 {
		return fmt.Sprintf("%s (%s)", at, strings.Join(aliases, ", "))
	}
	return at.String()
}

func (r *registers) tip(index int) string {
	at := r.rows[index]
	return fmt.Sprintf("%s: %s\n%s", r.title(at), r.value(at).Type(), preview(r.value(at)))
}

func (r *registers) activate(index int, x float32) {
	switch at := r.rows[index]; {
	case x >= 0 && x < 14+watchWidth*ui.Em():
		r.toggleWatch(at)
	case r.value(at).Array() != nil:
		r.expanded ^= 1 << at.register
		r.session.values.refresh()
	default:
		r.edit(at)
	}
}

func (r *registers) toggleWatch(at row) {
	r.session.watched ^= 1 << at.register
	r.list.Refresh()
}

func (r *registers) showMenu(index int, position fyne.Position) {
	at := r.rows[index]
	ui.ShowMenuAt(ui.CanvasOf(r.list), position,
		fyne.NewMenuItem("Change value…", func() { r.edit(at) }),
		ui.CheckedItem("Stop when it changes", r.session.watched.Has(at.register), func() { r.toggleWatch(at) }),
		fyne.NewMenuItem("Copy value", func() { fyne.CurrentApp().Clipboard().SetContent(r.value(at).Literal()) }),
	)
}

func (r *registers) edit(at row) {
	s := r.session
	if s.cursor.Done() {
		s.arrive("The turn has ended. Step back to change a value.", ui.Danger)
		return
	}
	ui.Prompt{
		Title: "Change " + r.title(at), Text: r.value(at).Literal(), Confirm: "Change",
		Message: `Type 3, 1.5, true, "text", {1, 2}, WOLF or null. The match goes on from here as a what-if, in which the bots repeat their recorded orders. No file changes.`,
		Accept: func(text string) error {
			value, err := vm.ParseValue(text)
			edit := debug.Edit{
				Tick: s.cursor.Turn().Tick, Step: s.cursor.Position().Step, Register: at.register,
				Element: at.isElement, Index: at.index, Value: value,
			}
			if err == nil {
				err = edit.Check(s.cursor.Register(at.register))
			}
			if err == nil {
				s.config.Retrace(s.trace.WithEdit(edit))
			}
			return err
		},
	}.Show(ui.CanvasOf(r.list))
}
