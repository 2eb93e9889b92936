package help

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/announce"
	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/lessons"
	"grimoire/app/play"
	"grimoire/app/preferences"
	"grimoire/app/project"
	"grimoire/app/tournaments"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/editor/ui"
)

// A Tutor is the strip above the page that leads through a lesson.
type Tutor struct {
	Content fyne.CanvasObject
	// Changed says that a lesson has been opened, judged or left, or its hint shown.
	Changed announce.Signal
	// ShowPath opens the page of lessons, challenges and ladder. It must be set.
	ShowPath func()

	project     *project.Project
	tabs        *documents.Tabs
	files       *documents.Files
	matches     *play.Matches
	tournaments *tournaments.Tournaments

	// lesson indexes lessons.All, or is -1. ownPlan is the user's, which the lessons have set aside.
	lesson  int
	ownPlan workspace.Plan
	attempt attempt

	title, task, verdict *ui.Label
	steps                []*ui.Button
	hint, start, next    *ui.Button
}

// An attempt is how far the user has got with the lesson that is open.
type attempt struct {
	hinted, passed bool
	// lacks says why the last try did not pass, and judged is the match that it is about.
	lacks  string
	judged *arena.Record
	// results is the lesson's tournament, until that has been judged.
	results *tournaments.Results
}

// NewTutor starts hidden.
func NewTutor(
	p *project.Project, tabs *documents.Tabs, files *documents.Files, matches *play.Matches,
	ts *tournaments.Tournaments,
) *Tutor {
	t := &Tutor{
		project: p, tabs: tabs, files: files, matches: matches, tournaments: ts, lesson: -1,
		title: ui.NewLine("", ui.Style{Bold: true}), task: ui.NewParagraph("", ui.Style{}),
		verdict: ui.NewParagraph("", ui.Style{}),
	}
	head := ui.Row(4, ui.Glyph(ui.Sparkle, ui.Gold), ui.Grow(t.title))
	for i, lesson := range lessons.All {
		t.steps = append(t.steps,
			ui.NewButton("", fmt.Sprint(i+1), ui.Flat, func() { t.open(i, false) }).WithTip(lesson.Title))
		head.Add(t.steps[i])
	}
	head.Add(ui.NewTool(ui.Undo, "Start this lesson afresh. Your files go to the trash", func() {
		t.open(t.lesson, true)
	}))
	head.Add(ui.NewTool(ui.Close, "Leave the lessons. Help > Lessons comes back", t.leave))
	t.hint = ui.NewButton("", "Show the answer", ui.Solid, t.showHint)
	t.start = ui.NewButton(ui.Bolt, "Run the tournament", ui.Solid, t.startTournament)
	t.next = ui.NewButton(ui.Right, "", ui.Primary, t.goOn)
	t.Content = ui.On(ui.Popup, ui.Column(0,
		ui.Pad(12, 6, ui.Column(3, head, t.task, ui.Row(6, ui.Grow(t.verdict), t.hint, t.start, t.next))), ui.Rule()))
	t.Content.Hide()

	t.Changed.Listen(t.refresh)
	matches.Changed.Listen(t.judge)
	ts.Changed.Listen(t.judge)
	matches.Edited.Listen(t.showAttempt)
	return t
}

func (t *Tutor) isOn() bool { return t.lesson >= 0 }

// resume opens the first lesson that has not been passed.
func (t *Tutor) resume() {
	t.open(max(slices.Index(t.project.Prefs.LessonsPassed[:], false), 0), false)
}

func (t *Tutor) showHint() {
	t.attempt.hinted = true
	t.Changed.Send()
}

// closeFiles asks about unsaved text, and closes the tabs of the lesson that is open.
func (t *Tutor) closeFiles(then func()) {
	var own []documents.Document
	if t.isOn() {
		own = t.tabs.Within(lessons.All[t.lesson].Path(t.project.Root, ""))
	}
	t.tabs.ConfirmClosing(own, func() {
		t.matches.Debugger.Stop()
		for _, d := range own {
			t.tabs.Remove(d)
		}
		then()
	})
}

func (t *Tutor) open(index int, afresh bool) {
	p, plans, lesson := t.project, t.matches.Plans, &lessons.All[index]
	t.closeFiles(func() {
		if err := lesson.WriteFiles(p.Root, afresh); err != nil {
			p.ErrorDialog("Could not set out the lesson", err)
			return
		}
		plans.SwitchGame(games.All.Default())
		if !t.isOn() {
			t.dismissWelcome()
			t.ownPlan = plans.Current()
		}
		if w := t.matches.Working(); w != nil {
			w.Match.ForgetLastRun() // even if it was this lesson's, it is no run to judge or compare with
		}
		t.lesson = index
		t.attempt = attempt{}
		t.Changed.Send()
		p.Rescan()
		t.files.IgnoreNew(lesson.Path(p.Root, ""))
		p.Prefs.Update(func(v *preferences.Values) { v.MatchBesideCode = true })
		p.Status.Clear()
		t.play(lesson.Plan(p.Root))
		t.files.Open(lesson.Path(p.Root, lesson.Opens))
		p.RevealPane.Send(preferences.LogPane)
	})
}

