package contest

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"grimoire/arena"
	"grimoire/arena/grid"
	"grimoire/assets/source"
)

// The types of event.
const (
	moved        = "move"
	summoned     = "summon"
	damaged      = "damage"
	usedAbility  = "ability"
	minionDied   = "vmDeath"
	summonerDied = "summonerDeath"
	healed       = "lifeRecovery"
	spentMana    = "manaUsage"
	gainedMana   = "manaRecovery"
	tileChanged  = "bgTile"
	fogSpread    = "zoneReduce"
	scored       = "scoreboard"
	ticked       = "tick"
)

// The names of abilities.
const (
	punch   = "punch"
	push    = "push"
	howl    = "wolfAreaAttack"
	orogeny = "orogeny"
)

const (
	// maxMembers is far more than any event's data has.
	maxMembers = 1024
	// leastEventBytes is the least that any event but a tick takes of a file.
	leastEventBytes = 40
)

// A layout names the members of an event's data that fill each field of an event.
type layout struct {
	subject, text, x, y, value string
	// detail may be missing.
	detail string
}

var layouts = map[string]layout{
	moved:        {subject: "entityID", x: "newX", y: "newY"},
	summoned:     {subject: "summonerID", text: "entityId", x: "summonX", y: "summonY", value: "type", detail: "life"},
	damaged:      {subject: "entityID", value: "newLife", detail: "damage"},
	usedAbility:  {subject: "VMEntityID", text: "abilityName", detail: "direction"},
	minionDied:   {subject: "entityID"},
	summonerDied: {subject: "summonerID"},
	healed:       {subject: "entityID", value: "newLife"},
	spentMana:    {subject: "entityID", value: "newMana"},
	gainedMana:   {subject: "entityID", value: "newMana"},
	tileChanged:  {x: "x", y: "y", value: "newBgTile"},
	fogSpread:    {value: "topMistWidth"},
	scored:       {subject: "summonerID", value: "score"},
	ticked:       {},
}

// An loggedEvent is one of a known type, whose layout says what its fields mean.
type loggedEvent struct {
	kind, subject, text string
	at                  grid.Point
	// detail is -1 if it is missing.
	value, detail int
	offset        int
}

// A file is a replay as the contest wrote it.
type file struct {
	name, text string
	mapOffset  int
	terrain    *grid.Grid
	// summoners are in the order of their turns.
	summoners []piece
	events    []loggedEvent
	ticks     int
}

func (f *file) fail(offset int, format string, args ...any) error {
	return source.Diagnostic{Place: source.PlaceAt(f.name, f.text, offset), Message: fmt.Sprintf(format, args...)}
}

// parse reads a list of a map and events, or a map alone.
func parse(name, text string) (*file, error) {
	f := &file{name: name, text: text}
	if !json.Valid([]byte(text)) {
		return nil, source.JSONError(name, text, json.Unmarshal([]byte(text), new(json.RawMessage)))
	}
	if !strings.HasPrefix(strings.TrimSpace(text), "[") {
		return f, f.readMap(json.RawMessage(text), 0)
	}
	// Growing a long list takes many times its room.
	expected := min(strings.Count(text, `"data"`), len(text)/leastEventBytes)
	f.events = make([]loggedEvent, 0, expected+min(strings.Count(text, ticked), arena.MaxTicks))
	read := f.readMap
	for offset, element := range elements(text) {
		if err := read(json.RawMessage(element), offset); err != nil {
			return nil, err
		}
		read = f.readEvent
	}
	if f.terrain == nil {
		return nil, f.fail(0, notReplay)
	}
	f.orderByTurns()
	return f, nil
}

func (f *file) readEvent(element json.RawMessage, offset int) error {
	var stored struct {
		Type string
		Data json.RawMessage
	}
	if err := json.Unmarshal(element, &stored); err != nil || stored.Type == "" {
		return f.fail(offset, `an event must be an object that names its "type"`)
	}
	names, known := layouts[stored.Type]
	if !known {
		return nil
	}
	if widest(stored.Data) > maxMembers {
		return f.fail(offset, "this %s event lists more than %d values in a row", stored.Type, maxMembers)
	}
	if stored.Type == ticked {
		f.ticks++
	}
	if f.ticks > arena.MaxTicks {
		return f.fail(offset, "a match may have at most %d ticks", arena.MaxTicks)
	}
	var data members
	_ = json.Unmarshal(stored.Data, &data) // anything but an object lacks its members
	e := loggedEvent{kind: stored.Type, offset: offset}
	if data.number(names.detail, &e.detail) != nil {
		e.detail = -1
	}
	for _, err := range []error{
		data.text(names.subject, &e.subject), data.text(names.text, &e.text),
		data.number(names.x, &e.at.X), data.number(names.y, &e.at.Y), data.number(names.value, &e.value),
	} {
		if err != nil {
			return f.fail(offset, "this %s event needs %v", e.kind, err)
		}
	}
	f.events = append(f.events, e)
	return nil
}

// members is an event's data. Asking it for the empty name does nothing.
type members map[string]json.RawMessage

// find ignores letter case, since the contest wrote both entityID and entityId.
func (m members) find(name string) (found json.RawMessage) {
	if exact, ok := m[name]; ok {
		return exact
	}
	least := ""
	for key, value := range m {
		if strings.EqualFold(key, name) && (least == "" || key < least) {
			least, found = key, value
		}
	}
	return found
}

func (m members) text(name string, into *string) error {
	if name != "" && json.Unmarshal(m.find(name), into) != nil {
		return errors.New(`a string as "` + name + `"`)
	}
	return nil
}

func (m members) number(name string, into *int) error {
	if name == "" {
		return nil
	}
	var number *float64
	err := json.Unmarshal(m.find(name), &number)
	whole, isWhole := source.Whole(number)
	*into = whole
	if err != nil || !isWhole {
		return errors.New(`a whole number as "` + name + `"`)
	}
	return nil
}
