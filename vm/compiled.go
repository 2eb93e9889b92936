package vm

import (
	"errors"
	"fmt"
	"slices"

	"grimoire/assets/source"
)

// Compiled is a program as a compiler made it: its assembly, and how that relates to the source.
// Matches store it as JSON, so its keys may not change. Frames and variables count from 1, and 0 is none.
type Compiled struct {
	Assembly string `json:"assembly"`
	// Origins has one for each instruction.
	Origins   []Origin   `json:"origins"`
	Frames    []Frame    `json:"frames,omitempty"`
	Variables []Variable `json:"variables,omitempty"`
	Memory    Layout     `json:"memory"`
	// Library holds the text of each bundled file that it was made from.
	Library map[string]string `json:"library,omitempty"`
}

// An Origin is the moment in the source that an instruction stands for.
type Origin struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Frame is the call that it lies in, and Scope the innermost variable there.
	Frame int `json:"frame,omitempty"`
	Scope int `json:"scope,omitempty"`
	// Names has what the source calls each operand, or "".
	Names []string `json:"names,omitempty"`
	// Fault is what to say if it faults, for an instruction that is there to do so.
	Fault string `json:"fault,omitempty"`
	// Reenters is the frame that it prepares to run again, in a recursive call. Resumes says that it follows one.
	Reenters int  `json:"reenters,omitempty"`
	Resumes  bool `json:"resumes,omitempty"`
}

// A Frame is one call of a function or, in assembly, one use of a macro or one included file.
type Frame struct {
	Function string `json:"function"`
	Call     Origin `json:"call"`
	// IsInclusion says that Function is the path of a file.
	IsInclusion bool `json:"-"`
}

// A Variable is a local of the source. One with no name stands for a function or a record, and has no value.
type Variable struct {
	Name string `json:"name"`
	// Outer is the next variable in scope.
	Outer int `json:"outer,omitempty"`
	// Spans say where its value is. Elsewhere the value is not kept.
	Spans []Span `json:"spans,omitempty"`
}

// A Span is the instructions From one To another, both included, before each of which a variable lies in one place.
type Span struct {
	From int `json:"from"`
	To   int `json:"to"`
	// Register is Immediate if the variable is the constant Value, which is in the notation of ParseValue.
	Register int    `json:"register"`
	Value    string `json:"value,omitempty"`
}

// Program assembles it, under the name and text of its first source file. It may have come from anyone.
func (c *Compiled) Program(file, text string) (*Program, error) {
	program, err := Load("", c.Assembly)
	if err == nil && (len(c.Origins) != len(program.Statements) || !c.isSound()) {
		err = errors.New("they do not fit their tables")
	}
	if err != nil {
		return nil, source.Diagnostics{{
			Place: source.Place{File: file}, Message: fmt.Sprintf("its stored instructions are damaged: %v", err),
		}}
	}
	program.File, program.Source = file, text
	program.Compiled, program.Frames = c, c.Frames
	return program, nil
}

// isSound checks that every number names something, and that no chain of frames or variables is endless.
func (c *Compiled) isSound() bool {
	fits := func(o Origin, frames int) bool {
		return o.Line >= 0 && o.Frame >= 0 && o.Frame <= frames && o.Scope >= 0 && o.Scope <= len(c.Variables)
	}
	for i, frame := range c.Frames {
		if !fits(frame.Call, i) {
			return false
		}
	}
	for i, variable := range c.Variables {
		isAstray := func(s Span) bool { return s.Register < Immediate || s.Register >= Registers }
		if variable.Outer < 0 || variable.Outer > i || slices.ContainsFunc(variable.Spans, isAstray) {
			return false
		}
	}
	return !slices.ContainsFunc(c.Origins, func(o Origin) bool { return !fits(o, len(c.Frames)) })
}
