package team

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"grimoire/assets/source"
	"grimoire/scripting"
)

// Check finds what is wrong with a team's text, and with the code that it names.
// read takes a path from the team's folder.
func Check(file, text string, read func(name string) (string, error)) (found source.Diagnostics) {
	t, err := Parse(file, text)
	if err != nil {
		return source.Diagnostics{source.AsDiagnostic(file, err)}
	}
	if !t.Random && asksForRandom(text) {
		warning := source.AsDiagnostic(file, fail(file, text, `"formation"`, `a random formation needs "format": 2`))
		warning.Warning = true
		found = append(found, warning)
	}
	files := map[string]string{}
	for _, kind := range t.Types {
		code, err := kind.ReadCode(read)
		if err != nil {
			found = append(found, source.AsDiagnostic(file,
				fail(file, text, quote(kind.Name), fmt.Sprintf("unit %q: %v", kind.Name, err))))
		}
		maps.Copy(files, code.Files)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		found = append(found, scripting.Check(filepath.Join(filepath.Dir(file), name), files[name])...)
	}
	return found
}

// asksForRandom reports whether a team's text names the random formation, whatever its format.
func asksForRandom(text string) bool {
	var stored storedTeam
	err := json.Unmarshal([]byte(text), &stored)
	random, _ := stored.readFormation()
	return err == nil && random
}
