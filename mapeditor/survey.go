package mapeditor

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
)

// The overlays.
const (
	noOverlay = iota
	fogOverlay
	distanceOverlay
	territoryOverlay
)

// surveyDelay gathers the edits of a stroke, so that a large map is not searched for each.
const surveyDelay = 40 * time.Millisecond

// A survey is the side panel's first page: the map's size, its problems and the overlays.
// What it finds is worked out in the background, from a copy of the map.
type survey struct {
	painter *Painter
	content fyne.CanvasObject

	overlay int
	tick    int
	// origin is the spawn that distances are measured from, or -1 for the centre.
	origin int
	found  findings

	waiting ui.Timer
	working ui.Task
	// again says that the map changed while it was being surveyed.
	again bool

	size, legend      *ui.Label
	choose, from      *ui.Button
	ticks             *ui.Slider
	problems, options *fyne.Container
}

type findings struct {
	of       *gamemap.Map
	seats    int
	problems []gamemap.Problem
	// flagged holds 1 for each tile of a warning and 2 for each of an error, or is nil.
	flagged []byte
	overlay int
	// field is each tile's distance or owner, and most its highest value.
	field     []int32
	most      int32
	miniature image.Image
	// entities has, for each problem of a situation, the index of the entity at fault, or -1.
	entities []int
	// opening is how the match from a position begins, or nil.
	position *position.Position
	opening  *timeline.Scene
}

func newSurvey(p *Painter) *survey {
	s := &survey{
		painter: p, origin: -1, tick: 100, problems: ui.Column(4), options: container.NewStack(),
		size: ui.NewLine("", ui.Style{Bold: true}), legend: ui.NewParagraph("", ui.Style{Ink: ui.Muted, Size: -1}),
	}
	var mirror *ui.Button
	mirror = ui.NewButton(ui.Mirror, "Mirror a half", ui.Solid, func() { ui.ShowMenu(mirror, p.mirrorItems()...) })
	s.choose = ui.NewButton(ui.Eye, "", ui.Solid, s.chooseOverlay)
	s.from = ui.NewButton(ui.Flag, "", ui.Solid, func() {
		ui.ShowChoices(s.from, s.originNames(), s.origin+1, func(i int) {
			s.origin = i - 1
			s.show(s.overlay)
		})
	})
	const longestMatch = 500
	s.ticks = ui.NewSlider("Tick", 0, longestMatch, s.tick, func(tick int) {
		s.tick = tick
		p.Refresh()
	})
	s.content = ui.Column(7,
		s.size, ui.Row(6, ui.NewButton(ui.Fit, "Resize…", ui.Solid, p.AskToResize), mirror),
		ui.Pad(0, 2, ui.Rule()), ui.NewLabel("OVERLAY", ui.Caption), s.choose, s.options, s.legend,
	)
	return s
}

func (s *survey) overlayNames() []string {
	return []string{
		"None", "The " + cmp.Or(s.painter.game.Info().Zone, "zone") + " at a tick", "Walking distance",
		"Who gets there first",
	}
}

// overlays leaves out the zone's in a game that has none. A situation has no spawns, and shows its own zone.
func (s *survey) overlays() []int {
	if s.painter.staging != nil {
		return []int{noOverlay, distanceOverlay}
	}
	if s.painter.game.Abilities().ZoneAt == nil {
		return []int{noOverlay, distanceOverlay, territoryOverlay}
	}
	return []int{noOverlay, fogOverlay, distanceOverlay, territoryOverlay}
}

func (s *survey) chooseOverlay() {
	var names []string
	for _, overlay := range s.overlays() {
		names = append(names, s.overlayNames()[overlay])
	}
	ui.ShowChoices(s.choose, names, slices.Index(s.overlays(), s.overlay), func(i int) { s.show(s.overlays()[i]) })
}

func (s *survey) originNames() []string {
	names := []string{"From the centre"}
	if s.painter.staging != nil {
		return names
	}
	for i := range s.painter.Hand.Map.Seats(s.painter.game.Info()) {
		names = append(names, fmt.Sprint("From spawn ", i+1))
	}
	return names
}

func (s *survey) show(overlay int) {
	s.overlay = overlay
	s.painter.ShowPage(MapPage)
}

// NextOverlay steps through the overlays.
func (p *Painter) NextOverlay() {
	overlays := p.survey.overlays()
	p.survey.show(overlays[(slices.Index(overlays, p.survey.overlay)+1)%len(overlays)])
}

// Problems is what was last found wrong with the map on show.
func (p *Painter) Problems() []gamemap.Problem { return p.survey.found.problems }

func (s *survey) stop() {
	s.waiting.Stop()
	s.working.Cancel()
}

