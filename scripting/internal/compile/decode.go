package compile

// FirstConstant is the lowest B or C that indexes a constant or a name instead of a register.
const FirstConstant = constantBit

// Bx is the one wide operand that some instructions have in place of B and C.
func (in Instruction) Bx() int { return in.C<<cShift | in.B }

// Jump is how far past the next instruction a jump leads.
func (in Instruction) Jump() int { return in.Bx() - jumpBias }
