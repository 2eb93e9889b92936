package language

import (
	"slices"
	"strings"

	"grimoire/vm"
)

// A Listing is a compiled program's assembly, set against one of its source files. Its lines count from 0.
type Listing struct {
	Program *vm.Program
	File    string
	// Document holds the assembly, analysed already. Its lines are those of Program.Assembly.
	Document *Document
	// SourceCosts and Costs are by line of the source and of the assembly.
	SourceCosts, Costs map[int]Cost
	// Sources has the source lines behind each line of assembly: its own, and then the calls that led there.
	Sources map[int][]int
	// Assembly has the lines of assembly that each source line gave, in order.
	Assembly map[int][]int
}

// A Cost is the gas that a line takes if each of its instructions runs once.
type Cost struct {
	// Line is where it stood when it was compiled.
	Line              int
	Gas, Instructions int
}

// NewListing lists a compiled program against a file, which is named by its path from the bot's folder.
func NewListing(program *vm.Program, file string) *Listing {
	text := strings.ReplaceAll(strings.TrimRight(program.Assembly(), "\n"), "\n    ", "\n  ") // the pane is narrow
	l := &Listing{
		Program: program, File: file, Document: NewDocument(text, Minion("")),
		SourceCosts: map[int]Cost{}, Costs: map[int]Cost{}, Sources: map[int][]int{}, Assembly: map[int][]int{},
	}
	l.Document.Adopt(Analysis{Symbols: l.Document.language.Analyse(text).Symbols})
	// A function is written out once for each call, and its lines show the dearest copy.
	type copyOfLine struct{ line, frame int }
	copies := map[copyOfLine]Cost{}
	for i, statement := range program.Statements {
		line, gas := statement.Line-1, vm.Instructions[statement.Opcode].Gas
		l.Costs[line] = Cost{line, gas, 1}
		var sources []int
		for _, origin := range callsOf(program, i) {
			if origin.File != file || slices.Contains(sources, origin.Line-1) {
				continue
			}
			key := copyOfLine{origin.Line - 1, origin.Frame}
			sources = append(sources, key.line)
			copies[key] = Cost{key.line, copies[key].Gas + gas, copies[key].Instructions + 1}
			if copies[key].Gas >= l.SourceCosts[key.line].Gas {
				l.SourceCosts[key.line] = copies[key]
			}
		}
		l.link(line, sources)
	}
	return l
}

// callsOf returns an instruction's origin, and then that of each call that it lies in.
func callsOf(program *vm.Program, index int) []vm.Origin {
	origins := []vm.Origin{program.Origin(index)}
	for frame := origins[0].Frame; frame > 0; frame = origins[len(origins)-1].Frame {
		origins = append(origins, program.Compiled.Frames[frame-1].Call)
	}
	return origins
}

// link joins an instruction's line, and the label and comment above it, to some source lines.
func (l *Listing) link(last int, sources []int) {
	first := last
	for first > 0 && l.Costs[first-1].Instructions == 0 && l.Document.Line(first-1) != "" {
		first--
	}
	for line := first; line <= last; line++ {
		l.Sources[line] = sources
		for _, source := range sources {
			l.Assembly[source] = append(l.Assembly[source], line)
		}
	}
}
