package reel_test

import (
	"context"
	"errors"
	"testing"

	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/timeline"
	"grimoire/arena/webpage/reel"
)

// filmOf has one tick, with so many effects.
func filmOf(t *testing.T, effects int) reel.Film {
	t.Helper()
	game := games.All.Default()
	course := timeline.New(game.Info(), game.Info().OpenGround(), 1)
	var tick event.Chunk
	for range effects {
		tick = tick.With(&event.Event{Type: event.Acted})
	}
	if err := errors.Join(course.Append(nil), course.Append(tick)); err != nil {
		t.Fatal(err)
	}
	return reel.Film{Art: game.Art(), Timeline: course, To: 1}
}

func TestAForgedCrowdIsRefused(t *testing.T) {
	if _, err := reel.Record(t.Context(), filmOf(t, 500_000)); !errors.Is(err, reel.ErrTooMuch) {
		t.Errorf("got %v", err)
	}
}

func TestRecordingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	film := filmOf(t, 1)
	film.Progress = func(int, int) { cancel() }
	if _, err := reel.Record(ctx, film); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
