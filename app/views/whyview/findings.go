package whyview

import (
	"strconv"

	"fyne.io/fyne/v2/theme"

	"grimoire/arena/explain"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// indent is in ems.
const indent = 2

func (p *Page) drawFindings(pen *pen) {
	const usual = 3
	findings := p.report.Findings
	pen.title(pen.row(2), "What goes wrong, worst first")
	if len(findings) == 0 {
		pen.paragraph("Nothing stands out. In no figure on this page is it clearly worse than its rivals.", small)
	}
	shown, drawFold := pen.fold("findings", len(findings), usual)
	for i, finding := range findings[:shown] {
		if i > 0 {
			pen.rule()
		}
		ink := ui.Caution
		if i == 0 {
			ink = ui.Danger
		}
		pen.Chip(ui.NewBox(pen.x, pen.y, 1.35*ui.Em(), 1.42*ui.Em()), strconv.Itoa(i+1), theme.Color(ink))
		inner, resume := pen.indented(indent)
		p.drawFinding(inner, finding)
		resume()
	}
	drawFold()
}

func (p *Page) drawFinding(pen *pen, finding explain.Finding) {
	top, lead := pen.y, p.leadOf(p.report, finding.Figure)
	lead.About = wording.Clip(finding.Text, 200)
	pen.paragraph(finding.Text, ui.Style{})
	pen.paragraph(finding.Detail, small)
	pen.link(ui.NewBox(pen.x, top, pen.width, pen.y-top).Inset(-5, -1), lead, "")
	pen.next(0.15)
	links, example := pen.row(1.6), lead.sighting(finding.Example)
	pen.action(links, ui.Play, "Watch match "+strconv.Itoa(example.Match+1), "The one that shows it best", func() {
		p.follow(lead)
		p.host.Watch(example)
	})
	pen.action(links, ui.Search, wording.Count(len(finding.Figure.Moments), "match"), "List them",
		func() { p.follow(lead) })
	pen.codeLink(links, finding.Figure)
}

func (p *Page) drawChanges(pen *pen) {
	const usual = 5
	old, newer := p.other, p.report
	if p.otherWord != "old" {
		old, newer = newer, old
	}
	pen.title(pen.row(2), "What changed, from old to new")
	changes := p.report.Changes
	if len(changes) == 0 {
		pen.paragraph("No figure on this page differs between the versions by more than luck could explain.", small)
	}
	shown, drawFold := pen.fold("changes", len(changes), usual)
	for _, change := range changes[:shown] {
		icon, ink := ui.Dot, ui.Muted
		switch {
		case change.Better:
			icon, ink = ui.Check, ui.Good
		case change.Worse:
			icon, ink = ui.Warning, ui.Danger
		}
		pen.Icon(ui.NewBox(pen.x, pen.y, 1.35*ui.Em(), 1.42*ui.Em()), icon, ink)
		inner, resume := pen.indented(indent)
		inner.paragraph(change.Text, ui.Style{})
		links := inner.row(1.6)
		p.drawVersionLink(inner, links, "old", p.leadOf(old, change.Old))
		p.drawVersionLink(inner, links, "new", p.leadOf(newer, change.New))
		resume()
		pen.next(0.4)
	}
	drawFold()
}

func (p *Page) drawVersionLink(pen *pen, cells *ui.Cells, version string, lead Lead) {
	if matches := len(lead.figure.Moments); matches > 0 {
		pen.action(cells, ui.Search, version+": "+wording.Count(matches, "match"), "List them",
			func() { p.follow(lead) })
	}
}
