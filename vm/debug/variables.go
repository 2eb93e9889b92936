package debug

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"grimoire/assets/source"
	"grimoire/vm"
)

// A Variable is a named value of a minion in Lua. Like a register's value, it lasts until the cursor moves.
type Variable struct {
	// Name is a local's or a field's, or a key in brackets.
	Name string
	// IsGone says that the optimiser has not kept its value here.
	IsGone bool
	// IsUpvalue says that a local belongs to a function further out.
	IsUpvalue bool
	// Value is a list if it is an array, and nil if it is null.
	Value vm.Value
	// Register is the one that holds a local, or vm.Immediate.
	Register int
	// IsRecord says that it is a table of Fields, and has no Value.
	IsRecord bool
	Fields   []Variable

	described *vm.Variable
}

// MemoryName is what programs call the table that lasts from tick to tick.
const MemoryName = "memory"

// MemoryOf names the parts of a compiled program's r0. A field that is not set is there, as nil.
func MemoryOf(program *vm.Program, r0 vm.Value) Variable {
	layout := program.Compiled.Memory
	contents := layout.Unpack(r0)
	for _, field := range layout.Fields {
		if _, isSet := contents[field.Name]; !isSet {
			contents[field.Name] = vm.Value{}
		}
	}
	delete(contents, vm.MapWidth)
	delete(contents, vm.MapHeight)
	memory := Variable{Name: MemoryName, IsRecord: true}
	for _, key := range contents.Keys() {
		field := Variable{Name: key, Value: contents[key], Register: vm.Immediate}
		if index, err := strconv.Atoi(key); err == nil {
			field.Name = IndexName(index)
		}
		memory.Fields = append(memory.Fields, field)
	}
	return memory
}

// IndexName is the Name of a list's item.
func IndexName(index int) string { return "[" + strconv.Itoa(index) + "]" }

// Memory is the minion's memory by name. The program must be a compiled one.
func (c *Cursor) Memory() Variable { return MemoryOf(c.recording.Program, c.Register(0)) }

// Variables lists the locals that a call of the Stack can see, in the order of their declarations.
// Those of a suspended call are as they were when the line that made the recursive call began.
func (c *Cursor) Variables(call Call) []Variable {
	if call.IsSuspended {
		then := c.recording.Cursor()
		then.Seek(Position{Turn: c.at.Turn, Step: call.step})
		c = then
	}
	locals, table := c.locals(call.depth, ""), c.calls.table
	outer := map[*vm.Variable]bool{}
	for depth := range call.depth {
		for described := range table.scope(table.originAt(c.Instruction(), depth)) {
			outer[described] = true
		}
	}
	for i, local := range locals {
		locals[i].IsUpvalue = outer[local.described]
	}
	return locals
}

// Find returns what a name such as best.x stands for among some variables. A field that a record lacks is nil.
func Find(variables []Variable, name string) (variable Variable, found bool) {
	name, field, hasField := strings.Cut(name, ".")
	i := slices.IndexFunc(variables, func(v Variable) bool { return v.Name == name })
	switch {
	case i < 0:
		return Variable{}, false
	case hasField:
		return variables[i].Field(field), variables[i].IsRecord
	default:
		return variables[i], true
	}
}

// Field returns one of a record's fields, or nil.
func (v Variable) Field(name string) Variable {
	if i := slices.IndexFunc(v.Fields, func(field Variable) bool { return field.Name == name }); i >= 0 {
		return v.Fields[i]
	}
	return Variable{}
}

// Lookup returns the local of some name that the cursor's line can see, or memory.
func (c *Cursor) Lookup(name string) (variable Variable, found bool) {
	if locals := c.locals(c.innermost(), name); len(locals) > 0 {
		return locals[0], true
	}
	if name == MemoryName {
		return c.Memory(), true
	}
	return Variable{}, false
}

