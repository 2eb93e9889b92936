package arena

import (
	"errors"
	"fmt"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/assets/wording"
)

// A Past is the first ticks of another match, which a match repeats before its own bots play on.
//
// The bots are called in those ticks too, so that they remember what they saw. They are unheard:
// nothing that they order, print or draw counts.
type Past struct {
	// Ticks is the first tick that the bots play.
	Ticks int
	// Replaced holds the bots that gave up their seats, in the order of their ticks.
	Replaced []ReplacedBot
	// Chunks are the other match's. A replay need not store them, since its own hold the same orders.
	Chunks []event.Chunk
	// Absent lists the seats whose outside bots are not there. They repeat their orders to the end.
	Absent []int
	// ByHand lists the ticks that a person played.
	ByHand []Stint
}

// A ReplacedBot had a seat before some tick. Its orders name its files, and so they are kept.
type ReplacedBot struct {
	Seat, Until int
	Bot         botcode.Bot
}

// maxReplaced is how many changes of code one match may hold.
const maxReplaced = 64

// CheckSuccessor says why a bot cannot take over, in the middle of a match, what an earlier one has on the board.
type CheckSuccessor func(earlier, later *botcode.Bot) error

// PlayOn returns the setup of a match that repeats the record's ticks before some tick, and is played by the bots
// from there on. Some seats may be given to other bots. If none is, it plays just as the record's bots did.
func (r *Record) PlayOn(rules Rules, tick int, with map[int]botcode.Bot) (Setup, error) {
	if err := r.checkPlayOn(rules, tick, with); err != nil {
		return Setup{}, err
	}
	if tick <= r.Setup.FirstTick() { // nothing has been played before it
		tick = 0
	}
	setup := r.Setup
	setup.Forfeits = setup.Forfeits || r.hasForfeit()
	setup.Bots = make([]botcode.Bot, len(r.Setup.Bots))
	past := &Past{Ticks: tick, Chunks: r.Chunks[:tick+1], ByHand: r.Setup.stintsBefore(tick)}
	for seat, played := range r.Setup.Bots {
		bot, isReplaced := with[seat]
		if !isReplaced {
			bot = played
		}
		if !isReplaced && r.Result.Seats[seat].Errors == 0 { // an error may have come of a file that it lacked
			bot = played.Completed(rules.Info().Name)
		}
		setup.Bots[seat] = bot.Clone()
		past.Replaced = append(past.Replaced, r.replacedBefore(tick, seat, &setup.Bots[seat])...)
		if bot.Outside && !isReplaced {
			past.Absent = append(past.Absent, seat)
			past.Chunks = r.Chunks
		}
	}
	slices.SortStableFunc(past.Replaced, func(a, b ReplacedBot) int { return a.Until - b.Until })
	setup.Past = past
	if tick == 0 && len(past.Absent) == 0 {
		setup.Past = nil
	}
	return setup, setup.Check(rules)
}

// CanPlayOn says why the match cannot be played on from any tick.
func (r *Record) CanPlayOn(rules Rules) error {
	switch {
	case r.Imported():
		return errors.New("another engine played this match, and recorded no orders or bots to play on with")
	case r.Setup.Hosted:
		return errors.New("a hosted game cannot be played on, since its guests have gone")
	}
	return r.checkRules(rules)
}

func (r *Record) checkPlayOn(rules Rules, tick int, with map[int]botcode.Bot) error {
	if err := r.CanPlayOn(rules); err != nil {
		return err
	}
	if tick < 0 || tick > r.Result.Ticks {
		return fmt.Errorf("there is no tick %d: the match has %s", tick, wording.Count(r.Result.Ticks, "tick"))
	}
	return r.Setup.CheckSeats(with)
}

// CheckSeats checks that the setup has each seat that some bots are to take.
func (s *Setup) CheckSeats(with map[int]botcode.Bot) error {
	for seat := range with {
		if seat < 0 || seat >= len(s.Bots) {
			return fmt.Errorf("there is no seat %d: the match has seats 1 to %d", seat+1, len(s.Bots))
		}
	}
	return nil
}

