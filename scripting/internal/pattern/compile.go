// Package pattern matches Lua 5.1 patterns and counts its steps, so that a
// pattern that backtracks without end can be stopped.
package pattern

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	// MaxBytes is the length limit of a pattern. It bounds the matcher's recursion.
	MaxBytes = 4096
	// MaxCaptures is how many captures a pattern may have.
	MaxCaptures = 32
)

type kind uint8

const (
	once kind = iota
	optional
	greedy
	lazy
	openCapture
	closeCapture
	position
	backReference
	balanced
	frontier
	textEnd
)

type item struct {
	kind        kind
	set         set
	capture     int
	left, right byte
}

// A Pattern is ready to match. It never changes.
type Pattern struct {
	items    []item
	captures int
	// Anchored says that the pattern matches only where a search starts.
	Anchored bool
}

// IsPlain reports whether text, as a pattern, matches only itself.
func IsPlain(text string) bool { return !strings.ContainsAny(text, "^$*+?.([%-") }

type compiler struct {
	Pattern
	rest string
	open []int
}

// Compile reads a pattern. Its errors are worded as Lua's.
func Compile(text string) (*Pattern, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("pattern is longer than %d bytes", MaxBytes)
	}
	c := compiler{rest: text}
	c.Anchored = c.skip("^")
	for c.rest != "" {
		if err := c.item(); err != nil {
			return nil, err
		}
	}
	switch {
	case len(c.open) > 0:
		return nil, errors.New("unfinished capture")
	case c.captures > MaxCaptures:
		return nil, errors.New("too many captures")
	}
	return &c.Pattern, nil
}

func (c *compiler) skip(prefix string) (found bool) {
	c.rest, found = strings.CutPrefix(c.rest, prefix)
	return found
}

func (c *compiler) take() byte {
	next := c.rest[0]
	c.rest = c.rest[1:]
	return next
}

func (c *compiler) add(it item) { c.items = append(c.items, it) }

func (c *compiler) item() error {
	switch {
	case c.skip("()"):
		c.add(item{kind: position, capture: c.captures})
		c.captures++
	case c.skip("("):
		c.add(item{kind: openCapture, capture: c.captures})
		c.open = append(c.open, c.captures)
		c.captures++
	case c.skip(")"):
		last := len(c.open) - 1
		if last < 0 {
			return errors.New("invalid pattern capture")
		}
		c.add(item{kind: closeCapture, capture: c.open[last]})
		c.open = c.open[:last]
	case c.rest == "$":
		c.take()
		c.add(item{kind: textEnd})
	case c.skip("%b"):
		if len(c.rest) < 2 {
			return errors.New("unbalanced pattern")
		}
		c.add(item{kind: balanced, left: c.take(), right: c.take()})
	case c.skip("%f"):
		return c.frontier()
	case len(c.rest) > 1 && c.rest[0] == '%' && escapes['d'].has(c.rest[1]):
		return c.backReference()
	default:
		return c.repetition()
	}
	return nil
}

func (c *compiler) frontier() error {
	if !c.skip("[") {
		return errors.New("missing '[' after '%f' in pattern")
	}
	s, err := c.bracket()
	c.add(item{kind: frontier, set: s})
	return err
}

func (c *compiler) backReference() error {
	c.take()
	capture := int(c.take()) - '1'
	if capture < 0 || capture >= c.captures || slices.Contains(c.open, capture) {
		return errors.New("invalid capture index")
	}
	c.add(item{kind: backReference, capture: capture})
	return nil
}

func (c *compiler) repetition() error {
	s, err := c.class()
	switch {
	case c.skip("?"):
		c.add(item{kind: optional, set: s})
	case c.skip("-"):
		c.add(item{kind: lazy, set: s})
	case c.skip("*"):
		c.add(item{kind: greedy, set: s})
	case c.skip("+"):
		c.add(item{kind: once, set: s})
		c.add(item{kind: greedy, set: s})
	default:
		c.add(item{kind: once, set: s})
	}
	return err
}

func (c *compiler) class() (set, error) {
	switch {
	case c.rest == "%":
		return set{}, errors.New("malformed pattern (ends with '%')")
	case c.skip("%"):
		return escapes[c.take()], nil
	case c.skip("."):
		return anyByte, nil
	case c.skip("["):
		return c.bracket()
	}
	return only(c.take()), nil
}

// bracket reads a set, from after its "[".
func (c *compiler) bracket() (set, error) {
	var s set
	inverted := c.skip("^")
	for first := true; first || !c.skip("]"); first = false {
		switch {
		case len(c.rest) < 2:
			return s, errors.New("malformed pattern (missing ']')")
		case c.skip("%"):
			s.add(escapes[c.take()])
		case len(c.rest) > 2 && c.rest[1] == '-' && c.rest[2] != ']':
			s.add(between(c.rest[0], c.rest[2]))
			c.rest = c.rest[3:]
		default:
			s.add(only(c.take()))
		}
	}
	if inverted {
		return s.inverse(), nil
	}
	return s, nil
}
