package vm

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Contents are what a memory holds, by the name of each field or, for the list, by its key in digits.
type Contents map[string]Value

var plainKey = regexp.MustCompile(`^([A-Za-z_]\w*|-?\d+)$`)

// Keys lists the names in order, and then the list's keys in order.
func (c Contents) Keys() []string {
	return slices.SortedFunc(maps.Keys(c), func(a, b string) int {
		first, notFirst := strconv.Atoi(a)
		second, notSecond := strconv.Atoi(b)
		return cmp.Or(int(bit(notFirst == nil))-int(bit(notSecond == nil)), first-second, strings.Compare(a, b))
	})
}

// Literal writes the contents so that ParseContents reads them back, as in {goal_x=3, goal_y=4}.
func (c Contents) Literal() string {
	var members []string
	for _, key := range c.Keys() {
		value := c[key].Literal()
		if !plainKey.MatchString(key) {
			key = StringValue(key).Literal()
		}
		members = append(members, key+"="+value)
	}
	return "{" + strings.Join(members, ", ") + "}"
}

var errNotContents = errors.New("a minion in Lua takes its memory as a table, such as {goal_x=3, goal_y=4}")

// ParseContents reads a table of scalars. Those with no key are the list, from 1. No text, or null, is an empty table.
func ParseContents(text string) (Contents, error) {
	contents, tokens := Contents{}, ScanOperands(text)
	if len(tokens) == 0 || len(tokens) == 1 && strings.EqualFold(tokens[0].Text, "null") {
		return contents, nil
	}
	if tokens[0].Text != "{" || tokens[len(tokens)-1].Text != "}" {
		return nil, errNotContents
	}
	listed := 0
	err := parseMembers(tokens[1:len(tokens)-1], func(key *Token, value Value) error {
		switch {
		case key == nil:
			listed++
			contents[strconv.Itoa(listed)] = value
		case key.Kind == StringToken:
			name, err := literal(*key)
			contents[name.text] = value
			return err
		default:
			contents[key.Text] = value
		}
		return nil
	})
	return contents, err
}

// FirstR0 reads what a program's r0 is to start as: a value, or for a compiled program the contents of its memory.
func (p *Program) FirstR0(text string, width, height int) (Value, error) {
	if p.Compiled == nil {
		return ParseValue(text)
	}
	contents, err := ParseContents(text)
	if err != nil {
		return Value{}, err
	}
	return p.Compiled.Memory.Pack(contents, width, height)
}
