package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// A Match is one in which the bot played.
type Match struct {
	// Number counts from 0.
	Number int
	Facts  *Facts
	// Seat is the bot's, and Names those of every seat's player.
	Seat  int
	Names []string
	// Map is nil if it was generated.
	Map     *gamemap.Map
	MapName string
}

// An Explainer sums up one bot's matches.
type Explainer struct {
	info *gameinfo.Info
	bot  string
	// played has a moment for each match, whose Value is the points.
	played  []Moment
	tallies map[tallyKey]*tally
	// measures follows the game's.
	measures []*tally
	charts   map[string]*chartTally
	heat     map[string]*heatTally
	deaths   []Moment
	// fairWins is how many matches it would win if all the bots were equal.
	fairWins float64
	// match is the one being added, and stake what it counts for.
	match  Match
	behind int
	stake  float64
}

type tallyKey struct {
	topic  Topic
	killer string
	label
}

// A tally is a figure on its way.
type tally struct {
	Figure
	own, rivals sums
	// spoilt and rivalsSpoilt sum the shares of facts that have one.
	spoilt, rivalsSpoilt sums
	// shown lists the lost matches in which the bot did worse than its rivals, in a measure.
	shown []Moment
	// example is the moment that shows it best so far, and merit how well.
	example Moment
	merit   float64
}

// sums holds a mean of all the matches, of the lost ones, and of those weighted by their stakes.
type sums struct{ all, lost, weighted mean }

func (s *sums) add(of, among, stake float64) {
	s.all.add(of, among)
	if stake > 0 {
		s.lost.add(of, among)
		s.weighted.add(of*stake, among*stake)
	}
}

// spread makes each mean one of all the matches played, and not only of those in which it arose.
func (s *sums) spread(played sums) {
	s.all.count = played.all.count
	s.lost.count = played.lost.count
	s.weighted.count = played.weighted.count
}

type heatTally struct {
	Heat
	tiles map[grid.Point][]Moment
}

// NewExplainer starts on a bot's matches.
func NewExplainer(info *gameinfo.Info, bot string) *Explainer {
	x := &Explainer{
		info: info, bot: bot, tallies: map[tallyKey]*tally{}, charts: map[string]*chartTally{},
		heat: map[string]*heatTally{},
	}
	for _, m := range info.Measures {
		t := &tally{Figure: Figure{
			Topic: Measures, Name: m.Name, IsShare: m.Among != nil && !m.Mean, moreIsWorse: m.MoreIsWorse,
		}}
		if m.Unspent {
			t.Topic = Unspent
		}
		x.measures = append(x.measures, t)
	}
	return x
}

// Add takes in the next match, and keeps nothing of its memory.
func (x *Explainer) Add(m Match) {
	own := &m.Facts.seats[m.Seat]
	x.match, x.behind = m, 0
	for seat := range m.Facts.seats {
		x.behind = max(x.behind, m.Facts.seats[seat].points-own.points)
	}
	x.played = append(x.played, x.moment(sighting{tick: own.ended}, float64(own.points)))
	x.fairWins += 1 / float64(len(m.Facts.seats))
	x.stake = x.played[len(x.played)-1].stake()
	for i := range own.facts {
		x.addOwn(&own.facts[i])
	}
	x.addRivals()
	x.addMeasures()
	x.addSpots(own.spots)
	for _, c := range own.charts {
		if x.charts[c.name] == nil {
			x.charts[c.name] = &chartTally{Chart: Chart{Figure: Figure{Topic: Charts, Name: c.name}}}
		}
		x.charts[c.name].add(c, x.moment(c.sighting, c.mean))
	}
}

func (x *Explainer) moment(seen sighting, value float64) Moment {
	return Moment{
		Match: x.match.Number, Tick: seen.tick, Seat: x.match.Seat, Entity: seen.entity, Value: value, Behind: x.behind,
		Lost: x.match.Facts.seats[x.match.Seat].place > 1,
	}
}

func (x *Explainer) tally(key tallyKey) *tally {
	t := x.tallies[key]
	if t == nil {
		isBad := key.topic != Dealt && key.topic != Maps && key.topic != Rivals
		t = &tally{Figure: Figure{Topic: key.topic, Name: key.name, Killer: key.killer, moreIsWorse: isBad}}
		x.tallies[key] = t
	}
	return t
}

func (x *Explainer) addOwn(f *fact) {
	key := tallyKey{topic: f.topic, label: f.label()}
	if f.topic == Deaths {
		x.count(tallyKey{topic: Causes, label: key.label}, f)
		if f.rival != Nobody {
			key.killer = x.match.Names[f.rival]
			x.count(tallyKey{topic: Killers, label: label{name: key.killer}}, f)
		}
	}
	x.count(key, f)
}

