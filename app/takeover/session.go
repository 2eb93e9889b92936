package takeover

import (
	"context"
	"fmt"
	"io"
	"time"

	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/views/handview"
	"grimoire/app/views/matchview"
	"grimoire/arena"
	"grimoire/arena/byhand"
	"grimoire/arena/event"
	"grimoire/arena/replay"
	"grimoire/arena/timeline"
	"grimoire/arena/worker"
	"grimoire/editor/ui"
)

const (
	// catchUpDelay is how long undoing must pause before a worker plays up to the new turn.
	catchUpDelay = 150 * time.Millisecond
	// viewRadius is how many tiles show round the person's unit at first.
	viewRadius = 6
)

// A session is the source of a match that a person plays a seat of.
type session struct {
	play.BaseSource
	owner *Takeovers
	match *play.Match
	view  *matchview.View
	bar   *handview.Bar
	// original is the match that was first taken over. finished is the new one, once the bots have ended it.
	original, finished *matchview.Match

	course       *byhand.Course
	plan         *byhand.Plan
	isHandedBack bool
	// notice tells of the last thing that the person did, until the next.
	notice string
	// changes counts the orders given, undone and redone. saved is the count that a replay on disk has.
	changes, saved int
	// rescued is the count that the rescue last heard of.
	rescued int
	rescue  *rescue

	playing ui.Task
	queue   []func()
	catchUp ui.Timer
}

func newSession(owner *Takeovers, from *play.Match, course *byhand.Course) *session {
	game := from.View.Game()
	s := &session{owner: owner, original: from.View.Match(), plan: byhand.NewPlan(game.Abilities().HandPlay)}
	s.course = course
	s.rescue = newRescue(owner.project, game)
	s.match = owner.matches.New(game, s)
	s.match.BotOrigins = from.BotOrigins
	s.match.MySeat = from.MySeat
	s.match.Keys = s.typedKey
	s.match.Edits = edits{s}
	s.view = s.match.View
	team := from.View.Seats().Colours.Of(course.Seat)
	s.bar = handview.NewBar(s.barHost(), game.Art(), team, game.Abilities().Sight != nil)
	s.match.SetControls(s.bar.Content)
	s.view.Show(s.original)
	s.view.Seek(course.From)
	return s
}

func (s *session) Tab() ui.Tab {
	return ui.Tab{
		Icon: ui.Gamepad, IconInk: ui.Good, Title: s.original.Names()[s.course.Seat], Note: "by hand",
		Tip: fmt.Sprintf("Seat %d, taken over in tick %d", s.course.Seat+1, s.course.From),
	}
}

// leadsTo reports whether another course keeps all that was played by hand here, and so can have this tab.
func (s *session) leadsTo(next *byhand.Course) bool {
	return s.finished != nil && s.view.Match() == s.finished &&
		next.Seat == s.course.Seat && next.From >= s.course.Now().Tick
}

func (s *session) begin(course *byhand.Course) {
	s.course = course
	s.isHandedBack = false
	s.finished = nil
	s.notice = ""
	s.plan.Begin(nil)
	s.await(course.Await(), func() {
		s.showAfresh()
		s.closeIn()
		s.tellOfOutsiders()
	})
	s.changed()
}

// await has a worker come to the next turn, shows that, and then goes on with the queue.
func (s *session) await(next func() (worker.HandTurn, error), show func()) {
	ui.Start(&s.playing, func(context.Context) (worker.HandTurn, error) { return next() },
		func(turn worker.HandTurn, err error) {
			if err != nil {
				s.course.Release()
				s.queue = nil
				s.notice = "The match could not go on: " + err.Error()
				s.changed()
				return
			}
			s.course.Add(turn)
			show()
			s.changed()
			s.drain()
		})
}

// do carries out something that the person asked for, after all that was asked for earlier.
func (s *session) do(action func()) {
	s.queue = append(s.queue, action)
	s.drain()
}

func (s *session) drain() {
	if len(s.queue) == 0 || s.playing.Busy() {
		return
	}
	for len(s.queue) > 0 && !s.playing.Busy() {
		action := s.queue[0]
		s.queue = s.queue[1:]
		action()
	}
	if !s.playing.Busy() {
		s.changed()
	}
}

func (s *session) changed() {
	switch {
	case !s.isUnsaved():
		s.rescue.discard()
	case s.rescued != s.changes:
		s.rescued = s.changes
		s.rescue.keepSoon(func() arena.Setup { return s.course.HandBack() })
	}
	s.owner.matches.Changed.Send()
}

// isUnsaved reports whether closing would lose any order that the person gave.
func (s *session) isUnsaved() bool {
	return s.changes != s.saved && len(s.course.HandBack().Past.ByHand) > 0
}

// showAfresh shows the present turn on a new timeline.
func (s *session) showAfresh() {
	setup := s.course.HandBack()
	events := timeline.New(s.view.Game().Info(), setup.Map.Terrain, len(setup.Bots))
	if s.extend(events, s.course.Chunks()) {
		s.view.Show(&matchview.Match{Setup: setup, Timeline: events})
		s.showTurn()
	}
}

// showNext shows the turn that follows the one on show.
func (s *session) showNext() {
	turn, events := s.course.Now(), s.view.Match().Timeline
	if s.extend(events, turn.Chunks) {
		s.notice = s.losses(s.plan.Offer, events, turn)
		s.showTurn()
	}
}

