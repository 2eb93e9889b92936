// Package pathview draws the path: the page of lessons, challenges and ladder ([View]), and the [Strip] above the
// code of a challenge. Both show what they are given, and tell their host of each click.
package pathview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/app/ladder"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/challenge"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A Host does what the page offers.
type Host struct {
	OpenLesson    func(index int)
	OpenChallenge func(*challenge.Challenge)
	// ChooseGame and ChooseBot open a menu under a button.
	ChooseGame, ChooseBot func(under fyne.CanvasObject)
	// Climb starts or stops.
	Climb    func()
	OpenRung func(rung ladder.Rung, explains bool)
}

// A State is how far the user has come.
type State struct {
	LessonsPassed []bool
	Challenges    []*challenge.Challenge
	Best          workspace.BestScores
	Ladder        Ladder
}

// A Ladder is where one bot stands.
type Ladder struct {
	Game arena.Game
	// Bot is a name, or empty if the game has no bot of the user's.
	Bot   string
	Rungs []ladder.Rung
	// Playing is the rung under way, or -1.
	Playing int
}

// A View is the page.
type View struct {
	Content fyne.CanvasObject

	host             Host
	state            State
	pictures         []image.Image
	tiles, rungs     *ui.Sheet
	game, bot, climb *ui.Button
	standing         *ui.Label
}

// The ladder's width, and the space round each half, in ems.
const ladderWidth, margin = 26, 1.1

// New shows nothing until Show is called.
func New(host Host) *View {
	v := &View{host: host, standing: ui.NewParagraph("", ui.Style{})}
	v.tiles = ui.NewSheet(v.drawTiles)
	v.rungs = ui.NewSheet(v.drawRungs)
	v.tiles.Scroll = container.NewVScroll(v.tiles)
	v.rungs.Scroll = container.NewVScroll(v.rungs)
	v.game = ui.NewButton(ui.Down, "", ui.Flat, func() { host.ChooseGame(v.game) }).WithTip("Each game has a ladder")
	v.bot = ui.NewButton(ui.Down, "", ui.Solid, func() { host.ChooseBot(v.bot) }).WithTip("The bot that climbs")
	v.climb = ui.NewButton(ui.Up, "Climb", ui.Primary, host.Climb).
		WithTip("Play duels against each rung in turn, until it is clear who takes more points (F5)")
	head := ui.Pad(14, 10, ui.Column(8,
		ui.Row(4, ui.Grow(ui.NewLine("3  The ladder", headingStyle)), v.game),
		ui.Row(6, ui.Grow(v.bot), v.climb), ui.AtLeast(0, 2.7, v.standing)))
	side := ui.On(ui.Panel, ui.AtLeast(ladderWidth, 0, ui.Column(0, head, ui.Grow(v.rungs.Scroll))))
	v.Content = ui.On(ui.Page, container.NewBorder(nil, nil, nil, side, v.tiles.Scroll))
	return v
}

var headingStyle = ui.Style{Bold: true, Size: 3}

// Stops are the parts that take the keyboard.
func (v *View) Stops() []fyne.Focusable { return []fyne.Focusable{v.tiles, v.climb, v.rungs} }

// SetPictures gives each challenge its own.
func (v *View) SetPictures(pictures []image.Image) {
	v.pictures = pictures
	v.tiles.Refresh()
}

// Show replaces the state.
func (v *View) Show(state State) {
	v.state = state
	l := state.Ladder
	v.game.SetText(l.Game.Info().Title)
	v.bot.SetText(wording.Clip(l.Bot, 24))
	v.bot.SetEnabled(l.Bot != "")
	v.climb.SetEnabled(l.Bot != "")
	v.climb.SetIcon(ui.Up)
	v.climb.SetText("Climb")
	switch {
	case l.Bot == "":
		v.standing.Set("You have no bot for this game. File > New bot starts one.", ui.Muted)
	case l.Playing >= 0 && l.Playing < len(l.Rungs):
		v.climb.SetIcon(ui.Stop)
		v.climb.SetText("Stop")
		v.standing.Set(l.Bot+" duels "+l.Rungs[l.Playing].Rival+" until it is clear who is better.", ui.Muted)
	case ladder.Height(l.Rungs) == len(l.Rungs):
		v.standing.Set(ladder.Summary(l.Bot, l.Rungs), ui.Gold)
	default:
		v.standing.Set(ladder.Summary(l.Bot, l.Rungs), ui.Text)
	}
	v.tiles.Refresh()
	v.rungs.Refresh()
}
