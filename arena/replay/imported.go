package replay

import (
	"errors"
	"io"
	"path/filepath"
	"strings"

	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/situation"
	"grimoire/assets/source"
)

const (
	// MaxImportedBytes limits another engine's replay.
	MaxImportedBytes = 32 << 20
	// startBytes is enough of a file to tell whose it is.
	startBytes = 4096
)

// IsForeign reports whether a file that starts so is a replay, or a map, of another engine.
func IsForeign(catalog arena.Catalog, start string) bool { return importerOf(catalog, start) != nil }

func importerOf(catalog arena.Catalog, start string) arena.Game {
	for _, game := range catalog {
		if importer := game.Abilities().Importer; importer != nil && importer.Claims(start) {
			return game
		}
	}
	return nil
}

// foreignGame is the game whose importer should read a file, or nil for one of our own.
// Any other .json goes to the default game's, which can say what is wrong with it.
func foreignGame(catalog arena.Catalog, path string, start []byte) arena.Game {
	const gzipMagic = "\x1f\x8b"
	game := importerOf(catalog, source.Decode(start))
	if game == nil && strings.EqualFold(filepath.Ext(path), ".json") && !strings.HasPrefix(string(start), gzipMagic) {
		return catalog.Default()
	}
	return game
}

func readForeign(game arena.Game, path string, r io.Reader) (*Replay, error) {
	data, err := source.ReadAll(r, path, MaxImportedBytes)
	if err != nil {
		return nil, err
	}
	text := source.Decode(data)
	record, err := game.Abilities().Importer.Replay(path, text)
	if errors.Is(err, arena.ErrOnlyMap) {
		m, err := game.Abilities().Importer.Map(path, text)
		if err != nil {
			return nil, err
		}
		return nil, &OnlyMap{path, m, game}
	} else if err != nil {
		return nil, err
	}
	timeline, err := record.Timeline(game.Info())
	if err != nil {
		return nil, source.FileError(path, damaged(err))
	}
	return &Replay{Game: game, Record: record, Timeline: timeline}, nil
}

// OnlyMap is the error for another engine's file that holds a map but no match.
type OnlyMap struct {
	path string
	Map  *gamemap.Map
	Game arena.Game
}

func (e *OnlyMap) Error() string { return source.FileError(e.path, arena.ErrOnlyMap).Error() }

// LoadMap reads the map of any replay, or another engine's lone map.
func LoadMap(catalog arena.Catalog, path string) (*gamemap.Map, arena.Game, error) {
	r, err := Load(catalog, path)
	if only, ok := errors.AsType[*OnlyMap](err); ok {
		return only.Map, only.Game, nil
	} else if err != nil {
		return nil, nil, err
	}
	if setup := &r.Record.Setup; setup.Position != nil {
		return situation.MapOf(r.Game.Info(), setup), r.Game, nil
	}
	return r.Record.Setup.Map, r.Game, nil
}