func (x *Explainer) count(key tallyKey, f *fact) {
	t, moment := x.tally(key), x.moment(f.sighting, float64(f.count))
	moment.Place = f.place
	t.Count += f.count
	t.own.add(moment.Value, 0, x.stake)
	t.spoilt.add(float64(f.share)/whole, 0, x.stake)
	t.Moments = addMoment(t.Moments, moment)
	if t.consider(moment, float64(cmp.Or(f.share, f.count))) && f.topic.hasPlace() {
		t.Name, t.Place = f.name, f.place
	}
}

// addMoment joins a moment to the last, if they are of one match.
func addMoment(moments []Moment, moment Moment) []Moment {
	if len(moments) == 0 || moments[len(moments)-1].Match != moment.Match {
		return append(moments, moment)
	}
	moments[len(moments)-1].Value += moment.Value
	return moments
}

// consider makes a moment the example, if it shows the figure better than any before it.
func (t *tally) consider(moment Moment, strength float64) (isBest bool) {
	merit := (strength + 1e-6) * (moment.stake() + 1e-3)
	if merit <= t.merit {
		return false
	}
	t.example, t.merit = moment, merit
	return true
}

func (x *Explainer) addRivals() {
	seats, own := x.match.Facts.seats, x.played[len(x.played)-1]
	part := 1 / float64(max(len(seats)-1, 1))
	onMap := x.tally(tallyKey{topic: Maps, label: label{name: x.match.MapName}})
	onMap.meet(own)
	for seat := range seats {
		if seat == x.match.Seat {
			continue
		}
		points := float64(seats[seat].points)
		onMap.rivals.add(points, 1, x.stake)
		met, rival := own, x.tally(tallyKey{topic: Rivals, label: label{name: x.match.Names[seat]}})
		met.Behind = max(int(points-own.Value), 0)
		met.Lost = met.Behind > 0
		rival.meet(met)
		rival.rivals.add(points, 1, x.stake)
		for i := range seats[seat].facts {
			f := &seats[seat].facts[i]
			key := tallyKey{topic: f.topic, label: label{name: f.name}}
			switch f.topic {
			case Faults, Errors, Endings:
				continue
			case Deaths:
				key.topic = Causes
			default:
			}
			t := x.tally(key)
			t.rivals.add(part*float64(f.count), 0, x.stake)
			t.rivalsSpoilt.add(part*float64(f.share)/whole, 0, x.stake)
		}
	}
}

// meet adds a match's points to the tally of a map or a rival.
func (t *tally) meet(played Moment) {
	t.Moments = append(t.Moments, played)
	t.own.add(played.Value, 1, played.stake())
	if played.Lost {
		t.Count++
	}
	t.consider(played, 1)
}

func (x *Explainer) addMeasures() {
	for i, t := range x.measures {
		var own, rivals mean
		for seat := range x.match.Facts.seats {
			m, into := x.match.Facts.seats[seat].measures[i], &rivals
			if x.info.Measures[i].Among == nil {
				m.among = 1
			}
			if seat == x.match.Seat {
				into = &own
			}
			into.add(float64(m.of), float64(m.among))
		}
		t.own.add(own.sum, own.count, x.stake)
		t.rivals.add(rivals.sum, rivals.count, x.stake)
		if own.count == 0 {
			continue
		}
		facts := &x.match.Facts.seats[x.match.Seat]
		seen := facts.measures[i].sighting
		if seen.tick == 0 && (own.sum == 0 || !t.moreIsWorse) { // a lack has no moment, but shows in how things ended
			seen = sighting{tick: facts.ended}
		}
		moment := x.moment(seen, own.value())
		t.Count += int(own.sum)
		t.Moments = append(t.Moments, moment)
		if gap := t.worseBy(own.value(), rivals.value()); gap > 0 && moment.Lost {
			t.shown = append(t.shown, moment)
			t.consider(moment, gap)
		}
	}
}

// worseBy is negative if the first value is the better.
func (f *Figure) worseBy(value, other float64) float64 {
	if f.moreIsWorse {
		return value - other
	}
	return other - value
}

func (x *Explainer) addSpots(spots []spot) {
	m := x.match
	for _, s := range spots {
		if m.Map != nil && !m.Map.Terrain.Contains(s.tile) { // only a damaged file says so
			continue
		}
		if x.heat[m.MapName] == nil {
			x.heat[m.MapName] = &heatTally{Heat{Name: m.MapName, Map: m.Map}, map[grid.Point][]Moment{}}
		}
		heat, moment := x.heat[m.MapName], x.moment(s.sighting, 1)
		heat.Width = max(heat.Width, m.Facts.width)
		heat.Height = max(heat.Height, m.Facts.height)
		heat.tiles[s.tile] = append(heat.tiles[s.tile], moment)
		x.deaths = append(x.deaths, moment)
	}
}

