package mapeditor

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/render"
	"grimoire/arena/situation"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
	"grimoire/mapeditor/tools"
)

// A Library is the files that a situation can draw on.
type Library struct {
	// Folder is where the situation's file lies now.
	Folder func() string
	// Bots lists those on offer, as the situation would name them.
	Bots func() []string
	// MySeat says which of the seats' bots is the user's own, or returns -1.
	MySeat func([]botcode.Bot) int
	// Programs lists those that a bot's minions could run.
	Programs func(botcode.Bot) []string
	// Grounds is a menu of terrains, each of which is passed to use.
	Grounds func(use func(*grid.Grid)) []*fyne.MenuItem
}

// staging is the side panel of a situation.
type staging struct {
	painter  *Painter
	entities *EntityControls
	seats    *seatsPage
	// settings has a form for each group.
	settings []*form
	// selected shows while an entity is, and hint otherwise.
	selected, hint fyne.CanvasObject
	portrait       *ui.Sketch
	placed         *ui.List
	problems       *container.Scroll
	// seated is the bots that the painter's colours were found for.
	seated []string
}

// openBot returns nobody for a bot that cannot be read, since that is among the situation's problems.
func (l Library) openBot(game arena.Game, name string) botcode.Bot {
	bot, _, err := situation.OpenBot(game, l.Folder(), name)
	if err != nil {
		return botcode.Nobody("")
	}
	return bot
}

// NewSituation returns a painter of a situation.
func NewSituation(from *situation.Situation, host Host) *Painter {
	open := func(name string) botcode.Bot { return host.Library.openBot(from.Game, name) }
	p := newPainter(from.Game, tools.NewSituation(from, open), host)
	s := &staging{painter: p, seats: newSeatsPage(p)}
	p.staging = s
	s.entities = NewEntityControls(p.Hand, EntityHost{Do: p.Do, Refuse: host.Refuse, Programs: func(seat int) []string {
		if bots := p.Hand.Situation.Bots; seat >= 0 && seat < len(bots) {
			return host.Library.Programs(open(bots[seat]))
		}
		return nil
	}})
	p.Hand.Marker = usualKind(from.Game, p.Hand.Form())
	p.Hand.UsualProgram = s.entities.programNamedAfter
	var ground *ui.Button
	ground = ui.NewButton(ui.Map, "Take a map's ground", ui.Solid, func() {
		ui.ShowMenu(ground, host.Library.Grounds(func(terrain *grid.Grid) {
			p.set(func(h *tools.Hand) { h.SetGround(terrain) })
		})...)
	}).WithTip("Replace the terrain. The entities stay, as near as they can.")
	p.page = EntitiesPage
	p.sidePages = []sidePage{
		{EntitiesPage, "Entities", s.entitiesPage()}, {SeatsPage, "Seats", s.seats.content},
		{SettingsPage, "Settings", s.settingsPage()}, {MapPage, "Map", scrolled(p.minimap, ground, p.survey.content)},
	}
	s.problems = container.NewVScroll(ui.Pad(10, 0, p.survey.problems))
	p.Side = ui.Column(0, p.pages, ui.Rule(), ui.Grow(p.pageHolder), ui.Rule(), ui.Heading("PROBLEMS"), s.problems)
	p.refresh()
	return p
}

// usualKind is one that a seat can have many of, so that a first click adds no seat.
func usualKind(game arena.Game, form *position.Form) int {
	if minions := game.Abilities().Minions; minions != nil {
		return minions.UsualKind()
	}
	return max(slices.IndexFunc(form.Kinds, func(kind position.Kind) bool { return kind.Most != 1 }), 0)
}

// Recheck looks at a situation again, after its bots' files have changed.
func (p *Painter) Recheck() {
	p.Hand.ForgetForm()
	p.survey.schedule()
}

// Recolour hears that the user's own bot may be another.
func (p *Painter) Recolour() {
	p.staging.seated = nil
	p.refresh()
}

func (s *staging) findColours() {
	p := s.painter
	if slices.Equal(s.seated, p.Hand.Situation.Bots) {
		return
	}
	s.seated = slices.Clone(p.Hand.Situation.Bots)
	var bots []botcode.Bot
	for _, name := range s.seated {
		bots = append(bots, p.host.Library.openBot(p.game, name))
	}
	p.seatColours = render.ColoursFor(p.host.Library.MySeat(bots))
	p.Board.SetColours(p.seatColours)
	s.entities.setColours(p.seatColours)
	s.seats.built = nil
}

func (s *staging) entitiesPage() fyne.CanvasObject {
	p := s.painter
	s.portrait = ui.NewSketch(0, 3.2, s.drawPortrait)
	remove := ui.NewTool(ui.Close, "Remove it (Delete)", func() {
		p.set(func(h *tools.Hand) { h.RemoveEntity(h.Chosen) })
	})
	s.selected = ui.Column(5, ui.Row(0, ui.Grow(s.portrait), remove), s.entities.Form)
	hint := ui.NewParagraph(
		"Choose one above, and click the board to place it. Click one that is there to set it up, "+
			"drag to move it, and right-click to remove it.", ui.Style{Ink: ui.Muted, Size: -1})
	s.placed = ui.NewList(func() int { return len(p.Hand.Situation.Position.Entities) }, s.drawPlaced)
	s.placed.RowHeight = 2.1
	s.placed.OnActivate = func(row int, _ float32) { p.set(func(h *tools.Hand) { h.Chosen = row }) }
	s.hint = ui.Column(7, hint, ui.NewLabel("ON THE BOARD", ui.Caption), ui.AtLeast(0, 22, s.placed))
	return scrolled(ui.Row(8, ui.NewLabel("PLACE FOR", ui.Caption), ui.Grow(s.entities.Seat)), s.entities.Kinds,
		ui.Pad(0, 2, ui.Rule()), s.selected, s.hint)
}

