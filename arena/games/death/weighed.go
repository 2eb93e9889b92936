package death

import (
	"errors"
	"slices"

	"grimoire/scripting"
)

// This file keeps a unit to the code that it has been weighed with.

var errUnweighed = errors.New("a unit runs only the code that it was weighed with: " +
	"load and loadstring take a string written out whole in its files, and never a broadcast")

// read gives require the files that count in the design's weight, and no others.
func (d *design) read(name string) (string, error) {
	if text, found := d.code.Files[name]; found {
		return text, nil
	}
	return "", scripting.Refusal("there is no such file, or it is not required by a plain name, which its weight needs")
}

// checkLoad lets load and loadstring compile the strings of those files, unless one is among this tick's messages.
func (d *design) checkLoad(code string, heard []message) error {
	if d.literals == nil {
		d.literals = map[string]bool{}
		for name, text := range d.code.Files {
			for _, literal := range scripting.Strings(name, text) {
				d.literals[literal] = true
			}
		}
	}
	if !d.literals[code] || slices.ContainsFunc(heard, func(m message) bool { return m.text == code }) {
		return errUnweighed
	}
	return nil
}