func (t *Tutor) play(plan workspace.Plan) {
	t.matches.Plans.Update(func(current *workspace.Plan) { *current = plan })
	t.project.Status.ShowError(t.matches.Play())
}

func (t *Tutor) goOn() {
	if t.lesson+1 < len(lessons.All) {
		t.open(t.lesson+1, false)
	} else {
		t.Leave(t.ShowPath)
	}
}

// Open begins one of lessons.All, or goes on with it.
func (t *Tutor) Open(lesson int) { t.open(lesson, false) }

func (t *Tutor) leave() { t.Leave(func() {}) }

// Leave goes back to the user's own match if a lesson is open, and then proceeds. It also ends the welcome.
func (t *Tutor) Leave(proceed func()) {
	t.dismissWelcome()
	if !t.isOn() {
		proceed()
		return
	}
	t.closeFiles(func() {
		t.matches.Plans.SwitchGame(games.All.Default())
		t.lesson = -1
		t.Changed.Send()
		t.play(t.ownPlan)
		proceed()
	})
}

// PlanToStore is the plan for the saved session: the user's own, even while a lesson's has taken its place.
func (t *Tutor) PlanToStore() workspace.Plan {
	if t.isOn() && t.matches.Plans.Game() == games.All.Default() {
		return t.ownPlan.Clone()
	}
	return t.matches.Plans.Current()
}

func (t *Tutor) startTournament() {
	t.tournaments.Begin("lesson", lessons.All[t.lesson].Tournament(t.project.Root), func(r *tournaments.Results) {
		t.attempt.results = r
		t.attempt.lacks = ""
		t.Changed.Send()
	})
}

// judge looks at whichever the lesson is about, the working match or its tournament, if that has newly finished.
func (t *Tutor) judge() {
	if !t.isOn() {
		return
	}
	lesson, a := &lessons.All[t.lesson], &t.attempt
	switch w, plan := t.matches.Working(), lesson.Plan(t.project.Root); {
	case lesson.IsTournament():
		if a.results == nil || !a.results.View.Report().Over {
			return
		}
		a.lacks = lesson.JudgeTournament(a.results.View.Report())
		a.results = nil
	case w == nil || !w.Match.UpToDate() || w.Match.View.Record() == a.judged:
		return
	case w.Plan.Map != plan.Map || !slices.Equal(w.Plan.Bots, plan.Bots):
		a.judged = w.Match.View.Record()
		a.lacks = "The match is no longer the lesson's. Click the lesson's number to set it up again."
	default:
		a.judged = w.Match.View.Record()
		a.lacks = lesson.JudgeMatch(a.judged)
	}
	a.passed = a.lacks == ""
	if a.passed {
		t.project.Prefs.Update(func(v *preferences.Values) { v.LessonsPassed[t.lesson] = true })
	}
	t.Changed.Send()
}

// showAttempt plays an edited lesson's match from the start. A debugger keeps its place until the lesson is passed.
func (t *Tutor) showAttempt(m *play.Match) {
	if !t.isOn() {
		return
	}
	if t.attempt.passed && !lessons.All[t.lesson].IsTournament() {
		t.matches.Debugger.Stop()
		if t.matches.Shown() != m {
			t.tabs.Activate(m)
		}
	}
	if !t.matches.Debugger.Active() && t.matches.Current() == m {
		m.View.Seek(0)
		m.View.Play()
	}
}

func (t *Tutor) refresh() {
	ui.SetVisible(t.Content, t.isOn())
	if !t.isOn() {
		return
	}
	lesson, a := &lessons.All[t.lesson], t.attempt
	t.title.SetText(fmt.Sprintf("Lesson %d of %d: %s", t.lesson+1, len(lessons.All), lesson.Title))
	t.task.SetText(lesson.Task)
	switch {
	case a.passed:
		t.verdict.Set(lesson.Praise, ui.Good)
	case a.hinted:
		t.verdict.Set(lesson.Hint, ui.Gold)
	default:
		t.verdict.Set(a.lacks, ui.Caution)
	}
	for i, step := range t.steps {
		step.SetOn(i == t.lesson)
		step.SetIcon(map[bool]ui.Icon{true: ui.Check}[t.project.Prefs.LessonsPassed[i]])
	}
	t.next.SetText(map[bool]string{false: "Next lesson", true: "On to the challenges"}[t.lesson+1 == len(lessons.All)])
	ui.SetVisible(t.next, a.passed)
	ui.SetVisible(t.hint, !a.passed && !a.hinted)
	ui.SetVisible(t.start, !a.passed && lesson.IsTournament())
}

func (t *Tutor) commands() commands.Group {
	return commands.Group{
		commands.New("Lessons", commands.NoKey, t.resume),
		commands.New("Show this lesson's answer", commands.NoKey, t.showHint).When(t.isOn),
		commands.New("Run this lesson's tournament", commands.NoKey, t.startTournament).
			When(func() bool { return t.isOn() && lessons.All[t.lesson].IsTournament() }),
		commands.New("Next lesson", commands.NoKey, t.goOn).When(t.isOn),
		commands.New("Leave the lessons", commands.NoKey, t.leave).When(t.isOn),
	}
}
