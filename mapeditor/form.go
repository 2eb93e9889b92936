package mapeditor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena/position"
	"grimoire/arena/render"
	"grimoire/editor/ui"
	"grimoire/vm"
)

// A form is labelled controls that follow the document. They fill as many columns as there is room for.
type form struct {
	content *fyne.Container
	layout  *columns
	// labelWidth is in ems.
	labelWidth float32
	refuse     func(error)
	followers  []func()
	focused    *ui.Field
}

// newForm takes the least width of a column, and that of a label, in ems.
func newForm(columnWidth, labelWidth float32, refuse func(error)) *form {
	layout := &columns{least: columnWidth}
	return &form{content: container.New(layout), layout: layout, labelWidth: labelWidth, refuse: refuse}
}

// clear gives the keyboard back to the window, if one of the fields has it.
func (f *form) clear() {
	if f.focused != nil {
		ui.CanvasOf(f.focused).Unfocus()
	}
	f.followers = nil
	ui.Fill(f.content)
}

func (f *form) refresh() {
	for _, follow := range f.followers {
		follow()
	}
}

func (f *form) add(name, tip string, control fyne.CanvasObject) *ui.Label {
	const widestOverhang = 4
	style := ui.Style{Ink: ui.Muted, Size: -1}
	label, width := ui.NewLine(name, style), max(f.labelWidth,
		min(style.Measure(name).Width/ui.Em()+0.1, widestOverhang))
	f.content.Add(
		ui.Row(4, ui.AtLeast(width, 0, container.NewStack(label, ui.NewTipArea(tip))), ui.Grow(control)))
	return label
}

// A binding reads and writes the JSON of one key. It is empty for the default.
type binding struct {
	get func() string
	set func(json string)
}

// addField adds the control that suits a field's type. programs lists those that a Program could name.
func (f *form) addField(field position.Field, seat int, value binding, programs func() []string) {
	switch words := field.Choices(seat); {
	case field.Hidden:
	case field.Type == position.Flag:
		f.addChoice(field, value, []choice{{"no", "false"}, {"yes", "true"}})
	case field.Type == position.Program:
		choices := []choice{{"none", ""}}
		for _, file := range programs() {
			choices = append(choices, choice{strings.TrimSuffix(file, vm.Extensions[0]), position.Encode(file)})
		}
		f.addChoice(field, value, choices)
	case len(words) > 0 && field.Default == "":
		f.addChoice(field, value, append([]choice{{"usual", ""}}, choicesOf(words)...))
	case len(words) > 0:
		f.addChoice(field, value, choicesOf(words))
	default:
		f.addTyped(field, value, func(text string) (string, error) {
			json, err := parseTyped(field, text)
			if err == nil {
				err = field.Check(seat, json)
			}
			return json, err
		})
	}
}

type choice struct{ name, json string }

func choicesOf(words []string) (choices []choice) {
	for _, word := range words {
		choices = append(choices, choice{word, position.Encode(word)})
	}
	return choices
}

func (f *form) addChoice(field position.Field, value binding, choices []choice) {
	current := func() string { return cmp.Or(value.get(), field.Default) }
	c := newChooser(field.About, func() (items []*fyne.MenuItem) {
		for _, option := range choices {
			items = append(items,
				ui.CheckedItem(option.name, option.json == current(), func() { value.set(option.json) }))
		}
		return items
	})
	f.add(field.Key, field.About, c.content)
	f.followers = append(f.followers, func() {
		if i := slices.IndexFunc(choices, func(option choice) bool { return option.json == current() }); i >= 0 {
			c.show(choices[i].name)
		} else {
			c.show(cmp.Or(position.Decode[string](current()), current()))
		}
	})
}

// addTyped adds a text field. A blank one is the default, and what is wrong never reaches the document.
func (f *form) addTyped(field position.Field, value binding, parse func(text string) (json string, err error)) {
	hint, tip := cmp.Or(typedText(field, field.Default), "usual"), field.About
	switch {
	case field.Type == position.Register:
		hint = "null, 3, {25, 25}…"
	case field.Type == position.Memory:
		hint = "{goal_x=3, goal_y=4}…"
	case field.Type == position.Whole && field.Max > field.Min:
		tip += fmt.Sprintf(" From %d to %d.", field.Min, field.Max)
	}
	shown, following := value.get(), false
	entry := ui.NewField(typedText(field, shown), hint)
	label := f.add(field.Key, tip, entry)
	follow := func() {
		shown = value.get()
		following = true
		entry.SetText(typedText(field, shown))
		following = false
		label.Set(field.Key, ui.Muted)
	}
	entry.OnChanged = func(text string) {
		if following {
			return
		}
		json, err := "", error(nil)
		if strings.TrimSpace(text) != "" {
			json, err = parse(strings.TrimSpace(text))
		}
		if err != nil {
			label.Set(field.Key, ui.Danger)
			f.refuse(err)
			return
		}
		label.Set(field.Key, ui.Muted)
		shown = json
		value.set(json)
	}
	entry.OnFocus = func() { f.focused = entry }
	entry.OnBlur = func() {
		f.focused = nil
		follow()
	}
	entry.OnSubmitted = func(string) { ui.CanvasOf(entry).Unfocus() }
	f.followers = append(f.followers, func() {
		if value.get() != shown {
			follow()
		}
	})
}

