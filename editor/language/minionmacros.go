package language

import (
	"path"
	"slices"
	"strings"

	"grimoire/editor/buffer"
	"grimoire/vm"
)

// macroStyle is that of a macro's name, which is apart from other names, since it stands where an instruction does.
const macroStyle = Function

// macroSymbols gives a macro's symbol and, if it is the file's own, those of its parameters and local names.
func (m minion) macroSymbols(macro *vm.Macro, lines []string) []Symbol {
	own := m.symbolOn(lines, macro.Line, macro.Name)
	own.Style, own.Landmark = macroStyle, true
	own.Help.Signature = macro.Signature()
	own.Help.Note = "macro"
	symbols := []Symbol{own}
	if macro.File != m.file {
		return symbols
	}
	body := buffer.Range{
		Start: buffer.Position{Line: macro.Line - 1},
		End:   buffer.Position{Line: macro.End - 1, Offset: len(lines[macro.End-1])},
	}
	offsets := m.nameOffsets(lines[own.At.Line])
	for _, name := range macro.Parameters {
		symbols = append(symbols, Symbol{
			Name: name, At: buffer.Position{Line: own.At.Line, Offset: offsets[name]}, Style: Variable, scope: body,
			Help: Help{Signature: name, Note: "parameter of " + macro.Name},
		})
	}
	for _, local := range macro.Locals {
		symbol := m.symbolOn(lines, local.Line, local.Name)
		symbol.Style, symbol.scope = symbolStyles[local.Kind], body
		symbol.Help.Signature, symbol.Help.Note = local.Name, "new in each use of "+macro.Name
		symbols = append(symbols, symbol)
	}
	return symbols
}

func macroNamed(d *Document, name string) *Symbol {
	if i := slices.IndexFunc(d.named[name], func(s *Symbol) bool { return s.Style == macroStyle }); i >= 0 {
		return d.named[name][i]
	}
	return nil
}

// operandNamed finds what a name means on a line: a macro's own comes before the program's.
func operandNamed(d *Document, name string, line int) (found *Symbol) {
	for _, symbol := range d.named[name] {
		if symbol.Style != macroStyle && symbol.visibleAt(buffer.Position{Line: line}) &&
			(found == nil || !symbol.scope.Empty()) {
			found = symbol
		}
	}
	return found
}

// namesMacro reports whether a word that follows some of a line stands for a macro, if for anything.
func namesMacro(before string) bool {
	s := statementOf(before)
	return s.head == "" || strings.EqualFold(s.head, ".macro") && len(s.rest) == 0
}

func beginsMacro(text string) bool { return strings.EqualFold(statementOf(text).head, ".macro") }

// macroHint marks the operand that is being typed.
func macroHint(macro *Symbol, operand int) Help {
	help := macro.Help
	help.Active = parameter(help.Signature, len(macro.Name), len(help.Signature), operand)
	return help
}

// candidatesInString offers the files that .include could name, each from the word being typed.
func (m minion) candidatesInString(d *Document, word buffer.Position) (found []Candidate) {
	s := statementOf(d.Line(word.Line)[:word.Offset])
	if !strings.EqualFold(s.head, ".include") || len(s.rest) != 1 || s.rest[0].Kind != vm.StringToken {
		return nil
	}
	typed := strings.TrimPrefix(s.rest[0].Text, `"`)
	for _, file := range m.folder.list() {
		rest, fits := strings.CutPrefix(pathFrom(path.Dir(m.file), file), typed)
		if fits && file != m.file && strings.EqualFold(path.Ext(file), vm.Extensions[0]) {
			found = append(found, Candidate{rest, String, Help{Signature: file}})
		}
	}
	return found
}

// pathFrom leads from one of a bot's folders to one of its files.
func pathFrom(folder, file string) string {
	if rest, isBelow := strings.CutPrefix(file, folder+"/"); isBelow || folder == "." {
		return rest
	}
	return "../" + pathFrom(path.Dir(folder), file)
}
