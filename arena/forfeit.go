package arena

// Resign is the order that takes a seat out of its match, with no credit to anyone. Every game obeys it.
const Resign Order = "resign"

// TrialTurns is how many calls a bot may fail, with none going well, before it counts as broken.
const TrialTurns = 10

// Forfeiting makes a bot resign, if the setup asks for that, once it is no longer called, or has failed all its first
// turns.
// Left to stand still, such a bot would outlast many that fight.
// An outside bot that is no longer called always resigns.
func (r *Run) Forfeiting(scripts Scripts, players Players) Players {
	if !r.Setup.Forfeits && !r.Setup.HasOutsiders() {
		return players
	}
	return &forfeiting{r, scripts, players, make([]int, len(scripts))}
}

type forfeiting struct {
	run     *Run
	scripts Scripts
	players Players
	turns   []int
}

func (f *forfeiting) Turn(tick, seat int) Order {
	order := f.players.Turn(tick, seat)
	f.turns[seat]++
	if !f.run.Setup.Forfeits && (!f.scripts[seat].Bot.Outside || !f.scripts[seat].Retired()) {
		return order
	}
	if f.scripts[seat].Retired() ||
		f.turns[seat] == TrialTurns && f.run.recorder.Seat(seat).Errors >= TrialTurns && order == "" {
		return Resign
	}
	return order
}
