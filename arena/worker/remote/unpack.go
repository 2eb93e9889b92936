package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/mapfile"
	"grimoire/assets/wording"
)

// unpack makes a checked setup of a job, which anyone may have written.
func (w *remoteWorker) unpack(ctx context.Context, data []byte) (setup arena.Setup, err error) {
	var j job
	if len(data) > maxJobBytes || json.Unmarshal(data, &j) != nil {
		return setup, errors.New("its job cannot be read")
	}
	if j.Build != w.build.ID {
		return setup, fmt.Errorf("its job is for build %q, and this is %s", wording.Clip(j.Build, 40), w.build)
	}
	setup = arena.Setup{Seed: j.Seed, Settings: j.Settings, Forfeits: j.Forfeits}
	if setup.Map, err = load(ctx, w, &w.maps, j.Map, w.decodeMap); err != nil {
		return setup, err
	}
	game, err := w.catalog.Find(setup.Map.Game)
	if err == nil {
		err = game.Info().CheckSeats(len(j.Bots))
	}
	if err != nil {
		return setup, err
	}
	setup.Bots = make([]botcode.Bot, len(j.Bots))
	for seat, bot := range j.Bots {
		if setup.Bots[seat], err = load(ctx, w, &w.bots, bot, decodeBot); err != nil {
			return setup, err
		}
	}
	return setup, setup.Check(game)
}

func (w *remoteWorker) decodeMap(data []byte) (*gamemap.Map, error) {
	m, _, err := mapfile.Parse(w.catalog, "its map", string(data))
	return m, err
}

func load[T any](
	ctx context.Context, w *remoteWorker, kept *cache[T], r reference, decode func([]byte) (T, error),
) (T, error) {
	if r.Inline != nil {
		return decode(r.Inline)
	}
	return kept.get(r.Digest, func() ([]byte, error) { return w.download(ctx, r) }, decode)
}
