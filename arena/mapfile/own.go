package mapfile

import (
	"encoding/json"
	"strings"

	"grimoire/arena"
	"grimoire/arena/gamemap"
)

// ownFormat finds the game whose own format the text is in, given the game that it names, if any.
func (doc document) ownFormat(catalog arena.Catalog, named string) arena.Game {
	if named != "" {
		if game, err := catalog.Find(named); err == nil && game.Abilities().MapFormat != nil {
			return game
		}
		return nil
	}
	if !json.Valid([]byte(doc.text)) || !strings.HasPrefix(strings.TrimSpace(doc.text), "{") {
		return nil
	}
	members := doc.notes()
	for _, game := range catalog {
		if format := game.Abilities().MapFormat; format != nil && format.Claims(members) {
			return game
		}
	}
	return nil
}

// notes has the same text whatever the file's line endings.
func (doc document) notes() (notes []gamemap.Note) {
	for key, value := range doc.members() {
		notes = append(notes, gamemap.Note{Key: key, JSON: strings.ReplaceAll(string(value.JSON), "\r", "")})
	}
	return notes
}

func (doc document) readAs(game arena.Game) (*gamemap.Map, arena.Game, error) {
	m, fault := game.Abilities().MapFormat.Read(doc.notes())
	if fault != nil {
		return nil, nil, doc.fail(fault.Key, fault.Element, fault.Message)
	}
	return m, game, nil
}
