package treasure

import (
	"fmt"
	"slices"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
)

// situations implements arena.Situations.
type situations struct{}

// The keys of a position, other than stats.
const (
	keyName      = "name"
	keyCarries   = "carries"
	keyMessages  = "messages"
	keyTreasures = "treasures"
	keyLargest   = "largest"
	keyOrder     = "order"
	keySpawns    = "spawns"
)

type storedMessage struct {
	Text  string `json:"text"`
	Error bool   `json:"error,omitempty"`
}

func statKey(stat int) string { return info.Stats[stat].Name }

func (situations) Form(setup *arena.Setup) *position.Form {
	const largestHoard, mostMessages, longestMessage = 1_000_000, 64, 200
	t, terrain, sorts := newTuning(setup.Settings), setup.Map.Terrain, treasureNames[oldCoins:]
	isSort := func(name string) bool { return slices.Contains(sorts, name) }
	isShort := func(m storedMessage) bool { return len(m.Text) <= longestMessage }
	isSeat := func(seat int) bool { return seat >= 0 && seat < len(setup.Bots) }
	isFloor := func(at [2]int) bool {
		p := grid.Point{X: at[0], Y: at[1]}
		return terrain.Contains(p) && ground[terrain.At(p)]
	}
	return &position.Form{
		Kinds: []position.Kind{
			KindPlayer: {Stands: ground, Most: 1, Fields: []position.Field{
				position.WholeField(statKey(StatHealth), t.health, 1, t.health, "Its health."),
				position.WholeField(statKey(StatCarrying), 0, 0, 1, "1 if it carries a treasure."),
				position.WordField(keyCarries, oldCoins.Name(), sorts, "What it carries, if it is laden.").Hide(),
				position.Facing.Hide(), position.ID,
				{Key: keyName, Type: position.Word, Hidden: true, About: "What others know it as, in a live game."},
				position.ListField(keyMessages, mostMessages, `{"text": "You were attacked"}`, isShort,
					"What it is told of the last tick."),
			}},
			KindStash: {Stands: ground, Layer: 1, Most: 1, Fields: []position.Field{
				position.WholeField(statKey(StatHoard), 0, 0, largestHoard, "How many treasures it holds."),
				position.ID,
				position.WholeField(keyLargest, 1, 1, largestHoard, "The most that it has held.").Hide().WorkedOut(),
				position.ListField(keyTreasures, MaxListed, `"jade idol"`, isSort,
					"The newest of its treasures, oldest first. The rest are old coins."),
			}},
			KindTreasure: {Stands: ground, Layer: 1, Fields: []position.Field{
				position.WordField(keyName, oldCoins.Name(), sorts, "What it is. All are worth the same.").Hide(),
				position.ID,
			}},
		},
		Seat: []position.Field{position.Points, position.Kills, position.Place},
		State: []position.Field{
			position.LastID, position.Random,
			position.ListField(keyOrder, info.MaxSeats, "1", isSeat,
				"The seats, in the order in which they last acted."),
			position.ListField(keySpawns, info.MaxSeats, "[3, 4]", isFloor,
				"Treasure turns up wherever these tiles lead. With none, wherever the stashes lead."),
		},
	}
}

// find returns the index of a seat's entity of some kind, or -1.
func find(p *position.Position, kind, seat int) int {
	return slices.IndexFunc(p.Entities, func(e position.Entity) bool { return e.Kind == kind && e.Seat == seat })
}

func (situations) Check(setup *arena.Setup, p *position.Position) (problems []position.Problem) {
	var flood grid.Flood
	playing := false
	for seat := range setup.Bots {
		player, stash := find(p, KindPlayer, seat), find(p, KindStash, seat)
		playing = playing || player >= 0 || stash >= 0
		if player < 0 {
			continue
		}
		at := p.Entities[player].At
		isUnderfoot := func(e position.Entity) bool { return e.Kind != KindPlayer && e.At == at }
		if stash < 0 && slices.ContainsFunc(p.Entities, isUnderfoot) {
			problems = append(problems, p.EntityProblem(&info, player, "",
				" needs a stash of its own, and there is no room for one where it stands"))
		} else if stash >= 0 && !slices.Contains(flood.Region(setup.Map.Terrain, ground, at), p.Entities[stash].At) {
			problems = append(problems, p.EntityProblem(&info, player, "", " is walled off from its stash"))
		}
	}
	if most := maxOnGround + 2*info.MaxSeats; len(p.Entities) > most {
		problems = append(problems,
			p.EntityProblem(&info, most, "", fmt.Sprintf(" is one too many: the limit is %d", most)))
	} else if !playing {
		problems = append(problems,
			position.Problem{Part: position.InEntities, Index: -1, Message: "there must be a player"})
	}
	return problems
}

