package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/mapfile"
	"grimoire/arena/tournament/rating"
	"grimoire/assets"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
	"grimoire/scripting"
)

// A Format says who meets whom. Files store these names.
type Format string

// The formats.
const (
	League     Format = "league"
	RoundRobin Format = "round-robin"
	Gauntlet   Format = "gauntlet"
	Knockout   Format = "knockout"
	// Comparison plays its first two bots, the old and the new, until it knows which is better.
	// The rest fill the table.
	Comparison Format = "comparison"
)

// Formats lists those that a tournament may have.
var Formats = []Format{League, RoundRobin, Gauntlet, Knockout}

var formatWords = map[Format]struct{ title, about string }{
	League:     {"League", "Full tables. In each round every bot plays once from each seat."},
	RoundRobin: {"Round robin", "Duels. In each round every pair meets twice, changing seats."},
	Gauntlet:   {"Gauntlet", "Duels. In each round the first bot meets every other twice, changing seats."},
	Knockout: {"Knockout",
		"Duels in a bracket drawn by lot. Each tie lasts all the rounds, and the bot with more points goes on."},
	Comparison: {"Comparison", "Two versions of a bot play until it is clear which is better."},
}

// Title is the format's name for people.
func (f Format) Title() string { return formatWords[f].title }

// About explains the format.
func (f Format) About() string { return formatWords[f].about }

// ParseFormat reads one of Formats as a person types it.
func ParseFormat(text string) (Format, error) {
	bare := strings.NewReplacer("-", "", "_", "", " ", "").Replace
	var names []string
	for _, format := range Formats {
		if strings.EqualFold(bare(text), bare(string(format))) {
			return format, nil
		}
		names = append(names, string(format))
	}
	return "", fmt.Errorf("unknown format %q; use one of %s", wording.Clip(text, 40), strings.Join(names, ", "))
}

// Limits and defaults.
const (
	MaxBots       = 256
	MaxMaps       = 256
	MaxVersions   = 1024
	MaxMatches    = 1_000_000
	MaxMargin     = 1_000_000
	DefaultRounds = 20
)

// A Plan is a tournament as a user asks for it, by the names of files. Its zero value is a league of the bundled bots.
type Plan struct {
	// Game may be empty: then it is the maps', or the default.
	Game   string
	Format Format
	// Bots are for arena.OpenNamed, so only the user may give them.
	Bots []string
	// Maps take turns, a round each. With none, each round has a generated one.
	Maps []string
	// Seed is nil to draw one, or to go on with that of the tournament's file.
	Seed *int64
	// Set holds a NAME=VALUE for each changed setting.
	Set []string
	// Params holds other values for the parameters of the first bot, or in a comparison of the new one.
	Params map[string]float64
	// Search is nil but in a tuning. See [Plan.Tuning].
	Search *SearchPlan
	// Rounds is 0 for the default, which for a live tournament is no end.
	Rounds int
	// Seats is the most bots at a table, or 0 for all that fit.
	Seats int
	// Live lets a bot that changes on disk enter the next round as a new version.
	Live bool
	// Margin is the least difference in points a match that a comparison looks for, or 0 to suit it to the points.
	Margin float64
	// Rivals says that a comparison is of two bots, and not of two versions of one. It changes only the words.
	Rivals bool
	// Workspace is the folder whose paths the tournament's file may hold, or "" for the file's own folder.
	Workspace string
}

// A Spec is a plan's choices with the defaults filled in. Files store it.
type Spec struct {
	Game     string         `json:"game"`
	Rules    int            `json:"rules"`
	Format   Format         `json:"format"`
	Seed     int64          `json:"seed"`
	Settings arena.Settings `json:"settings"`
	// Edition is that of the Lua library, for all its bots.
	Edition scripting.Edition `json:"edition,omitempty"`
	// Rounds is 0 if there is no set number.
	Rounds int  `json:"rounds"`
	Seats  int  `json:"seats"`
	Live   bool `json:"live"`
	// Margin is as in a Plan.
	Margin float64 `json:"margin_points,omitempty"`
	// Params is as in a Plan. In a live tournament, each version of that bot has them.
	Params map[string]float64 `json:"params,omitempty"`
	// Search makes a comparison a tuning.
	Search *SearchSpec `json:"search,omitempty"`
	// Rivals is as in a Plan.
	Rivals bool `json:"rivals,omitempty"`
	// DuelsField says that a comparison's duels are also against its other bots, if it has any.
	DuelsField bool `json:"duels_field,omitempty"`
	// PlaceMargin is the margin of a comparison in format 1, which went by places. It only identifies its command.
	PlaceMargin float64 `json:"margin,omitempty"`
}

// bots names every entrant. Bundled ones fill an empty plan, or make up the field of a comparison.
func (p Plan) bots(game arena.Rules) []string {
	name := game.Info().Name
	switch {
	case len(p.Bots) == 0:
		return assets.BotNames(name)
	case p.hasBundledField():
		// With neither version in the field as well, the comparison measures what a league of them all would.
		field := slices.DeleteFunc(assets.BotNames(name), func(bundled string) bool {
			isIt := func(own string) bool { return isBundled(name, own) && strings.EqualFold(own, bundled) }
			return slices.ContainsFunc(p.Bots, isIt)
		})
		return slices.Concat(p.Bots, field)
	}
	return p.Bots
}

func (p Plan) hasBundledField() bool {
	return p.Format == Comparison && len(p.Bots) == 2 && (p.Seats != 2 || p.Search != nil)
}