func (s *staging) drawPlaced(row int, cells *ui.Cells) {
	h := s.painter.Hand
	e := &h.Situation.Position.Entities[row]
	cells.AddImage(s.spriteOf(e))
	cells.WriteRight(fmt.Sprintf("%d, %d", e.At.X, e.At.Y), ui.Style{Ink: ui.Muted, Size: -1})
	cells.Write(entityName(h.Info, e), ui.Style{})
}

func (s *staging) spriteOf(e *position.Entity) image.Image {
	return s.entities.sprite(e.Kind, min(max(e.Seat, 0), s.painter.Hand.Info.MaxSeats-1))
}

func (s *staging) drawPortrait(d *ui.Drawing, size fyne.Size) {
	p, e := s.painter, s.painter.Hand.ChosenEntity()
	if e == nil {
		return
	}
	cells := ui.NewCells(d, ui.Whole(size))
	cells.AddImage(s.spriteOf(e))
	where := "off the map"
	if p.scene.Holds(e.At) {
		where = board.Describe(p.game.Info(), p.scene, e.At)
	}
	half := cells.Box
	half.Height /= 2
	d.Text(half, entityName(p.Hand.Info, e), ui.Style{Bold: true, Size: 1})
	half.Y += half.Height - 2
	d.Text(half, where, ui.Style{Ink: ui.Muted, Size: -1})
}

func (s *staging) settingsPage() fyne.CanvasObject {
	p := s.painter
	var rows []fyne.CanvasObject
	var f *form
	group := ""
	for _, setting := range p.game.Settings() {
		if f == nil || setting.Group != group {
			group = setting.Group
			f = newForm(16, 11.4, p.host.Refuse)
			s.settings = append(s.settings, f)
			rows = append(rows, ui.NewLine(group, ui.Style{Ink: ui.Gold, Bold: true, Size: -1}), f.content)
		}
		field := position.WholeField(setting.Label, setting.Default, setting.Min, setting.Max,
			setting.Name+": "+setting.Doc)
		f.addField(field, 0, binding{
			get: func() string {
				if value, isSet := p.Hand.Situation.Settings[setting.Name]; isSet {
					return strconv.Itoa(value)
				}
				return ""
			},
			set: func(json string) {
				p.amend("setting "+setting.Name, func(to *situation.Situation) {
					delete(to.Settings, setting.Name)
					if value, isSet := position.ParseWhole(json); isSet {
						to.Settings[setting.Name] = value
					}
				})
			},
		}, nil)
	}
	return scrolled(rows...)
}

func (p *Painter) amend(topic string, change func(*situation.Situation)) {
	p.set(func(h *tools.Hand) { h.Amend(topic, change) })
}

func (s *staging) refresh() {
	p := s.painter
	s.findColours()
	p.Board.SetSelected(event.ID(p.Hand.Chosen + 1))
	s.entities.Refresh()
	ui.SetVisible(s.selected, p.Hand.Chosen >= 0)
	ui.SetVisible(s.hint, p.Hand.Chosen < 0)
	s.portrait.Refresh()
	s.placed.Refresh()
	s.seats.refresh()
	for _, group := range s.settings {
		group.refresh()
	}
	height := 2.2 * ui.Em()
	if len(p.Problems()) > 0 {
		height = 7 * ui.Em()
	}
	s.problems.SetMinSize(fyne.NewSize(0, height))
}

// describe says what is at a position, or what a click there would place.
func (s *staging) describe(at grid.Point) []string {
	h := s.painter.Hand
	if index := h.EntityAt(at); index >= 0 {
		return []string{entityName(h.Info, &h.Situation.Position.Entities[index]), "right-click removes it"}
	}
	if seat := h.SeatToPlace(); seat >= 0 && h.Tool == tools.Mark {
		return []string{"a click places " + entityName(h.Info, &position.Entity{Kind: h.Marker, Seat: seat})}
	}
	return nil
}

var seatNumber = regexp.MustCompile(`\bseat \d+`)

// asOnTheBoard counts a message's seats from 1. The file counts them from 0.
func asOnTheBoard(message string) string {
	return seatNumber.ReplaceAllStringFunc(message, func(words string) string {
		seat, _ := strconv.Atoi(words[len("seat "):])
		return fmt.Sprint("seat ", seat+1)
	})
}

// checker returns a function that finds the problems of the situation as it is now, on any goroutine.
func (s *staging) checker() func() findings {
	h := s.painter.Hand
	snapshot, folder, grain := h.Snapshot(), s.painter.host.Library.Folder(), h.Grain()
	return func() (found findings) {
		opened, problems := snapshot.Open(folder)
		playable := true
		for _, problem := range problems {
			shown := gamemap.Problem{Message: asOnTheBoard(problem.Message), Spawn: -1, Warning: problem.Warning}
			entity := -1
			if problem.Part == position.InEntities && problem.Index >= 0 {
				entity = problem.Index
				at := snapshot.Position.Entities[entity].At
				shown.Tiles = []grid.Point{{X: at.X / grain, Y: at.Y / grain}}
			}
			found.problems = append(found.problems, shown)
			found.entities = append(found.entities, entity)
			playable = playable && problem.Warning
		}
		if playable {
			found.position = snapshot.Position
			found.opening, _ = situation.Opening(snapshot.Game, &opened.Setup) // it is only for looks
		}
		return found
	}
}
