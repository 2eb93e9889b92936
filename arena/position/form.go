package position

import (
	"fmt"
	"maps"
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
)

// A Form says what a game's positions may hold, under some settings.
type Form struct {
	// Kinds follows Info.Kinds.
	Kinds       []Kind
	Seat, State []Field
}

// A Kind says how one kind of entity is placed, and what can be set on it.
type Kind struct {
	Fields []Field
	// Stands is the tiles that it may be on.
	Stands *grid.TileSet
	// Layer tells which entities may share a tile: those of different layers.
	Layer int
	// Most is how many of them one seat may have, or 0 for any number.
	Most int
}

// A Part is one of the lists of a situation's file.
type Part string

// The parts that a problem may lie in.
const (
	InEntities Part = "entities"
	InSeats    Part = "seats"
	InState    Part = "state"
	InBots     Part = "bots"
	InTick     Part = "tick"
)

// A Problem is something wrong with a position.
type Problem struct {
	Part Part
	// Index is that of the entity, seat or bot at fault, or -1. Key is the field at fault, if it is just one.
	Index   int
	Key     string
	Message string
	// Warning marks a problem that does not stop a match.
	Warning bool
}

// EntityProblem words a problem with an entity, given the rest of a sentence that starts with it.
func (p *Position) EntityProblem(info *gameinfo.Info, index int, key, rest string) Problem {
	e := p.Entities[index]
	message := fmt.Sprintf("the %s at (%d, %d)%s", info.Kinds[e.Kind].Name, e.At.X, e.At.Y, rest)
	return Problem{Part: InEntities, Index: index, Key: key, Message: message}
}

// MaxProblems is about how many problems are worth finding.
const MaxProblems = 20

// Check finds the problems that the form itself shows. A game may find more in a position that has none of these.
func (f *Form) Check(info *gameinfo.Info, terrain *grid.Grid, seats int, p *Position) (problems []Problem) {
	if len(p.Entities) > timeline.MaxEntities {
		message := fmt.Sprintf("a situation may have at most %d entities", timeline.MaxEntities)
		return []Problem{{Part: InEntities, Index: -1, Message: message}}
	}
	c := entityChecker{
		form: f, info: info, board: timeline.Scene{Terrain: terrain, Grain: info.Grain}, seats: seats,
		holders: map[spot]int{}, counts: map[[2]int]int{}, numbers: map[number]bool{},
	}
	for i := 0; i < len(p.Entities) && len(problems) < MaxProblems; i++ {
		if key, rest := c.check(&p.Entities[i]); rest != "" {
			problems = append(problems, p.EntityProblem(info, i, key, rest))
		}
	}
	for seat, values := range p.Seats {
		if seat >= seats {
			message := fmt.Sprintf(`"seats" has %d elements, but "bots" has %d`, len(p.Seats), seats)
			return append(problems, Problem{Part: InSeats, Index: seat, Message: message})
		} else if key, err := checkValues(f.Seat, seat, values); err != nil {
			message := fmt.Sprintf("seat %d: %v", seat, err)
			problems = append(problems, Problem{Part: InSeats, Index: seat, Key: key, Message: message})
		}
	}
	if key, err := checkValues(f.State, 0, p.State); err != nil {
		problems = append(problems, Problem{Part: InState, Index: -1, Key: key, Message: `in "state": ` + err.Error()})
	}
	return problems
}

type spot struct {
	at    grid.Point
	layer int
}

// A number is one that only one entity may have.
type number struct {
	key         string
	seat, value int
}

// An entityChecker checks each entity against those before it.
type entityChecker struct {
	form  *Form
	info  *gameinfo.Info
	board timeline.Scene
	seats int
	// holders gives the kind on each spot, and counts how many there are of each kind and seat.
	holders map[spot]int
	counts  map[[2]int]int
	numbers map[number]bool
}

