package pathview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"grimoire/app/ladder"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// drawRungs has the strongest at the top.
func (v *View) drawRungs(d *ui.Drawing, width float32) (height float32) {
	em, rungs := ui.Em(), v.state.Ladder.Rungs
	tiles := newGrid(ui.NewBox(margin*em, 1, width-2*margin*em, 3.95*em), 1, 1)
	for i := range rungs {
		v.drawRung(d, tiles.tile(len(rungs)-1-i), i)
	}
	return tiles.tile(max(len(rungs)-1, 0)).Bottom() + em/2
}

// looksOf gives a state's mark, and its ink.
func looksOf(state ladder.State) (ui.Icon, ui.Ink) {
	switch state {
	case ladder.Beaten:
		return ui.Check, ui.Good
	case ladder.Lost:
		return ui.Close, ui.Danger
	case ladder.Level:
		return ui.Scales, ui.Caution
	default:
		return ui.Pause, ui.Muted
	}
}

func (v *View) drawRung(d *ui.Drawing, box ui.Box, index int) {
	em, l := ui.Em(), v.state.Ladder
	rung, isPlaying := l.Rungs[index], index == l.Playing
	drawCard(d, box, index == ladder.Height(l.Rungs))
	icon, ink := looksOf(rung.State())
	if isPlaying {
		icon, ink = ui.Swords, ui.Accent
	} else if rung.Outdated {
		ink = ui.Faint
	}
	mark := ui.NewBox(box.X+em*0.3, box.Y, 2.2*em, box.Height)
	if rung.Report == nil && !isPlaying {
		d.Text(mark, strconv.Itoa(index+1), ui.Style{Ink: ui.Muted, Size: 2, Align: fyne.TextAlignCenter})
	} else {
		d.Icon(mark, icon, ink)
	}
	line := ui.NewBox(mark.Right(), box.Y+em*0.45, box.Right()-mark.Right()-em*0.7, 1.5*em)
	top := ui.NewCells(d, line)
	top.WriteRight(rung.Score(), ui.Style{Ink: ink})
	top.Write(rung.Rival, ui.Style{Bold: true})
	if index == len(l.Rungs)-1 {
		top.AddIcon(ui.Crown, ui.Gold)
	}
	line.Y += line.Height
	bottom := ui.NewCells(d, line)
	if isPlaying && rung.Report != nil {
		bottom.WriteRight(wording.Count(rung.Report.Matches, "match"), ui.Style{Ink: ui.Muted, Size: -1})
	} else if rung.Report != nil {
		v.linkRung(box, bottom, rung)
	}
	bottom.Write(rung.Style, ui.Style{Ink: ui.Muted, Size: -1})
}

func (v *View) linkRung(box ui.Box, line *ui.Cells, rung ladder.Rung) {
	tip := "Points a match, over " + wording.Count(rung.Report.Matches, "duel") + ". Click for the results"
	if rung.Outdated {
		tip = "This was played with earlier code. " + tip
	}
	v.rungs.AddLink(ui.Link{Box: box, Tip: tip, Open: func() { v.host.OpenRung(rung, false) }})
	if rung.State() == ladder.Beaten || rung.Report.Matches == 0 {
		return
	}
	const text = "Why it lost"
	style := ui.Style{Ink: ui.Info, Size: -1, Bold: true, Align: fyne.TextAlignCenter}
	link := line.TakeRight(style.Measure(text).Width/ui.Em() + 0.8)
	line.Text(link, text, style)
	v.rungs.AddLink(ui.Link{Box: link, Open: func() { v.host.OpenRung(rung, true) }})
}
