// Package situation reads and writes *.situation.json: a position from which to play, with its terrain, settings,
// seed and bots.
//
// There are three ways to read, as for maps. [Parse] takes any situation that is well formed, as the painter must.
// [Check] also opens its bots, and finds the problems that would stop a match. [Load] reads a file, and fails unless
// it can be played. Each error names its place in the file. [Situation.Text] writes one.
//
// [Capture] gives the situation at any tick of a match, and [StateOf] what `grimoire replay --json` prints of it.
//
// A situation may come from anyone. It cannot name an outside bot, and reads only bots and minion programs.
package situation

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
	"grimoire/assets/source"
)

const (
	// Extension ends the name of a situation's file.
	Extension = ".situation.json"
	// Format is the newest version of the format.
	Format = 1
	// MaxBytes is the size limit of a situation's file.
	MaxBytes = 16 << 20
)

// IsFile reports whether a path is named as a situation is.
func IsFile(path string) bool { return strings.HasSuffix(strings.ToLower(path), Extension) }

// A Situation is what its file says.
type Situation struct {
	Game arena.Game
	// About is for people.
	About string
	Seed  int64
	// Terrain may have the tiles that only play makes.
	Terrain *grid.Grid
	// Settings need hold only those that are changed.
	Settings arena.Settings
	// Bots has, for each seat, a bundled bot's name, a path from the file, or "" for a seat that does nothing.
	Bots     []string
	Position *position.Position
}

// Of returns the situation that a setup starts from, with seats that do nothing.
func Of(game arena.Game, setup *arena.Setup) *Situation {
	return &Situation{
		Game: game, Seed: setup.Seed, Terrain: setup.Map.Terrain, Settings: setup.Settings,
		Bots: make([]string, len(setup.Bots)), Position: setup.Position,
	}
}

// Clone returns a situation that shares nothing that can change.
func (s *Situation) Clone() *Situation {
	clone := *s
	clone.Terrain = s.Terrain.Clone()
	clone.Settings = maps.Clone(s.Settings)
	clone.Bots = slices.Clone(s.Bots)
	clone.Position = s.Position.Clone()
	return &clone
}

// SetupWith returns the situation's setup, unchecked, with other bots than those that it names.
func (s *Situation) SetupWith(bots []botcode.Bot) arena.Setup {
	return arena.Setup{
		Map:      &gamemap.Map{Game: s.Game.Info().Name, Terrain: s.Terrain},
		Settings: s.Settings.WithDefaults(s.Game), Seed: s.Seed, Bots: bots, Position: s.Position,
	}
}

// Opened is a situation with its bots read.
type Opened struct {
	*Situation
	// Setup can be played if there were no problems. A bot that could not be read does nothing in it.
	Setup arena.Setup
	// Names has each seat's bot as botcode.Open takes it: an absolute path, a bundled name, or "" for none.
	Names []string
}

// Open reads the bots of a situation whose file lies in a folder, and finds its problems.
func (s *Situation) Open(folder string) (*Opened, []position.Problem) {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	o := &Opened{Situation: s}
	var bots []botcode.Bot
	var problems []position.Problem
	for seat, name := range s.Bots {
		bot, found, err := OpenBot(s.Game, folder, name)
		if err != nil {
			bot = botcode.Nobody("")
			problems = append(problems, position.Problem{Part: position.InBots, Index: seat, Message: err.Error()})
		} else if !bot.Idle {
			s.LendPrograms(seat, &bot, new(botcode.Nobody(folder)))
		}
		bots = append(bots, bot)
		o.Names = append(o.Names, found)
	}
	o.Setup = s.SetupWith(bots)
	if err := s.Game.Info().CheckSeats(len(bots)); err != nil {
		problems = append(problems, position.Problem{Part: position.InBots, Index: -1, Message: err.Error()})
	}
	if len(problems) > 0 {
		return o, problems
	}
	return o, o.Setup.PositionProblems(s.Game)
}

// OpenBot reads a bot as a situation in some folder names it. It also returns its name as botcode.Open takes it.
func OpenBot(game arena.Rules, folder, name string) (botcode.Bot, string, error) {
	if name == "" {
		return botcode.Nobody(folder), "", nil
	}
	var callbacks []string
	for _, entry := range game.API() {
		if strings.HasPrefix(entry.Signature, "function ") {
			callbacks = append(callbacks, entry.Name)
		}
	}
	return botcode.OpenFrom(folder, game.Info().Name, name, callbacks)
}

// Files lists what the match depends on, other than the situation's own file: the file or folder of each bot that
// is not bundled, and the programs of the seats that have none.
func (o *Opened) Files() (paths []string) {
	for seat, bot := range o.Setup.Bots {
		if filepath.IsAbs(o.Names[seat]) {
			paths = append(paths, o.Names[seat])
		} else if bot.Idle {
			for _, name := range slices.Sorted(maps.Keys(bot.Sources())) {
				paths = append(paths, bot.PathOf(name))
			}
		}
	}
	return paths
}

// Check reads a situation and its bots, and finds its problems. It is nil if the text is malformed.
func Check(catalog arena.Catalog, file, text string) (*Opened, source.Diagnostics) {
	s, err := Parse(catalog, file, text)
	if err != nil {
		return nil, source.Diagnostics{source.AsDiagnostic(file, err)}
	}
	opened, problems := s.Open(filepath.Dir(file))
	return opened, document{file, text}.place(problems)
}

// Load reads a situation's file that is fit to play. The error names each problem's place.
func Load(catalog arena.Catalog, path string) (*Opened, error) {
	text, err := source.ReadFile(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	opened, problems := Check(catalog, path, text)
	return opened, problems.Err()
}

// MapOf returns the ground of a setup's position as a map has it, with a marker for each entity that one could have
// placed.
func MapOf(info *gameinfo.Info, s *arena.Setup) *gamemap.Map {
	m := &gamemap.Map{Game: info.Name, Terrain: s.Map.Terrain.Clone()}
	for _, tile := range info.PlayTiles {
		m.Terrain.Tiles = bytes.ReplaceAll(m.Terrain.Tiles, []byte{tile.Symbol}, []byte{tile.Was})
	}
	board := timeline.Scene{Grain: info.Grain}
	for kind, marker := range info.Markers {
		for _, e := range s.Position.Entities {
			if e.Kind == marker.Kind && (!info.Teams || e.Seat == kind) {
				m.SetMarkers(kind, append(m.Markers(kind), board.TileOf(e.At)))
			}
		}
	}
	return m
}
