package vm

import (
	"fmt"
	"math"
)

//go:generate go run ./internal/chaingen chains_generated.go

// A form is an instruction on operands of certain types, as one of the methods
// below. It runs the instruction, or returns false having changed nothing or
// faulted. The table in chaingen lists the forms. The common ones must be small
// enough to inline, which `go build -gcflags=-m` shows.
type form struct {
	id  uint8
	run func(*step, *Machine) bool
	// second is the type that a constant second operand must be converted to, if any.
	second Type
	// tests is set if the form sets the compare register, so that a jump can be part of its step.
	tests bool
}

// A step is what a form works on.
type step struct {
	// The operands. Those that an instruction lacks are null.
	a, b, c *Value
	// element is the type that an Init makes, or that an array instruction stores.
	element Type
	// on is when the step's jump is taken.
	on condition
	// of is the operation that the step runs.
	of *operation
}

func (s *step) addIntegers(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer) {
		s.c.word = a + b - word(Integer)
		return true
	}
	return false
}

func (s *step) subtractIntegers(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer) {
		s.c.word = a - b + word(Integer)
		return true
	}
	return false
}

func (s *step) multiplyIntegers(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer) {
		s.c.word = integerWord(a.integer() * b.integer())
		return true
	}
	return false
}

func (s *step) divideIntegers(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer) && b.integer() != 0 {
		s.c.word = integerWord(a.integer() / b.integer())
		return true
	}
	return false
}

func (s *step) remainder(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer) && b.integer() != 0 {
		s.c.word = integerWord(a.integer() % b.integer())
		return true
	}
	return false
}

func (s *step) negateInteger(*Machine) bool {
	if a := s.a.word; a.is(Integer) {
		s.b.word = integerWord(-a.integer())
		return true
	}
	return false
}

// Float arithmetic comes in parts, so that runners can hand each result on to the next. See word.floatOr.

func addFloats(a, b float32) float32 { return a + b }

func subtractFloats(a, b float32) float32 { return a - b }

// multiplyFloats converts, which keeps a processor from fusing it with a sum.
func multiplyFloats(a, b float32) float32 { return float32(a * b) }

func divideFloats(a, b float32) float32 { return a / b }

func areFloats(a, b word) bool { return (a & b).is(Float) }

// canDivideFloats needs a divisor other than 0 and -0. It has no &&, which would cost a runner two more jumps.
func canDivideFloats(a, b word) bool {
	const magnitude = math.MaxInt32 << 32
	return min(a&b&word(Float), b&magnitude) != 0
}

func (s *step) words() (a, b word) { return s.a.word, s.b.word }

func (s *step) give(result float32) float32 {
	s.c.word = floatWord(result)
	return result
}

// floatForm puts those parts together, for an instruction that runs by itself.
func floatForm(guard func(a, b word) bool, compute func(a, b float32) float32) func(*step, *Machine) bool {
	return func(s *step, _ *Machine) bool {
		a, b := s.words()
		if !guard(a, b) {
			return false
		}
		s.give(compute(a.float(), b.float()))
		return true
	}
}

func (s *step) and(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer | Boolean) {
		s.c.word = a & b
		return true
	}
	return false
}

func (s *step) or(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer | Boolean) {
		s.c.word = a | b
		return true
	}
	return false
}

func (s *step) xor(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer | Boolean) {
		s.c.word = a.with(a.integer() ^ b.integer())
		return true
	}
	return false
}

func (s *step) shiftLeft(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer) {
		s.c.word = integerWord(a.integer() << (b.integer() & 31))
		return true
	}
	return false
}

func (s *step) shiftRight(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer) {
		s.c.word = integerWord(int32(uint32(a.integer()) >> (b.integer() & 31)))
		return true
	}
	return false
}

func (s *step) shiftRightSigned(*Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer) {
		s.c.word = integerWord(a.integer() >> (b.integer() & 31))
		return true
	}
	return false
}

func (s *step) moveScalar(*Machine) bool {
	if a := s.a.word; a.is(scalars) {
		s.b.word = a
		return true
	}
	return false
}

func (s *step) initScalar(*Machine) bool {
	if b := s.b.word; b.is(s.element) {
		s.a.word = b
		return true
	}
	return false
}