func (p Plan) spec(game arena.Rules) (Spec, error) {
	info := game.Info()
	spec := Spec{
		Game: info.Name, Rules: info.Rules, Format: cmp.Or(p.Format, League), Seed: arena.DrawSeed(),
		Rounds: p.Rounds, Edition: scripting.CurrentEdition,
		Seats: min(cmp.Or(p.Seats, info.MaxSeats), max(len(p.bots(game)), info.MinSeats)), Live: p.Live,
		Params: p.Params,
	}
	if p.Seed != nil {
		spec.Seed = *p.Seed
	}
	switch maps := max(len(p.Maps), 1); {
	case spec.Format == Comparison:
		spec.Rounds = 0
		spec.Margin = p.Margin
		spec.DuelsField = true
		spec.Rivals = p.Rivals
	case spec.Rounds == 0 && !spec.Live:
		spec.Rounds = (DefaultRounds + maps - 1) / maps * maps
	}
	if spec.isDuels() {
		spec.Seats = max(p.Seats, 2)
	}
	if p.Search != nil { // the two versions never meet
		spec.Seats = min(spec.Seats, len(p.bots(game))-1)
	}
	changed, err := arena.ParseSettings(game, p.Set)
	spec.Settings = changed.WithDefaults(game)
	if err == nil && p.Seats != 0 {
		err = info.CheckSeats(p.Seats)
	}
	return spec, cmp.Or(err, spec.check(game, len(p.bots(game)), len(p.Maps)))
}

// ComparesVersions reports whether its first two bots are an old and a new version of one.
func (s *Spec) ComparesVersions() bool { return s.Format == Comparison && !s.Rivals }

func (s *Spec) isDuels() bool { return s.Format != League && s.Format != Comparison }

// check also guards against a file from a stranger.
func (s *Spec) check(game arena.Rules, bots, maps int) error {
	marginFits := s.Margin >= rating.MinMargin && s.Margin <= MaxMargin
	switch {
	case s.Format.Title() == "":
		return fmt.Errorf("unknown format %q", wording.Clip(string(s.Format), 40))
	case bots < max(game.Info().MinSeats, s.Seats) || bots > MaxBots:
		return fmt.Errorf("a tournament takes %d to %d bots, not %d", game.Info().MinSeats, MaxBots, bots)
	case s.isDuels() && s.Seats != 2:
		return fmt.Errorf("a %s is played in duels, so it has 2 seats, not %d",
			strings.ToLower(s.Format.Title()), s.Seats)
	case maps > MaxMaps:
		return fmt.Errorf("a tournament takes at most %d maps, not %d", MaxMaps, maps)
	case s.Live && (s.Format == Knockout || s.Format == Comparison):
		return fmt.Errorf("a %s cannot be live", s.Format)
	case s.Margin != 0 && !marginFits:
		return fmt.Errorf("the margin must be from %v to %d points a match, not %v", rating.MinMargin,
			MaxMargin, s.Margin)
	case s.Rounds < 0 || s.Rounds == 0 && !s.Live && s.Format != Comparison:
		return errors.New("there must be at least one round")
	case s.Rounds > MaxMatches || s.Matches(bots) > MaxMatches:
		return fmt.Errorf("%d rounds pass the limit of %d matches", s.Rounds, MaxMatches)
	}
	if s.Search != nil {
		if s.Format != Comparison || s.Seats >= bots {
			return errors.New("its search does not fit its bots")
		}
		if err := s.Search.check(); err != nil {
			return err
		}
	}
	return cmp.Or(game.Info().CheckSeats(s.Seats), tunable.CheckValues(s.Params))
}

// Matches is how many the tournament will have, or 0 if that is not set.
func (s *Spec) Matches(bots int) int {
	perRound := map[Format]int{
		League: bots, RoundRobin: bots * (bots - 1), Gauntlet: 2 * (bots - 1), Knockout: 2 * (bots - 1),
	}
	return s.Rounds * perRound[s.Format]
}

// A draft is a plan whose files have been read.
type draft struct {
	game arena.Game
	spec Spec
	maps []poolMap
	bots []botcode.Bot
}

// A poolMap is one of the maps that were named.
type poolMap struct {
	name string
	*gamemap.Map
}

// Check reads the plan's files, and returns how many matches it would have, or 0 if that is not set.
func (p Plan) Check(catalog arena.Catalog) (matches int, err error) {
	d, err := p.read(catalog)
	if err != nil {
		return 0, err
	}
	return d.spec.Matches(len(d.bots)), nil
}

func (p Plan) read(catalog arena.Catalog) (d draft, err error) {
	if p.Game != "" || len(p.Maps) == 0 {
		if d.game, err = catalog.Find(cmp.Or(p.Game, catalog.Default().Info().Name)); err != nil {
			return d, err
		}
	}
	for _, path := range p.Maps {
		m, game, err := mapfile.Load(catalog, path)
		if err != nil {
			return d, err
		}
		d.game = cmp.Or(d.game, game)
		if game != d.game {
			return d, fmt.Errorf("%s: a map for %s, not for %s", path, game.Info().Name, d.game.Info().Name)
		}
		d.maps = append(d.maps, poolMap{mapName(path), m})
	}
	if d.spec, err = p.spec(d.game); err != nil {
		return d, err
	}
	for entrant, name := range p.bots(d.game) {
		bot, err := botcode.OpenNamed(d.spec.Game, name, botcode.Freeze)
		if err == nil {
			bot, err = d.spec.tuned(entrant, bot)
		}
		if err = cmp.Or(err, bot.Address.CheckFor(d.game.Info())); err != nil {
			return d, err
		}
		d.bots = append(d.bots, bot)
	}
	if p.Search != nil {
		d.spec.Search, err = p.Search.spec(d.bots[Old])
	}
	return d, err
}

func mapName(path string) string { return strings.TrimSuffix(filepath.Base(path), mapfile.Extension) }
