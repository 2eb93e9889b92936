package vm

import "strings"

// An Opcode is an instruction's number, as in contest bytecode.
type Opcode uint8

// The opcodes.
const (
	AddBooleanToArray Opcode = iota
	AddFloatToArray
	AddIntegerToArray
	AddStringToArray
	GetFromArray
	RemoveFromArray
	SetBooleanToArray
	SetFloatToArray
	SetIntegerToArray
	SetStringToArray
	InitBoolean
	InitBooleanArray
	InitFloat
	InitFloatArray
	InitInteger
	InitIntegerArray
	InitString
	InitStringArray
	Add
	Sub
	Mul
	Div
	Mod
	Pow
	Sqrt
	And
	Or
	Not
	Xor
	Neg
	Shr
	Shl
	Sar
	Ceil
	Floor
	Round
	Mov
	Rnd
	IsNull
	GetTileInformation
	GetOwnInformation
	JMP
	JMPEQ0
	JMPNEQ0
	JMPL0
	JMPG0
	CMP
	MoveTo
	UseAbility
	DoNothing
	Log
	// offTheEnd follows the last instruction of every program.
	offTheEnd
)

// An Instruction is one row of the instruction set. The assembler, the checker,
// the machine's type rules, the editor's help and the manual all read it.
type Instruction struct {
	Name     string
	Group    string
	Gas      int
	Operands []Operand
	Doc      string
	// takenOn is when a jump is taken.
	takenOn condition
}

// A Role is how an instruction uses an operand.
type Role uint8

// The roles.
const (
	// Reads needs a register.
	Reads Role = iota
	// Takes reads a register or an immediate.
	Takes
	// Writes sets a register.
	Writes
)

// An Operand describes one operand of an instruction.
type Operand struct {
	Name string
	Role Role
	// Types is what an input may be, or what an output will be.
	Types Types
	// to is the type that an input is converted to; Null leaves it alone.
	to Type
	// likeFirst gives the operand the type of the first operand, or of an
	// Init's or Mov's input.
	likeFirst bool
	optional  bool
}

// accepts returns what an input may be, and the type it is converted to,
// given the type of the first operand.
func (o *Operand) accepts(first Type) (Types, Type) {
	switch {
	case !o.likeFirst:
		return o.Types, o.to
	case first == String:
		return allTypes, Null // instructions on strings take null apart from "null"
	default:
		return scalarTypes, first
	}
}

// The groups of instructions.
const (
	groupValues     = "Values"
	groupArithmetic = "Arithmetic"
	groupBits       = "Logic and bits"
	groupArrays     = "Arrays"
	groupJumps      = "Comparing and jumping"
	groupWorld      = "Looking"
	groupActions    = "Ending the tick"
)

// Groups lists the values of Instruction.Group in the order of the manual.
var Groups = []string{groupValues, groupArithmetic, groupBits, groupArrays, groupJumps, groupWorld, groupActions}