func (s *step) getElement(*Machine) bool {
	if b := s.b.word; s.a.word.is(ArrayOf(scalars)) && b.is(Integer) {
		if dense, i := s.a.array.dense, b.index(); i < uint(len(dense)) {
			s.c.word = dense[i]
			return true
		}
	}
	return false
}

func (s *step) getAnyElement(*Machine) bool {
	if !s.a.word.is(ArrayOf(scalars)) || !s.b.word.is(Integer) {
		return false
	}
	s.c.word = s.a.array.at(s.b.word.integer())
	return true
}

func (s *step) replaceElement(*Machine) bool {
	if b, c := s.b.word, s.c.word; s.a.word>>arrayShift&c&word(s.element) != 0 && b.is(Integer) {
		if dense, i := s.a.array.dense, b.index(); i < uint(len(dense)) && dense[i] != word(Null) {
			dense[i] = c
			return true
		}
	}
	return false
}

func (s *step) setAnyElement(*Machine) bool {
	return s.a.word.is(ArrayOf(s.element)) && s.b.word.is(Integer) && s.c.word.is(s.element) &&
		s.a.array.put(s.b.word.integer(), s.c.word) == nil
}

// appendElement adds to an array that has no gaps and room to spare.
func (s *step) appendElement(*Machine) bool {
	if b := s.b.word; s.a.word>>arrayShift&b&word(s.element) != 0 {
		if a := s.a.array; a.count == len(a.dense) && a.count < min(cap(a.dense), MaxElements) && a.sparse == nil {
			a.dense = a.dense[:a.count+1]
			a.dense[a.count] = b
			a.count++
			return true
		}
	}
	return false
}

func (s *step) compareIntegers(m *Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Integer) {
		m.compareInteger(int64(a)>>32 - int64(b)>>32)
		return true
	}
	return false
}

func (s *step) compareBooleans(m *Machine) bool {
	if a, b := s.a.word, s.b.word; (a & b).is(Boolean) {
		m.compareFlag(a != b)
		return true
	}
	return false
}

// compareFloats is too large to inline, so runners call its parts.
func (s *step) compareFloats(m *Machine) bool {
	if a, b := s.words(); areFloats(a, b) {
		m.compareFloats(a, b)
		return true
	}
	return false
}

func (m *Machine) compareFloats(a, b word) { m.compareFloat(a.float() - b.float()) }

func (s *step) compareText(m *Machine) bool {
	if !s.a.word.is(String) {
		return false
	}
	m.compareFlag(s.b.word == word(Null) || s.a.text != s.b.load().Text(len(s.a.text)))
	return true
}

func (s *step) isNull(m *Machine) bool {
	m.compareFlag((s.a.word == word(Null)) != m.invertsIsNull)
	return true
}

// jumpFixed is a conditional jump that does not come straight after its comparison.
func (*step) jumpFixed(m *Machine) bool { return m.compare != word(Null) }

// jumpComputed is a jump to where a register says, such as the return from a subroutine.
func (s *step) jumpComputed(m *Machine) bool { return m.compare != word(Null) || s.on == always }

// rare stands in for the forms that a rarer instruction lacks, so that chains need not stall at it.
func (s *step) rare(m *Machine) bool {
	m.current = s.of
	m.settle(s.of)
	return !m.done
}

// lookAtTile faults by itself, since the world must not be asked twice.
func (s *step) lookAtTile(m *Machine) bool {
	x, y := s.a.word, s.b.word
	if !(x & y).is(Integer) {
		return false
	}
	tile, onMap := m.world.Tile(x.integer(), y.integer())
	if !onMap {
		m.current = s.of
		m.fail(fmt.Sprintf("tile (%d, %d) is off the map", x.integer(), y.integer()))
		return false
	}
	out := &s.of.outputs
	out[0].word = integerWord(tile.Terrain)
	out[1].word = booleanWord(tile.Fog)
	if tile.Occupant == nil {
		out[2].word = word(Null)
		out[3].word = word(Null)
		out[4].word = word(Null)
		out[5].word = word(Null)
		return true
	}
	out[2].word = integerWord(tile.Occupant.Kind)
	*out[3] = StringValue(tile.Occupant.ID)
	out[4].word = integerWord(tile.Occupant.Life)
	out[5].word = word(Null)
	if tile.Occupant.Owner != "" {
		*out[5] = StringValue(tile.Occupant.Owner)
	}
	return true
}
