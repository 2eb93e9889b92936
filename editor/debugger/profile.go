package debugger

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/arena"
	"grimoire/arena/trace"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/scripting/debug"
)

// A profile shows a bot's budget: a chart of its turns, and a list of its functions.
type profile struct {
	session *Lua
	content fyne.CanvasObject

	measuring ui.Task
	// measured is nil until the match has been run to its end.
	measured *debug.Profile
	// ticks runs to the end of the last turn.
	ticks int
	peak  debug.Turn

	summary    *ui.Label
	chart      *ui.Chart
	spans      [2]*ui.Button
	wholeMatch bool
	list       *ui.List
	costs      []debug.FunctionCost
	total      int
}

func newProfile(s *Lua) *profile {
	p := &profile{session: s, summary: ui.NewParagraph("", ui.Style{Ink: ui.Muted, Size: -1})}
	p.chart = ui.NewChart(0, 5.5, p.drawChart)
	p.chart.OnPick = func(at fyne.Position) {
		if turn := p.turnUnder(at.X); turn != nil {
			s.Seek(debug.Position{Tick: turn.Tick}, false)
		}
	}
	p.chart.Tip = func(at fyne.Position) string {
		if turn := p.turnUnder(at.X); turn != nil {
			return fmt.Sprintf("Tick %d used %d", turn.Tick, turn.Used)
		}
		return ""
	}
	for i, name := range []string{"This turn", "Whole match"} {
		p.spans[i] = ui.NewButton("", name, ui.Flat, func() {
			p.wholeMatch = i == 1
			p.refresh()
		})
	}
	p.list = ui.NewList(func() int { return len(p.costs) }, p.drawCost)
	p.list.RowHeight, p.list.Tip = 2.3, p.tip
	p.list.OnActivate = func(row int, _ float32) {
		if function := p.measured.Functions[p.costs[row].Function]; function.File != "" {
			s.config.Code.Show(function.Place)
		}
	}
	p.content = ui.Column(0,
		ui.Pad(10, 8, ui.Column(6, p.chart, p.summary, ui.Row(4, p.spans[0], p.spans[1]))), ui.Grow(p.list))
	return p
}

func (p *profile) measure(record *arena.Record, subject trace.Subject) {
	p.measured = nil
	p.ticks = 0
	p.peak = debug.Turn{}
	p.summary.Set("Measuring every turn…", ui.Muted)
	p.refresh()
	ui.Start(&p.measuring, func(ctx context.Context) (*debug.Profile, error) {
		return p.session.config.Pool.Profile(ctx, record, subject)
	}, func(measured *debug.Profile, err error) {
		if err != nil {
			p.summary.Set("It cannot be measured: "+err.Error(), ui.Danger)
			return
		}
		total := 0
		for _, turn := range measured.Turns {
			total, p.ticks = total+turn.Used, turn.Tick+1
			if turn.Used > p.peak.Used {
				p.peak = turn
			}
		}
		p.measured = measured
		summary := fmt.Sprintf("A turn uses %d on average. Tick %d uses most: %d, or %s of the budget.",
			total/max(len(measured.Turns), 1), p.peak.Tick, p.peak.Used, percent(p.peak.Used, measured.Budget))
		if record.Unfinished {
			summary += fmt.Sprintf(" Only %s had been computed.", wording.Count(len(record.Chunks)-1, "tick"))
		}
		p.summary.SetText(summary)
		p.refresh()
		p.session.Refresh()
	})
}

func percent(part, whole int) string {
	share := 100 * float64(part) / float64(max(whole, 1))
	if share < 9.95 {
		return fmt.Sprintf("%.1f%%", share)
	}
	return fmt.Sprintf("%.0f%%", share)
}

// turn is the one at which the session stands, or nil.
func (p *profile) turn() *debug.Turn {
	if p.measured == nil || p.session.state == nil {
		return nil
	}
	return p.measured.TurnAt(p.session.state.At.Tick)
}

