package death

import (
	"maps"
	"slices"

	"grimoire/arena"
	"grimoire/arena/games/death/team"
	"grimoire/assets/source"
)

// teamFormat implements arena.TeamFormat.
type teamFormat struct{}

func (teamFormat) Types(file, text string) ([]arena.UnitType, error) {
	roster, err := team.Parse(file, text)
	if err != nil {
		return nil, err
	}
	return UnitTypes(roster), nil
}

func (teamFormat) About(text string) string {
	if roster, _ := team.Parse("", text); roster != nil { // one that cannot play may still have a description
		return roster.About
	}
	return ""
}

// UnitTypes lists a team's types of unit, as the tools know them.
func UnitTypes(roster *team.Team) []arena.UnitType {
	var types []arena.UnitType
	for _, kind := range roster.Types {
		types = append(types, arena.UnitType{Name: kind.Name, Code: kind.Code, Count: kind.Count})
	}
	return types
}

func (teamFormat) Check(file, text string, read func(string) (string, error)) source.Diagnostics {
	return team.Check(file, text, read)
}

func (teamFormat) Files(code string, read func(string) (string, error)) []string {
	found, _ := (&team.Type{Code: code}).ReadCode(read) // a file that cannot be read is left out
	return slices.Sorted(maps.Keys(found.Files))
}
