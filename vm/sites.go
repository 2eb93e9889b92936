package vm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grimoire/assets/source"
)

// A site is where a line of assembly was written, and how it came into the program.
type site struct {
	file        string
	line, frame int
	// top is the line of the program's own file that leads to it.
	top int
}

func (s site) origin() Origin { return Origin{File: s.file, Line: s.line, Frame: s.frame} }

// usedAt ends a message about assembly with the macros that a frame lies in, from the inside. It is "" for none.
func (p *Program) usedAt(frame int) string {
	const mostNamed = 4
	var uses []string
	for frame > 0 {
		f := p.Frames[frame-1]
		if !f.IsInclusion {
			uses = append(uses, fmt.Sprintf("in macro %s, used at %s:%d", f.Function, f.Call.File, f.Call.Line))
		}
		frame = f.Call.Frame
	}
	if len(uses) == 0 {
		return ""
	}
	if len(uses) > mostNamed {
		uses = slices.Replace(uses, mostNamed-1, len(uses)-1, "…")
	}
	return " (" + strings.Join(uses, "; ") + ")"
}

// A report gathers a program's errors or warnings. A mistake in a macro is told once, however often that is used.
type report struct {
	program *Program
	isLocal bool
	// failures counts the repeats too.
	failures int
	findings []finding
	told     map[source.Diagnostic]bool
}

type finding struct {
	source.Diagnostic
	top int
}

// add places a diagnostic that has all but its file and line.
func (r *report) add(at site, d source.Diagnostic) {
	r.failures++
	d.File, d.Line = at.file, at.line
	if r.failures > maxErrors || r.told[d] {
		return
	}
	if r.told == nil {
		r.told = map[source.Diagnostic]bool{}
	}
	r.told[d] = true
	d.Message += r.program.usedAt(at.frame)
	if at.frame != 0 { // the word may be an argument of a macro, and so be written elsewhere
		d.Fix = ""
	}
	if r.isLocal && at.file != r.program.File {
		d = source.Diagnostic{
			Place:   source.Place{File: r.program.File, Line: at.top},
			Message: fmt.Sprintf("%v: %s", d.Place, d.Message), Warning: d.Warning,
		}
	}
	r.findings = append(r.findings, finding{d, at.top})
}

// diagnostics follows the order of the program's own file.
func (r *report) diagnostics() (all source.Diagnostics) {
	slices.SortStableFunc(r.findings, func(x, y finding) int { return cmp.Compare(x.top, y.top) })
	for _, f := range r.findings {
		all = append(all, f.Diagnostic)
	}
	return all
}