// check returns the key at fault and the rest of a sentence about the entity, or nothing.
func (c *entityChecker) check(e *Entity) (key, rest string) {
	kind, terrain := c.form.Kinds[e.Kind], c.board.Terrain
	if e.Seat < 0 || e.Seat >= c.seats {
		return "seat", fmt.Sprintf(` has seat %d, but "bots" has only seats 0 to %d`, e.Seat, c.seats-1)
	}
	if !c.board.Holds(e.At) {
		width, height := c.board.Size()
		return "", fmt.Sprintf(" is off the grid, where x runs from 0 to %d and y from 0 to %d", width-1, height-1)
	}
	if symbol := terrain.At(c.board.TileOf(e.At)); !kind.Stands[symbol] {
		tile, _ := c.info.Tile(symbol)
		return "", fmt.Sprintf(" cannot be on that tile, which is %s (%c)", tile.Name, symbol)
	}
	if other, taken := c.holders[spot{e.At, kind.Layer}]; taken {
		return "", " is on the same tile as an earlier " + c.info.Kinds[other].Name
	}
	c.holders[spot{e.At, kind.Layer}] = e.Kind
	c.counts[[2]int{e.Kind, e.Seat}]++
	if kind.Most > 0 && c.counts[[2]int{e.Kind, e.Seat}] > kind.Most {
		return "", fmt.Sprintf(" is one too many: a seat may have only %d", kind.Most)
	}
	if key, err := checkValues(kind.Fields, e.Seat, e.Values); err != nil {
		return key, ": " + err.Error()
	}
	for _, field := range kind.Fields {
		if !field.unique || !e.Values.Has(field.Key) {
			continue
		}
		n := number{field.Key, e.Seat, e.Values.Whole(field.Key)}
		if field.Key == ID.Key {
			n.seat = -1 // ids run through the whole match
		}
		if c.numbers[n] {
			return field.Key, fmt.Sprintf(" has %s %d, as an earlier entity does", field.Key, n.value)
		}
		c.numbers[n] = true
	}
	return "", ""
}

func checkValues(fields []Field, seat int, values Values) (string, error) {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		field, known := Find(fields, key)
		if !known {
			return key, unknownKey(fields, key)
		} else if err := field.Check(seat, values[key]); err != nil {
			return key, err
		}
	}
	return "", nil
}

// Find returns the field that has a key.
func Find(fields []Field, key string) (Field, bool) {
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Key == key }); i >= 0 {
		return fields[i], true
	}
	return Field{}, false
}

func unknownKey(fields []Field, key string) error {
	var keys []string
	for _, field := range fields {
		keys = append(keys, field.Key)
	}
	hint := wording.DidYouMean(key, keys)
	if hint == "" && len(keys) > 0 {
		hint = "; it may have " + wording.List(keys, "and")
	}
	return fmt.Errorf("unknown key %q%s", wording.Clip(key, 40), hint)
}

// each visits every set of values in a position, with its fields.
func (f *Form) each(p *Position, visit func([]Field, Values)) {
	for _, e := range p.Entities {
		visit(f.Kinds[e.Kind].Fields, e.Values)
	}
	for _, seat := range p.Seats {
		visit(f.Seat, seat)
	}
	visit(f.State, p.State)
}

// Filled returns a copy of a position in which there are values for so many seats, and every default is set.
func (f *Form) Filled(p *Position, seats int) *Position {
	p = p.Clone()
	for len(p.Seats) < seats {
		p.Seats = append(p.Seats, Values{})
	}
	f.each(p, func(fields []Field, values Values) {
		for _, field := range fields {
			if !values.Has(field.Key) && field.Default != "" {
				values[field.Key] = field.Default
			}
		}
	})
	return p
}

// Tidied returns a copy of a position without what goes without saying.
func (f *Form) Tidied(p *Position) *Position {
	p = p.Clone()
	p.dropPlainIDs()
	f.each(p, func(fields []Field, values Values) {
		for _, field := range fields {
			if values[field.Key] == field.Default {
				delete(values, field.Key)
			}
		}
	})
	for len(p.Seats) > 0 && len(p.Seats[len(p.Seats)-1]) == 0 {
		p.Seats = p.Seats[:len(p.Seats)-1]
	}
	return p
}

// dropPlainIDs leaves out the ids if they count up from 1, and the last id if it is that of an entity.
func (p *Position) dropPlainIDs() {
	last := event.ID(p.State.Whole(LastID.Key))
	if slices.ContainsFunc(p.Entities, func(e Entity) bool { return e.ID() >= last }) {
		delete(p.State, LastID.Key)
		dropIfCounting(p.Entities, ID.Key)
	}
}
