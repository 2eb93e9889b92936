package challenge

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// Format is the newest version of File.
const Format = 1

// A Description is what File says.
type Description struct {
	Format int    `json:"format"`
	Title  string `json:"title"`
	Brief  string `json:"brief"`
	Hint   string `json:"hint"`
	// Ticks is the most that a layout may take.
	Ticks int `json:"ticks"`
	// Hold is for how many ticks in a row the goal must be met.
	Hold int    `json:"hold"`
	Par  Scores `json:"par"`
}

var descriptionKeys = []string{"format", "title", "brief", "hint", "ticks", "hold", "par"}

// ParseDescription reads the text of a File.
func ParseDescription(file, text string) (d Description, err error) {
	if err := json.Unmarshal([]byte(text), &d); err != nil {
		return d, source.JSONError(file, text, err)
	}
	start := strings.TrimLeft(text, " \t\r\n")
	whole := source.JSONValue{JSON: []byte(start), Offset: len(text) - len(start)}
	fail := func(at source.JSONValue, message string) error {
		return source.Diagnostic{Place: source.PlaceAt(file, text, at.Offset), Message: message}
	}
	if d.Format > Format {
		return d, fail(whole,
			fmt.Sprintf("challenge format %d is newer than this Grimoire, which reads format %d", d.Format, Format))
	}
	top, err := membersOf(whole, descriptionKeys, fail)
	if err == nil && top["par"].JSON != nil {
		_, err = membersOf(top["par"], Measures[:], fail)
	}
	at := func(key string) source.JSONValue { return source.JSONValue{Offset: max(top[key].Offset, whole.Offset)} }
	d.Hold = cmp.Or(d.Hold, 1)
	switch {
	case err != nil:
		return d, err
	case d.Format < 1:
		return d, fail(at("format"), fmt.Sprintf(`a challenge needs "format": %d`, Format))
	case strings.TrimSpace(d.Title) == "" || strings.TrimSpace(d.Brief) == "":
		return d, fail(whole, `a challenge needs a "title" and a "brief"`)
	case d.Ticks < 1 || d.Ticks > MaxTicks:
		return d, fail(at("ticks"), fmt.Sprintf(`"ticks", the most for a layout, must be from 1 to %d`, MaxTicks))
	case d.Hold < 1 || d.Hold > MaxTicks:
		return d, fail(at("hold"), fmt.Sprintf(`"hold" must be from 1 to %d`, MaxTicks))
	case min(d.Par.Gas, d.Par.Length, d.Par.Ticks) < 0:
		return d, fail(at("par"), "a par cannot be below 0")
	}
	return d, nil
}

// membersOf reads an object whose keys, in any letter case, must be among some.
func membersOf(
	object source.JSONValue, known []string, fail func(at source.JSONValue, message string) error,
) (map[string]source.JSONValue, error) {
	members := map[string]source.JSONValue{}
	if object.JSON[0] != '{' {
		return members, nil
	}
	for key, member := range object.Parts() {
		key = strings.ToLower(key)
		if !slices.Contains(known, key) {
			hint := cmp.Or(wording.DidYouMean(key, known), "; it may have "+wording.List(known, "and"))
			return nil, fail(member, fmt.Sprintf("unknown key %q%s", wording.Clip(key, 40), hint))
		}
		members[key] = member
	}
	return members, nil
}