func (s *survey) schedule() {
	m, p := s.painter.Hand.Map, s.painter
	if s.origin >= m.Seats(p.game.Info()) {
		s.origin = -1
	}
	s.size.SetText(
		fmt.Sprintf("%d×%d  ·  %s", m.Terrain.Width, m.Terrain.Height, wording.Count(p.countStarts())))
	s.choose.SetText(s.overlayNames()[s.overlay])
	s.from.SetText(s.originNames()[s.origin+1])
	ui.Hold(s.options, map[int]fyne.CanvasObject{fogOverlay: s.ticks, distanceOverlay: s.from}[s.overlay])
	s.again = s.working.Busy()
	if !s.again {
		s.waiting.After(surveyDelay, s.start)
	}
}

func (s *survey) start() {
	p := s.painter
	m, overlay, origin := p.Shown().Clone(), s.overlay, s.origin
	check := func() findings { return findings{problems: m.Problems(p.game)} }
	if p.staging != nil {
		check = p.staging.checker()
	}
	ui.Start(&s.working, func(context.Context) (findings, error) {
		return p.examine(check(), m, overlay, origin), nil
	}, func(found findings, _ error) {
		sameMessage := func(a, b gamemap.Problem) bool { return a.Message == b.Message }
		unchanged := s.found.of != nil && slices.EqualFunc(found.problems, s.found.problems, sameMessage)
		s.found = found
		if found.opening != nil {
			p.Hand.LearnLooks(found.position, found.opening)
		}
		if !unchanged {
			s.listProblems()
		}
		s.legend.SetText(found.legend())
		ui.SetVisible(s.legend, s.legend.Text() != "")
		p.overview.shown = found.of
		p.overview.picture = found.miniature
		p.minimap.Refresh()
		p.Refresh()
		if s.again {
			s.schedule()
		}
	})
}

// examine adds to the problems. It runs in the background, so it reads nothing of the painter that can change.
func (p *Painter) examine(found findings, m *gamemap.Map, overlay, origin int) findings {
	found.of = m
	found.seats = m.Seats(p.game.Info())
	found.overlay = overlay
	found.miniature = p.miniature(m.Terrain)
	for _, problem := range found.problems {
		if found.flagged == nil {
			found.flagged = make([]byte, len(m.Terrain.Tiles))
		}
		for _, at := range problem.Tiles {
			if m.Terrain.Contains(at) {
				found.flagged[m.Terrain.Index(at)] = map[bool]byte{true: 1, false: 2}[problem.Warning]
			}
		}
	}
	start := m.Terrain.Centre()
	if starts := m.Starts(p.game.Info()); origin >= 0 && origin < len(starts) && len(starts[origin]) > 0 &&
		m.Terrain.Contains(starts[origin][0]) {
		start = starts[origin][0]
	}
	switch overlay {
	case distanceOverlay:
		found.field = grid.Distances(m.Terrain, p.game.Walkable(), start)
		found.most = slices.Max(found.field)
	case territoryOverlay:
		if m.Seats(p.game.Info()) <= p.game.Info().MaxSeats {
			found.field = tools.Territories(p.game.Info(), m, p.game.Walkable())
		}
	}
	return found
}

// zoomTo shows the tile of a problem, and selects any entity at fault.
func (s *survey) zoomTo(problem int, tile grid.Point) {
	const radius = 9
	p := s.painter
	if p.Hand.Map.Terrain.Contains(tile) {
		p.Board.Frame(p.Hand.MiddleOf(tile), radius+2*(p.Hand.Grain()-1))
	}
	if p.staging != nil && problem < len(s.found.entities) &&
		s.found.entities[problem] < len(p.Hand.Situation.Position.Entities) {
		p.Hand.Chosen = s.found.entities[problem]
		p.ShowPage(EntitiesPage)
	}
}

func (s *survey) listProblems() {
	var rows []fyne.CanvasObject
	for i, problem := range s.found.problems {
		icon, ink := ui.Error, ui.Danger
		if problem.Warning {
			icon, ink = ui.Warning, ui.Caution
		}
		row := ui.Row(6, ui.Glyph(icon, ink), ui.Grow(ui.NewParagraph(problem.Message, ui.Style{Size: -1})))
		if at, found := problem.Focus(s.found.of); found {
			row.Objects = append(row.Objects,
				ui.NewTool(ui.Search, "Zoom to it", func() { s.zoomTo(i, at) }))
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		rows = append(rows, ui.Row(6, ui.Glyph(ui.Check, ui.Good),
			ui.NewLabel("None. It is ready to play.", ui.Style{Ink: ui.Muted, Size: -1})))
	}
	ui.Fill(s.problems, rows...)
}
