package ir

import (
	"maps"
	"slices"
)

// A Cell is what is known of all that is ever put in one place: some tables, a field of memory or a slot.
type Cell struct {
	holds Fact
	// members has a cell for each name that is used in the tables.
	members map[string]*Cell
	// same, unless nil, has taken over from this cell.
	same *Cell
	// isSettled says that it has been decided how the values are kept, so that nothing more is learnt.
	isSettled bool
}

func (c *Cell) root() *Cell {
	for c.same != nil {
		c = c.same
	}
	return c
}

// Holds is what is known of the values.
func (c *Cell) Holds() Fact { return c.root().holds }

func (c *Cell) add(f Fact) {
	c = c.root()
	if !c.isSettled {
		c.holds = c.holds.widened(f)
		c.passOn()
	}
}

// passOn hands what the cell holds to any that has just taken over from it, as may happen when tables hold tables.
func (c *Cell) passOn() {
	if c.same != nil {
		c.root().add(c.holds)
	}
}

func (c *Cell) member(name string) *Cell {
	c = c.root()
	if c.members[name] == nil {
		if c.members == nil {
			c.members = map[string]*Cell{}
		}
		c.members[name] = &Cell{}
	}
	return c.members[name]
}

func (c *Cell) merge(other *Cell) {
	kept, gone := c.root(), other.root()
	if kept == gone {
		return
	}
	gone.same = kept
	kept.holds = kept.holds.Or(gone.holds)
	kept.passOn()
	for _, name := range slices.Sorted(maps.Keys(gone.members)) {
		kept.member(name).merge(gone.members[name])
	}
}
