package batch

import (
	"context"

	"grimoire/arena"
	"grimoire/arena/botcode"
)

// A Scorer plays a match for its result alone.
type Scorer interface {
	Score(context.Context, arena.Setup) (arena.Result, error)
}

// A Vetter is a Scorer that cannot play every kind of bot.
type Vetter interface {
	Vet(botcode.Bot) error
}

// A Queuer is a Scorer whose matches wait their turn, in the order that they were queued. Each wait must be called.
type Queuer interface {
	Queue(arena.Setup) (wait func(context.Context) (arena.Result, error))
}

// Vet says why a scorer cannot play a bot, if it cannot. Ask about every bot before the first match.
func Vet(scorer Scorer, bot botcode.Bot) error {
	if vetter, vets := scorer.(Vetter); vets {
		return vetter.Vet(bot)
	}
	return nil
}

// Score returns the Play of a match. Call it from Next, since it takes the match's place in the scorer's queue.
func Score(scorer Scorer, setup arena.Setup) Play[arena.Result] {
	if queuer, queues := scorer.(Queuer); queues {
		return queuer.Queue(setup)
	}
	return func(ctx context.Context) (arena.Result, error) { return scorer.Score(ctx, setup) }
}
