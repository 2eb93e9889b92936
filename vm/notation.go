package vm

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`)

// Literal writes the value so that ParseValue reads it back: its text, with strings in quotes.
func (v Value) Literal() string {
	switch v.Type() {
	case String:
		return `"` + escaper.Replace(v.text) + `"`
	case StringArray:
		var elements []string
		for index, element := range v.array.All() {
			elements = append(elements, strconv.Itoa(int(index))+"="+element.Literal())
		}
		return "{" + strings.Join(elements, ", ") + "}"
	default:
		return v.String()
	}
}

var namedValues = map[string]Value{
	"null":      {},
	"nan":       FloatValue(float32(math.NaN())),
	"infinity":  FloatValue(float32(math.Inf(1))),
	"-infinity": FloatValue(float32(math.Inf(-1))),
}

// ParseValue reads null, an immediate, a built-in constant, or an array such
// as {3, 4} or {0=3, 9=4}.
func ParseValue(text string) (Value, error) {
	tokens := ScanOperands(text)
	switch last := len(tokens) - 1; {
	case last < 0:
		return Value{}, nil
	case tokens[0].Text == "{" && tokens[last].Text == "}":
		return parseArray(tokens[1:last])
	case last > 0:
		return Value{}, errors.New(`expected one value, such as 3, 1.5, true, "text", {1, 2} or null`)
	default:
		return parseScalar(tokens[0])
	}
}

func parseScalar(t Token) (Value, error) {
	if v, found := namedValues[strings.ToLower(t.Text)]; found {
		return v, nil
	}
	if t.Kind != NameToken {
		return literal(t)
	}
	if constant, found := resolve(nil, t.Name()); found {
		return constant.Value, nil
	}
	return Value{}, fmt.Errorf("unknown name %q; put text in double quotes", t.Text)
}

// Resolve returns the register or value that a token stands for in a program.
func (p *Program) Resolve(t Token) (Argument, error) {
	if i := slices.IndexFunc(p.Symbols, func(s Symbol) bool { return s.Name == t.Name() }); i >= 0 &&
		t.Kind == NameToken {
		return p.Symbols[i].Meaning, nil
	}
	if t.Kind != RegisterToken {
		value, err := parseScalar(t)
		return Argument{Register: Immediate, Value: value}, err
	}
	n, err := registerNumber(t.Text)
	return Argument{Register: n}, err
}

// parseMembers reads what lies between braces. A member that has no key gets nil for one.
func parseMembers(tokens []Token, add func(key *Token, value Value) error) error {
	for len(tokens) > 0 {
		var key *Token
		if len(tokens) > 2 && tokens[1].Text == "=" {
			key, tokens = &tokens[0], tokens[2:]
		}
		value, err := parseScalar(tokens[0])
		if err == nil {
			err = add(key, value)
		}
		if err != nil {
			return err
		}
		if len(tokens) > 1 && tokens[1].Kind != CommaToken {
			return unexpected(tokens[1])
		}
		tokens = tokens[min(2, len(tokens)):]
	}
	return nil
}

func parseArray(tokens []Token) (Value, error) {
	var indexes []int32
	var elements []Value
	err := parseMembers(tokens, func(key *Token, element Value) error {
		index := IntegerValue(int32(len(elements)))
		if key != nil {
			index, _ = parseScalar(*key)
		}
		if index.Type() != Integer {
			return fmt.Errorf("the index %s is not an integer", key.Text)
		}
		indexes = append(indexes, index.word.integer())
		elements = append(elements, element)
		return nil
	})
	if err != nil {
		return Value{}, err
	}
	return SparseValue(indexes, elements)
}

// ListValue returns an array of the elements, indexed from 0. Integers mixed
// with floats become floats, and no elements make an integer array.
func ListValue(elements []Value) (Value, error) {
	return buildArray(elements, func(i int) int32 { return int32(i) })
}

// SparseValue is ListValue with an index for each element.
func SparseValue(indexes []int32, elements []Value) (Value, error) {
	return buildArray(elements, func(i int) int32 { return indexes[i] })
}

func buildArray(elements []Value, index func(int) int32) (Value, error) {
	array := NewArray(Integer)
	if slices.ContainsFunc(elements, func(v Value) bool { return v.Type() == Float }) {
		array.element = Float
	} else if len(elements) > 0 {
		array.element = elements[0].Type()
	}
	for i, element := range elements {
		if element.Type() == Integer && array.element == Float {
			element.word = element.word.convert(Float)
		}
		if !element.word.is(scalars | String) {
			return Value{}, fmt.Errorf("an array cannot hold %s", element.Type().withArticle())
		}
		if element.Type() != array.element {
			return Value{}, fmt.Errorf("an array holds one type, not both %s and %s", array.element.withArticle(),
				element.Type().withArticle())
		}
		if err := array.Set(index(i), element); err != nil {
			return Value{}, err
		}
	}
	return ArrayValue(array), nil
}