// Instructions is the instruction set, indexed by Opcode.
var Instructions = [offTheEnd]Instruction{
	AddBooleanToArray: addToArray("AddBooleanToArray", Boolean),
	AddFloatToArray:   addToArray("AddFloatToArray", Float),
	AddIntegerToArray: addToArray("AddIntegerToArray", Integer),
	AddStringToArray:  addToArray("AddStringToArray", String),
	GetFromArray: row("GetFromArray", groupArrays, 2, "Reads the element at an index, or null if there is none.",
		reads("array", arrayTypes), whole("index"), writes("result", scalarTypes|stringTypes|nullable)),
	RemoveFromArray: row("RemoveFromArray", groupArrays, 1,
		"Deletes the element at an index, if any. The others keep their indexes.",
		reads("array", arrayTypes), whole("index")),
	SetBooleanToArray: setInArray("SetBooleanToArray", Boolean),
	SetFloatToArray:   setInArray("SetFloatToArray", Float),
	SetIntegerToArray: setInArray("SetIntegerToArray", Integer),
	SetStringToArray:  setInArray("SetStringToArray", String),

	InitBoolean:      initValue("InitBoolean", Boolean),
	InitBooleanArray: initArray("InitBooleanArray", Boolean),
	InitFloat:        initValue("InitFloat", Float),
	InitFloatArray:   initArray("InitFloatArray", Float),
	InitInteger:      initValue("InitInteger", Integer),
	InitIntegerArray: initArray("InitIntegerArray", Integer),
	InitString:       initValue("InitString", String),
	InitStringArray:  initArray("InitStringArray", String),

	Add: binary("Add", groupArithmetic, 1, numbers|stringTypes, "a + b. If a is a string, appends the text of b."),
	Sub: binary("Sub", groupArithmetic, 1, numbers, "a − b."),
	Mul: binary("Mul", groupArithmetic, 5, numbers, "a × b."),
	Div: binary("Div", groupArithmetic, 5, numbers, "a ÷ b. Integers round toward zero. A zero divisor faults."),
	Mod: binary("Mod", groupArithmetic, 1, integers, "The remainder of a ÷ b, with the sign of a."),
	Pow: binary("Pow", groupArithmetic, 20, numbers, "a to the power b. An integer to a negative power faults."),
	Sqrt: unary("Sqrt", groupArithmetic, 10, numbers, Types(Float),
		"The square root of a, as a float; NaN below zero."),
	And: binary("And", groupBits, 1, bitwise, "a and b, bit by bit for integers."),
	Or:  binary("Or", groupBits, 1, bitwise, "a or b, bit by bit for integers."),
	Not: unary("Not", groupBits, 1, bitwise, 0, "Not a, bit by bit for integers."),
	Xor: binary("Xor", groupBits, 1, bitwise, "a or b but not both, bit by bit for integers."),
	Neg: unary("Neg", groupArithmetic, 1, scalarTypes, 0, "−a. A boolean is inverted."),
	Shr: binary("Shr", groupBits, 1, integers, "a shifted right by b modulo 32, filling with zeros."),
	Shl: binary("Shl", groupBits, 1, integers, "a shifted left by b modulo 32."),
	Sar: binary("Sar", groupBits, 1, integers, "a shifted right by b modulo 32, keeping its sign."),

	Ceil:  unary("Ceil", groupArithmetic, 1, numbers, integers, "a rounded up to an integer."),
	Floor: unary("Floor", groupArithmetic, 1, numbers, integers, "a rounded down to an integer."),
	Round: unary("Round", groupArithmetic, 1, numbers, integers, "The integer nearest to a; halves go upward."),
	Mov:   unary("Mov", groupValues, 1, allTypes, 0, "Copies a. An array is shared, not copied."),
	Rnd: row("Rnd", groupValues, 1, "A random integer between two bounds, both included, in either order.",
		Operand{Name: "low", Role: Takes, Types: integers}, whole("high"), writes("result", integers)),
	IsNull: row("IsNull", groupJumps, 1, "Sets the compare register to 1 if a is null, else to 0.",
		reads("a", allTypes)),

	GetTileInformation: row("GetTileInformation", groupWorld, 1,
		"Looks at a tile. The last four are null if no entity is seen, and owner is null for a summoner. A tile off "+
			"the map faults.",
		whole("x"), whole("y"), writes("terrain", integers), writes("fog", Types(Boolean)),
		writes("kind", integers|nullable), writes("id", stringTypes|nullable),
		writes("life", integers|nullable), writes("owner", stringTypes|nullable)),
	GetOwnInformation: row("GetOwnInformation", groupWorld, 4,
		"Reads the minion's position, life and remaining uses of its ability.",
		writes("x", integers), writes("y", integers), writes("life", integers), writes("uses", integers)),

	JMP:     jump("JMP", 1, always, "Jumps to a label, or to an instruction's number."),
	JMPEQ0:  jump("JMPEQ0", 3, onZero, "Jumps if the compare register is zero: the values were equal."),
	JMPNEQ0: jump("JMPNEQ0", 3, onNonZero, "Jumps if the compare register is not zero: the values differed."),
	JMPL0:   jump("JMPL0", 3, onLess, "Jumps if the compare register is below zero: a was less than b."),
	JMPG0:   jump("JMPG0", 3, onGreater, "Jumps if the compare register is above zero: a was greater than b."),
	CMP: row("CMP", groupJumps, 1,
		"Sets the compare register to a − b; for booleans and strings, to 0 if equal, else 1.",
		reads("a", scalarTypes|stringTypes), secondOperand),

	MoveTo: row("MoveTo", groupActions, 0, "Ends the tick by moving along a shortest path toward a tile.",
		whole("x"), whole("y")),
	UseAbility: row("UseAbility", groupActions, 0,
		"Ends the tick by using the minion's ability. A mole's takes a direction; the operand is 0 if left out.",
		Operand{Name: "parameter", Role: Takes, Types: scalarTypes, to: Integer, optional: true}),
	DoNothing: row("DoNothing", groupActions, 0, "Ends the tick."),
	Log: row("Log", groupValues, 1, "Writes a value's text to the match log.",
		Operand{Name: "value", Role: Takes, Types: allTypes}),
}

