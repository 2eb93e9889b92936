package bottest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"grimoire/arena/situation"
	"grimoire/scripting"
)

// The limits on a table that stands for a situation.
const (
	maxDepth      = 16
	maxTableBytes = 16 << 20
	// maxHole is how far past its number of items a list may reach, where nil stands for null.
	maxHole = 64
)

// fromJSON makes Lua's values of JSON that Grimoire has just written. Keys keep their order.
func fromJSON(data []byte) scripting.Value { return decode(json.NewDecoder(bytes.NewReader(data))) }

func decode(in *json.Decoder) scripting.Value {
	token, _ := in.Token() // the JSON is sound
	switch token := token.(type) {
	case bool:
		return scripting.BoolValue(token)
	case float64:
		return scripting.NumberValue(token)
	case string:
		return scripting.StringValue(token)
	case json.Delim:
		var values []scripting.Value
		for in.More() {
			values = append(values, decode(in))
		}
		_, _ = in.Token() // the closing bracket
		if token == '[' {
			return listOf(values)
		}
		table := scripting.NewTable()
		for pair := range slices.Chunk(values, 2) {
			name, _ := pair[0].AsString()
			table.Set(name, pair[1])
		}
		return table.Value()
	default:
		return scripting.Value{}
	}
}

func listOf(values []scripting.Value) scripting.Value {
	return scripting.NewList(len(values), func(i int) scripting.Value { return values[i] }).Value()
}

// An encoder writes a table as the JSON of a situation.
type encoder struct{ text []byte }

// toJSON writes a table as a situation's file would have it. A table need not give its format.
func toJSON(table scripting.Table) ([]byte, error) {
	var e encoder
	if err := e.table(table, "", 0); err != nil || !table.Get("format").IsNil() || e.text[0] != '{' {
		return e.text, err
	}
	opening := fmt.Appendf(nil, `{"format":%d`, situation.Format)
	if string(e.text) != "{}" {
		opening = append(opening, ',')
	}
	return append(opening, e.text[1:]...), nil
}

// value writes what is found at a path, such as entities[2].x.
func (e *encoder) value(value scripting.Value, at string, depth int) error {
	if table, isTable := value.AsTable(); isTable {
		return e.table(table, at, depth+1)
	}
	number, isNumber := value.AsNumber()
	text, isText := value.AsString()
	truth, isBool := value.AsBool()
	switch {
	case len(e.text)+len(text) > maxTableBytes:
		return fmt.Errorf("the table is larger than %d MiB", maxTableBytes>>20)
	case isNumber && (math.IsNaN(number) || math.IsInf(number, 0)):
		return fmt.Errorf("%s is not a finite number", at)
	case isNumber:
		e.text = strconv.AppendFloat(e.text, number, 'f', -1, 64)
	case isText:
		e.quote(text)
	case isBool:
		e.text = strconv.AppendBool(e.text, truth)
	case value.IsNil():
		e.text = append(e.text, "null"...)
	default:
		return fmt.Errorf("%s is a %s, which a situation cannot hold", at, value.TypeName())
	}
	return nil
}

func (e *encoder) quote(text string) {
	quoted, _ := json.Marshal(text) // any string can be written
	e.text = append(e.text, quoted...)
}

func (e *encoder) table(table scripting.Table, at string, depth int) error {
	names, length, err := keysOf(table)
	switch {
	case depth > maxDepth || len(e.text) > maxTableBytes:
		return errors.New("the table is too large or too deep, or holds itself")
	case err != nil && at == "":
		return fmt.Errorf("the table %w", err)
	case err != nil:
		return fmt.Errorf("%s %w", at, err)
	case length > 0 || len(names) == 0 && at != "":
		return e.list(table, length, at, depth)
	}
	if at != "" {
		at += "."
	}
	e.text = append(e.text, '{')
	for i, name := range names {
		if i > 0 {
			e.text = append(e.text, ',')
		}
		e.quote(name)
		e.text = append(e.text, ':')
		if err := e.value(table.Get(name), at+name, depth); err != nil {
			return err
		}
	}
	e.text = append(e.text, '}')
	return nil
}

func (e *encoder) list(table scripting.Table, length int, at string, depth int) error {
	e.text = append(e.text, '[')
	for i := 1; i <= length; i++ {
		if i > 1 {
			e.text = append(e.text, ',')
		}
		item := table.Item(i)
		if at == "bots" && !item.IsTrue() {
			item = scripting.Value{} // false stands for null, since Lua drops a nil at the end
		}
		if err := e.value(item, fmt.Sprintf("%s[%d]", at, i), depth); err != nil {
			return err
		}
	}
	e.text = append(e.text, ']')
	return nil
}

// keysOf gives the names of a table's fields, or the length of its list. An error completes "the table …".
func keysOf(table scripting.Table) (names []string, length int, err error) {
	items := 0
	for key := range table.Pairs() {
		name, isName := key.AsString()
		index, _ := key.AsNumber()
		switch {
		case isName:
			names = append(names, name)
		case index >= 1 && index <= float64(length+maxHole) && index == math.Trunc(index):
			length = max(length, int(index))
			items++
		default:
			return nil, 0, errors.New("has a key that is neither a name nor a place in a list")
		}
	}
	if items > 0 && len(names) > 0 {
		return nil, 0, errors.New("mixes a list with named fields")
	}
	return names, length, nil
}