// lineCosts is what each line of the file on show uses in this turn.
func (p *profile) lineCosts() map[int]int {
	costs := map[int]int{}
	if turn := p.turn(); turn != nil {
		for _, line := range turn.Lines {
			if p.measured.Functions[line.Function].File == p.session.state.Place.File {
				costs[int(line.Line)] += int(line.Used)
			}
		}
	}
	return costs
}

func (p *profile) refresh() {
	p.costs, p.total = nil, 0
	if p.wholeMatch && p.measured != nil {
		p.costs = slices.Clone(p.measured.Match)
	} else if turn := p.turn(); turn != nil {
		p.costs = slices.Clone(turn.Functions)
	}
	slices.SortStableFunc(p.costs, func(a, b debug.FunctionCost) int { return b.Used - a.Used })
	for _, cost := range p.costs {
		p.total += cost.Used
	}
	p.spans[0].SetOn(!p.wholeMatch)
	p.spans[1].SetOn(p.wholeMatch)
	p.chart.Refresh()
	p.list.Refresh()
}

func (p *profile) drawCost(row int, cells *ui.Cells) {
	cost := p.costs[row]
	cells.Bar(ui.Box{X: cells.X, Y: cells.Y + cells.Height - 8, Width: cells.Width, Height: 3},
		float32(cost.Used)/float32(max(p.total, 1)), theme.Color(ui.Gold))
	cells.Height -= 8
	cells.Text(cells.TakeRight(2.5), percent(cost.Used, p.total),
		ui.Style{Ink: ui.Muted, Size: -2, Align: fyne.TextAlignTrailing})
	cells.WriteRight(strconv.Itoa(cost.Used), ui.Style{Size: -1})
	cells.Write(p.measured.Functions[cost.Function].Name, ui.Style{Ink: ui.Function, Mono: true, Size: -1})
	cells.Write("×"+strconv.Itoa(cost.Calls), ui.Style{Ink: ui.Muted, Size: -2})
}

func (p *profile) tip(row int) string {
	cost := p.costs[row]
	function := p.measured.Functions[cost.Function]
	return fmt.Sprintf("%s %s\nIt used %d in %s, not counting the Lua that it called.", function.Name, function.Place,
		cost.Used, wording.Count(cost.Calls, "call"))
}

// columns is the costliest turn of each bar of the chart, or nil. A long match has several turns to a bar.
func (p *profile) columns() []*debug.Turn {
	if p.ticks == 0 {
		return nil
	}
	columns := make([]*debug.Turn, max(min(p.ticks, int(p.chart.Size().Width/3)), 1))
	for i := range p.measured.Turns {
		turn := &p.measured.Turns[i]
		if column := &columns[turn.Tick*len(columns)/p.ticks]; *column == nil || turn.Failed && !(*column).Failed ||
			turn.Failed == (*column).Failed && turn.Used > (*column).Used {
			*column = turn
		}
	}
	return columns
}

func (p *profile) turnUnder(x float32) *debug.Turn {
	columns := p.columns()
	if i := int(x / p.chart.Size().Width * float32(len(columns))); i >= 0 && i < len(columns) {
		return columns[i]
	}
	return nil
}

func (p *profile) drawChart(d *ui.Drawing, size fyne.Size) {
	d.Fill(ui.Whole(size), ui.Page, 4)
	columns := p.columns()
	for i, turn := range columns {
		if turn == nil {
			continue
		}
		// The square root keeps ordinary turns in sight beside a costly one.
		share := float32(math.Sqrt(float64(turn.Used) / float64(max(p.peak.Used, 1))))
		ink, width, height := ui.Gold, size.Width/float32(len(columns)), max((size.Height-6)*share, 1)
		if turn.Failed {
			ink = ui.Danger
			height = max(height, 6)
		}
		d.Fill(ui.Box{X: float32(i) * width, Y: size.Height - height, Width: max(width-1, 1), Height: height}, ink, 0)
	}
	if state := p.session.state; state != nil && p.ticks > 0 {
		d.Fill(ui.Box{X: size.Width*(float32(state.At.Tick)+0.5)/float32(p.ticks) - 1, Width: 2, Height: size.Height},
			ui.Text, 1)
	}
}
