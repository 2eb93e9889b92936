package vm

import (
	"math"
	"slices"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// A rewriter carries a standard program into the contest's dialect.
//
// Every instruction keeps its index, since a program may compute with those.
// What cannot be changed in place becomes a jump to a detour after the end.
type rewriter struct {
	program *Program
	code    []Statement
	// spare lists the registers that the program never names.
	spare []Argument
}

// nowhere is a jump target that faults.
var nowhere = number(-1)

// afterContestIsNull gives the jump that does there what each one does after the standard IsNull.
var afterContestIsNull = map[Opcode]Opcode{JMPEQ0: JMPNEQ0, JMPNEQ0: JMPEQ0, JMPG0: JMPEQ0, JMPL0: JMPL0}

func number(n int) Argument { return Argument{Register: Immediate, Value: IntegerValue(int32(n))} }

func instruct(op Opcode, arguments ...Argument) Statement {
	return Statement{Opcode: op, Arguments: arguments}
}

func (p *Program) refuse(s *Statement, reason string) error {
	place := source.Place{File: p.File, Line: s.Line, Column: s.Column}
	if p.Compiled == nil && s.site.frame > 0 {
		place.File, place.Line = s.site.file, s.site.line
		reason += p.usedAt(s.site.frame)
	}
	return source.Diagnostic{Place: place, Message: "cannot be written as contest bytecode: " + reason}
}

func (p *Program) inContestDialect() ([]Statement, error) {
	if p.Dialect == Contest {
		return p.Statements, nil
	}
	r := &rewriter{program: p, code: slices.Clone(p.Statements), spare: p.spareRegisters()}
	states := analyse(p)
	swapped := r.swapJumps(states)
	var err error
	for i := 0; i < len(p.Statements) && err == nil; i++ {
		switch op := p.Statements[i].Opcode; {
		case !states[i].reached():
		case op == IsNull && !swapped:
			err = r.isNull(i)
		case op == Rnd:
			err = r.rnd(i)
		}
	}
	hasDetours := len(r.code) > len(p.Statements)
	for i := 0; i < len(p.Statements) && err == nil && hasDetours; i++ {
		if Instructions[p.Statements[i].Opcode].IsJump() && states[i].reached() {
			err = r.keepInside(i, &states[i])
		}
	}
	return r.code, err
}

func (p *Program) spareRegisters() (spare []Argument) {
	var named [Registers]bool
	for _, s := range p.Statements {
		for _, argument := range s.Arguments {
			if argument.Register != Immediate {
				named[argument.Register] = true
			}
		}
	}
	for n := Registers - 1; n > 0; n-- { // r0 outlives the tick
		if !named[n] {
			spare = append(spare, Argument{Register: n})
		}
	}
	return spare
}

// swapJumps turns round each jump that tests an IsNull. It does nothing if one may test a CMP as well.
func (r *rewriter) swapJumps(states []typeState) bool {
	swapped := slices.Clone(r.code)
	for i, s := range r.code {
		compared := states[i][CompareRegister]
		if opposite, conditional := afterContestIsNull[s.Opcode]; conditional && compared&nullTests != 0 {
			if compared&Types(Float) != 0 && opposite != s.Opcode {
				return false
			}
			swapped[i].Opcode = opposite
		}
	}
	r.code = swapped
	return true
}

// detour sends an instruction through added code, which is built from the index at which it will start.
func (r *rewriter) detour(
	i int, jump Opcode, registers int, build func(start int, spare []Argument) []Statement,
) error {
	if s := &r.program.Statements[i]; len(r.spare) < registers {
		return r.program.refuse(s, "this "+s.Opcode.String()+" takes extra steps in the contest's dialect, which need "+
			wording.Count(registers, "register")+" that the program never uses, other than r0")
	}
	if len(r.code) == len(r.program.Statements) {
		r.code = append(r.code, instruct(JMP, nowhere)) // running off the end still faults
	}
	r.code[i] = instruct(jump, number(len(r.code)))
	r.code = append(r.code, build(len(r.code), r.spare)...)
	return nil
}

// isNull leaves in the compare register what the standard IsNull does.
func (r *rewriter) isNull(i int) error {
	return r.detour(i, JMP, 1, func(start int, spare []Argument) []Statement {
		flag := spare[0]
		return []Statement{
			r.program.Statements[i], instruct(InitInteger, flag, number(1)), instruct(JMPEQ0, number(start+4)),
			instruct(InitInteger, flag, number(0)), instruct(CMP, flag, number(0)), instruct(JMP, number(i+1)),
		}
	})
}

// rnd adds 1 to the greater bound.
func (r *rewriter) rnd(i int) error {
	s := &r.program.Statements[i]
	first, second, result := s.Arguments[0], s.Arguments[1], s.Arguments[2]
	a, _ := first.Value.Integer()
	b, converts := second.Value.Integer()
	if first.Register == Immediate && first.Value.Type() != Integer || second.Register == Immediate && !converts {
		return nil // it faults in either dialect
	}
	if first.Register == Immediate && second.Register == Immediate {
		if max(a, b) < math.MaxInt32 {
			r.code[i] = instruct(Rnd, number(int(min(a, b))), number(int(max(a, b))+1), result)
			return nil
		} else if min(a, b) == math.MinInt32 {
			return r.program.refuse(s, "the contest's Rnd leaves out its upper bound, so it cannot cover every integer")
		}
	}
	return r.detour(i, JMP, 4, func(_ int, spare []Argument) []Statement {
		low := spare[0]
		high := spare[1]
		x := spare[2]
		y := spare[3]
		load := instruct(InitInteger, low, first)
		if first.Register != Immediate {
			load = instruct(Shl, first, number(0), low) // like Rnd, it takes only an integer
		}
		// No CMP is used, since a later jump may still need the compare register.
		return []Statement{
			load, instruct(InitInteger, high, second),
			// x is all ones if high < low, even where their difference overflows. Then they change places.
			instruct(Sub, high, low, x), instruct(Xor, x, high, y), instruct(Xor, high, low, high),
			instruct(And, y, high, y),
			instruct(Xor, x, y, x), instruct(Sar, x, number(31), x),
			instruct(And, x, high, x), instruct(Xor, low, x, low), instruct(Xor, high, low, high),
			// x is 1 if high + 1 overflows. Then the draw is made one lower.
			instruct(Not, high, x), instruct(Add, high, number(1), high), instruct(And, x, high, x),
			instruct(Shr, x, number(31), x),
			instruct(Sub, low, x, low), instruct(Sub, high, x, high), instruct(Rnd, low, high, low),
			instruct(Add, low, x, result),
			instruct(JMP, number(i+1)),
		}
	})
}

// keepInside makes a jump past the program's end still fault, now that detours lie there.
func (r *rewriter) keepInside(i int, state *typeState) error {
	count, target := len(r.program.Statements), r.code[i].Arguments[0]
	if target.Register == Immediate {
		if _, inside := jumpIndex(target, count); !inside {
			r.code[i] = instruct(r.code[i].Opcode, nowhere)
		}
		return nil
	}
	if state.held(target)&scalarTypes == 0 {
		return nil // it goes only to labels
	}
	return r.detour(i, r.code[i].Opcode, 2, func(_ int, spare []Argument) []Statement {
		index, beyond := spare[0], spare[1]
		return []Statement{
			instruct(InitInteger, index, target), instruct(InitInteger, beyond, number(count-1)),
			instruct(Sub, beyond, index, beyond),
			instruct(Sar, beyond, number(31), beyond), instruct(Or, index, beyond, index), instruct(JMP, index),
		}
	})
}
