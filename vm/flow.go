package vm

// addresses stands for integers known to be the index of a label, so that a
// jump through a register need not be assumed to go everywhere.
const addresses Types = 1 << 9

// nullTests marks a compare register that IsNull may have set. Only CMP can leave a float there.
const nullTests Types = 1 << 10

// A typeState is what each register, and last the compare register, may hold
// as an instruction begins. It is all zero where no path arrives.
type typeState [Registers + 1]Types

func (s *typeState) reached() bool { return s[0] != 0 }

// merge widens s to allow other too, and reports whether that changed it.
func (s *typeState) merge(other *typeState) (changed bool) {
	for i, types := range other {
		changed = changed || types&^s[i] != 0
		s[i] |= types
	}
	return changed
}

// held returns what an argument may be, keeping addresses apart from integers.
func (s *typeState) held(argument Argument) Types {
	switch {
	case argument.isLabel:
		return addresses
	case argument.Register == Immediate:
		return argument.Value.Type().set()
	default:
		return s[argument.Register]
	}
}

// of returns what an argument may be.
func (s *typeState) of(argument Argument) Types {
	types := s.held(argument)
	if types&addresses != 0 {
		return types&^addresses | integers
	}
	return types
}

// after returns the state once a statement has run.
func (s *typeState) after(statement *Statement) typeState {
	next := *s
	switch statement.Opcode {
	case CMP:
		next[CompareRegister] = numbers
	case IsNull:
		next[CompareRegister] = integers | nullTests
	default:
	}
	operands := Instructions[statement.Opcode].Operands
	for i := range operands {
		if operands[i].Role == Writes {
			next[statement.Arguments[i].Register] = s.result(statement, &operands[i])
		}
	}
	return next
}

func (s *typeState) result(statement *Statement, output *Operand) Types {
	first, last := statement.Arguments[0], statement.Arguments[len(statement.Arguments)-1]
	types := output.Types
	switch op := statement.Opcode; {
	case op == Mov:
		types = s.held(first)
	case op == InitInteger && s.held(last) == addresses:
		types = addresses
	case op == InitInteger || op == InitFloat || op == InitBoolean || op == InitString:
		types &= s.of(last) | nonNullTypes
	case op == GetFromArray:
		types = Types(Type(s.of(first)).Element()) | nullable
	case output.likeFirst:
		types = s.of(first) & Instructions[op].Operands[0].Types
	}
	if types == 0 {
		return allTypes // the statement always faults; one warning is enough
	}
	return types
}

// A flow works out the typeState at every instruction, and past the last one.
type flow struct {
	statements []Statement
	states     []typeState
	pending    []bool
	// toLabels and toAnywhere gather what jumps through registers carry.
	toLabels, toAnywhere typeState
}

func analyse(p *Program) []typeState {
	count := len(p.Statements)
	f := flow{statements: p.Statements, states: make([]typeState, count+1), pending: make([]bool, count+1)}
	start := typeState{allTypes} // a summoner may put anything in r0
	for i := 1; i < len(start); i++ {
		start[i] = nullable
	}
	labels := labelsUsedAsValues(p)
	work := f.reach(nil, 0, &start)
	for len(work) > 0 {
		work = f.drain(work)
		for i := range count {
			if labels[i] {
				work = f.reach(work, i, &f.toLabels)
			}
			work = f.reach(work, i, &f.toAnywhere)
		}
	}
	return f.states
}

func labelsUsedAsValues(p *Program) []bool {
	used := make([]bool, len(p.Statements)+1)
	for _, statement := range p.Statements {
		for _, argument := range statement.Arguments {
			if argument.isLabel && !Instructions[statement.Opcode].IsJump() {
				used[argument.Value.word.integer()] = true
			}
		}
	}
	return used
}

func (f *flow) reach(work []int, index int, state *typeState) []int {
	if f.states[index].merge(state) && !f.pending[index] && index < len(f.statements) {
		f.pending[index] = true
		return append(work, index)
	}
	return work
}

func (f *flow) drain(work []int) []int {
	for len(work) > 0 {
		index := work[len(work)-1]
		work, f.pending[index] = work[:len(work)-1], false
		statement := &f.statements[index]
		row := &Instructions[statement.Opcode]
		state := f.states[index].after(statement)
		if row.IsJump() {
			work = f.jump(work, statement.Arguments[0], &state)
		}
		if !row.EndsTick() && row.takenOn != always {
			work = f.reach(work, index+1, &state)
		}
	}
	return work
}

func (f *flow) jump(work []int, target Argument, state *typeState) []int {
	switch {
	case target.Register == Immediate:
		if index, ok := jumpIndex(target, len(f.statements)); ok {
			return f.reach(work, index, state)
		}
	case state.held(target)&scalarTypes != 0:
		f.toAnywhere.merge(state)
	default:
		f.toLabels.merge(state)
	}
	return work
}

// jumpIndex returns the instruction that an immediate names, if there is one.
func jumpIndex(target Argument, count int) (int, bool) {
	index, converts := target.Value.Integer()
	return int(index), converts && index >= 0 && int(index) < count
}
