package tournament

import "grimoire/arena"

// Borrowings tells of each of the plan's bots that would be stored with another's code.
func (p Plan) Borrowings() []string {
	var bots []arena.Bot
	for _, name := range p.Bots {
		// With no game there are no bundled bots. Why any other fails to open is for Check to tell.
		bot, err := arena.OpenNamed("", name, arena.OpenBot)
		if err == nil && bot.ReadAhead() == nil {
			bots = append(bots, bot)
		}
	}
	return arena.Borrowings(bots)
}
