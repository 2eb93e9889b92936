package arena

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/position"
	"grimoire/assets"
	"grimoire/assets/wording"
)

// A Setup is everything that decides a match.
type Setup struct {
	Map      *gamemap.Map
	Settings Settings
	Seed     int64
	// Bots is indexed by seat.
	Bots []botcode.Bot
	// Forfeits makes a broken bot resign. That is an order, so replays need not store this.
	Forfeits bool
	// StopClock gives outside bots all the time that they take. Replays do not store it.
	StopClock bool
	// Position, unless nil, is where the match starts: see Situations. Only the map's terrain then counts.
	Position *position.Position
	// Past is nil unless the match plays on from another.
	Past *Past
	// Hosted makes the match endless and open to guests, who have its last Guests seats. Their Bots hold only a name.
	Hosted bool
	Guests int
}

// DrawSeed returns a fresh seed that is short enough to retype.
func DrawSeed() int64 { return rand.Int64N(1_000_000) }

// Complete fills in what a setup lacks, and checks it. Missing settings take
// their defaults, bundled bots take the seats if there are none, and a missing
// map is generated from the seed.
func (s *Setup) Complete(rules Rules) error {
	info := rules.Info()
	s.Settings = s.Settings.WithDefaults(rules)
	if len(s.Bots) == 0 && s.Hosted {
		s.AddGuestSeats(1) // every event names a seat, so there must be one
	} else if len(s.Bots) == 0 {
		names, seats := assets.BotNames(info.Name), info.MaxSeats
		if s.Map != nil {
			seats = min(seats, s.Map.Seats(rules.Info()))
		}
		for _, name := range names[:min(seats, len(names))] {
			bot, _ := botcode.Bundled(info.Name, name)
			s.Bots = append(s.Bots, bot)
		}
	}
	if s.Map == nil {
		players := len(s.Bots)
		if s.Hosted {
			players = max(players, info.MinSeats)
		}
		var err error
		if s.Map, err = GenerateFor(rules, s.Settings, s.Seed, players); err != nil {
			return err
		}
	}
	return s.Check(rules)
}

// Check reports why a match could not start from the setup.
func (s *Setup) Check(rules Rules) error {
	if s.Position != nil {
		return s.checkPosition(rules)
	}
	if err := s.Map.Err(rules); err != nil {
		return err
	}
	err := rules.Info().CheckSeats(len(s.Bots))
	if s.Hosted {
		err = s.checkHosted(rules)
	}
	if err != nil {
		return err
	}
	if err := s.checkOutsiders(rules.Info()); err != nil {
		return err
	}
	if err := s.checkPast(rules); err != nil {
		return err
	}
	if s.BotSeats() > s.Map.Seats(rules.Info()) {
		return fmt.Errorf("there are %d bots, but the map has only %s", s.BotSeats(),
			wording.Count(s.Map.Seats(rules.Info()), "spawn"))
	}
	if err := s.Settings.check(rules); err != nil || rules.Abilities().MapFitter == nil {
		return err
	}
	return rules.Abilities().MapFitter.CheckFit(s)
}

// SeatNames returns a distinct name for each seat. A bot that plays twice gets
// the numbers that the board shows.
func (s *Setup) SeatNames() []string {
	names := make([]string, len(s.Bots))
	for seat, bot := range s.Bots {
		names[seat] = bot.Name
		sameName := func(other botcode.Bot) bool { return other.Name == bot.Name }
		if slices.ContainsFunc(s.Bots[:seat], sameName) || slices.ContainsFunc(s.Bots[seat+1:], sameName) {
			names[seat] = fmt.Sprintf("%s #%d", bot.Name, seat+1)
		}
	}
	return names
}

// NewRecorder returns a recorder whose hash starts from this setup.
func (s *Setup) NewRecorder() *event.Recorder {
	terrain := s.Map.Terrain
	hashed := fmt.Appendln(nil, s.Map.Game, s.Seed, terrain.Width, terrain.Height)
	hashed = append(hashed, terrain.Tiles...)
	for _, name := range slices.Sorted(maps.Keys(s.Settings)) {
		if name != MoveTimeoutSetting {
			hashed = fmt.Appendln(hashed, name, s.Settings[name])
		}
	}
	return event.NewRecorder(len(s.Bots), hashed)
}

// HasOutsiders reports whether any seat is an outside bot's, so that the match cannot be played again from source.
func (s *Setup) HasOutsiders() bool {
	return slices.ContainsFunc(s.Bots, func(bot botcode.Bot) bool { return bot.Outside })
}

// HasParams reports whether any bot, even one that was replaced, has other values than its usual ones.
func (s *Setup) HasParams() bool {
	isTuned := func(bot botcode.Bot) bool { return len(bot.Params) > 0 }
	return slices.ContainsFunc(s.Bots, isTuned) ||
		s.Past != nil && slices.ContainsFunc(s.Past.Replaced, func(r ReplacedBot) bool { return isTuned(r.Bot) })
}

// ParamsAt returns the values that each seat plays in a tick, or nil if no bot ever has any.
func (s *Setup) ParamsAt(tick int) (bySeat []map[string]float64) {
	if !s.HasParams() {
		return nil
	}
	for seat := range s.Bots {
		values := map[string]float64{}
		maps.Copy(values, s.BotAt(seat, tick).Params)
		bySeat = append(bySeat, values)
	}
	return bySeat
}

func (s *Setup) checkOutsiders(info *gameinfo.Info) error {
	for _, bot := range s.Bots {
		if bot.Outside && s.Hosted {
			return fmt.Errorf("%s: a hosted game seats only Lua bots; other programs join it over the network",
				bot.Name)
		}
		if err := bot.Address.CheckFor(info); err != nil {
			return err
		}
	}
	return nil
}