// locals lists them all, or only the one that is wanted. The table has a record's fields as "best.x" and "best.y".
func (c *Cursor) locals(depth int, wanted string) (locals []Variable) {
	table := c.calls.table
	for described := range table.scope(table.originAt(c.Instruction(), depth)) {
		name, field, isField := strings.Cut(described.Name, ".")
		if wanted != "" && name != wanted {
			continue
		}
		last := len(locals) - 1
		switch {
		case isField && last >= 0 && locals[last].Name == name && locals[last].IsRecord:
			// A record's fields come in reverse order. Any other belongs to a record that this one hides.
			if fields := locals[last].Fields; len(fields) > 0 && field < fields[0].Name {
				locals[last].Fields = slices.Insert(fields, 0, c.read(field, described))
			}
		case slices.ContainsFunc(locals, func(inner Variable) bool { return inner.Name == name }):
		case isField:
			record := Variable{Name: name, Register: vm.Immediate, IsRecord: true, described: described}
			record.Fields = []Variable{c.read(field, described)}
			locals = append(locals, record)
		default:
			local := c.read(name, described)
			local.described = described
			locals = append(locals, local)
		}
	}
	slices.Reverse(locals)
	return locals
}

// scope yields the variables that an origin can see, the innermost first.
func (t *LineTable) scope(origin vm.Origin) iter.Seq[*vm.Variable] {
	return func(yield func(*vm.Variable) bool) {
		for n := origin.Scope; n != 0; {
			variable := &t.program.Compiled.Variables[n-1]
			if variable.Name != "" && !yield(variable) {
				return
			}
			n = variable.Outer
		}
	}
}

// NamesAt lists the locals that a line can see, in any of its calls.
func (t *LineTable) NamesAt(place source.Place) (names []string) {
	seen := map[int]bool{}
	for i, in := range t.instructions {
		for at := in.site; at != nil; at = at.caller {
			if at.Place != place {
				continue
			}
			if origin := t.originAt(i, at.depth); !seen[origin.Scope] {
				seen[origin.Scope] = true
				for variable := range t.scope(origin) {
					name, _, _ := strings.Cut(variable.Name, ".")
					names = append(names, name)
				}
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *Cursor) read(name string, described *vm.Variable) Variable {
	at := c.Instruction()
	i, _ := slices.BinarySearchFunc(described.Spans, at, func(s vm.Span, at int) int { return s.To - at })
	if i == len(described.Spans) || described.Spans[i].From > at {
		return Variable{Name: name, IsGone: true, Register: vm.Immediate}
	}
	switch span := described.Spans[i]; span.Register {
	case vm.Immediate:
		value, err := vm.ParseValue(span.Value)
		return Variable{Name: name, IsGone: err != nil, Value: value, Register: vm.Immediate}
	case 0:
		memory := c.Memory()
		memory.Name = name
		return memory
	default:
		return Variable{Name: name, Value: c.Register(span.Register), Register: span.Register}
	}
}

// IsTable reports whether the variable has Members.
func (v Variable) IsTable() bool { return v.IsRecord || v.Value.Array() != nil }

// Members yields a record's fields, or a list's items in order.
func (v Variable) Members() iter.Seq[Variable] {
	if v.Value.Array() == nil {
		return slices.Values(v.Fields)
	}
	return func(yield func(Variable) bool) {
		for index, item := range v.Value.Array().All() {
			if !yield(Variable{Name: IndexName(int(index)), Value: item, Register: vm.Immediate}) {
				return
			}
		}
	}
}

// GoneText stands for a value that the optimiser has not kept.
const GoneText = "optimised away"

// String writes the value as Lua source would. Of a long table it gives the start.
func (v Variable) String() string {
	const maxTableBytes = 400
	number := v.Value.Number()
	switch {
	case v.IsGone:
		return GoneText
	case v.IsTable():
		return v.tableText(maxTableBytes)
	case v.Value.Type() == vm.Null:
		return "nil"
	case v.Value.Type() != vm.Float:
		return v.Value.Literal()
	case math.IsInf(number, 0):
		return strings.NewReplacer("+", "", "Inf", "math.huge").Replace(strconv.FormatFloat(number, 'f', -1, 32))
	default:
		return strconv.FormatFloat(number+0, 'f', -1, 32) // there is no −0
	}
}

func (v Variable) tableText(limit int) string {
	var members []string
	size, next := 0, 1
	for member := range v.Members() {
		text := member.String()
		switch {
		case size > limit:
			return "{" + strings.Join(members, ", ") + ", …}"
		case text == "nil":
			continue
		case member.Name == IndexName(next):
			next++
		default:
			text = member.Name + " = " + text
		}
		members = append(members, text)
		size += len(text) + len(", ")
	}
	return "{" + strings.Join(members, ", ") + "}"
}
