package death

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/games/death/team"
)

// This file lets one team play on where another has left off. The units stay as they were born, in shape, number
// and traits, and run the new team's code for their type.

func checkSuccessor(earlier, later *botcode.Bot) error {
	if later.Outside {
		return errors.New("an outside bot brings units of its own")
	}
	var designs []*design
	if roster, err := readRoster(earlier); err == nil { // a broken team has no units to take over
		for _, kind := range roster.Types {
			designs = append(designs, &design{Type: kind})
		}
	}
	unread := later.Clone()
	return takeNewCode(designs, &unread)
}

func takeNewCode(designs []*design, bot *botcode.Bot) error {
	roster, err := readRoster(bot)
	if err != nil {
		return err
	}
	for _, d := range designs {
		i := slices.IndexFunc(roster.Types, func(kind team.Type) bool { return kind.Name == d.Name })
		if i < 0 {
			return fmt.Errorf("it has no code for the units called %q, which are on the field", d.Name)
		}
		if d.code, err = roster.Types[i].ReadCodeIn(bot.Edition, bot.Read); err != nil {
			return err
		}
		d.Code = path.Clean(roster.Types[i].Code)
	}
	return nil
}
