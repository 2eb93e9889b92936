package ir

import "cmp"

// check refuses what the machine cannot do as Lua does.
func (in *Instr) check() {
	if in.Op == Ghost {
		return
	}
	for i := range in.In {
		in.checkInput(i)
	}
}

// checkInput refuses an input that may be of the wrong kind. Nil is left to fault, since the machine notices it.
func (in *Instr) checkInput(i int) {
	operand, wanted := in.In[i], in.takes(i)
	name := cmp.Or(operand.Name, "a value here")
	if kinds := operand.Fact.Kinds &^ (Nil | Boolean); kinds&Table != 0 && kinds != Table && in.Op != Copy {
		in.At.Refuse("%s may be %s, which the machine cannot tell apart; use a variable for each", name, kinds)
	}
	wrong := operand.Fact.Kinds &^ (wanted | Nil)
	if wrong == 0 {
		return
	}
	verb := " may be "
	if operand.Fact.Is(wrong) {
		verb = " is "
	}
	problem := name + verb + wrong.String()
	switch {
	case in.Op == Length && wrong == String:
		in.At.Refuse("the machine cannot measure a string; count its length in a variable as you build it")
	case in.Op == Set && i == 2 && in.Field != nil:
		in.At.Refuse("a field of memory cannot hold a table; keep a list in memory[1], memory[2] and so on")
	case (in.Op == Get || in.Op == Set) && i == 1:
		in.At.Refuse("%s, but the keys of this table must be whole numbers, or names that are written out; "+
			"number the cases instead", problem)
	case (in.Op == IfLess || in.Op == IfAtMost) && wrong == String:
		in.At.Refuse("%s, and the machine can compare strings only with == and ~=", problem)
	case wanted == Scalar:
		in.At.Refuse("%s, which has no text; print its items in a loop", problem)
	case verb == " may be ":
		in.At.Refuse("%s, but must be %s; keep it in a local, and test that first", problem, wanted&^Nil)
	default:
		in.At.Refuse("%s, but must be %s", problem, wanted&^Nil)
	}
}
