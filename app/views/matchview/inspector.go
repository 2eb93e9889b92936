package matchview

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/explain"
	"grimoire/arena/render"
	"grimoire/arena/timeline"
	"grimoire/arena/trace"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
	"grimoire/vm/debug"
)

// An inspector describes the selected entity.
type inspector struct {
	view    *View
	content fyne.CanvasObject
	// idle shows while nothing is selected.
	idle    *fyne.Container
	details fyne.CanvasObject

	portrait         *ui.Sketch
	list             *ui.List
	facts            []fact
	debug, code, eye *ui.Button

	tracing ui.Task
	// traced is the selected minion's life, which tells its r0 and its action. It may be nil.
	traced  *trace.Trace
	ending  ending
	inquest *explain.Inquest
}

type fact struct {
	name, value string
	// gauge has a limit if the fact is drawn as a bar.
	gauge  event.Gauge
	isCode bool
	ink    ui.Ink
	// isTitle marks the heading of the facts below it, and isChart one of the bot's own figures.
	isTitle, isChart bool
	// isField marks a field of a minion's memory.
	isField bool
	// leadsTo is the event to whose tick a click goes. It may be nil.
	leadsTo *timeline.Entry
}

func newInspector(v *View) *inspector {
	in := &inspector{view: v, idle: container.NewStack()}
	in.portrait = ui.NewSketch(0, 3.7, in.drawPortrait)
	in.list = ui.NewList(func() int { return len(in.facts) }, in.drawFact)
	in.list.RowHeight = 1.55
	in.list.Tip = in.tip
	in.list.OnActivate = in.follow
	in.debug = ui.NewButton(ui.Bug, "Debug this turn", ui.Primary, v.DebugSelected)
	in.code = ui.NewButton(ui.Pencil, "Code", ui.Solid, func() { v.openCode(v.Selected()) }).WithTip("Open its code")
	in.eye = ui.NewButton(ui.Eye, "", ui.Solid, func() { v.SeeAs(v.Selected().Seat) }).
		WithTip("Show only what this bot sees")
	in.details = ui.Column(0, in.portrait, ui.Grow(in.list), ui.Pad(10, 8, ui.Row(6, in.debug, in.eye, in.code)))
	in.content = container.NewStack(in.idle, in.details)
	v.inspector = in
	v.SetWelcome(nil)
	in.refresh()
	return in
}

// SetWelcome shows something in the inspector's place while nothing is selected. nil restores the usual hint.
func (v *View) SetWelcome(welcome fyne.CanvasObject) {
	if welcome == nil {
		hint := ui.NewParagraph("Click anything on the board to inspect it, or to step through its code.",
			ui.Style{Ink: ui.Muted})
		welcome = ui.Column(0, ui.Heading("INSPECTOR"), ui.Pad(10, 0, hint))
	}
	ui.Fill(v.inspector.idle, container.NewVScroll(welcome))
}

func (in *inspector) tip(row int) string {
	if entry := in.facts[row].leadsTo; entry != nil {
		return wording.Clip(in.view.tell(*entry), 600) + ". Click to go to that tick."
	}
	if in.facts[row].isChart {
		return "Click to chart it on the timeline."
	}
	return wording.Clip(in.facts[row].value, 600)
}

// trace finds how the selected entity ends, and for a minion re-runs the match in the background.
func (in *inspector) trace() {
	v := in.view
	in.traced = nil
	in.tracing.Cancel()
	_, found := v.timeline.Role(v.selected)
	in.ending = ending{}
	if found {
		in.findEnding()
	}
	if record, id := v.Record(), v.selected; record != nil && found && !v.RunsLua(id) &&
		v.timeline == v.match.Timeline {
		ui.Start(&in.tracing, func(ctx context.Context) (*trace.Trace, error) {
			return trace.Record(ctx, v.game, record, id, nil)
		},
			func(traced *trace.Trace, err error) {
				if err == nil { // the debugger explains why not, if it is asked for
					in.traced = traced
					in.refresh()
				}
			})
	}
}

func (in *inspector) refresh() {
	v, e := in.view, in.view.Selected()
	known := false
	if v.timeline != nil {
		_, known = v.timeline.Role(v.selected)
	}
	ui.SetVisible(in.idle, !known)
	ui.SetVisible(in.details, known)
	if !known {
		return
	}
	in.facts = in.facts[:0]
	isMinion := e != nil && e.Program != ""
	if e != nil {
		in.gatherFacts(e)
	}
	in.gatherDeath()
	if e != nil && !isMinion {
		in.gatherCharts(e.Seat)
	}
	ui.SetVisible(in.debug, e != nil && v.codeOf(e) != "")
	ui.SetVisible(in.eye, e != nil && !isMinion && !v.allSeen())
	ui.SetVisible(in.code, e != nil && v.codeOf(e) != "")
	in.code.SetText(map[bool]string{true: "Code"}[isMinion]) // three buttons leave no room for it
	in.debug.SetEnabled(v.CanDebug())
	in.debug.Tip = "Step through its code in this tick (F6)"
	if v.match.Played() == nil {
		in.debug.Tip = "It can be debugged once the game has ended"
	}
	in.eye.SetOn(e != nil && v.viewer == e.Seat)
	in.portrait.Refresh()
	in.list.Refresh()
}

