package tournament

import (
	"context"
	"fmt"
	"time"

	"grimoire/arena/botcode"
)

// admitVersions lets each bot that has changed on disk play from a round on.
// One that cannot be read, or cannot take its values, plays on as it was.
func (r *runner) admitVersions(ctx context.Context, round int) error {
	players := r.Players()
	if !r.Spec.Live || players[len(players)-1].Since > round {
		return nil
	}
	for entrant, current := range r.lineup(round) {
		if entrant >= len(r.Sources) || r.Sources[entrant] == "" || players[current].IsOutside() ||
			players[current].Since == round && round > 0 {
			continue
		}
		if bot, changed := r.savedVersion(entrant, players[current].digest); changed {
			if err := r.admit(ctx, entrant, round, bot); err != nil {
				return err
			}
		}
	}
	return nil
}

// unchangedFor is how long a changed bot must stay the same, so that a save under way does not become a version.
const unchangedFor = 50 * time.Millisecond

func (r *runner) savedVersion(entrant int, playing string) (_ botcode.Bot, changed bool) {
	bot, err := r.Spec.freeze(entrant, r.Sources[entrant])
	// Once a folder is deleted, its name may stand for a bundled bot.
	if err != nil || bot.Digest() == playing || bot.Files[bot.Entry] == "" ||
		isBundled(r.Spec.Game, r.Sources[entrant]) {
		return bot, false
	}
	time.Sleep(unchangedFor)
	again, err := r.Spec.freeze(entrant, r.Sources[entrant])
	return bot, err == nil && again.Digest() == bot.Digest()
}

func (r *runner) admit(ctx context.Context, entrant, round int, bot botcode.Bot) error {
	players, version := r.Players(), 1
	if len(players) == MaxVersions {
		return fmt.Errorf("a live tournament holds at most %d versions; start another", MaxVersions)
	}
	for _, earlier := range players {
		if earlier.Entrant == entrant {
			version++
		}
	}
	player := newPlayer(fmt.Sprintf("%s v%d", r.entrants[entrant].name, version), entrant, round, bot)
	if err := r.store.write(ctx, func(w *writer) { w.addPlayer(len(players), player) }); err != nil {
		return err
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.players = append(r.players, player)
	r.ledger.enrol(r.players)
	return nil
}
