package tournamentview

import (
	"image/color"
	"slices"
	"strconv"

	"grimoire/arena/botcode"
	"grimoire/arena/render"
	"grimoire/arena/tournament"
	"grimoire/editor/ui"
)

// MyPlayer is the latest version of the user's own bot, or tournament.Anyone if that does not play.
func (v *View) MyPlayer() int {
	if v.host.MyBot == nil {
		return tournament.Anyone
	}
	name, isFile := v.host.MyBot()
	players := v.Tournament.Players()[:len(v.report.Players)]
	// Where the workspace's own bots play, one that has only the name is a bundled namesake.
	goesByFile := isFile && slices.ContainsFunc(v.host.Sources, func(origin string) bool { return origin != "" })
	mine := tournament.Anyone
	for i, player := range players {
		origin := v.host.Sources[player.Entrant]
		isLater := mine != tournament.Anyone && player.Entrant == players[mine].Entrant
		if !goesByFile && player.Name == name || origin != "" && botcode.NameOf(origin) == name || isLater {
			mine = i
		}
	}
	return mine
}

// Recolour hears that the user's own bot may be another.
func (v *View) Recolour() {
	v.findColours()
	v.holder.Refresh()
}

// findColours goes by Standing.Rated, so that copies of a bot look alike.
func (v *View) findColours() {
	v.colours = render.Colours{}
	if mine := v.MyPlayer(); mine != tournament.Anyone {
		v.colours = render.ColoursFor(v.report.Players[mine].Rated)
	}
}

func (v *View) colourOf(s *tournament.Standing) color.NRGBA { return v.colours.Of(s.Rated) }

// drawRank draws a standing's chip.
func (v *View) drawRank(d *ui.Drawing, box ui.Box, s *tournament.Standing) {
	d.BotChip(box, strconv.Itoa(s.Rank), v.colours, s.Rated)
}
