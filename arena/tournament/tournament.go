// Package tournament plays many matches, keeps them in one SQLite file, and sums them up.
//
// A [Plan] is a tournament as a user asks for it. [Begin] makes a [Tournament] of one, and [Open] reads one from
// its file. [Tournament.Run] plays the matches that are left, through package batch. [Tournament.Report] sums them
// up, [Tournament.Matches] lists them, and [Tournament.Replay] plays one again to be seen.
// [Tournament.Explain] tells why a bot loses, from facts that are stored with each match. A file from before
// those gains them through [Tournament.GatherFacts].
//
// A tuning is a comparison that starts with a search for the new version's values: see [Plan.Tuning] and [Findings].
//
// An entrant is a bot as the user named it, and a [Player] is one version of its code. They differ only in
// a live tournament, where a bot that is saved enters the next round as a new player. A round is the matches
// on one map and seed, and the [Format] says who meets whom in it.
//
// A file may come from anyone, so load checks all of it. It holds the bots' code and the results, but no events.
//
// The schedule is a pure function of what the file holds, and results are stored
// in its order. So the file always holds the first so many matches, whatever the
// number of workers and whenever the program is killed.
package tournament

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"sync"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/tournament/search"
	"grimoire/assets/source"
	"grimoire/scripting"
)

// Extension ends the name of a tournament's file.
const Extension = ".tournament"

// A Player is one version of a bot. Only a live tournament has more than one of each.
type Player struct {
	// Name is distinct among the players.
	Name    string
	Entrant int
	// Since is the first round that it plays.
	Since  int
	bot    botcode.Bot
	digest string
}

// An entrant is a bot as it was named.
type entrant struct {
	name string
	// origin is its file, relative to the tournament's, the name of a bundled bot, or a fingerprint.
	origin string
}

// A Tournament is an open file. It is safe for concurrent use, with one Run at a time.
type Tournament struct {
	Spec Spec
	Game arena.Game

	catalog  arena.Catalog
	path     string
	store    *store
	entrants []entrant
	pool     []poolMap
	// mapOrigins has the file of each of the pool's maps, relative to the tournament's.
	mapOrigins []string
	// aheadOfFile is set, by Run alone, while the ledger holds matches that could not be written.
	aheadOfFile bool
	// search is nil but in a tuning. It belongs to Run, and others read its findings from the ledger.
	search *search.Search
	// gathering is held by GatherFacts, and unkept has the facts that the file would not take, by match.
	gathering sync.Mutex
	unkept    sync.Map

	mutex   sync.Mutex
	players []Player
	ledger  *ledger
	// allowed has the outside bots that the user has named, by fingerprint.
	allowed map[string]botcode.Address
}

// Open reads a tournament's file, which may come from anyone.
func Open(ctx context.Context, catalog arena.Catalog, path string) (*Tournament, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, source.FileError(path, err)
	}
	return open(ctx, catalog, path, func(*Tournament) error { return errNotTournament })
}

// Begin starts the tournament of a plan, or goes on with it if the file holds it already.
// It refuses a file that holds another. With no path, nothing is kept.
func Begin(ctx context.Context, catalog arena.Catalog, path string, plan Plan) (*Tournament, error) {
	read := sync.OnceValues(func() (draft, error) { return plan.read(catalog) })
	// A bad plan must leave no file behind.
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if _, err := read(); err != nil {
			return nil, err
		}
	}
	isNew := false
	t, err := open(ctx, catalog, path, func(t *Tournament) error {
		d, err := read()
		isNew = true
		if err == nil {
			err = t.create(ctx, plan, d)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	t.Allow(plan.Bots)
	if isNew {
		return t, nil
	}
	if err := t.confirm(plan); err != nil {
		t.Close()
		return nil, fmt.Errorf("%s holds another tournament: %w", path, err)
	}
	return t, nil
}

// open calls fill if the file is empty.
func open(ctx context.Context, catalog arena.Catalog, path string, fill func(*Tournament) error) (*Tournament, error) {
	t := &Tournament{catalog: catalog, path: path}
	var isEmpty bool
	var err error
	if t.store, isEmpty, err = openStore(ctx, path); err != nil {
		return nil, t.fileError(err)
	}
	if isEmpty {
		err = fill(t)
	}
	if err == nil {
		err = t.load(ctx)
	}
	if err != nil {
		t.Close()
		return nil, t.fileError(err)
	}
	return t, nil
}

func (t *Tournament) fileError(err error) error {
	// To SQLite, a file that goes in the middle of a write is a failing disk.
	if _, missing := os.Stat(t.path); t.path != "" && errors.Is(missing, os.ErrNotExist) &&
		errors.As(err, new(writeError)) {
		err = errGone
	}
	if err = rewordSQLite(err); t.path == "" || errors.Is(err, context.Canceled) {
		return err
	}
	return source.FileError(t.path, err)
}

// Close closes the file. Any Run must have ended.
func (t *Tournament) Close() { _ = t.store.db.Close() } // all that was written has been committed

func (t *Tournament) create(ctx context.Context, plan Plan, d draft) error {
	t.Game = d.game
	t.Spec = d.spec
	t.pool = d.maps
	for _, path := range plan.Maps {
		t.mapOrigins = append(t.mapOrigins, t.storedOrigin(plan, path, t.originOf(path)))
	}
	named := plan.bots(d.game)
	names := distinctNames(d, named)
	for i, bot := range d.bots {
		t.entrants = append(t.entrants, entrant{names[i], t.storedOrigin(plan, named[i], t.originOfBot(named[i]))})
		t.players = append(t.players, newPlayer(names[i], i, 0, bot))
	}
	return t.store.create(ctx, t)
}

func newPlayer(name string, entrant, since int, bot botcode.Bot) Player {
	bot.Name, bot.Address = name, ""
	if bot.Outside {
		// Nothing shows that two programs are copies, even under one command.
		return Player{name, entrant, since, bot, fmt.Sprint("outside ", entrant)}
	}
	return Player{name, entrant, since, bot, bot.Digest()}
}

// Players lists every version of every bot. It must not be changed.
func (t *Tournament) Players() []Player {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return slices.Clip(t.players)
}

// lineup gives the player of each entrant in a round.
func (t *Tournament) lineup(round int) []int {
	lineup := make([]int, len(t.entrants))
	for i, player := range t.Players() {
		if player.Since <= round {
			lineup[player.Entrant] = i
		}
	}
	return lineup
}

func (t *Tournament) setup(m *gamemap.Map, seed int64, seating []int) arena.Setup {
	setup, players := arena.Setup{Map: m, Settings: t.Spec.Settings, Seed: seed, Forfeits: true}, t.Players()
	for _, player := range seating {
		setup.Bots = append(setup.Bots, t.botOf(players[player]))
	}
	return setup
}

// checkRules says why matches cannot be played, though their results can be read.
func (t *Tournament) checkRules() error {
	if current := t.Game.Info().Rules; t.Spec.Rules != current {
		return fmt.Errorf("it was played under version %d of the rules and this Grimoire has version %d, so its "+
			"results can be read but its matches not played", t.Spec.Rules, current)
	}
	if t.Spec.Edition > scripting.CurrentEdition {
		return errors.New("its bots have the Lua library of a newer Grimoire, so its results can be read but its " +
			"matches not played")
	}
	for _, name := range slices.Sorted(maps.Keys(t.Spec.Settings)) {
		if err := (arena.Settings{}).Assign(t.Game, fmt.Sprint(name, "=", t.Spec.Settings[name])); err != nil {
			return damaged(err.Error())
		}
	}
	return nil
}
