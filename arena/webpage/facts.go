package webpage

import (
	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
	"grimoire/arena/webpage/reel"
	"grimoire/assets/wording"
)

// facts are what a page says of a match, as against what it draws. web/facts.js reads them.
type facts struct {
	From int `json:"from"`
	To   int `json:"to"`
	// Over says that the match ends at To, and Hosted that it never did.
	Over   bool `json:"over"`
	Hosted bool `json:"hosted"`
	Pace   int  `json:"pace"`
	// Points is what the points are called, if the timeline is to chart them first.
	Points   string     `json:"points"`
	Stats    []statFact `json:"stats"`
	Tallies  []string   `json:"tallies"`
	Seats    []*seat    `json:"seats"`
	Entities []*entity  `json:"entities"`
	Story    []line     `json:"story"`
	// Untold counts the events that Story has no room for.
	Untold int     `json:"untold"`
	Charts []chart `json:"charts"`
	// Words are what the series of names stand for. The first is empty.
	Words []string `json:"words"`

	words map[string]int
	byID  map[event.ID]*entity
}

type statFact struct {
	Name   string `json:"name"`
	Bar    bool   `json:"bar"`
	IsSeat bool   `json:"isSeat"`
}

type gauge struct {
	Value reel.Series `json:"value"`
	Limit reel.Series `json:"limit"`
}

func (g *gauge) set(tick, value, limit int) {
	g.Value.Set(tick, value)
	g.Limit.Set(tick, limit)
}

type seat struct {
	livery
	// Name is empty while a guest's seat is free.
	Name    reel.Series `json:"name"`
	Place   reel.Series `json:"place"`
	Points  reel.Series `json:"points"`
	Kills   reel.Series `json:"kills"`
	Errors  reel.Series `json:"errors"`
	Faults  reel.Series `json:"faults"`
	Life    reel.Series `json:"life"`
	Leader  reel.Series `json:"leader"`
	Tallies []gauge     `json:"tallies"`
}

type entity struct {
	ID   event.ID `json:"id"`
	Name string   `json:"name"`
	Kind string   `json:"kind"`
	// Seat is whose colour it has, even if it is Neutral.
	Seat     int    `json:"seat"`
	Neutral  bool   `json:"neutral"`
	Program  string `json:"program"`
	Portrait int    `json:"portrait"`
	// It is on the board as each tick from From to To begins.
	From int `json:"from"`
	To   int `json:"to"`
	// Body is the area of its squares, from the corner of its own.
	Body   reel.Box    `json:"body"`
	X      reel.Series `json:"x"`
	Y      reel.Series `json:"y"`
	Ground reel.Series `json:"ground"`
	Stats  []gauge     `json:"stats"`
}

// A gatherer fills in the facts of a film.
type gatherer struct {
	*facts
	film    reel.Film
	info    *gameinfo.Info
	setup   *arena.Setup
	gallery *reel.Gallery
	// stats has the index in Info.Stats of each that is shown.
	stats []int
}

func gatherFacts(setup *arena.Setup, film reel.Film, gallery *reel.Gallery) *facts {
	t := film.Timeline
	g := gatherer{film: film, info: t.Info, setup: setup, gallery: gallery, facts: &facts{
		From: film.From, To: film.To, Over: film.To == t.Ticks() && !setup.Hosted, Hosted: setup.Hosted,
		Pace: t.Info.TicksPerSecond(), Points: t.Info.Charts, Stats: []statFact{}, Tallies: []string{},
		Entities: []*entity{}, Words: []string{""}, words: map[string]int{"": 0}, byID: map[event.ID]*entity{},
	}}
	for i, stat := range t.Info.Stats {
		if !stat.Internal {
			g.stats = append(g.stats, i)
			g.Stats = append(g.Stats, statFact{stat.Name, stat.Bar, stat.Seat})
		}
	}
	for _, tally := range t.Info.Tallies {
		g.Tallies = append(g.Tallies, tally.Name)
	}
	for number := range setup.Bots {
		g.Seats = append(g.Seats, &seat{livery: liveryOf(number), Tallies: make([]gauge, len(g.Tallies))})
	}
	playhead, firstNames := t.Playhead(), setup.SeatNames()
	for tick := film.From; tick <= film.To; tick++ {
		scene, names := playhead.Seek(float64(tick)).Scene, t.NamesAt(tick, firstNames)
		g.noteSeats(scene, names)
		for i := range scene.Entities {
			g.noteEntity(scene, &scene.Entities[i], names)
		}
	}
	g.Story, g.Untold = storyOf(film, firstNames)
	g.Charts = chartsOf(film)
	return g.facts
}

func (f *facts) word(text string) int {
	if _, found := f.words[text]; !found {
		f.words[text] = len(f.Words)
		f.Words = append(f.Words, text)
	}
	return f.words[text]
}

func (g *gatherer) noteSeats(scene *timeline.Scene, names []string) {
	t, tick := g.film.Timeline, scene.Tick
	for number, state := range scene.Seats {
		s, name, leader := g.Seats[number], "", 0
		if _, present := t.Guest(number, tick); present || number < g.setup.BotSeats() {
			name = wording.Clip(names[number], longestName)
		}
		if e := scene.Leader(g.info, number); e != nil {
			leader = int(e.ID)
		}
		s.Name.Set(tick, g.word(name))
		s.Leader.Set(tick, leader)
		s.Place.Set(tick, state.Place)
		s.Points.Set(tick, state.Points)
		s.Kills.Set(tick, state.Kills)
		s.Errors.Set(tick, state.Errors)
		s.Faults.Set(tick, state.Faults)
		s.Life.Set(tick, int(t.Life[number][tick]))
		for i := range s.Tallies {
			s.Tallies[i].set(tick, state.Tallies[i].Value, state.Tallies[i].Limit)
		}
	}
}

// longestName is in bytes.
const longestName = 200

func (g *gatherer) noteEntity(scene *timeline.Scene, e *timeline.Entity, names []string) {
	known, tick := g.byID[e.ID], scene.Tick
	if known == nil {
		kind := g.info.Kinds[e.Kind]
		known = &entity{
			ID: e.ID, Name: wording.Clip(g.film.Timeline.Name(e.ID, names), longestName), Kind: kind.Name,
			Seat: e.Seat, Neutral: kind.Neutral, Program: wording.Clip(e.Program, longestName), From: tick,
			Portrait: g.gallery.Portrait(g.film.Art, e.Kind, render.SeatColor(e.Seat)),
			Body:     reel.BoxOf(e.Extent(paint.Round(0.5))), Stats: make([]gauge, len(g.stats)),
		}
		g.byID[e.ID] = known
		g.Entities = append(g.Entities, known)
	}
	tile, _ := g.info.Tile(scene.Terrain.At(scene.TileOf(e.At)))
	known.To = tick
	known.X.Set(tick, e.At.X)
	known.Y.Set(tick, e.At.Y)
	known.Ground.Set(tick, g.word(tile.Name))
	for i, stat := range g.stats {
		known.Stats[i].set(tick, int(e.Stats[stat]), int(e.Limits[stat]))
	}
}
