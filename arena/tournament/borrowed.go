package tournament

import (
	"grimoire/arena/botcode"
)

// Borrowings tells of each of the plan's bots that would be stored with another's code.
func (p Plan) Borrowings() []string {
	var bots []botcode.Bot
	for _, name := range p.Bots {
		// With no game there are no bundled bots. Why any other fails to open is for Check to tell.
		bot, err := botcode.OpenNamed("", name, botcode.Open)
		if err == nil && bot.ReadAhead() == nil {
			bots = append(bots, bot)
		}
	}
	return botcode.Borrowings(bots)
}
