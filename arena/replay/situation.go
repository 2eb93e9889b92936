package replay

import (
	"errors"
	"fmt"

	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/situation"
)

// storeStart returns the map to store, and the text of the situation that the match starts from, if any.
// The text is one string of the header, so that the first reading, which keeps no long string, passes over it.
func storeStart(game arena.Rules, setup *arena.Setup) (*gamemap.Map, string) {
	if setup.Position == nil {
		return setup.Map, ""
	}
	return situation.MapOf(game.Info(), setup), situation.TextOf(game, setup)
}

// restoreStart gives a setup the position that was stored, if any, and its terrain with the tiles that play makes.
func restoreStart(catalog arena.Catalog, text string, setup *arena.Setup) error {
	if text == "" {
		return nil
	} else if len(text) > situation.MaxBytes {
		return fmt.Errorf("its situation is larger than the limit of %d MiB", situation.MaxBytes>>20)
	}
	s, err := situation.Parse(catalog, "its situation", text)
	if err != nil {
		return err
	}
	if s.Game.Info().Name != setup.Map.Game || s.Terrain.Bounds() != setup.Map.Terrain.Bounds() {
		return errors.New("its situation does not fit its map")
	}
	setup.Map.Terrain = s.Terrain
	setup.Position = s.Position
	return nil
}
