package host

import (
	"cmp"
	"slices"

	"grimoire/arena"
	"grimoire/arena/event"
)

// MaxRecordBytes is how many bytes of events a hosted match's record keeps, within arena.MaxTicks ticks.
// It keeps the start, because only from there can the orders be played again.
const MaxRecordBytes = 64 << 20

type archive struct {
	run    *arena.Run
	rules  int
	chunks []event.Chunk
	room   int
	// full is the record once it can take no more.
	full *arena.Record
}

func newArchive(run *arena.Run, config Config) archive {
	return archive{
		run: run, rules: config.Game.Info().Rules, chunks: []event.Chunk{run.Opening},
		room: cmp.Or(config.RecordBytes, MaxRecordBytes),
	}
}

func (a *archive) add(chunk event.Chunk) {
	if a.full != nil {
		return
	}
	a.chunks = append(a.chunks, chunk)
	a.room -= len(chunk)
	if a.room <= 0 || a.run.Ticks() == arena.MaxTicks {
		a.full = a.record()
	}
}

func (a *archive) record() *arena.Record {
	if a.full != nil {
		return a.full
	}
	return &arena.Record{
		Setup: copyOf(*a.run.Setup), Rules: a.rules, Chunks: slices.Clip(a.chunks), Result: a.run.Result(),
	}
}