// Report sums up the matches, once all have been added.
func (x *Explainer) Report() *Report {
	var played sums
	var behind mean
	for _, m := range x.played {
		played.add(m.Value, 1, m.stake())
		behind.add(float64(m.Behind), 1)
	}
	r := &Report{
		Bot: x.bot, Matches: len(x.played), Lost: int(played.lost.count), Points: played.all.value(),
		Behind: behind.value(),
	}
	tallies := x.finishTallies(played)
	for _, table := range x.tables() {
		for _, t := range tallies {
			if t.Topic == table.Topic {
				table.Figures = append(table.Figures, t.Figure)
			}
		}
		if table.Topic == Times {
			table.Figures = x.times()
		}
		if len(table.Figures) > 0 {
			r.Tables = append(r.Tables, table)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(x.heat)) {
		r.Heat = append(r.Heat, x.heat[name].finish())
	}
	for _, name := range slices.Sorted(maps.Keys(x.charts)) {
		r.Charts = append(r.Charts, x.charts[name].finish())
	}
	r.Findings = x.find(r, tallies)
	return r
}

// finishTallies returns those that the bot had a part in, in order.
func (x *Explainer) finishTallies(played sums) (tallies []*tally) {
	for _, t := range x.tallies {
		tallies = append(tallies, t)
		if t.Topic != Maps && t.Topic != Rivals {
			for _, s := range []*sums{&t.own, &t.rivals, &t.spoilt, &t.rivalsSpoilt} {
				s.spread(played)
			}
		}
	}
	slices.SortFunc(tallies, func(a, b *tally) int {
		return cmp.Or(cmp.Compare(a.Topic, b.Topic), cmp.Compare(b.Count, a.Count), cmp.Compare(a.Label(), b.Label()))
	})
	tallies = slices.DeleteFunc(append(tallies, x.measures...), func(t *tally) bool { return len(t.Moments) == 0 })
	for _, t := range tallies {
		t.Value = t.own.all.value()
		t.Rivals = t.rivals.all.value()
	}
	return tallies
}

func (x *Explainer) tables() []Table {
	const each = "a match"
	whom := "it"
	if x.info.Crew != "" {
		whom = "its " + x.info.Crew
	}
	return []Table{
		{Topic: Errors, Title: "Errors", Counts: "errors", Unit: each},
		{Topic: Faults, Title: "Faults", Counts: "faults", Unit: each},
		{Topic: Impossible, Title: "Impossible orders", Counts: "orders", Unit: each, Compares: true},
		{Topic: Endings, Title: "How its rivals won", Counts: "losses"},
		{Topic: Causes, Title: "What killed " + whom, Counts: "deaths", Unit: each, Compares: true},
		{Topic: Killers, Title: "Who killed " + whom, Counts: "deaths", Unit: each},
		{Topic: Deaths, Title: "Deaths by cause and killer", Counts: "deaths", Unit: each},
		{Topic: Times, Title: "When the deaths came", Counts: "deaths", Unit: each},
		{Topic: Taken, Title: "Damage taken", Counts: "damage", Unit: each, Compares: true},
		{Topic: Dealt, Title: "Damage dealt", Counts: "damage", Unit: each, Compares: true},
		{Topic: Losses, Title: "What killed its minions", Counts: "deaths", Unit: each, Compares: true},
		{Topic: Unspent, Title: "Left unspent", Unit: "its own", Compares: true},
		{Topic: Measures, Title: "Measures of " + x.info.Title, Unit: "its own", Compares: true},
		{Topic: Maps, Title: "Points by map", Counts: "lost", Unit: "points", Compares: true},
		{Topic: Rivals, Title: "Points by rival", Counts: "behind", Unit: "points", Compares: true},
	}
}

// times sorts the deaths into spans of a round number of ticks.
func (x *Explainer) times() []Figure {
	if len(x.deaths) == 0 {
		return nil
	}
	const mostSpans = 12
	last, span := slices.MaxFunc(x.deaths, func(a, b Moment) int { return a.Tick - b.Tick }).Tick, 5
	for step := 0; last/span >= mostSpans; step++ {
		span = span * [...]int{4, 4, 5}[step%3] / 2 // 5, 10, 20, 50, 100…
	}
	figures := make([]Figure, last/span+1)
	for _, death := range x.deaths {
		f := &figures[death.Tick/span]
		f.Count++
		f.Moments = addMoment(f.Moments, death)
	}
	for i := range figures {
		f := &figures[i]
		f.Topic = Times
		f.Name = fmt.Sprintf("ticks %d-%d", i*span, (i+1)*span-1)
		f.Value = float64(f.Count) / float64(len(x.played))
	}
	return figures
}

func (h *heatTally) finish() Heat {
	for at, moments := range h.tiles {
		h.Tiles = append(h.Tiles, HotTile{at, moments})
	}
	slices.SortFunc(h.Tiles, func(a, b HotTile) int {
		return cmp.Or(len(b.Moments)-len(a.Moments), a.At.Y-b.At.Y, a.At.X-b.At.X)
	})
	return h.Heat
}
