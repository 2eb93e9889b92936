package debug

import (
	"maps"
	"slices"

	"grimoire/assets/source"
	"grimoire/vm"
)

// A LineTable leads from a program's instructions to the lines of its source, and back.
type LineTable struct {
	program *vm.Program
	sites   []*site
	// instructions has one more than the program, for a program with none.
	instructions []instruction
	// lines lists those of each file that have instructions or calls, in order.
	lines map[string][]int
}

// A site is a line within one call. A function that is written out in three places has three for each line.
type site struct {
	source.Place
	frame int
	// caller is the line that makes the call, or nil. depth counts such lines.
	caller *site
	depth  int
	index  int
}

type instruction struct {
	site *site
	// loopDepth is that of the outermost call in which it is the first of a loop, or noLoop.
	loopDepth int
	// reenters and resumes are those of its vm.Origin.
	reenters int
	resumes  bool
}

const noLoop = Innermost

// NewLineTable makes the table for a program.
func NewLineTable(program *vm.Program) *LineTable {
	t := &LineTable{program: program, lines: map[string][]int{program.File: nil}}
	for file := range program.Included {
		t.lines[file] = nil
	}
	known := map[site]*site{}
	for i := range len(program.Statements) + 1 {
		origin := program.Origin(i)
		at := t.siteOf(origin, known)
		t.instructions = append(t.instructions, instruction{at, noLoop, origin.Reenters, origin.Resumes})
	}
	for file, lines := range t.lines {
		slices.Sort(lines)
		t.lines[file] = slices.Compact(lines)
	}
	for from, statement := range program.Statements {
		if statement.Opcode < vm.JMP || statement.Opcode > vm.JMPG0 {
			continue
		}
		if to, isKnown := statement.Arguments[0].Value.Integer(); isKnown && to >= 0 && int(to) <= from {
			head := &t.instructions[to]
			head.loopDepth = min(head.loopDepth, sharedDepth(head.site, t.instructions[from].site))
		}
	}
	return t
}

func (t *LineTable) siteOf(origin vm.Origin, known map[site]*site) *site {
	for origin.Frame != 0 && t.frame(origin.Frame).IsInclusion { // an included file is no call to step over
		origin.Frame = t.frame(origin.Frame).Call.Frame
	}
	key := site{Place: source.Place{File: origin.File, Line: origin.Line}, frame: origin.Frame}
	if known[key] != nil {
		return known[key]
	}
	made := key
	if origin.Frame != 0 {
		made.caller = t.siteOf(t.frame(origin.Frame).Call, known)
		made.depth = made.caller.depth + 1
	}
	made.index = len(t.sites)
	t.sites = append(t.sites, &made)
	t.lines[made.File] = append(t.lines[made.File], made.Line)
	known[key] = &made
	return &made
}

func (t *LineTable) frame(n int) vm.Frame { return t.program.Frames[n-1] }

// sharedDepth is that of the innermost call that two sites both lie in.
func sharedDepth(a, b *site) int {
	for a.frame != b.frame {
		if a.depth > b.depth {
			a = a.caller
		} else {
			b = b.caller
		}
	}
	return a.depth
}

// Files lists the program's own, those that it includes, and the modules that any of its instructions come from.
func (t *LineTable) Files() []string { return slices.Sorted(maps.Keys(t.lines)) }

// HasCalls reports whether there is anything to step into.
func (t *LineTable) HasCalls() bool {
	return slices.ContainsFunc(t.sites, func(s *site) bool { return s.caller != nil })
}

// Resolve returns the line at which a breakpoint stops: its own, or the next in its file that has code.
func (t *LineTable) Resolve(place source.Place) (resolved source.Place, found bool) {
	lines := t.lines[place.File]
	if i, _ := slices.BinarySearch(lines, place.Line); i < len(lines) {
		return source.Place{File: place.File, Line: lines[i]}, true
	}
	return source.Place{}, false
}

// Program is the one that the table is for.
func (t *LineTable) Program() *vm.Program { return t.program }