var secondOperand = Operand{Name: "b", Role: Takes, Types: scalarTypes, likeFirst: true}

func row(name, group string, gas int, doc string, operands ...Operand) Instruction {
	return Instruction{Name: name, Group: group, Gas: gas, Doc: doc, Operands: operands}
}

func reads(name string, types Types) Operand { return Operand{Name: name, Role: Reads, Types: types} }

func writes(name string, types Types) Operand {
	return Operand{Name: name, Role: Writes, Types: types, likeFirst: types == 0}
}

func converted(name string, to Type) Operand {
	if to == String {
		return Operand{Name: name, Role: Takes, Types: nonNullTypes, to: to}
	}
	return Operand{Name: name, Role: Takes, Types: scalarTypes, to: to}
}

func whole(name string) Operand { return converted(name, Integer) }

func binary(name, group string, gas int, first Types, doc string) Instruction {
	return row(name, group, gas, doc, reads("a", first), secondOperand, writes("result", 0))
}

func unary(name, group string, gas int, input, output Types, doc string) Instruction {
	return row(name, group, gas, doc, reads("a", input), writes("result", output))
}

func addToArray(name string, element Type) Instruction {
	return row(name, groupArrays, 2, "Stores "+element.withArticle()+" at the index equal to the number of elements.",
		reads("array", ArrayOf(element).set()), converted("value", element))
}

func setInArray(name string, element Type) Instruction {
	return row(name, groupArrays, 1, "Stores "+element.withArticle()+" at an index, which may be any integer.",
		reads("array", ArrayOf(element).set()), whole("index"), converted("value", element))
}

func initValue(name string, t Type) Instruction {
	input := converted("value", t)
	input.Types |= nullable
	return row(name, groupValues, 1, "Sets a register to a value converted to "+t.withArticle()+". Null stays null.",
		writes("result", t.set()|nullable), input)
}

func initArray(name string, element Type) Instruction {
	return row(name, groupArrays, 1, "Sets a register to a new, empty "+ArrayOf(element).String()+".",
		writes("result", ArrayOf(element).set()))
}

func jump(name string, gas int, takenOn condition, doc string) Instruction {
	instruction := row(name, groupJumps, gas, doc, whole("target"))
	instruction.takenOn = takenOn
	return instruction
}

func (op Opcode) String() string { return Instructions[op].Name }

// Signature writes the instruction with its operands' names, such as "Add a, b, result".
func (in *Instruction) Signature() string {
	names := make([]string, len(in.Operands))
	for i, operand := range in.Operands {
		names[i] = operand.Name
		if operand.optional {
			names[i] = "[" + operand.Name + "]"
		}
	}
	return strings.TrimSpace(in.Name + " " + strings.Join(names, ", "))
}

// IsJump reports whether the instruction can move the instruction pointer.
func (in *Instruction) IsJump() bool { return in.takenOn != never }

// EndsTick reports whether the instruction is an action.
func (in *Instruction) EndsTick() bool { return in.Group == groupActions }

var opcodesByName = func() map[string]Opcode {
	opcodes := map[string]Opcode{}
	for op := range offTheEnd {
		opcodes[strings.ToLower(op.String())] = op
	}
	return opcodes
}()

// Lookup finds an instruction by its name, in any letter case.
func Lookup(name string) (Opcode, bool) {
	op, found := opcodesByName[strings.ToLower(name)]
	return op, found
}
