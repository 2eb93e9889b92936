package workspace

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/param"
	"grimoire/arena/replay"
	"grimoire/arena/situation"
	"grimoire/assets/source"
)

// An Origin is a match to play on from. Plans share one, so change a copy.
type Origin struct {
	// File is a replay or a situation. If there is a Record, it is only the name to show.
	File   string
	Record *arena.Record
	// At is the first tick that the bots play. Those before it repeat the recorded orders.
	At int
	// With names the bots that take over some seats. They are for botcode.OpenNamed, so only the user may give them.
	With map[int]string
}

// ParseSeats reads a SEAT=BOT for each seat that another bot takes over. Those seats count from 1.
func ParseSeats(pairs []string) (map[int]string, error) {
	with := map[int]string{}
	for _, pair := range pairs {
		number, bot, _ := strings.Cut(pair, "=")
		seat, err := strconv.Atoi(strings.TrimSpace(number))
		if err != nil || seat < 1 || bot == "" {
			return nil, fmt.Errorf("%s: write SEAT=BOT, as in 1=mine.lua; seats count from 1", pair)
		}
		if _, taken := with[seat-1]; taken {
			return nil, fmt.Errorf("%s: seat %d is given twice", pair, seat)
		}
		with[seat-1] = bot
	}
	return with, nil
}

// Setup reads the origin's files as they are now.
func (o *Origin) Setup() (arena.Game, arena.Setup, error) { return o.setup(Plan{}) }

// setup heeds a plan's Unsaved, and gives its Params to whichever bot has the first seat from then on.
func (o *Origin) setup(p Plan) (arena.Game, arena.Setup, error) {
	if o.IsSituation() {
		return o.situationSetup(p)
	}
	game, record, err := o.load()
	if err != nil {
		return nil, arena.Setup{}, err
	}
	with, err := o.openBots(game, p.Unsaved)
	if err == nil {
		err = tuneFirst(with, record.Setup.Bots[0].Completed(game.Info().Name), p.Params)
	}
	if err != nil {
		return nil, arena.Setup{}, err
	}
	tick := o.At
	if past := record.Setup.Past; past != nil && len(with) == 0 && tick >= 0 {
		tick = max(tick, past.Ticks) // other code, or a person, played those ticks
	}
	setup, err := record.PlayOn(game, tick, with)
	if err != nil {
		return nil, arena.Setup{}, fmt.Errorf("%s: %w", o.File, err)
	}
	return game, setup, nil
}

func (o *Origin) openBots(game arena.Game, unsaved map[string]string) (with map[int]botcode.Bot, err error) {
	with = map[int]botcode.Bot{}
	for _, seat := range slices.Sorted(maps.Keys(o.With)) {
		bot, err := botcode.OpenNamed(game.Info().Name, o.With[seat], botcode.Open)
		if err != nil {
			return nil, err
		}
		bot.Overlay(unsaved)
		with[seat] = bot
	}
	return with, nil
}

// tuneFirst adds values to those of the bot that takes the first seat. If none does, the seated one takes it again.
func tuneFirst(with map[int]botcode.Bot, seated botcode.Bot, values map[string]float64) (err error) {
	if len(values) == 0 {
		return nil
	}
	bot, isReplaced := with[0]
	if !isReplaced {
		bot = seated
	}
	all := map[string]float64{}
	maps.Copy(all, bot.Params)
	maps.Copy(all, values)
	with[0], err = param.Set(bot, all)
	return err
}

func (o *Origin) load() (arena.Game, *arena.Record, error) {
	if o.Record != nil {
		game, err := games.All.Find(o.Record.Setup.Map.Game)
		return game, o.Record, err
	}
	r, err := replay.Load(games.All, o.File)
	if err != nil {
		return nil, nil, err
	}
	return r.Game, r.Record, nil
}

// IsSituation reports whether the match starts from a situation's file.
func (o *Origin) IsSituation() bool { return o.Record == nil && situation.IsFile(o.File) }

func (o *Origin) situationSetup(p Plan) (arena.Game, arena.Setup, error) {
	opened, err := situation.Load(games.All, o.File)
	if err != nil {
		return nil, arena.Setup{}, err
	}
	game, setup := opened.Game, opened.Setup
	for seat := range setup.Bots {
		setup.Bots[seat].Overlay(p.Unsaved)
	}
	if o.At != 0 && o.At != setup.FirstTick() {
		return nil, setup, fmt.Errorf("%s: a situation has no orders to repeat, so it plays only from its own tick, %d",
			o.File, setup.FirstTick())
	}
	with, err := o.openBots(game, p.Unsaved)
	if err == nil {
		err = tuneFirst(with, setup.Bots[0], p.Params)
	}
	if err != nil {
		return nil, setup, err
	}
	if err := setup.CheckSeats(with); err != nil {
		return nil, setup, fmt.Errorf("%s: %w", o.File, err)
	}
	for seat, bot := range with {
		opened.LendPrograms(seat, &bot, &setup.Bots[seat])
		setup.Bots[seat] = bot
	}
	if err := setup.Check(game); err != nil {
		return nil, setup, fmt.Errorf("%s: %w", o.File, err)
	}
	return game, setup, nil
}

// bots lists the first files of those whose files it reads.
func (o *Origin) bots() []string {
	entries := slices.Collect(maps.Values(o.With))
	if !o.IsSituation() {
		return entries
	}
	text, _ := source.ReadFile(o.File, situation.MaxBytes) // with no text there are no bots
	s, err := situation.Parse(games.All, o.File, text)
	if err != nil {
		return entries
	}
	for _, name := range s.Bots {
		bot, _, _ := situation.OpenBot(s.Game, filepath.Dir(o.File), name)
		if bot.Idle { // its programs lie beside the situation
			entries = append(entries, o.File)
		} else if bot.Folder != "" {
			entries = append(entries, filepath.Join(bot.Folder, bot.Entry))
		}
	}
	return entries
}

// moved follows a file or folder that was renamed.
func (o Origin) moved(from, to string) *Origin {
	o.File = Moved(o.File, from, to)
	o.With = maps.Clone(o.With)
	for seat, bot := range o.With {
		o.With[seat] = Moved(bot, from, to)
	}
	return &o
}