// hasForfeit reports whether a broken Lua bot resigned, which is all that a replay keeps of Setup.Forfeits.
func (r *Record) hasForfeit() bool {
	for seat, result := range r.Result.Seats {
		if result.Errors == 0 || r.Setup.Bots[seat].Outside {
			continue
		}
		for _, chunk := range r.Chunks {
			for e := range chunk.Events() {
				if e.Type == event.Ordered && e.Seat == seat && control.Order(e.Text) == control.Resign {
					return true
				}
			}
		}
	}
	return false
}

// replacedBefore lists the bots that had a seat before the next one takes it at some tick.
func (r *Record) replacedBefore(tick, seat int, next *botcode.Bot) (replaced []ReplacedBot) {
	if tick == 0 {
		return nil
	}
	if r.Setup.Past != nil {
		for _, earlier := range r.Setup.Past.Replaced {
			if earlier.Seat == seat && earlier.Until < tick {
				replaced = append(replaced, earlier)
			}
		}
	}
	if last := r.Setup.BotAt(seat, tick-1).Clone(); !next.Repeats(&last) || next.Edition != last.Edition {
		last.Folder = "" // the disk has changed since
		last.Address = ""
		replaced = append(replaced, ReplacedBot{seat, tick, last})
	}
	return replaced
}

// BotAt returns the bot whose files a seat's orders name in some tick.
func (s *Setup) BotAt(seat, tick int) *botcode.Bot {
	if s.Past != nil {
		for i := range s.Past.Replaced {
			if earlier := &s.Past.Replaced[i]; earlier.Seat == seat && tick < earlier.Until {
				return &earlier.Bot
			}
		}
	}
	return &s.Bots[seat]
}

// LastBotWith returns the last bot to have had a seat, up to some tick, that read a file. It is nil if none did.
func (s *Setup) LastBotWith(file string, seat, tick int) *botcode.Bot {
	for ; tick >= 0; tick-- {
		bot := s.BotAt(seat, tick)
		if _, found := bot.Files[file]; found {
			return bot
		} else if bot == s.BotAt(seat, 0) {
			break
		}
	}
	return nil
}

// IsReplacedAt reports whether a seat goes to another bot as some tick begins.
func (s *Setup) IsReplacedAt(seat, tick int) bool {
	return s.Past != nil && s.BotAt(seat, tick) != s.BotAt(seat, tick-1)
}

// IsPast reports whether a tick repeats another match's orders, so that the bots are unheard in it.
func (s *Setup) IsPast(tick int) bool { return s.Past != nil && tick < s.Past.Ticks }

// IsAbsent reports whether a seat only repeats the orders that an outside bot once gave.
func (s *Setup) IsAbsent(seat int) bool { return s.Past != nil && slices.Contains(s.Past.Absent, seat) }

func (s *Setup) checkPast(rules Rules) error {
	if s.Past == nil {
		return nil
	}
	if len(s.Past.Replaced) > maxReplaced {
		return fmt.Errorf("a match may change its bots' code at most %d times", maxReplaced)
	}
	check := rules.Abilities().CheckSuccessor
	for seat := range s.Bots {
		if first := s.BotAt(seat, 0); check != nil && first != &s.Bots[seat] {
			if err := check(first, &s.Bots[seat]); err != nil {
				return fmt.Errorf("%s cannot take seat %d in tick %d: %w; play from the start instead",
					s.Bots[seat].Name, seat+1, s.Past.Ticks, err)
			}
		}
	}
	return nil
}

// turn asks for a seat's order: of the controller, or in the past of the match that is repeated.
func (r *Run) turn(controller control.Controller, seat int) control.Order {
	setup := r.Setup
	if setup.Past == nil {
		return controller.Turn(r.ticks, seat)
	}
	if r.past == nil {
		r.past = control.NewRecording((&Record{Chunks: setup.Past.Chunks}).Chunk, r.recorder)
	}
	switch {
	case setup.IsAbsent(seat) && !setup.IsByHand(seat, r.ticks):
		return r.past.Turn(r.ticks, seat)
	case setup.IsPast(r.ticks):
		r.recorder.Ignoring(func() { controller.Turn(r.ticks, seat) })
		return r.past.Turn(r.ticks, seat)
	case setup.IsByHand(seat, r.ticks):
	case setup.IsReplacedAt(seat, setup.Past.Ticks), setup.IsByHand(seat, r.ticks-1):
		r.Seat(seat).TellRetirement()
	}
	return controller.Turn(r.ticks, seat)
}
