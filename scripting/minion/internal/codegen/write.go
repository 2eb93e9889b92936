package codegen

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"grimoire/assets/wording"
	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// A writer makes assembly that a person could keep: with the source as comments, and names for registers and indexes.
type writer struct {
	text    strings.Builder
	options Options
	// taken holds the names in use.
	taken map[string]bool
	// repeats counts how often each name has been asked for.
	repeats map[string]int
	// constants gives the name of each constant that has one.
	constants map[namedValue]string
	aliases   [vm.Registers]string
	fields    map[vm.Value]string
	labels    map[*block]string
}

// A namedValue is a constant, and what the source calls it.
type namedValue struct {
	name  string
	value vm.Value
}

func write(p *ir.Program, lines []line, registers allocation, options Options) string {
	w := &writer{
		options: options, taken: map[string]bool{}, repeats: map[string]int{}, constants: map[namedValue]string{},
		fields: map[vm.Value]string{}, labels: map[*block]string{},
	}
	w.declareMemory(p.Memory.Layout)
	w.declareConstants(lines)
	w.declareAliases(p, registers)
	w.nameLabels(lines)
	var last ir.Origin
	for _, l := range lines {
		if label := w.labels[l.starts]; label != "" {
			w.printf("%s:\n", label)
		}
		if l.at.Place() != last.Place() {
			w.quote(l.at, lines[0].at)
		}
		last = l.at
		w.instruction(l, registers)
	}
	return w.text.String()
}

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(&w.text, format, args...) }

var (
	notInNames = regexp.MustCompile(`\W+`)
	reserved   = regexp.MustCompile(`(?i)^(r\d+|true|false|\d.*|)$`)
)

// name returns one that is like a wanted one, and free.
func (w *writer) name(wanted string) string {
	wanted = notInNames.ReplaceAllString(wanted, "_")
	if reserved.MatchString(wanted) {
		wanted = "the_" + wanted
	}
	name := wanted
	for w.taken[name] {
		w.repeats[wanted]++
		name = fmt.Sprint(wanted, "_", w.repeats[wanted]+1)
	}
	w.taken[name] = true
	return name
}

func (w *writer) declareMemory(layout vm.Layout) {
	if layout.IsEmpty() {
		return
	}
	element := "integers"
	if layout.HasFractions {
		element = "floats"
	}
	w.printf("; r0 is memory: an array of %s. An index that is absent is nil.\n", element)
	if layout.HasList {
		w.printf("; memory[1] is at index 1, and so on.\n")
	}
	for _, field := range layout.Fields {
		index := vm.IntegerValue(field.Index)
		w.fields[index] = w.name(strings.ToUpper(field.Name))
		w.printf(".const %s %d\n", w.fields[index], field.Index)
		for i, choice := range field.Choices() {
			code := namedValue{ir.ChoiceName(field.Name, choice), vm.ChoiceCode(i)}
			w.constants[code] = w.name(strings.ToUpper(wording.Clip(code.name, 40)))
			w.printf(".const %s %v ; stands for %s\n", w.constants[code], code.value, comment(choice.Literal()))
		}
	}
	w.printf("\n")
}

var inCapitals = regexp.MustCompile(`^[A-Z][A-Z_\d]+$`)

// declareConstants keeps the names of those that the source writes in capitals.
func (w *writer) declareConstants(lines []line) {
	for _, l := range lines {
		for _, o := range l.operands {
			constant := namedValue{o.Name, o.Value}
			if o.IsConstant() && w.constants[constant] == "" && inCapitals.MatchString(o.Name) && !isBuiltIn(o) {
				w.constants[constant] = w.name(o.Name)
				w.printf(".const %s %s\n", w.constants[constant], o.Value.Literal())
			}
		}
	}
}

// declareAliases names each register that serves one variable, and gives the rest no name.
func (w *writer) declareAliases(p *ir.Program, registers allocation) {
	var names [vm.Registers][]string
	for r, register := range registers {
		if register > 0 && p.Names[r] != "" && p.Names[r] != "_" && !slices.Contains(names[register], p.Names[r]) {
			names[register] = append(names[register], p.Names[r])
		}
	}
	const mostInAWeb = 2
	for register, served := range names {
		if len(served) > 0 && len(served) <= mostInAWeb {
			w.aliases[register] = w.name(strings.Join(served, "_or_"))
			w.printf(".alias %s r%d\n", w.aliases[register], register)
		}
	}
	if w.text.Len() > 0 && !strings.HasSuffix(w.text.String(), "\n\n") {
		w.printf("\n")
	}
}

func (w *writer) nameLabels(lines []line) {
	isTarget := map[*block]bool{}
	for _, l := range lines {
		isTarget[l.target] = l.target != nil
	}
	for _, l := range lines {
		if isTarget[l.starts] {
			w.labels[l.starts] = w.name(cmp.Or(l.starts.Label, fmt.Sprint("line_", l.at.Line)))
		}
	}
}

func (w *writer) quote(at, first ir.Origin) {
	for first.Frame != nil {
		first = first.Frame.Call
	}
	place := fmt.Sprint(at.Line)
	if at.File != first.File {
		place = at.Place().String()
	}
	w.printf("    ; %s\n", comment(place+": "+strings.TrimSpace(w.options.Line(at.File, at.Line))))
}

func comment(text string) string {
	return wording.Clip(strings.Join(strings.Fields(strings.ToValidUTF8(text, "?")), " "), 110)
}

func (w *writer) instruction(l line, registers allocation) {
	var operands []string
	for i, o := range l.operands {
		switch {
		case !o.IsConstant():
			operands = append(operands, cmp.Or(w.aliases[registers[o.Reg]], fmt.Sprint("r", registers[o.Reg])))
		case i == 1 && l.operands[0].Reg == ir.Memory && w.fields[o.Value] != "":
			operands = append(operands, w.fields[o.Value])
		case w.constants[namedValue{o.Name, o.Value}] != "":
			operands = append(operands, w.constants[namedValue{o.Name, o.Value}])
		case isBuiltIn(o) && !w.taken[o.Name]:
			operands = append(operands, o.Name)
		default:
			operands = append(operands, o.Value.Literal())
		}
	}
	switch {
	case l.target != nil:
		operands = []string{w.labels[l.target]}
	case l.opcode == vm.JMP:
		operands = []string{"-1 ; faults: " + comment(l.fault)}
	}
	w.printf("    %s\n", strings.TrimSpace(l.opcode.String()+" "+strings.Join(operands, ", ")))
}

// isBuiltIn reports whether the source calls a constant by a name that the assembler has for it too.
func isBuiltIn(constant operand) bool {
	return slices.ContainsFunc(vm.Constants, func(c vm.Constant) bool {
		return c.Name == constant.Name && vm.IntegerValue(c.Value) == constant.Value
	})
}
