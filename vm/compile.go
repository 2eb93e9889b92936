package vm

// A machine's slots are its registers, then scratch space for converted
// operands, then the program's constants.
const (
	scratchSlot  = Registers
	constantSlot = scratchSlot + 3
)

// An operation is a statement as the machine runs it: every operand is a slot.
type operation struct {
	op  Opcode
	gas uint8
	// takenOn is Instruction.takenOn.
	takenOn uint8
	// element is the type that an Init makes, or that an array instruction stores.
	element Type
	// slots holds the first three operands. The rest are always registers, and go in outputs.
	slots [3]uint32
	// outputs are the registers that the operation writes, in order.
	outputs [6]uint8
	_       [10]byte // a power of two in size makes indexing a shift
}

func (p *Program) compile() {
	p.code = make([]operation, len(p.Statements)+1)
	p.code[len(p.Statements)].op = offTheEnd
	constantSlots := map[Value]uint32{}
	for i, statement := range p.Statements {
		row := &Instructions[statement.Opcode]
		compiled := operation{op: statement.Opcode, gas: uint8(row.Gas), takenOn: row.takenOn}
		outputs := compiled.outputs[:0]
		for j, argument := range statement.Arguments {
			operand := &row.Operands[j]
			slot := uint32(argument.Register)
			if argument.Register == Immediate {
				if slot = constantSlots[argument.Value]; slot == 0 {
					slot = uint32(constantSlot + len(p.constants))
					constantSlots[argument.Value], p.constants = slot, append(p.constants, argument.Value)
				}
			}
			if j < len(compiled.slots) {
				compiled.slots[j] = slot
			}
			if operand.Role == Writes {
				outputs = append(outputs, uint8(slot))
				compiled.element = Type(operand.Types).Element()
			} else {
				compiled.element = operand.to
			}
		}
		p.code[i] = compiled
	}
}
