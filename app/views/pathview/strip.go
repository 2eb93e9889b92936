package pathview

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena/challenge"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A StripHost does what the strip offers.
type StripHost struct {
	ShowLayout  func(layout int)
	SetLanguage func(challenge.Language)
	// Step goes on by so many challenges.
	Step               func(by int)
	ShowHint, ShowPath func()
}

// An Attempt is how the user stands with the challenge that is open.
type Attempt struct {
	Challenge     *challenge.Challenge
	Number, Count int
	Language      challenge.Language
	// Result is nil until an answer has run. Trouble may then say why none has.
	Result  *challenge.Result
	Trouble string
	Layout  int
	Best    challenge.Scores
	Hinted  bool
}

// A Strip has a challenge's brief, its layouts and the scores.
type Strip struct {
	Content fyne.CanvasObject

	host                        StripHost
	attempt                     Attempt
	title, brief, hint, verdict *ui.Label
	languages, layouts          []*ui.Button
	layoutRow                   *fyne.Container
	showHint, next              *ui.Button
	scores                      *ui.Chart
}

// The width of a score, and what the first has more for the long figures of gas, in ems.
const scoreWidth, gasExtra = 9, 2.4

// NewStrip starts hidden.
func NewStrip(host StripHost) *Strip {
	s := &Strip{
		host: host, title: ui.NewLine("", ui.Style{Bold: true}), brief: ui.NewParagraph("", ui.Style{}),
		hint: ui.NewParagraph("", ui.Style{Ink: ui.Gold}), verdict: ui.NewParagraph("", ui.Style{}),
		layoutRow: ui.Row(2),
	}
	head := ui.Row(4, ui.Glyph(ui.Sparkle, ui.Gold), ui.Grow(s.title))
	s.showHint = ui.NewButton("", "Hint", ui.Flat, host.ShowHint)
	head.Add(s.showHint)
	for _, language := range challenge.Languages {
		button := ui.NewButton("", language.Name, ui.Flat, func() { host.SetLanguage(language) }).
			WithTip("Each language has an answer of its own")
		s.languages = append(s.languages, button)
		head.Add(button)
	}
	head.Add(ui.NewTool(ui.Left, "The challenge before", func() { host.Step(-1) }))
	head.Add(ui.NewTool(ui.Right, "The next challenge", func() { host.Step(1) }))
	head.Add(ui.NewTool(ui.Crown, "All the challenges, and the ladder (Ctrl+J)", host.ShowPath))
	s.scores = ui.NewChart(scoreWidth*float32(len(challenge.Measures))+gasExtra, 2.6, s.drawScores)
	s.scores.Tip = func(fyne.Position) string {
		return "Gas and ticks are summed over the layouts, and length counts instructions. Less is better"
	}
	s.next = ui.NewButton(ui.Right, "Next", ui.Primary, func() { host.Step(1) })
	foot := ui.Row(8, s.layoutRow, ui.Grow(ui.Midway(s.verdict)), s.scores, s.next)
	s.Content = ui.On(ui.Popup, ui.Column(0, ui.Pad(12, 5, ui.Column(3, head, s.brief, s.hint, foot)), ui.Rule()))
	s.Content.Hide()
	return s
}

// Show replaces what the strip says.
func (s *Strip) Show(a Attempt) {
	if a == s.attempt && s.Content.Visible() {
		return
	}
	c := a.Challenge
	if c != s.attempt.Challenge {
		s.makeLayouts(c)
	}
	s.attempt = a
	s.title.SetText(fmt.Sprintf("Challenge %d of %d: %s", a.Number, a.Count, c.Title))
	s.brief.SetText(wording.Clip(c.Brief, 1000))
	s.hint.SetText(wording.Clip(c.Hint, 1000))
	ui.SetVisible(s.hint, a.Hinted)
	ui.SetVisible(s.showHint, c.Hint != "")
	s.showHint.SetOn(a.Hinted)
	for i, button := range s.languages {
		button.SetOn(challenge.Languages[i] == a.Language)
	}
	for i, button := range s.layouts {
		button.SetOn(i == a.Layout)
		button.SetIcon(a.markOf(i))
	}
	s.verdict.Set(a.verdict())
	ui.SetVisible(s.next, a.isSolved())
	s.scores.Refresh()
	s.Content.Show()
}

func (s *Strip) makeLayouts(c *challenge.Challenge) {
	s.layouts = nil
	var objects []fyne.CanvasObject
	for i, layout := range c.Layouts {
		button := ui.NewButton("", strconv.Itoa(i+1), ui.Flat, func() { s.host.ShowLayout(i) }).
			WithTip("Watch layout " + layout.Name)
		s.layouts = append(s.layouts, button)
		objects = append(objects, button)
	}
	ui.Fill(s.layoutRow, objects...)
}

func (a *Attempt) isSolved() bool { return a.Result != nil && a.Result.Solved() }

func (a *Attempt) markOf(layout int) ui.Icon {
	switch {
	case a.Result == nil:
		return ui.Minus
	case a.Result.Layouts[layout].Solved():
		return ui.Check
	default:
		return ui.Close
	}
}

func (a *Attempt) verdict() (string, ui.Ink) {
	switch {
	case a.Result == nil:
		return a.Trouble, ui.Danger
	case !a.isSolved() && a.Result.Layouts[a.Layout].Solved():
		return fmt.Sprintf("This layout is solved, but layout %d is not.", a.Result.FirstFailure()+1), ui.Caution
	case !a.isSolved():
		return a.Result.Layouts[a.Layout].Lacks + " Save to try again.", ui.Caution
	}
	var over []string
	for i, isAtPar := range a.Result.Scores.AtPar(a.Challenge.Par) {
		if !isAtPar {
			over = append(over, challenge.Measures[i])
		}
	}
	if len(over) > 0 {
		return "Solved. Can you reach par for " + wording.List(over, "and") + "?", ui.Good
	}
	return "Solved, with every score at par.", ui.Good
}

func (s *Strip) drawScores(d *ui.Drawing, size fyne.Size) {
	a, em := &s.attempt, ui.Em()
	if a.Challenge == nil {
		return
	}
	var scores challenge.Scores
	if a.isSolved() {
		scores = a.Result.Scores
	}
	par := a.Challenge.Par
	for i, measure := range challenge.Measures {
		box := ui.NewBox((float32(i)*scoreWidth+gasExtra)*em, 0, scoreWidth*em, size.Height)
		if i == 0 {
			box = ui.NewBox(0, 0, box.Right(), box.Height)
		}
		best := a.Best.List()[i]
		d.Icon(ui.NewBox(box.X, 0, 1.4*em, box.Height), ui.Sparkle, starInk(best > 0 && a.Best.AtPar(par)[i]))
		line := ui.NewBox(box.X+1.6*em, 0, box.Width-1.6*em, box.Height/2)
		ink := ui.Text
		if a.isSolved() && scores.AtPar(par)[i] {
			ink = ui.Gold
		}
		text := strings.ToUpper(measure[:1]) + measure[1:]
		if a.isSolved() {
			text += " " + strconv.Itoa(scores.List()[i])
		}
		d.Text(line, text, ui.Style{Ink: ink, Bold: true})
		notes := []string{"par " + challenge.Figure(par.List()[i])}
		if best > 0 && best != scores.List()[i] {
			notes = append(notes, "best "+strconv.Itoa(best))
		}
		line.Y += line.Height
		d.Text(line, strings.Join(notes, ", "), ui.Style{Ink: ui.Muted, Size: -2})
	}
}