func (situations) Resume(setup *arena.Setup, p *position.Position, recorder *event.Recorder) arena.Match {
	m := newMatch(setup, recorder)
	m.played = p.Tick
	p.State.ReadRandom(m.source)
	lastID := p.Number()
	for _, e := range p.Entities {
		m.lastID = e.ID() - 1
		m.restore(&e)
	}
	m.lastID = lastID
	for _, seated := range m.seats {
		if seated == nil {
			continue
		}
		seated.score = recorder.Seat(seated.seat).Points
		m.players = append(m.players, seated)
		if seated.stashID == 0 {
			m.buildStash(seated, seated.at)
		} else if seated.id == 0 {
			m.spawn(seated)
		}
	}
	m.spawns = m.homes()
	if listed := position.Decode[[][2]int](p.State[keySpawns]); len(listed) > 0 {
		m.spawns = nil
		for _, at := range listed {
			m.spawns = append(m.spawns, grid.Point{X: at[0], Y: at[1]})
		}
	}
	m.floors = m.floorsFrom(m.spawns)
	order := position.Decode[[]int](p.State[keyOrder])
	slices.SortStableFunc(m.players, func(a, b *player) int {
		return slices.Index(order, a.seat) - slices.Index(order, b.seat)
	})
	p.PlaceThoseOut(recorder, func(seat int) bool { return m.seats[seat] == nil })
	return m
}

// homes lists the stashes' tiles by seat.
func (m *Match) homes() (tiles []grid.Point) {
	for _, p := range m.seats {
		if p != nil {
			tiles = append(tiles, p.home)
		}
	}
	return tiles
}

func sortCalled(values position.Values, key string) Treasure {
	return Treasure(values.Word(key, treasureNames[:]))
}

func (m *Match) restore(e *position.Entity) {
	if e.Kind == KindTreasure {
		m.lay(sortCalled(e.Values, keyName), e.At)
		return
	}
	if m.seats[e.Seat] == nil {
		m.seats[e.Seat] = &player{seat: e.Seat, name: usualName(e.Seat), largestHoard: 1}
	}
	if p := m.seats[e.Seat]; e.Kind == KindStash {
		m.restoreStash(p, e)
	} else {
		m.restorePlayer(p, e)
	}
}

func (m *Match) restoreStash(p *player, e *position.Entity) {
	p.hoard.Count = e.Values.Whole(statKey(StatHoard))
	names, listed := position.Decode[[]string](e.Values[keyTreasures]), p.hoard.Treasures()
	for i := range listed {
		listed[i] = oldCoins
		if named := i + len(names) - len(listed); named >= 0 {
			listed[i] = Treasure(slices.Index(treasureNames[:], names[named]))
		}
	}
	p.largestHoard = max(e.Values.Whole(keyLargest), p.hoard.Count, 1)
	m.buildStash(p, e.At)
	m.emitStat(event.StatSet, p.stashID, StatHoard, p.hoard.Count)
}

func (m *Match) restorePlayer(p *player, e *position.Entity) {
	if e.Values.Has(keyName) {
		p.name = e.Values.Text(keyName)
	}
	p.health = e.Values.Whole(statKey(StatHealth))
	m.stand(p, e.At, e.Facing())
	if e.Values.Whole(statKey(StatCarrying)) == 1 {
		m.hold(p, sortCalled(e.Values, keyCarries))
	}
	for _, message := range position.Decode[[]storedMessage](e.Values[keyMessages]) {
		p.messages = append(p.messages, Message(message))
	}
}

// own finds the match inside a live one too.
func (m *Match) own() *Match { return m }

func (situations) Capture(played arena.Match, scene *timeline.Scene, p *position.Position) {
	holder, _ := played.(interface{ own() *Match })
	m := holder.own()
	for i, e := range p.Entities {
		switch e.Kind {
		case KindPlayer:
			m.seats[e.Seat].capture(e.Values)
		case KindStash:
			m.seats[e.Seat].captureStash(e.Values)
		case KindTreasure:
			e.Values.SetText(keyName, scene.Entities[i].PublicID)
		}
	}
	p.State.SetWhole(position.LastID.Key, int(m.lastID))
	p.State.SetRandom(m.source)
	order, spawns := []int{}, [][2]int{}
	for _, seated := range m.players {
		order = append(order, seated.seat)
	}
	if !slices.IsSorted(order) {
		p.State[keyOrder] = position.Encode(order)
	}
	for _, at := range m.spawns {
		spawns = append(spawns, [2]int{at.X, at.Y})
	}
	if !slices.Equal(m.floors, m.floorsFrom(m.homes())) {
		p.State[keySpawns] = position.Encode(spawns)
	}
}

func (p *player) capture(values position.Values) {
	if p.inHand != NoTreasure {
		values.SetText(keyCarries, p.inHand.Name())
	}
	if p.name != usualName(p.seat) && p.name != "" {
		values.SetText(keyName, p.name)
	}
	messages := []storedMessage{}
	for _, message := range p.messages {
		messages = append(messages, storedMessage(message))
	}
	values[keyMessages] = position.Encode(messages)
}

func (p *player) captureStash(values position.Values) {
	names := []string{}
	for _, t := range p.hoard.Treasures() {
		if t != oldCoins || len(names) > 0 {
			names = append(names, t.Name())
		}
	}
	values[keyTreasures] = position.Encode(names)
	if p.largestHoard > max(p.hoard.Count, 1) {
		values.SetWhole(keyLargest, p.largestHoard)
	}
}