func (s *session) extend(events *timeline.Timeline, chunks []event.Chunk) bool {
	for _, chunk := range chunks {
		if err := events.Append(chunk); err != nil {
			s.view.Notify("The match cannot be shown: " + err.Error())
			s.plan.Begin(nil)
			return false
		}
	}
	return true
}

func (s *session) showTurn() {
	now := s.course.Now()
	s.plan.Begin(now.Offer)
	turn := matchview.Turn{
		Unfinished: now.Unfinished, Describe: s.describeTile, Tap: s.tap,
		Overlays: handview.Marks(s.plan),
	}
	if now.Offer != nil && !now.Offer.IsTeam {
		turn.Follow = s.plan.Unit().ID
	}
	s.view.ShowTurn(turn)
	s.selectUnit()
}

func (s *session) closeIn() {
	if s.plan.Offer != nil && !s.plan.Offer.IsTeam {
		s.view.Board.Frame(s.plan.Unit().At, viewRadius)
	}
}

func (s *session) selectUnit() {
	if s.plan.Offer == nil {
		return
	}
	unit := s.plan.Unit()
	if selected := s.view.Selected(); selected == nil || selected.ID != unit.ID {
		s.view.Select(unit.ID)
	}
	if s.plan.Offer.IsTeam {
		s.view.Board.Reveal(unit.At)
	}
}

// undo takes back the last of these: handing back, the units' orders for this turn, or a turn.
func (s *session) undo() {
	now := s.course.Now()
	s.notice = ""
	switch {
	case now == nil:
	case s.isHandedBack:
		s.owner.matches.Debugger.Abandon()
		s.view.CancelRun()
		s.isHandedBack = false
		s.finished = nil
		if now.Offer == nil && s.course.CanMove(-1) {
			s.move(-1)
		}
		s.showAfresh()
		s.closeIn()
	case s.plan.Offer != nil && s.plan.Count() > 0:
		s.plan.Begin(now.Offer)
		s.selectUnit()
	case s.course.CanMove(-1):
		s.move(-1)
		s.showAfresh()
	}
}

func (s *session) redo() {
	if s.plan.Offer != nil && s.course.CanMove(1) {
		s.move(1)
		s.showNext()
	}
}

func (s *session) move(turns int) {
	s.changes++
	s.course.Move(turns)
	s.catchUp.Restart(catchUpDelay, func() {
		if !s.isHandedBack {
			catchUp := s.course.Await()
			go func() { _, _ = catchUp() }() // the next order meets any error again
		}
	})
}

// handBack has the bots play the match to its end, and watches it from here.
func (s *session) handBack() {
	if s.isHandedBack || s.course.Now() == nil {
		return
	}
	s.isHandedBack = true
	s.notice = ""
	s.course.Release()
	s.plan.Begin(nil)
	s.view.EndTurns()
	s.view.Seek(s.course.Now().Tick)
	s.view.Board.Fit()
	s.view.Run(s.owner.project.Pool, s.course.HandBack(), func(err error) {
		if err != nil {
			s.view.Notify("The match could not be finished: " + err.Error())
			return
		}
		s.finished = s.view.Match()
		s.view.MarkDifference(s.original.Timeline)
		s.changed()
	})
	if !s.course.Now().IsOver {
		s.view.Play()
	}
}

// switchHands hands back, or takes the same seat again from the tick on show.
// If it has finished by then, it goes back to the person's last turn.
func (s *session) switchHands() {
	switch {
	case !s.isHandedBack:
		s.handBack()
	case s.finished == nil || s.view.Scene().Seats[s.course.Seat].Place > 0:
		s.undo()
	default:
		s.owner.take(s.match, s.course.Seat)
	}
}

// flip shows the original course or the new one, at the same tick.
func (s *session) flip(toOriginal bool) {
	if s.finished == nil {
		return
	}
	shown, other := s.finished, s.original
	if toOriginal {
		shown, other = other, shown
	}
	s.owner.matches.Debugger.Stop()
	s.view.Show(shown)
	s.view.MarkDifference(other.Timeline)
	s.changed()
}

func (s *session) ReplaySaver() func() { return s.save }

// save writes the course as it stands now. If it has not been handed back, the bots finish a copy.
func (s *session) save() {
	p, game := s.owner.project, s.view.Game()
	setup, finished, changes := s.course.HandBack(), s.finished, s.changes
	p.Export(project.Export{
		Title: "Save the replay", Folder: p.ReplaysFolder(),
		Name: fmt.Sprintf("by-hand-%d%s", setup.Seed, replay.Extension),
		Write: func(ctx context.Context, w io.Writer, _ func(int, int)) error {
			if finished != nil {
				return replay.Write(w, game, finished.Record)
			}
			record, err := p.Pool.Play(ctx, game, setup, nil)
			if err != nil {
				return err
			}
			return replay.Write(w, game, record)
		},
		Saved: func() {
			s.saved = changes
			s.changed()
		},
	})
}

func (s *session) CloseWarning() *documents.Warning {
	if !s.isUnsaved() {
		return nil
	}
	return &documents.Warning{
		Title:   "Save what you played by hand?",
		Message: "Only a replay keeps your orders. The bot plays whatever is left of the match.",
		Save:    ui.Choice{Text: "Save the replay", Do: s.save},
	}
}

func (s *session) Close() {
	s.playing.Cancel()
	s.catchUp.Stop()
	s.course.Release()
	if s.owner.project.Closed() && s.isUnsaved() { // nobody was asked, as after a signal
		s.rescue.keepNow(s.course.HandBack())
	} else {
		s.rescue.discard()
	}
}
