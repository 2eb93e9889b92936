// Package mapeditor is the painter of maps and situations. Its palette, markers and checks all come from the game.
//
// Make a [Painter] with [New]. The window places its Content and Side, and passes keys to [Painter.TypedKey]. The edits
// themselves, and undo, are in package tools. Run any edit through [Painter.Do], which ends the stroke under way and
// redraws.
//
// The side panel has three pages: the survey (problems and overlays), the generator, and fairness. Each works in the
// background on a copy of the map, so what it shows may lag behind a stroke.
// While the generator offers a map, the board shows that and not the document: see [Painter.Shown].
//
// [NewSituation] gives the same painter other pages: entities, seats and settings, whose forms are built from the
// game's position.Form. The test bench puts the same [EntityControls] over a match's board. Where a game has a grain,
// the board of a situation is in squares, while the terrain's tools still take tiles.
package mapeditor

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/timeline"
	"grimoire/arena/worker"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
	"grimoire/mapeditor/tools"
)

// Host is what a painter asks of the window.
type Host struct {
	// Changed is called for every edit, and for anything that could enable or disable a command.
	Changed func()
	Refuse  func(error)
	// Tell passes on what an edit did that may not be seen.
	Tell func(news string)
	// Play plays a match on the map.
	Play func()
	Pool *worker.Pool
	// Library is needed only for a situation.
	Library Library
}

// The pages of the side panel.
const (
	MapPage = iota
	GeneratorPage
	FairnessPage
	EntitiesPage
	SeatsPage
	SettingsPage
)

// A Painter edits one map or situation. It belongs to the main goroutine.
type Painter struct {
	// Content is the board and its tools, and Side the panel beside them.
	Content, Side fyne.CanvasObject
	Board         *board.Board
	Hand          *tools.Hand
	// ShowGrid draws the tiles' edges and their coordinates.
	ShowGrid bool

	game arena.Game
	host Host
	// shownRevision is that of the document when the panels last followed it.
	shownRevision int
	scene         *timeline.Scene
	panning       bool
	// hovered is a position of the board.
	hovered *grid.Point
	preview preview
	colours [256]color.NRGBA
	// seatColours mark the user's own bot in a situation.
	seatColours render.Colours

	page int
	// sidePages are those that the document has, in order.
	sidePages  []sidePage
	pages      *ui.Tabs
	pageHolder *fyne.Container

	toolbar  *toolbar
	minimap  *board.Minimap
	overview overview
	survey   *survey
	// A map has a generator and fairness, and a situation has staging. The others are nil.
	generator *generator
	fairness  *fairnessPanel
	staging   *staging
}

type sidePage struct {
	page    int
	title   string
	content fyne.CanvasObject
}

// New returns a painter, which takes the map over.
func New(game arena.Game, m *gamemap.Map, host Host) *Painter {
	p := newPainter(game, tools.NewHand(tools.NewDocument(game.Info(), m)), host)
	p.generator = newGenerator(p)
	p.fairness = newFairnessPanel(p)
	p.sidePages = []sidePage{
		{MapPage, "Map", scrolled(p.survey.content, ui.Pad(0, 2, ui.Rule()), ui.NewLabel("PROBLEMS", ui.Caption),
			p.survey.problems, ui.Pad(0, 2, ui.Rule()), p.terrainKey())},
		{GeneratorPage, "Generate", p.generator.content}, {FairnessPage, "Fairness", p.fairness.content},
	}
	p.Side = ui.Column(0, ui.Pad(10, 8, p.minimap), p.pages, ui.Rule(), ui.Grow(p.pageHolder))
	p.refresh()
	return p
}

// scrolled lays out a page of the side panel.
func scrolled(rows ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewVScroll(ui.Pad(10, 8, ui.Column(7, rows...)))
}

func newPainter(game arena.Game, hand *tools.Hand, host Host) *Painter {
	p := &Painter{game: game, host: host, Hand: hand, Board: board.New(game.Info(), game.Art()), shownRevision: -1}
	for _, tile := range hand.Info.Tiles {
		p.colours[tile.Symbol] = middleColour(render.SwatchAmong(game.Art(), tile.Symbol, tile.Symbol, 16))
	}
	p.toolbar = newToolbar(p)
	p.overview.painter = p
	p.minimap = p.Board.NewMinimap(minimapSide, &p.overview)
	p.survey = newSurvey(p)
	p.pages = ui.NewTabs(func(i int) { p.ShowPage(p.sidePages[i].page) })
	p.pageHolder = container.NewStack()
	p.Board.OnHover = func(at grid.Point) { p.hover(&at) }
	p.Board.OnLeave = func() { p.hover(nil) }
	p.Board.OnSecondaryTap = p.secondaryTap
	p.Board.SetOverlays(render.Overlays{Draw: p.drawNotes})
	p.Content = ui.Column(0, p.toolbar.top, ui.Rule(),
		ui.Grow(ui.Row(0, p.toolbar.strip, ui.Grow(p.Board, p.toolbar.hud))))
	return p
}

