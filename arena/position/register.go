package position

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/vm"
)

// Bytes is text that may not be UTF-8, which a JSON string would alter. Such text is written as {"base64": "…"}.
type Bytes string

type rawBytes struct {
	Base64 []byte `json:"base64"`
}

// MarshalJSON implements json.Marshaler.
func (b Bytes) MarshalJSON() ([]byte, error) {
	if utf8.ValidString(string(b)) {
		return []byte(Encode(string(b))), nil
	}
	return json.Marshal(rawBytes{[]byte(b)})
}

// UnmarshalJSON implements json.Unmarshaler.
func (b *Bytes) UnmarshalJSON(text []byte) error {
	var raw rawBytes
	if json.Unmarshal(text, &raw) == nil && raw.Base64 != nil {
		*b = Bytes(raw.Base64)
		return nil
	}
	return json.Unmarshal(text, (*string)(b))
}

// spelled holds the values that JSON has no other way to write.
var spelled = map[string]func() vm.Value{
	`{"float":"NaN"}`:       func() vm.Value { return vm.FloatValue(float32(math.NaN())) },
	`{"float":"Infinity"}`:  func() vm.Value { return vm.FloatValue(float32(math.Inf(1))) },
	`{"float":"-Infinity"}`: func() vm.Value { return vm.FloatValue(float32(math.Inf(-1))) },
	`{"empty":"float"}`:     func() vm.Value { return vm.ArrayValue(vm.NewArray(vm.Float)) },
	`{"empty":"boolean"}`:   func() vm.Value { return vm.ArrayValue(vm.NewArray(vm.Boolean)) },
	`{"empty":"string"}`:    func() vm.Value { return vm.ArrayValue(vm.NewArray(vm.String)) },
}

// RegisterJSON writes a minion's value so that ParseRegister reads it back.
func RegisterJSON(v vm.Value) string {
	switch array := v.Array(); {
	case v.Type() == vm.String:
		return Encode(Bytes(v.String()))
	case v.Type() == vm.Float && (math.IsNaN(v.Number()) || math.IsInf(v.Number(), 0)):
		return fmt.Sprintf(`{"float":%q}`, v)
	case array == nil:
		return v.String()
	case array.Len() == 0 && array.Element() != vm.Integer:
		return fmt.Sprintf(`{"empty":%q}`, array.Element())
	}
	var elements, members []string
	isList := true
	for index, element := range v.Array().All() {
		text := RegisterJSON(element)
		isList = isList && int(index) == len(elements)
		elements = append(elements, text)
		members = append(members, fmt.Sprintf(`"%d":%s`, index, text))
	}
	if isList {
		return "[" + strings.Join(elements, ",") + "]"
	}
	return "{" + strings.Join(members, ",") + "}"
}

// ParseRegister reads a minion's value from JSON: null, true, 3, 1.5, "text", a list, or an object whose keys are
// the indexes of an array with gaps. A number with a point is a float.
func ParseRegister(text string) (vm.Value, error) {
	text = strings.TrimSpace(text)
	if !json.Valid([]byte(text)) {
		return vm.Value{}, errors.New(`expected one value, such as 3, 1.5, true, "text", [1, 2] or null`)
	}
	if value, err := parseSingle(text); !errors.Is(err, errNested) {
		return value, err
	}
	var indexes []int32
	var elements []vm.Value
	for key, part := range (source.JSONValue{JSON: []byte(text)}).Parts() {
		index, err := int64(len(elements)), error(nil)
		if text[0] == '{' {
			index, err = strconv.ParseInt(key, 10, 32)
		}
		if err != nil {
			return vm.Value{}, fmt.Errorf("the index %q is not an integer", wording.Clip(key, 40))
		} else if len(elements) == vm.MaxElements {
			return vm.Value{}, fmt.Errorf("an array may hold at most %d elements", vm.MaxElements)
		}
		element, err := parseSingle(string(part.JSON))
		if err != nil {
			return vm.Value{}, err
		}
		indexes = append(indexes, int32(index))
		elements = append(elements, element)
	}
	return vm.SparseValue(indexes, elements)
}

var errNested = errors.New("an array cannot hold another")

func parseSingle(text string) (vm.Value, error) {
	const longestSpelling = 64
	if text[0] == '{' && len(text) < longestSpelling {
		if value, found := spelled[strings.Join(strings.Fields(text), "")]; found {
			return value(), nil
		}
	}
	var bytes Bytes
	switch {
	case text[0] != '"' && text[0] != '{' && text[0] != '[':
		return vm.ParseValue(text)
	case bytes.UnmarshalJSON([]byte(text)) != nil:
		return vm.Value{}, errNested
	case len(bytes) > vm.MaxStringBytes:
		return vm.Value{}, fmt.Errorf("a string may hold at most %d bytes", vm.MaxStringBytes)
	}
	return vm.StringValue(string(bytes)), nil
}