func (in *inspector) gatherFacts(e *timeline.Entity) {
	v, info := in.view, in.view.game.Info()
	takesOrders := info.Embodies(e.Kind) || v.game.Abilities().Crews != nil && e.Program != ""
	for stat, gauge := range e.EachStat(info) {
		if names := v.match.Names(); stat.Seat && gauge.Value > 0 && gauge.Value <= len(names) {
			in.facts = append(in.facts, fact{name: stat.Name, value: names[gauge.Value-1], ink: ui.Gold})
		} else if !stat.Internal && !stat.Seat {
			in.facts = append(in.facts,
				fact{name: stat.Name, value: fmt.Sprintf("%d / %d", gauge.Value, gauge.Limit), gauge: gauge})
		}
	}
	for _, happening := range v.frame.Events {
		switch {
		case happening.Type == event.Ordered && happening.Seat == e.Seat && takesOrders && v.codeOf(e) != "":
			in.facts = append(in.facts,
				fact{name: "order", value: v.orderOf(e, control.Order(happening.Text)), isCode: true})
		case happening.Type == event.Refused && happening.Entity == e.ID:
			in.facts = append(in.facts, fact{name: "but", value: happening.Text, ink: ui.Caution})
		}
	}
	var memory []fact
	if in.traced != nil {
		if turn := in.traced.Turns[in.traced.TurnAt(v.Tick())]; turn.Tick == v.Tick() {
			action := fact{name: "does", value: turn.Outcome.String(), isCode: true}
			if turn.Outcome.Fault != "" {
				action = fact{name: "fault", value: turn.Outcome.Fault, ink: ui.Danger}
			}
			gas := fact{
				name: "gas", value: fmt.Sprintf("%d / %d", turn.Gas, turn.GasLimit),
				gauge: event.Gauge{Value: turn.Gas, Limit: turn.GasLimit},
			}
			in.facts = append(in.facts, gas, action)
			if botcode.IsLuaProgram(in.traced.Program.File) {
				memory = memoryFacts(debug.MemoryOf(in.traced.Program, turn.Memory.R0))
			} else {
				in.facts = append(in.facts, fact{name: "r0", value: turn.Memory.R0.Text(600), isCode: true})
			}
		}
	}
	if e.Program != "" {
		in.facts = append(in.facts, fact{name: "runs", value: e.Program})
	}
	if kind := info.Kinds[e.Kind]; e.PublicID != "" && !kind.Named && !kind.Numbered { // or else its name says so
		in.facts = append(in.facts, fact{name: "id", value: e.PublicID, isCode: true, ink: ui.Muted})
	}
	in.facts = append(in.facts, memory...)
}

// memoryFacts lists the first fields under a heading.
func memoryFacts(memory debug.Variable) (facts []fact) {
	const most = 100
	if len(memory.Fields) > 0 {
		facts = []fact{{name: "MEMORY", isTitle: true}}
	}
	for _, field := range memory.Fields[:min(len(memory.Fields), most)] {
		facts = append(facts, fact{name: field.Name, value: field.String(), isField: true})
	}
	return facts
}

func (in *inspector) drawPortrait(d *ui.Drawing, size fyne.Size) {
	v := in.view
	if v.timeline == nil {
		return
	}
	role, known := v.timeline.Role(v.selected)
	if !known {
		return
	}
	cells := ui.NewCells(d, ui.Whole(size).Inset(8, 4))
	cells.AddImage(render.Sprite(v.game.Art(), role.Kind, v.colours.Of(role.Seat), 2*int(cells.Height)))
	where := "not on the board in this tick"
	if e := v.Selected(); e != nil {
		where = board.Describe(v.game.Info(), v.Scene(), e.At)
	} else if last := int(in.ending.Removal.Tick); in.ending.found && last < v.Tick() {
		where = fmt.Sprint("gone since tick ", v.timeline.Forgotten+last)
	}
	half := cells.Box
	half.Height /= 2
	d.Text(half, v.name(v.selected), ui.Style{Bold: true, Size: 1})
	half.Y += half.Height - 2
	d.Text(half, where, ui.Style{Ink: ui.Muted, Size: -1})
}

func (in *inspector) drawFact(row int, cells *ui.Cells) {
	f := in.facts[row]
	name := ui.Style{Ink: ui.Muted, Size: -1}
	switch {
	case f.isTitle:
		cells.Y += 2
		cells.Write(f.name, ui.Caption)
		return
	case f.isField:
		cells.WriteRight(wording.Clip(f.value, 20), ui.Style{Mono: true, Size: -1})
		cells.Write(f.name, ui.Style{Ink: ui.Variable, Mono: true, Size: -1})
		return
	case f.isChart:
		cells.WriteRight(f.value, ui.Style{Size: -1})
		cells.Write(f.name, ui.Style{Ink: ui.Info, Size: -1})
		return
	case f.leadsTo != nil && f.name != "by":
		name.Ink = ui.Info
		if int(f.leadsTo.Tick) == in.view.Tick() {
			cells.Wash(ui.CurrentLine)
		}
	}
	cells.Text(cells.Take(2.8), f.name, name)
	if f.gauge.Limit == 0 {
		cells.Write(f.value, ui.Style{Ink: f.ink, Mono: f.isCode, Size: -1})
		return
	}
	cells.Text(cells.TakeRight(6.2), f.value, ui.Style{Size: -1, Align: fyne.TextAlignTrailing})
	cells.Bar(cells.Inset(0, (cells.Height-5)/2), f.gauge.Share(), gaugeColour(row == 0, f.gauge))
}