// Game is the map's game.
func (p *Painter) Game() arena.Game { return p.game }

// Close stops the painter's background work.
func (p *Painter) Close() {
	p.survey.stop()
	if p.staging == nil {
		p.generator.working.Cancel()
		p.fairness.measuring.Cancel()
	}
}

// Shown is the map on the board: the generator's offer, while there is one.
func (p *Painter) Shown() *gamemap.Map {
	if p.previewing() {
		return p.generator.offer
	}
	return p.Hand.Map
}

func (p *Painter) previewing() bool { return p.page == GeneratorPage && p.generator.offer != nil }

// ShowPage turns the side panel to a page.
func (p *Painter) ShowPage(page int) {
	p.page = page
	if page == GeneratorPage {
		p.generator.generate()
	}
	p.shownRevision = -1
	p.Refresh()
}

// SetPanning makes the primary button pan, or paint again.
func (p *Painter) SetPanning(panning bool) {
	if panning != p.panning {
		p.panning = panning
		p.refresh()
	}
}

// Do carries out a command on the hand, and shows the result. It leaves the generator's preview first.
func (p *Painter) Do(command func(*tools.Hand) error) {
	p.Hand.Release()
	if p.page == GeneratorPage {
		p.ShowPage(MapPage)
	}
	if err := command(p.Hand); err != nil {
		p.host.Refuse(err)
	}
	p.Refresh()
}

// Refresh follows a change to the hand or its map.
func (p *Painter) Refresh() {
	p.refresh()
	p.host.Changed()
}

func (p *Painter) refresh() {
	if p.Hand.Revision != p.shownRevision {
		p.shownRevision = p.Hand.Revision
		p.survey.schedule()
		if p.staging == nil {
			p.fairness.refresh()
		}
	}
	p.Board.Tool = (pointer{p})
	if p.previewing() || p.panning {
		p.Board.Tool = nil
	}
	p.scene = p.makeScene()
	p.Board.SetFrame(timeline.Frame{Scene: p.scene})
	if p.staging != nil {
		p.staging.refresh()
	}
	p.hover(p.hovered)
	p.toolbar.refresh()
	p.refreshPages()
}

func (p *Painter) makeScene() *timeline.Scene {
	if p.staging != nil {
		return p.Hand.Scene()
	}
	scene := p.Shown().Scene(p.game.Info())
	if zoneAt := p.game.Abilities().ZoneAt; zoneAt != nil && p.page == MapPage && p.survey.overlay == fogOverlay {
		scene.Zone = zoneAt(scene.Terrain, p.survey.tick)
	}
	return scene
}

func (p *Painter) refreshPages() {
	var tabs []ui.Tab
	shown := 0
	for i, page := range p.sidePages {
		tabs = append(tabs, ui.Tab{Title: page.title})
		if page.page == p.page {
			shown = i
		}
	}
	if len(p.survey.found.problems) > 0 && p.page != MapPage && p.staging == nil { // a situation's are always in view
		tabs[MapPage].Icon, tabs[MapPage].IconInk = ui.Warning, ui.Caution
	}
	p.pages.Set(tabs, shown)
	ui.Hold(p.pageHolder, p.sidePages[shown].content)
}

// middleColour is the mean colour of the middle of a picture.
func middleColour(picture *image.RGBA) color.NRGBA {
	var r, g, b, count int
	middle := picture.Rect.Inset(picture.Rect.Dx() / 4)
	for y := middle.Min.Y; y < middle.Max.Y; y++ {
		for x := middle.Min.X; x < middle.Max.X; x++ {
			pixel := picture.RGBAAt(x, y)
			r += int(pixel.R)
			g += int(pixel.G)
			b += int(pixel.B)
			count++
		}
	}
	return color.NRGBA{R: uint8(r / count), G: uint8(g / count), B: uint8(b / count), A: 0xff}
}
