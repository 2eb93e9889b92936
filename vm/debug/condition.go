package debug

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"grimoire/vm"
)

// A Condition is a test on a minion's state. An error says why it cannot be made there.
type Condition func(*Cursor) (bool, error)

// alternatives hold if all the comparisons of one of them do, as in `r3 > 10 and r0[2] != null`.
type alternatives [][]comparison

type comparison struct {
	left, right term
	// operator is empty for a lone term, which holds unless it is null, false or zero.
	operator string
}

type term func(*Cursor) vm.Value

// builtIns are the names that a condition may use, unless the program defines them.
var builtIns = map[string]term{
	"tick": func(c *Cursor) vm.Value { return vm.IntegerValue(int32(c.Turn().Tick)) },
	"gas":  func(c *Cursor) vm.Value { return vm.IntegerValue(int32(c.GasUsed())) },
	"cmp":  func(c *Cursor) vm.Value { return c.Register(vm.CompareRegister) },
}

var operators = []string{"==", "=", "!=", "~=", "<", "<=", ">", ">="}

// CheckConditionLength refuses a text that is too long, in any language.
func CheckConditionLength(text string) error {
	const maxBytes = 1000
	if len(text) > maxBytes {
		return fmt.Errorf("a condition may be at most %d bytes long", maxBytes)
	}
	return nil
}

// MachineName returns how to read a register, tick, gas, cmp, or a name that the assembler knows.
func MachineName(name string, program *vm.Program) (read func(*Cursor) vm.Value, found bool) {
	p := parser{program, vm.ScanOperands(name)}
	read, err := p.term()
	return read, err == nil
}

// ParseCondition reads a condition in assembly's terms, in which the program's aliases and constants may be used.
// It gives nil for blank text.
func ParseCondition(text string, program *vm.Program) (Condition, error) {
	if err := CheckConditionLength(text); err != nil {
		return nil, err
	}
	p := parser{program, vm.ScanOperands(text)}
	if len(p.tokens) == 0 {
		return nil, nil
	}
	anyOf := make(alternatives, 1)
	for {
		next, err := p.comparison()
		if err != nil {
			return nil, err
		}
		allOf := &anyOf[len(anyOf)-1]
		*allOf = append(*allOf, next)
		switch {
		case len(p.tokens) == 0:
			return anyOf.hold, nil
		case p.take("or") || p.symbols("|") != "":
			anyOf = append(anyOf, nil)
		case !p.take("and") && p.symbols("&") == "":
			return nil, fmt.Errorf(`expected a comparison, "and" or "or", but found %q`, p.tokens[0].Text)
		}
	}
}

type parser struct {
	program *vm.Program
	tokens  []vm.Token
}

func (p *parser) take(text string) bool {
	found := len(p.tokens) > 0 && strings.EqualFold(p.tokens[0].Text, text)
	if found {
		p.tokens = p.tokens[1:]
	}
	return found
}

// symbols takes a run of the given characters, each of which is a token.
func (p *parser) symbols(characters string) (run string) {
	for len(p.tokens) > 0 && p.tokens[0].Kind == vm.InvalidToken && strings.Contains(characters, p.tokens[0].Text) {
		run, p.tokens = run+p.tokens[0].Text, p.tokens[1:]
	}
	return run
}

func (p *parser) comparison() (c comparison, err error) {
	if c.left, err = p.term(); err != nil {
		return c, err
	}
	c.operator = p.symbols("=!~<>")
	if c.operator == "" {
		return c, nil
	}
	if !slices.Contains(operators, c.operator) {
		return c, fmt.Errorf("%s is not a comparison; use ==, !=, <, <=, > or >=", c.operator)
	}
	c.right, err = p.term()
	return c, err
}

func (p *parser) term() (term, error) {
	if len(p.tokens) == 0 {
		return nil, errors.New("a register or value is missing at the end")
	}
	token := p.tokens[0]
	p.tokens = p.tokens[1:]
	argument, err := p.program.Resolve(token)
	if builtIn := builtIns[strings.ToLower(token.Text)]; err != nil {
		if builtIn != nil {
			return builtIn, nil
		}
		return nil, err
	}
	if argument.Register == vm.Immediate {
		return func(*Cursor) vm.Value { return argument.Value }, nil
	}
	if !p.take("[") {
		return func(c *Cursor) vm.Value { return c.Register(argument.Register) }, nil
	}
	index, err := p.term()
	if err == nil && !p.take("]") {
		err = errors.New("a closing ] is missing")
	}
	return func(c *Cursor) vm.Value {
		i, isIndex := index(c).Integer()
		if array := c.Register(argument.Register).Array(); array != nil && isIndex {
			return array.Get(i)
		}
		return vm.Value{}
	}, err
}

// hold cannot fail: values that have no order are only unequal.
func (anyOf alternatives) hold(c *Cursor) (bool, error) {
	return slices.ContainsFunc(anyOf, func(allOf []comparison) bool {
		return !slices.ContainsFunc(allOf, func(test comparison) bool { return !test.holds(c) })
	}), nil
}

func (test comparison) holds(c *Cursor) bool {
	left := test.left(c)
	_, numeric := left.Integer()
	if test.operator == "" {
		return left.Type() != vm.Null && (!numeric || left.Number() != 0)
	}
	right := test.right(c)
	if _, alsoNumeric := right.Integer(); !alsoNumeric {
		numeric = false
	}
	a, b := left.Number(), right.Number()
	equal := numeric && a == b || !numeric && left.Equal(right)
	switch test.operator {
	case "==", "=":
		return equal
	case "!=", "~=":
		return !equal
	case "<":
		return numeric && a < b
	case "<=":
		return numeric && a <= b
	case ">":
		return numeric && a > b
	default:
		return numeric && a >= b
	}
}
