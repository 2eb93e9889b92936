package shell

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/lessons"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/editor/ui"
)

// A tutor is the strip above the page that leads through a lesson.
type tutor struct {
	shell   *Shell
	content fyne.CanvasObject

	// lesson indexes lessons.All, or is -1. before is the plan that the lessons have set aside.
	lesson int
	before workspace.Plan
	// contest is the tournament that the last lesson started last.
	contest *tournamentDocument
	hinted  bool
	passed  bool
	// lacks says why the last try did not pass.
	lacks string
	// judged is the match that lacks is about, so that a refresh does not read it again.
	judged *arena.Record

	title, task, verdict *ui.Label
	steps                []*ui.Button
	hint, start, next    *ui.Button
}

func newTutor(s *Shell) *tutor {
	t := &tutor{
		shell: s, lesson: -1, title: ui.NewLine("", ui.Style{Bold: true}),
		task: ui.NewParagraph("", ui.Style{}), verdict: ui.NewParagraph("", ui.Style{}),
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
	t.hint = ui.NewButton("", "Show me", ui.Solid, func() {
		t.hinted = true
		s.refresh()
	})
	t.start = ui.NewButton(ui.Trophy, "Start the tournament", ui.Solid, t.startContest)
	t.next = ui.NewButton(ui.Right, "", ui.Primary, t.goOn)
	t.content = ui.On(ui.Popup, ui.Column(0,
		ui.Pad(12, 6, ui.Column(3, head, t.task, ui.Row(6, ui.Grow(t.verdict), t.hint, t.start, t.next))), ui.Rule()))
	return t
}

func (t *tutor) isOn() bool { return t.lesson >= 0 }

// resume opens the first lesson that has not been passed.
func (t *tutor) resume() {
	t.open(max(slices.Index(t.shell.prefs.LessonsPassed[:], false), 0), false)
}

// closeFiles asks about unsaved text, and closes the tabs of the lesson that is open.
func (t *tutor) closeFiles(then func()) {
	s := t.shell
	var own []document
	if t.isOn() {
		folder := lessons.All[t.lesson].Path(s.root, "")
		own = slices.DeleteFunc(slices.Clone(s.documents), func(d document) bool {
			return !workspace.Within(folder, d.path())
		})
	}
	s.confirmClosing(own, func() {
		s.stopDebugging()
		for _, d := range own {
			s.remove(d)
		}
		then()
	})
}

func (t *tutor) open(index int, afresh bool) {
	s, lesson := t.shell, &lessons.All[index]
	t.closeFiles(func() {
		if err := lesson.Lay(s.root, afresh); err != nil {
			s.fail("Could not set out the lesson", err)
			return
		}
		if !t.isOn() {
			s.switchGame(games.All.Default())
			s.dismissWelcome()
			t.before = s.plan
		}
		t.lesson = index
		t.contest = nil
		t.hinted = false
		t.passed = false
		t.lacks = ""
		s.plan = lesson.Plan(s.root)
		s.prefs.MatchBesideCode = true
		s.rescan()
		// The watcher is about to report the new files, which are no cause to play again.
		for _, path := range s.tree.Paths(checkedKinds...) {
			if workspace.Within(lesson.Path(s.root, ""), path) {
				s.alreadyPlayed(path)
			}
		}
		if live := s.liveMatch(); live != nil {
			live.earlier = nil // even if it was this lesson's, it is no run to compare with
		}
		s.say("", ui.Muted)
		s.complain(s.playPlan())
		s.openFile(lesson.Path(s.root, lesson.Opens))
		s.showPane(logPane)
	})
}

func (t *tutor) goOn() {
	if t.lesson+1 < len(lessons.All) {
		t.open(t.lesson+1, false)
	} else {
		t.leave()
	}
}

func (t *tutor) leave() {
	t.closeFiles(func() {
		s := t.shell
		s.switchGame(games.All.Default())
		t.lesson, s.plan = -1, t.before
		s.complain(s.playPlan())
		s.refresh()
	})
}

// ownPlan is the user's plan, which a lesson's must not replace in the saved session.
func (t *tutor) ownPlan(plan workspace.Plan) workspace.Plan {
	if t.isOn() && gameNamed(plan.Game) == games.All.Default() {
		return t.before
	}
	return plan
}

func (t *tutor) startContest() {
	s := t.shell
	s.begin("lesson", lessons.All[t.lesson].Contest(s.root), func() {
		t.contest = s.activeTournament()
		t.lacks = ""
	})
}

// judge looks at whichever the lesson is about: the live match, or its tournament.
func (t *tutor) judge() {
	s, lesson := t.shell, &lessons.All[t.lesson]
	switch live, plan := s.liveMatch(), lesson.Plan(s.root); {
	case lesson.IsTournament():
		if t.contest == nil || !t.contest.view.Report().Over {
			return
		}
		t.lacks = lesson.JudgeTournament(t.contest.view.Report())
		t.contest = nil
	case live == nil || !live.showsItsPlan() || live.view.Record() == t.judged:
		return
	case live.plan.Map != plan.Map || !slices.Equal(live.plan.Bots, plan.Bots):
		t.lacks = "The match is no longer the lesson's. Click the lesson's number to set it up again."
	default:
		t.judged = live.view.Record()
		t.lacks = lesson.JudgeMatch(t.judged)
	}
	t.passed = t.lacks == ""
	s.prefs.LessonsPassed[t.lesson] = s.prefs.LessonsPassed[t.lesson] || t.passed
}

// showAttempt plays an edited lesson's match from the start. A debugger keeps its place until the lesson is passed.
func (t *tutor) showAttempt(match *matchDocument) {
	s := t.shell
	if !t.isOn() {
		return
	}
	if t.passed && !lessons.All[t.lesson].IsTournament() {
		s.stopDebugging()
		if s.shownMatch() != match.view {
			s.activate(match)
		}
	}
	if s.debugging == nil && s.stage == match {
		match.view.Seek(0)
		match.view.Play()
	}
}

func (t *tutor) refresh() {
	ui.SetVisible(t.content, t.isOn())
	if !t.isOn() {
		return
	}
	t.judge()
	lesson := &lessons.All[t.lesson]
	t.title.SetText(fmt.Sprintf("Lesson %d of %d: %s", t.lesson+1, len(lessons.All), lesson.Title))
	t.task.SetText(lesson.Task)
	switch {
	case t.passed:
		t.verdict.Set(lesson.Praise, ui.Good)
	case t.hinted:
		t.verdict.Set(lesson.Hint, ui.Gold)
	default:
		t.verdict.Set(t.lacks, ui.Caution)
	}
	for i, step := range t.steps {
		step.SetOn(i == t.lesson)
		step.SetIcon(map[bool]ui.Icon{true: ui.Check}[t.shell.prefs.LessonsPassed[i]])
	}
	t.next.SetText(map[bool]string{false: "Next lesson", true: "Finish"}[t.lesson+1 == len(lessons.All)])
	ui.SetVisible(t.next, t.passed)
	ui.SetVisible(t.hint, !t.passed && !t.hinted)
	ui.SetVisible(t.start, !t.passed && lesson.IsTournament())
}

func (s *Shell) lessonCommands() []command {
	t := s.tutor
	return []command{
		do("Lessons", key{}, t.resume),
		do("Show this lesson's answer", key{}, t.hint.OnTapped).when(t.isOn),
		do("Start this lesson's tournament", key{}, t.startContest).
			when(func() bool { return t.isOn() && lessons.All[t.lesson].IsTournament() }),
		do("Next lesson", key{}, t.goOn).when(t.isOn),
		do("Leave the lessons", key{}, t.leave).when(t.isOn),
	}
}
