package source

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Place is a spot in a file. Line and Column count from 1, the column in
// characters; 0 means unknown.
type Place struct {
	File   string
	Line   int
	Column int
}

// PlaceAt locates a byte offset in text.
func PlaceAt(file, text string, offset int) Place {
	before := text[:min(max(offset, 0), len(text))]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return Place{file, strings.Count(before, "\n") + 1, utf8.RuneCountInString(line) + 1}
}

func (p Place) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A Diagnostic is an error or warning about a place in a file.
type Diagnostic struct {
	Place
	// Length is how many characters are at fault; 0 means unknown.
	Length  int
	Message string
	Warning bool
	// Fix, unless empty, is what most likely belongs in place of the characters at fault.
	Fix string
}

func (d Diagnostic) Error() string {
	message := d.Message
	if d.Warning {
		message = "warning: " + message
	}
	if d.Place == (Place{}) {
		return message
	}
	return d.String() + ": " + message
}

// Diagnostics is everything found in one file.
type Diagnostics []Diagnostic

func (list Diagnostics) Error() string {
	lines := make([]string, len(list))
	for i, d := range list {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// Errors leaves out the warnings.
func (list Diagnostics) Errors() Diagnostics {
	return slices.DeleteFunc(slices.Clone(list), func(d Diagnostic) bool { return d.Warning })
}

// WithWarnings adds those of some warnings that lie on lines with no error.
func (list Diagnostics) WithWarnings(warnings Diagnostics) Diagnostics {
	errs := list.Errors()
	for _, warning := range warnings {
		if !slices.ContainsFunc(errs, func(d Diagnostic) bool { return d.Line == warning.Line }) {
			list = append(list, warning)
		}
	}
	return list
}

// Err is nil unless the list holds more than warnings.
func (list Diagnostics) Err() error {
	if errs := list.Errors(); len(errs) > 0 {
		return errs
	}
	return nil
}

// AsDiagnostic returns the first diagnostic in err, or else err as one about a whole file.
func AsDiagnostic(file string, err error) Diagnostic {
	if d, ok := errors.AsType[Diagnostic](err); ok {
		return d
	}
	if list, ok := errors.AsType[Diagnostics](err); ok {
		return list[0]
	}
	return Diagnostic{Place: Place{File: file}, Message: err.Error()}
}
