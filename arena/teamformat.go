package arena

import "grimoire/assets/source"

// A TeamFormat reads the file that makes a folder a team of units. Its errors name file, place and cause.
// Each read function takes a path from the team's folder.
type TeamFormat interface {
	// Types lists a team's types of unit. It fails if the team cannot play.
	Types(file, text string) ([]UnitType, error)
	// About is what a team says of itself, for people. It is empty if the text is malformed.
	About(text string) string
	// Check finds what is wrong with a team's text, and with the code that it names.
	Check(file, text string, read func(name string) (string, error)) source.Diagnostics
	// Files lists the Lua that a unit may run: its own file, if that can be read, and those that it requires.
	Files(code string, read func(name string) (string, error)) []string
}

// A UnitType is one design of unit in a team.
type UnitType struct {
	Name string
	// Code is a Lua file in the team's folder.
	Code  string
	Count int
}
