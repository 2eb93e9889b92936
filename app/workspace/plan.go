package workspace

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/param"
)

// A Plan is a match as a user asks for it: by the names of files, which may change between runs.
type Plan struct {
	// Game may be empty: then it is the map's, or the default.
	Game string `json:"game"`
	// Map is a file, or empty to generate one from the seed.
	Map string `json:"map"`
	// Bots are for botcode.OpenNamed, so only the user may give them. With none, bundled ones play.
	Bots []string `json:"bots"`
	Seed int64    `json:"seed"`
	// Set holds a NAME=VALUE for each changed setting.
	Set []string `json:"set"`
	// Params holds other values for the first bot's parameters. It is not stored.
	Params map[string]float64 `json:"-"`
	// Unsaved holds text that counts in place of some files of the bots, by their absolute paths. It is not stored.
	Unsaved map[string]string `json:"-"`
	// From, unless nil, is played in place of all of the above but those two. It is not stored with them.
	From *Origin `json:"-"`
}

// Clone returns a plan that shares nothing.
func (p Plan) Clone() Plan {
	p.Bots = slices.Clone(p.Bots)
	p.Set = slices.Clone(p.Set)
	return p
}

// Setup reads the plan's files as they are now.
func (p Plan) Setup() (arena.Game, arena.Setup, error) {
	if p.From != nil {
		return p.From.setup(p)
	}
	return p.read(arena.Setup{Seed: p.Seed})
}

// LiveSetup is Setup for a match to be hosted, which may have no bots. It also gives the time between ticks.
func (p Plan) LiveSetup(classic bool) (game arena.Game, setup arena.Setup, tick time.Duration, err error) {
	if game, setup, err = p.read(arena.Setup{Seed: p.Seed, Hosted: true}); err != nil {
		return nil, setup, 0, err
	}
	hosting, _ := arena.HostingOf(game) // the setup has been checked
	tick, settings := hosting.Pace(classic)
	chosen, err := arena.ParseSettings(game, p.Set)
	maps.Copy(setup.Settings, settings)
	maps.Copy(setup.Settings, chosen)
	return game, setup, tick, err
}

func (p Plan) read(setup arena.Setup) (arena.Game, arena.Setup, error) {
	game, err := p.loadMap(&setup)
	if err != nil {
		return nil, setup, err
	}
	if setup.Settings, err = arena.ParseSettings(game, p.Set); err != nil {
		return nil, setup, err
	}
	if setup.Bots, err = botcode.OpenAll(game.Info().Name, p.Bots); err != nil {
		return nil, setup, err
	}
	for seat := range setup.Bots {
		setup.Bots[seat].Overlay(p.Unsaved)
	}
	if setup.Map != nil && len(p.Bots) > setup.Map.Seats(game.Info()) {
		return nil, setup, fmt.Errorf("%s: the map has %d spawns, too few for %d bots", p.Map,
			setup.Map.Seats(game.Info()), len(p.Bots))
	}
	if err := setup.Complete(game); err != nil || len(p.Params) == 0 {
		return game, setup, err
	}
	setup.Bots[0], err = param.Set(setup.Bots[0], p.Params)
	return game, setup, err
}

func (p Plan) loadMap(setup *arena.Setup) (game arena.Game, err error) {
	named := games.All.Default()
	if p.Game != "" {
		if named, err = games.All.Find(p.Game); err != nil {
			return nil, err
		}
	}
	if p.Map == "" {
		return named, nil
	}
	setup.Map, game, err = mapfile.Load(games.All, p.Map)
	if err == nil && p.Game != "" && game != named {
		err = fmt.Errorf("%s: a map for %s, not for %s", p.Map, game.Info().Name, p.Game)
	}
	return game, err
}

// Uses reports whether a change to a file could change the match. The plan's paths must be absolute.
func (p Plan) Uses(path string) bool {
	if p.From != nil {
		p.Map = p.From.File
		p.Bots = p.From.bots()
	}
	if slices.ContainsFunc(p.Bots, func(bot string) bool { return outsiderUses(bot, path) }) {
		return true
	}
	if kind := KindOf(path); path == p.Map || kind != Lua && !kind.IsProgram() {
		return path == p.Map || slices.ContainsFunc(p.Bots, func(bot string) bool { return Within(path, bot) })
	}
	return slices.ContainsFunc(p.Bots, func(bot string) bool {
		return filepath.IsAbs(bot) && botcode.Reaches(filepath.Dir(bot), path)
	})
}

// outsiderUses reports whether a file is source, or a minion, in the folder of an outside bot's script.
func outsiderUses(bot, path string) bool {
	if address, isAddress := botcode.AddressOf(bot); isAddress {
		bot = address.Script()
	}
	if kind := KindOf(path); botcode.IsScript(bot) && (kind == Lua || kind.IsProgram()) {
		return botcode.Reaches(filepath.Dir(bot), path)
	}
	return path == bot ||
		botcode.IsScript(bot) && Within(filepath.Dir(bot), path) && filepath.Ext(path) == filepath.Ext(bot)
}

// Moved follows a file or folder that was renamed.
func (p *Plan) Moved(from, to string) {
	p.Map = Moved(p.Map, from, to)
	for i, bot := range p.Bots {
		p.Bots[i] = Moved(bot, from, to)
	}
	if p.From != nil {
		p.From = p.From.moved(from, to)
	}
}

// Forget drops the bots and map that lay in a file or folder that was deleted.
func (p *Plan) Forget(path string) {
	isGone := func(file string) bool { return Within(path, file) }
	p.Bots = slices.DeleteFunc(p.Bots, isGone)
	if Within(path, p.Map) {
		p.Map = ""
	}
	if o := p.From; o != nil &&
		(o.Record == nil && isGone(o.File) || slices.ContainsFunc(slices.Collect(maps.Values(o.With)), isGone)) {
		p.From = nil
	}
}
