// Package mapeditor is the map painter. Its palette, markers and checks all come from the map's game.
//
// Make a [Painter] with [New]. The window places its Content and Side, and passes keys to [Painter.TypedKey]. The edits
// themselves, and undo, are in package tools. Run any edit through [Painter.Do], which ends the stroke under way and
// redraws.
//
// The side panel has three pages: the survey (problems and overlays), the generator, and fairness. Each works in the
// background on a copy of the map, so what it shows may lag behind a stroke.
// While the generator offers a map, the board shows that and not the document: see [Painter.Shown].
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
}

// The pages of the side panel.
const (
	MapPage = iota
	GeneratorPage
	FairnessPage
)

// A Painter edits one map. It belongs to the main goroutine.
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
	panning       bool
	hovered       *grid.Point
	preview       preview
	colours       [256]color.NRGBA

	page       int
	pages      *ui.Tabs
	pageHolder *fyne.Container

	toolbar   *toolbar
	minimap   *board.Minimap
	overview  overview
	survey    *survey
	generator *generator
	fairness  *fairnessPanel
}

// New returns a painter, which takes the map over.
func New(game arena.Game, m *gamemap.Map, host Host) *Painter {
	p := &Painter{
		game: game, host: host, Hand: tools.NewHand(tools.NewDocument(game.Info(), m)),
		Board: board.New(game.Info(), game.Art()),
	}
	for _, tile := range game.Info().Tiles {
		p.colours[tile.Symbol] = middleColour(render.SwatchAmong(game.Art(), tile.Symbol, tile.Symbol, 16))
	}
	p.toolbar = newToolbar(p)
	p.overview.painter = p
	p.minimap = p.Board.NewMinimap(minimapSide, &p.overview)
	p.survey = newSurvey(p)
	p.generator = newGenerator(p)
	p.fairness = newFairnessPanel(p)
	p.pages = ui.NewTabs(p.ShowPage)
	p.pageHolder = container.NewStack()
	p.Board.OnHover = func(at grid.Point) { p.hover(&at) }
	p.Board.OnLeave = func() { p.hover(nil) }
	p.Board.OnSecondaryTap = p.secondaryTap
	p.Board.SetOverlays(render.Overlays{Draw: p.drawNotes})
	p.Content = ui.Column(0, p.toolbar.top, ui.Rule(),
		ui.Grow(ui.Row(0, p.toolbar.strip, ui.Grow(p.Board, p.toolbar.hud))))
	p.Side = ui.Column(0, ui.Pad(10, 8, p.minimap), p.pages, ui.Rule(), ui.Grow(p.pageHolder))
	p.shownRevision = -1
	p.refresh()
	return p
}

// Game is the map's game.
func (p *Painter) Game() arena.Game { return p.game }

// Close stops the painter's background work.
func (p *Painter) Close() {
	p.survey.stop()
	p.generator.working.Cancel()
	p.fairness.measuring.Cancel()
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
		p.fairness.refresh()
	}
	p.Board.Tool = (pointer{p})
	if p.previewing() || p.panning {
		p.Board.Tool = nil
	}
	scene := p.Shown().Scene(p.game.Info())
	if zoneAt := p.game.Abilities().ZoneAt; zoneAt != nil && p.page == MapPage && p.survey.overlay == fogOverlay {
		scene.Zone = zoneAt(scene.Terrain, p.survey.tick)
	}
	p.Board.SetFrame(timeline.Frame{Scene: scene})
	p.hover(p.hovered)
	p.toolbar.refresh()
	p.refreshPages()
}

func (p *Painter) refreshPages() {
	tabs := []ui.Tab{MapPage: {Title: "Map"}, GeneratorPage: {Title: "Generate"}, FairnessPage: {Title: "Fairness"}}
	if count := len(p.survey.found.problems); count > 0 && p.page != MapPage {
		tabs[MapPage].Icon, tabs[MapPage].IconInk = ui.Warning, ui.Caution
	}
	p.pages.Set(tabs, p.page)
	ui.Fill(p.pageHolder, []fyne.CanvasObject{p.survey.content, p.generator.content, p.fairness.content}[p.page])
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
