package vm

import "math"

// A condition is the values of Machine.difference on which a jump is taken:
// count of them, from first upward, wrapping round. One comparison tests any condition.
type condition struct {
	first int64
	count uint64
}

const (
	// widest is above any difference between two integers.
	widest = 1 << 32
	// unordered is the difference that stands for NaN, which is only "not zero".
	unordered = widest + 1
)

var (
	never     = condition{}
	always    = condition{math.MinInt64, math.MaxUint64}
	onZero    = condition{0, 1}
	onNonZero = condition{1, math.MaxUint64}
	onLess    = condition{-widest, widest}
	onGreater = condition{1, widest}
)

func (c condition) holds(difference int64) bool { return uint64(difference-c.first) < c.count }

// jumps reports whether a jump is taken. Before any comparison only JMP is.
func (m *Machine) jumps(on condition) bool {
	return on == always || m.compare != word(Null) && on.holds(m.difference)
}

func (m *Machine) compareInteger(difference int64) {
	m.compare = word(Integer)
	m.difference = difference
}

func (m *Machine) compareFlag(set bool) { m.compareInteger(int64(bit(set))) }

func (m *Machine) compareFloat(difference float32) {
	m.compare = floatWord(difference)
	switch {
	case difference > 0:
		m.difference = 1
	case difference < 0:
		m.difference = -1
	case difference == 0:
		m.difference = 0
	default:
		m.difference = unordered
	}
}
