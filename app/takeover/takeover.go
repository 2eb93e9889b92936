// Package takeover lets the user play a seat of any finished match by hand, in a tab of its own.
//
// [Takeovers] has the commands. Each tab's source is a session, which joins a byhand.Course and its Plan to a match's
// view and to the bar above that. A session is either in the person's hands, or handed back, and then shows a finished
// match like any other.
//
// Keys and clicks wait in a queue while a worker plays the last order, so none is lost or taken out of turn.
package takeover

import (
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/arena/byhand"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// Takeovers starts sessions.
type Takeovers struct {
	project *project.Project
	tabs    *documents.Tabs
	matches *play.Matches
}

// New starts with none.
func New(p *project.Project, tabs *documents.Tabs, matches *play.Matches) *Takeovers {
	return &Takeovers{project: p, tabs: tabs, matches: matches}
}

// Commands are the last group of the Watch menu.
func (ts *Takeovers) Commands() commands.Group {
	key := commands.Plain(fyne.KeyH)
	return commands.Group{
		commands.On(ts.matches.Shown)("Take over a seat…", key, ts.Offer).When(func() bool {
			m := ts.matches.Shown()
			return m.View.Record() != nil && m.Scratch() == nil
		}),
		commands.On(ts.shown)("Hand back to the bot", key, func(s *session) { s.do(s.handBack) }).
			When(func() bool { return !ts.shown().isHandedBack }),
	}
}

func (ts *Takeovers) shown() *session { return play.SourceOf[*session](ts.matches.Shown()) }

// Offer takes over the selected seat of a finished match. If none is selected, it asks which.
func (ts *Takeovers) Offer(m *play.Match) {
	if err := byhand.Check(m.View.Game(), m.View.Record()); err != nil {
		ts.refuse(err.Error())
		return
	}
	m.View.Pause()
	if seat, isSelected := m.View.SelectedSeat(); isSelected {
		ts.take(m, seat)
		return
	}
	var options []commands.Option
	for seat, name := range m.View.Match().Names() {
		if m.View.Scene().Seats[seat].Place == 0 {
			options = append(options, commands.Option{
				Icon: ui.Gamepad, Ink: ui.Accent, Text: name, Note: fmt.Sprint("seat ", seat+1),
				Choose: func() { ts.take(m, seat) },
			})
		}
	}
	if len(options) == 0 {
		ts.refuse("the match is over by this tick. Go back to an earlier one, and take over there")
		return
	}
	commands.Pick(ts.project.Canvas, fmt.Sprintf("Take over which seat, from tick %d?", m.View.Tick()),
		"No seat matches.", func(typed string) []commands.Option { return commands.Matching(options, typed) })
}

// take lets the user play a seat of a finished match, from the tick on show.
func (ts *Takeovers) take(m *play.Match, seat int) {
	view := m.View
	view.Pause()
	if view.Record() == nil || m.Scratch() != nil {
		ts.refuse("only a whole match that has been played to its end can be taken over")
		return
	}
	if view.Scene().Seats[seat].Place > 0 {
		ts.refuse(fmt.Sprintf("seat %d has finished by tick %d. Go back to an earlier one, and take over there",
			seat+1, view.Tick()))
		return
	}
	course, err := byhand.Take(ts.project.Pool, view.Game(), view.Record(), seat, view.Tick())
	if err != nil {
		ts.refuse(err.Error())
		return
	}
	ts.matches.Debugger.Abandon()
	s := play.SourceOf[*session](m)
	if s == nil || !s.leadsTo(course) {
		s = newSession(ts, m, course)
		ts.tabs.Add(s.match)
	} else {
		ts.tabs.Activate(m)
	}
	s.begin(course)
}

func (ts *Takeovers) refuse(why string) {
	ts.project.Status.ShowImportant(wording.Capital(why)+".", ui.Caution)
}
