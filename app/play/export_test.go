package play

import "grimoire/app/documents"

// MineOnTheSetupPage is the bot to which that page, which must be open, gives the star.
func (ms *Matches) MineOnTheSetupPage() string {
	return documents.First[*setupPage](ms.tabs).view.MyBot
}
