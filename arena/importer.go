package arena

import (
	"errors"

	"grimoire/arena/event"
	"grimoire/arena/gamemap"
)

// An Importer reads the replays that another engine wrote for a game. Its errors name file, place and cause.
type Importer interface {
	// Claims reports whether a file that starts so is one of that engine's.
	Claims(start string) bool
	// Replay translates a match. It fails with ErrOnlyMap for a file that Map alone can read.
	Replay(file, text string) (*Record, error)
	// Map reads the ground that a match starts from.
	Map(file, text string) (*gamemap.Map, error)
}

var (
	// ErrOnlyMap says that a file holds no match.
	ErrOnlyMap = errors.New("it holds a map but no match; grimoire map extract makes a map file of it")
	// ErrImported says why an imported match cannot be re-run.
	ErrImported = errors.New("another engine played this match and recorded no orders or programs, so it can be " +
		"watched but not re-run, which verifying and debugging need")
)

// Imported reports whether another engine played the match. Our own rules count from 1.
func (r *Record) Imported() bool { return r.Rules == 0 }

// A Transcript takes down a match that another engine played.
type Transcript struct {
	*event.Recorder
	setup  *Setup
	chunks []event.Chunk
}

// NewTranscript begins the opening of a match.
func NewTranscript(setup *Setup) *Transcript {
	return &Transcript{Recorder: setup.NewRecorder(), setup: setup}
}

// EndTick closes the opening, and then each tick.
func (t *Transcript) EndTick() { t.chunks = append(t.chunks, t.Recorder.EndTick()) }

// Ticks is how many ticks have been closed.
func (t *Transcript) Ticks() int { return len(t.chunks) - 1 }

// Record returns the match as far as the last EndTick.
func (t *Transcript) Record() *Record {
	run := Run{Setup: t.setup, recorder: t.Recorder, ticks: t.Ticks()}
	return &Record{Setup: *t.setup, Chunks: t.chunks, Result: run.Result()}
}
