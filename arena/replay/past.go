package replay

import (
	"fmt"
	"slices"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets/tunable"
)

// A storedPast is an arena.Past without its orders, which the replay's own first ticks hold.
type storedPast struct {
	Ticks    int           `json:"ticks"`
	Replaced []replacedBot `json:"replaced,omitempty"`
	ByHand   []arena.Stint `json:"by_hand,omitempty"`
}

type replacedBot struct {
	Seat     int         `json:"seat"`
	Until    int         `json:"until"`
	Bot      botcode.Bot `json:"bot"`
	RawFiles []rawFile   `json:"raw_files,omitempty"`
}

func storePast(past *arena.Past) *storedPast {
	if past == nil || past.Ticks == 0 {
		return nil
	}
	stored := &storedPast{Ticks: past.Ticks, ByHand: past.ByHand}
	for _, earlier := range past.Replaced {
		bots, rawFiles := separateRawFiles([]botcode.Bot{earlier.Bot})
		stored.Replaced = append(stored.Replaced, replacedBot{earlier.Seat, earlier.Until, bots[0], rawFiles})
	}
	return stored
}

func (stored *storedPast) restore(result arena.Result) (*arena.Past, error) {
	if stored == nil {
		return nil, nil //nolint:nilnil // most matches have no past
	}
	if stored.Ticks < 0 || stored.Ticks > result.Ticks {
		return nil, fmt.Errorf("it plays on from tick %d of %d", stored.Ticks, result.Ticks)
	}
	past := &arena.Past{Ticks: stored.Ticks, ByHand: stored.ByHand}
	free := 0
	for _, stint := range stored.ByHand {
		if stint.Seat < 0 || stint.Seat >= len(result.Seats) ||
			stint.From < free || stint.Until <= stint.From || stint.Until > past.Ticks {
			return nil, fmt.Errorf("a person plays seat %d from tick %d until %d", stint.Seat, stint.From, stint.Until)
		}
		free = stint.Until
	}
	for _, earlier := range stored.Replaced {
		if earlier.Seat < 0 || earlier.Seat >= len(result.Seats) || earlier.Until < 1 || earlier.Until > past.Ticks {
			return nil, fmt.Errorf("it replaces the bot of seat %d in tick %d", earlier.Seat, earlier.Until)
		}
		if err := tunable.CheckValues(earlier.Bot.Params); err != nil {
			return nil, err
		}
		if err := restoreRawFiles([]botcode.Bot{earlier.Bot}, earlier.RawFiles); err != nil {
			return nil, err
		}
		past.Replaced = append(past.Replaced,
			arena.ReplacedBot{Seat: earlier.Seat, Until: earlier.Until, Bot: earlier.Bot})
	}
	slices.SortStableFunc(past.Replaced, func(a, b arena.ReplacedBot) int { return a.Until - b.Until })
	return past, nil
}
