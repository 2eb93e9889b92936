// Package setupview is the pages on which a match or a tournament is set up: its bots, map, seed and settings.
//
// A [View] edits a match's plan, and a [TournamentPage] a tournament's.
// Both change the caller's plan in place on every edit, and their Err says why it cannot be played.
// A page is for one game, and is empty until SetTree is called.
//
// Outside bots run commands, so they come only from the user's own list ([Outside]) and never from a workspace.
package setupview

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/timeline"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

// A View edits a plan in place.
type View struct {
	// Content is the bots and the map, and Side the settings.
	Content, Side fyne.CanvasObject
	Board         *board.Board
	// MyBot is the user's own, as a plan names it. It counts from the next SetTree.
	MyBot string

	plan    *workspace.Plan
	game    arena.Game
	tree    *workspace.Tree
	outside Outside

	roster   *roster
	settings *settings
	seed     *ui.Field
	maps     *ui.Button
	strip    *mapStrip
	play     *ui.Button
	problem  *ui.Label
	// problemCard shows only while there is a problem.
	problemCard fyne.CanvasObject
	err         error
}

// New returns a view of a plan for a game. SetTree fills it. Another game needs another view.
func New(plan *workspace.Plan, game arena.Game, outside Outside, play func(), choose func(arena.Game)) *View {
	v := &View{
		plan: plan, game: game, outside: outside, Board: board.New(game.Info(), game.Art()),
		problem: ui.NewParagraph("", ui.Style{Ink: ui.Danger}),
	}
	v.roster = newRoster(v)
	v.settings = newSettings(game, &plan.Set, v.changed)
	v.seed = ui.NewField(strconv.FormatInt(plan.Seed, 10), "a whole number")
	v.seed.OnChanged = func(string) { v.changed() }
	v.seed.OnSubmitted = func(string) { v.play.Tapped(nil) }
	v.maps = ui.NewButton(ui.Map, "", ui.Solid, v.chooseMap).WithTip("Choose the map")
	v.play = ui.NewButton(ui.Bolt, "Run the match", ui.Primary, play).WithTip("Save the bots' files and run it (F5)")
	dice := ui.NewTool(ui.Dice, "Draw another seed: another generated map, and other luck", func() {
		v.seed.SetText(strconv.FormatInt(arena.DrawSeed(), 10))
	})
	bar := ui.Row(6, v.maps, ui.Pad(2, 0, ui.NewLabel("Seed", ui.Style{Ink: ui.Muted})), ui.AtLeast(6.5, 0, v.seed),
		dice, ui.Grow(), v.play)
	v.problemCard = ui.Card(ui.Popup, ui.Pad(10, 8, v.problem))
	v.strip = newMapStrip(v.setMap)
	preview := ui.Column(0, ui.Pad(8, 6, bar), ui.Grow(v.Board, ui.Float(ui.Pad(8, 8, ui.Column(0, v.problemCard)))),
		v.strip.content)
	width := 20 * ui.Em()
	v.Content = underGames(game, choose, ui.NewDock(ui.AtLeft, &width, 24, v.roster.content, preview))
	v.Side = v.settings.content
	return v
}

// SetTree offers a workspace's bots and maps, and follows any change made to the plan from outside.
func (v *View) SetTree(tree *workspace.Tree) {
	v.tree = tree
	v.roster.offer(append(v.outside.offers(v.game), OfferedBots(tree, v.game)...))
	v.strip.offer(tree.MapsFor(v.game))
	if seed, err := v.typedSeed(); err == nil && seed != v.plan.Seed {
		v.seed.SetText(strconv.FormatInt(v.plan.Seed, 10))
	}
	v.changed()
}

// Err says why what is on the page cannot be played, or is nil.
func (v *View) Err() error { return v.err }

func (v *View) typedSeed() (int64, error) {
	seed, err := strconv.ParseInt(strings.TrimSpace(v.seed.Text), 10, 64)
	if err != nil {
		return v.plan.Seed, errors.New("the seed must be a whole number")
	}
	return seed, nil
}

func (v *View) changed() {
	v.plan.Seed, v.err = v.typedSeed()
	v.err = cmp.Or(v.err, v.settings.apply(), v.roster.err())
	if v.err == nil {
		v.err = v.preview()
	}
	v.problem.SetText("")
	if v.err != nil {
		v.showBareMap()
		v.problem.SetText(workspace.Shorten(v.tree.Root.Path, v.err.Error()))
	}
	ui.SetVisible(v.problemCard, v.err != nil)
	v.play.SetEnabled(v.err == nil)
	v.maps.SetText(MapName(v.plan.Map))
	v.strip.mark(v.plan.Map)
	v.roster.refresh()
}

func (v *View) preview() error {
	frame, err := openingOf(*v.plan)
	if err == nil {
		v.Board.SetColours(v.roster.colours())
		v.Board.SetFrame(frame)
	}
	return err
}

// showBareMap shows a chosen map even though the plan cannot be played on it.
func (v *View) showBareMap() {
	if m, _, _ := mapfile.Load(games.All, v.plan.Map); m != nil && m.Game == v.game.Info().Name { // Err tells why not
		v.Board.SetFrame(timeline.Frame{Scene: m.Scene(v.game.Info())})
	}
}

// openingOf is how a plan's match begins. It runs no bot.
func openingOf(plan workspace.Plan) (timeline.Frame, error) {
	game, setup, err := plan.Setup()
	if err != nil {
		return timeline.Frame{}, err
	}
	opening := timeline.New(game.Info(), setup.Map.Terrain, len(setup.Bots))
	if err := opening.Append(arena.Start(game, &setup).Opening); err != nil {
		return timeline.Frame{}, err
	}
	return opening.Playhead().Seek(0), nil
}

func (v *View) setMap(path string) {
	v.plan.Map = path
	v.changed()
}

func (v *View) chooseMap() {
	var items []*fyne.MenuItem
	maps := v.tree.MapsFor(v.game)
	for _, path := range append([]string{""}, maps...) {
		items = append(items, ui.CheckedItem(strings.TrimSuffix(MapName(path)+", in "+folderOf(path, maps), ", in "),
			path == v.plan.Map, func() { v.setMap(path) }))
	}
	ui.ShowMenu(v.maps, items...)
}

// Stops lists the widgets that the window can give the keyboard to, in order. Tab reaches the rest.
func (v *View) Stops() []fyne.Focusable {
	return []fyne.Focusable{v.roster.offers, v.roster.seats, v.maps, v.settings.search}
}
