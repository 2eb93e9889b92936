// Package position describes a match as some tick begins, so that it can be played from there.
//
// A [Position] is plain data: entities, and [Values] by key for each entity, each seat and the whole match.
// Its terrain, settings, seed and bots are those of the arena.Setup that holds it.
//
// Each game says in a [Form] which keys it has, with their types, ranges and defaults. That one description
// checks a position ([Form.Check]), fills in what was left out ([Form.Filled]), takes it out again ([Form.Tidied]),
// and gives the painter its forms and the manual its tables. Package situation reads and writes positions as files.
package position

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/assets/source"
)

// A Position is all that the rules know as a tick begins.
type Position struct {
	// Tick is the tick about to be played.
	Tick     int
	Entities []Entity
	// Seats may be shorter than the list of bots. The rest have their defaults.
	Seats []Values
	// State is what belongs to no entity or seat.
	State Values
}

// An Entity is something on the board. At is in squares, in a game whose board has a grain.
type Entity struct {
	Kind, Seat int
	At         grid.Point
	Values     Values
}

// Clone returns a position that shares nothing, and none of whose Values are nil.
func (p *Position) Clone() *Position {
	clone := &Position{Tick: p.Tick, Entities: slices.Clone(p.Entities), State: p.State.clone()}
	for i := range clone.Entities {
		clone.Entities[i].Values = clone.Entities[i].Values.clone()
	}
	for _, seat := range p.Seats {
		clone.Seats = append(clone.Seats, seat.clone())
	}
	return clone
}

// Values holds the JSON of each key that is set. Reading one that is not set, or has another type, gives zero.
type Values map[string]string

func (v Values) clone() Values {
	clone := Values{}
	maps.Copy(clone, v)
	return clone
}

// Has reports whether a key is set.
func (v Values) Has(key string) bool { return v[key] != "" }

// Whole reads a whole number.
func (v Values) Whole(key string) int {
	n, _ := ParseWhole(v[key])
	return n
}

// Text reads a string.
func (v Values) Text(key string) string { return Decode[string](v[key]) }

// Flag reads true or false.
func (v Values) Flag(key string) bool { return v[key] == "true" }

// Word returns the index of a key's text among some words, in any letter case, or -1.
func (v Values) Word(key string, words []string) int { return indexOf(v.Text(key), words) }

func indexOf(word string, words []string) int {
	return slices.IndexFunc(words, func(known string) bool { return strings.EqualFold(known, word) })
}

// SetWhole sets a key to a whole number.
func (v Values) SetWhole(key string, n int) { v[key] = strconv.Itoa(n) }

// SetText sets a key to a string.
func (v Values) SetText(key, text string) { v[key] = Encode(text) }

// SetFlag sets a key to true or false.
func (v Values) SetFlag(key string, on bool) { v[key] = strconv.FormatBool(on) }

// ParseWhole reads a JSON number such as 3 or 3.0.
func ParseWhole(text string) (int, bool) {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, false
	}
	return source.Whole(&number)
}

// Encode returns the JSON of a value that is sure to have some.
func Encode[T any](value T) string {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return strings.TrimSpace(text.String())
}

// Decode reads JSON that has been checked. It gives zero for none.
func Decode[T any](text string) (value T) {
	_ = json.Unmarshal([]byte(text), &value)
	return value
}

// ID is the entity's number, once [Position.Number] has given it one.
func (e *Entity) ID() event.ID { return event.ID(e.Values.Whole(ID.Key)) }

// Number gives each entity that has no id the next that is free, and sorts them by id. It returns the last id used.
// The position must be the caller's own, as a filled one is.
func (p *Position) Number() event.ID {
	last := event.ID(p.State.Whole(LastID.Key))
	for _, e := range p.Entities {
		last = max(last, e.ID())
	}
	for _, e := range p.Entities {
		if e.ID() == 0 {
			last++
			e.Values.SetWhole(ID.Key, int(last))
		}
	}
	slices.SortFunc(p.Entities, func(a, b Entity) int { return cmp.Compare(a.ID(), b.ID()) })
	return last
}

// ofSeat lists a seat's entities of one kind. They share their values with the position's.
func (p *Position) ofSeat(kind, seat int) []Entity {
	return slices.DeleteFunc(slices.Clone(p.Entities), func(e Entity) bool { return e.Kind != kind || e.Seat != seat })
}

// Numbered returns a seat's entities of one kind, in the order of a NumberField.
// Each that lacks a number is given the lowest that is free.
func (p *Position) Numbered(kind, seat int, key string) []Entity {
	entities, taken := p.ofSeat(kind, seat), map[int]bool{}
	for _, e := range entities {
		taken[e.Values.Whole(key)] = true
	}
	next := 1
	for _, e := range entities {
		for ; !e.Values.Has(key); next++ {
			if !taken[next] {
				e.Values.SetWhole(key, next)
			}
		}
	}
	slices.SortFunc(entities, func(a, b Entity) int { return a.Values.Whole(key) - b.Values.Whole(key) })
	return entities
}

// DropPlainNumbers leaves out a NumberField of a seat's entities of one kind, if it counts up from 1.
func (p *Position) DropPlainNumbers(kind, seat int, key string) {
	dropIfCounting(p.ofSeat(kind, seat), key)
}

func dropIfCounting(entities []Entity, key string) {
	for i, e := range entities {
		if e.Values.Whole(key) != i+1 {
			return
		}
	}
	for _, e := range entities {
		delete(e.Values, key)
	}
}