// typedText shows JSON as a person would type it. A register or memory is in the notation of minion code.
func typedText(field position.Field, json string) string {
	if value, err := position.ParseRegister(json); err == nil && field.Type == position.Register {
		return value.Literal()
	} else if contents, err := position.ParseMemory(json); err == nil && json != "" && field.Type == position.Memory {
		return contents.Literal()
	} else if field.Type == position.Word {
		return position.Decode[string](json)
	}
	return json
}

func parseTyped(field position.Field, text string) (json string, err error) {
	switch n, isWhole := position.ParseWhole(text); {
	case field.Type == position.Word:
		return position.Encode(text), nil
	case field.Type == position.Whole && isWhole:
		return position.Encode(n), nil
	case field.Type == position.Memory:
		contents, err := position.ParseMemory(text) // as the file has it
		if err != nil {
			contents, err = vm.ParseContents(text)
		}
		return position.MemoryJSON(contents), err
	case field.Type != position.Register:
		return text, nil
	}
	value, err := position.ParseRegister(text) // as the file has it
	if err != nil {
		value, err = vm.ParseValue(text)
	}
	return position.RegisterJSON(value), err
}

// columns lays objects out in rows of equal columns. The last object takes the rest of its row.
type columns struct {
	// least is a column's width, in ems.
	least float32
	// reserved is the least number of cells to leave room for.
	reserved, count int
}

const columnGap, rowGap = 8, 3

// rowHeight is a little over a field's, which would otherwise show a scroll bar.
func rowHeight() float32 { return float32(int(1.4*ui.Em())) + 13 }

func (c *columns) MinSize(objects []fyne.CanvasObject) fyne.Size {
	count := max(c.count, 1)
	rows := float32((max(len(objects), c.reserved) + count - 1) / count)
	return fyne.NewSize(c.least*ui.Em(), max(rows*(rowHeight()+rowGap)-rowGap, 0))
}

func (c *columns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	c.count = max(int((size.Width+columnGap)/(c.least*ui.Em()+columnGap)), 1)
	pitch := (size.Width + columnGap) / float32(c.count)
	for i, object := range objects {
		x, y := float32(int(pitch*float32(i%c.count))), float32(i/c.count)*(rowHeight()+rowGap)
		box := ui.NewBox(x, y, float32(int(pitch))-columnGap, rowHeight())
		if i == len(objects)-1 {
			box.Width = size.Width - x
		}
		box.Place(object)
	}
}

const noSeat = -1

// A chooser is a button that shows a choice, cut to fit, and opens a menu of the others.
type chooser struct {
	content fyne.CanvasObject
	face    *ui.Sketch
	text    string
	seat    int
	colours render.Colours
}

func newChooser(tip string, items func() []*fyne.MenuItem) *chooser {
	c := &chooser{seat: noSeat}
	button := ui.NewButton("", "", ui.Solid, func() { ui.ShowMenu(c.content, items()...) }).WithTip(tip)
	c.face = ui.NewSketch(4, 0, c.draw)
	c.content = container.NewStack(button, c.face)
	return c
}

func (c *chooser) show(text string) { c.showSeat(text, noSeat, render.Colours{}) }

// showSeat puts a seat's chip before the text.
func (c *chooser) showSeat(text string, seat int, colours render.Colours) {
	if text != c.text || seat != c.seat || colours != c.colours {
		c.text, c.seat = text, seat
		c.colours = colours
		c.face.Refresh()
	}
}

func (c *chooser) draw(d *ui.Drawing, size fyne.Size) {
	box := ui.Whole(size).Inset(7, 0)
	box.Width += 3
	cells := ui.NewCells(d, box)
	d.Icon(cells.TakeRight(1), ui.Down, ui.Muted)
	cells.Width += 4
	if c.seat != noSeat {
		cells.AddBotChip(fmt.Sprint(c.seat+1), c.colours, c.seat)
	}
	if c.seat == noSeat || cells.Width > 3*ui.Em() { // the chip says enough where a name would be cut to a stub
		cells.Write(c.text, ui.Style{})
	}
}
