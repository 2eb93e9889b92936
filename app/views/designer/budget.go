package designer

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena/games/death/team"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A budget shows how the team spends the units that the match gives it.
type budget struct {
	designer *Designer
	content  fyne.CanvasObject
	spent    *ui.Label
	bar      *ui.Sketch
	note     *ui.Label
	fit      *ui.Button
}

func newBudget(d *Designer) *budget {
	b := &budget{
		designer: d, spent: ui.NewLine("", ui.Style{Bold: true}), note: ui.NewParagraph("", ui.Style{Size: -2}),
		fit: ui.NewButton(ui.Scales, "", ui.Solid, d.FitCounts).
			WithTip("Write the counts that the match would scale them to"),
	}
	b.bar = ui.NewSketch(0, 1.1, b.drawBar)
	b.content = ui.Column(5, b.spent, b.bar, b.note, b.fit)
	return b
}

// fielded is the team with the counts that it has in the match.
func (d *Designer) fielded() *team.Team { return d.tuning.Fielded(&d.Document.Team) }

// IsScaled reports whether the match gives the team other counts than its own.
func (d *Designer) IsScaled() bool { return d.fielded().Size() != d.Document.Team.Size() }

// FitCounts gives each type the count that it has in the match.
func (d *Designer) FitCounts() { d.do(func() { d.Document.SetCounts(d.fielded()) }) }

func (b *budget) refresh() {
	d := b.designer
	size, fielded, allowed := d.Document.Team.Size(), d.fielded(), d.tuning.TeamSize()
	if allowed > 0 {
		b.spent.SetText(fmt.Sprintf("%d of %s", size, wording.Count(allowed, "unit")))
	} else {
		b.spent.SetText(wording.Count(size, "unit") + " in all")
	}
	b.note.Set(describeSpending(&d.Document.Team, fielded, allowed > 0))
	b.fit.SetText(fmt.Sprint("Make it ", fielded.Size()))
	ui.SetVisible(b.fit, d.IsScaled())
	b.bar.Refresh()
}

func describeSpending(written, fielded *team.Team, isEqual bool) (string, ui.Ink) {
	var lost []string
	for i, kind := range fielded.Types {
		if kind.Count == 0 && written.Types[i].Count > 0 {
			lost = append(lost, kind.Name)
		}
	}
	switch over := written.Size() - fielded.Size(); {
	case written.Size() == 0:
		return "A team needs a unit.", ui.Danger
	case len(lost) > 0:
		return fmt.Sprintf("%d too many. Scaled down, it has no %s.", over, strings.Join(lost, " and no ")), ui.Danger
	case over > 0:
		return fmt.Sprintf("%d too many, so the match scales every type down.", over), ui.Caution
	case over < 0:
		return fmt.Sprintf("%d to spare, so the match scales every type up.", -over), ui.Muted
	case isEqual:
		return "All are spent. Every team has as many.", ui.Good
	default:
		return "The match lets each team bring its own number.", ui.Muted
	}
}

// drawBar gives each type its share, and marks where the match's units run out.
func (b *budget) drawBar(d *ui.Drawing, size fyne.Size) {
	written, track := &b.designer.Document.Team, ui.Whole(size).Inset(0, 3)
	if b.designer.tuning == nil {
		return
	}
	allowed := b.designer.fielded().Size()
	unit := track.Width / float32(max(written.Size(), allowed, 1))
	d.Fill(track, ui.Raised, 2)
	part := track
	for i, kind := range written.Types {
		if width := unit * float32(kind.Count); width > 0 {
			part.Width = max(width-1, 1)
			d.Paint(part, typeColour(i), 2)
			part.X += width
		}
	}
	if written.Size() > allowed {
		end := unit * float32(allowed)
		d.Paint(ui.NewBox(end, 0, size.Width-end, size.Height), ui.Faded(ui.Panel, 0.6), 0)
		d.Fill(ui.NewBox(end-1, 0, 2, size.Height), ui.Text, 1)
	}
}
