package control

import (
	"cmp"
	"errors"
	"fmt"

	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// MatchInfo is what a seat needs to know of its match.
type MatchInfo struct {
	Game      *gameinfo.Info
	Terrain   *grid.Grid
	Settings  map[string]int
	Seed      int64
	LuaBudget int
}

// A Seat is one bot's place in a match. It keeps the bot within its limits, and records what it says.
type Seat struct {
	// Number counts from 0.
	Number int
	Bot    *botcode.Bot

	match MatchInfo
	// recorder is nil if nothing is to be recorded.
	recorder           *event.Recorder
	log, marks, charts event.Allowance
	chartNames         []string
	orderBytes         int
	retired            bool
	// untold is the failure that retired the bot while it was unheard.
	untold *source.Diagnostic
}

// NewSeat returns a seat whose bot has yet to play.
func NewSeat(number int, bot *botcode.Bot, match MatchInfo, recorder *event.Recorder) *Seat {
	return &Seat{
		Number: number, Bot: bot, match: match, recorder: recorder,
		log: event.NewLogAllowance(), marks: event.NewMarkAllowance(), charts: event.NewChartAllowance(),
	}
}

// Retire marks a bot's error as one after which asking again is pointless.
func Retire(err error) error { return retirement{err} }

type retirement struct{ error }

func (r retirement) Unwrap() error { return r.error }

// Retired reports whether the bot is no longer called.
func (s *Seat) Retired() bool { return s.retired }

// ask calls the bot, unless it is retired. If the call fails, ask records why, and the seat does nothing.
func (s *Seat) ask(call func() (Order, error)) Order {
	if s.retired {
		return ""
	}
	s.log.NextTick()
	s.marks.NextTick()
	s.charts.NextTick()
	order, err := call()
	if limit := cmp.Or(s.match.Game.OrderBytes, event.MaxOrderBytes); err == nil && s.orderBytes+len(order) > limit {
		err = Retire(fmt.Errorf("its orders pass the limit of %d MiB a match", limit>>20))
	}
	if err != nil {
		s.fail(err)
		return ""
	}
	s.orderBytes += len(order)
	return order
}

func (s *Seat) fail(err error) {
	_, s.retired = errors.AsType[retirement](err)
	failure := source.AsDiagnostic(s.Bot.Entry, err)
	text := wording.Clip(failure.Message, 1000)
	if s.retired {
		text += "; the bot is not called again"
	}
	report := source.Diagnostic{Place: failure.Place, Message: text}
	if s.retired && s.recorder != nil && s.recorder.IsIgnoring() {
		s.untold = &report
	}
	s.Report(0, report)
}

// TellRetirement records, once, the failure that retired the bot while it was unheard.
func (s *Seat) TellRetirement() {
	if s.untold != nil {
		s.Report(0, *s.untold)
		s.untold = nil
	}
}

// Report records a failed call of one entity of the bot's crew, or for 0 of the bot itself.
func (s *Seat) Report(id event.ID, failure source.Diagnostic) {
	if s.recorder != nil {
		s.recorder.Emit(event.Event{
			Type: event.Failed, Seat: s.Number, Entity: id, Text: wording.Clip(failure.Message, 1100),
			Place: failure.Place,
		})
	}
}

// say records something that the bot prints or draws, as far as an allowance lets it.
func (s *Seat) say(within *event.Allowance, e event.Event, text string) {
	e.Seat = s.Number
	if s.recorder != nil {
		within.Emit(s.recorder, e, func(int) string { return text })
	}
}
