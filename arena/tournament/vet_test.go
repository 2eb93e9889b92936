package tournament

import (
	"errors"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
)

// fussy refuses the bot whose code is "2".
type fussy struct{ scorer }

func (fussy) Vet(bot botcode.Bot) error {
	if bot.Files[bot.Entry] == "2" {
		return errors.New(bot.Name + " cannot travel")
	}
	return nil
}

func TestABotThatTheScorerRefusesStopsTheTournamentBeforeAnyMatch(t *testing.T) {
	cup, err := Begin(t.Context(), games.All, "", planOf(t, League, 2, "0", "1", "2"))
	check(t, err)
	defer cup.Close()
	wantError(t, cup.Run(t.Context(), Options{Scorer: fussy{func(setup arena.Setup) arena.Result {
		t.Error("a match was played")
		return byStrength(setup)
	}}}), "c cannot travel")
}
