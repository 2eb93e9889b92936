// Package team reads and writes a Game of Death team's file: its types of unit, their shapes, counts and formation.
package team

import (
	"encoding/json"
	"fmt"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// Format is the newest version of the format. It adds "formation", which a reader of format 1 would pass over.
// So a team with a random formation is written in format 2, and any other in format 1.
const Format = 2

// The values of "formation".
const (
	placedFormation = "placed"
	randomFormation = "random"
)

// The limits of a team.
const (
	MaxTypes = 16
	MaxUnits = 1000
	// MaxSide is the longest side of a shape.
	MaxSide = 9
	// MaxReach is how far from its base a unit may start, along each axis.
	MaxReach = 200
)

// The symbols of a shape's rows.
const (
	Blank  = '.'
	Square = '#'
	Origin = '@'
)

// A Team is what its file says. Forward is up, in shapes and in the formation.
type Team struct {
	// About is for people.
	About string
	// Random has each match scatter the units round the base. Their places are kept, but not used.
	Random bool
	Types  []Type
}

// A Type is one design of unit.
type Type struct {
	Name string
	// Code is a Lua file in the team's folder.
	Code  string
	Count int
	// Shape holds rows of Blank, Square and one Origin.
	Shape []string
	// At has, for some of the units, where their origins start, from the base. The rest gather round it.
	At []grid.Point
}

// Squares lists the squares that a type fills, from its origin, which is the first.
func (t *Type) Squares() []grid.Point {
	var origin grid.Point
	var others []grid.Point
	for y, row := range t.Shape {
		for x, symbol := range []byte(row) {
			switch symbol {
			case Origin:
				origin = grid.Point{X: x, Y: y}
			case Square:
				others = append(others, grid.Point{X: x, Y: y})
			}
		}
	}
	squares := []grid.Point{{}}
	for _, p := range others {
		squares = append(squares, grid.Point{X: p.X - origin.X, Y: p.Y - origin.Y})
	}
	return squares
}

// Size is how many units the team has.
func (t *Team) Size() (units int) {
	for _, kind := range t.Types {
		units += kind.Count
	}
	return units
}

type storedType struct {
	Name  string      `json:"name"`
	Code  string      `json:"code"`
	Count *float64    `json:"count"`
	Shape []string    `json:"shape"`
	At    [][]float64 `json:"at"`
}

type storedTeam struct {
	Format *float64
	About  string
	// Formation is raw because format 1 allows anything under a key that it does not have.
	Formation json.RawMessage
	Units     []storedType
}

// readFormation reports whether "formation" asks for a random one, and whether it is understood.
func (s storedTeam) readFormation() (random, known bool) {
	name := placedFormation
	if s.Formation != nil && json.Unmarshal(s.Formation, &name) != nil {
		return false, false
	}
	random = strings.EqualFold(name, randomFormation)
	return random, random || strings.EqualFold(name, placedFormation)
}

// Parse reads a team's text. Its error is a source.Diagnostic. The team is nil only if
// the text is malformed: one that breaks a rule comes with the error, so that it can be mended.
func Parse(file, text string) (*Team, error) {
	var stored storedTeam
	err := json.Unmarshal([]byte(text), &stored)
	format, _ := source.Whole(stored.Format)
	switch {
	case format > Format:
		return nil, fail(file, text, `"format"`,
			fmt.Sprintf("team format %d is newer than this Grimoire, which reads format %d", format, Format))
	case err != nil:
		return nil, source.JSONError(file, text, err)
	case format < 1:
		return nil, fail(file, text, `"format"`, `a team needs "format": 1, or 2 if it has a "formation"`)
	case len(stored.Units) > MaxTypes:
		return nil, fail(file, text, `"units"`,
			fmt.Sprintf("a team may have %d types of unit, not %d", MaxTypes, len(stored.Units)))
	}
	t := &Team{About: stored.About}
	if format > 1 {
		random, known := stored.readFormation()
		if !known {
			problem := fmt.Sprintf(`"formation" must be %q or %q`, placedFormation, randomFormation)
			return nil, fail(file, text, `"formation"`, problem)
		}
		t.Random = random
	}
	for i, s := range stored.Units {
		if s.Name == "" {
			return nil, fail(file, text, `"units"`, fmt.Sprintf(`type %d of "units" needs a "name"`, i+1))
		}
		kind, problem := s.parse()
		if problem != "" {
			return nil, fail(file, text, quote(s.Name), fmt.Sprintf("unit %q: %s", wording.Clip(s.Name, 40), problem))
		}
		t.Types = append(t.Types, kind)
	}
	if name, problem := t.Problem(); problem != "" {
		return t, fail(file, text, quote(name), problem)
	}
	return t, nil
}

// fail points at the first mention of something.
func fail(file, text, mention, message string) error {
	return source.Diagnostic{Place: source.PlaceAt(file, text, max(strings.Index(text, mention), 0)), Message: message}
}

var namePattern = sync.OnceValue(func() *regexp.Regexp { // it would add 2 ms to the start of every process
	return regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_ -]{0,23}$`)
})

// CheckName says what is wrong with a type's name, if anything.
func CheckName(name string) string {
	if !namePattern().MatchString(name) {
		return `a name is up to 24 letters, digits, spaces, "-" and "_"`
	}
	return ""
}

func (s storedType) parse() (_ Type, problem string) {
	t := Type{Name: s.Name, Code: s.Code, Shape: s.Shape, Count: max(len(s.At), 1)}
	if t.Code == "" {
		t.Code = s.Name + ".lua"
	}
	if !strings.EqualFold(path.Ext(t.Code), ".lua") {
		return t, "its code must be a .lua file"
	}
	var whole bool
	if s.Count != nil {
		t.Count, whole = source.Whole(s.Count)
		if !whole || t.Count < 0 || t.Count > MaxUnits {
			return t, fmt.Sprintf("its count must be a whole number from 0 to %d", MaxUnits)
		}
	}
	if len(s.At) > t.Count {
		return t, fmt.Sprintf(`"at" has %s, but its count is %d`, wording.Count(len(s.At), "place"), t.Count)
	}
	for _, at := range s.At {
		if len(at) != 2 ||
			slices.ContainsFunc(at, func(n float64) bool { return n != math.Trunc(n) || math.Abs(n) > MaxReach }) {
			return t, fmt.Sprintf(`each place in "at" is [x, y], both whole numbers from -%d to %d`, MaxReach, MaxReach)
		}
		t.At = append(t.At, grid.Point{X: int(at[0]), Y: int(at[1])})
	}
	for y, row := range t.Shape {
		if i := strings.IndexFunc(row, func(r rune) bool { return r != Blank && r != Square && r != Origin }); i >= 0 {
			return t, fmt.Sprintf("row %d of its shape has %s; use . for nothing, # for a square and @ for the "+
				"firing origin", y, wording.NameCharacter([]rune(row[i:])[0]))
		}
		if max(y+1, len(row)) > MaxSide {
			return t, fmt.Sprintf("a shape may be at most %d by %d", MaxSide, MaxSide)
		}
	}
	return t, CheckName(t.Name)
}

// Problem is the first thing that keeps the team from playing, and the name of the type at fault, if any.
func (t *Team) Problem() (name, problem string) {
	for i, kind := range t.Types {
		if problem := kind.Problem(); problem != "" {
			return kind.Name, fmt.Sprintf("unit %q: %s", kind.Name, problem)
		}
		if slices.ContainsFunc(t.Types[:i], func(other Type) bool { return strings.EqualFold(other.Name, kind.Name) }) {
			return kind.Name, fmt.Sprintf("two types of unit are called %q", kind.Name)
		}
	}
	if size := t.Size(); size < 1 || size > MaxUnits {
		return "units", fmt.Sprintf("a team has from 1 to %d units, not %d", MaxUnits, size)
	}
	return "", ""
}

// Problem says what is wrong with the type's shape, if anything.
func (t *Type) Problem() string {
	if origins := strings.Count(strings.Join(t.Shape, ""), string(Origin)); origins != 1 {
		return fmt.Sprintf("its shape needs one firing origin (@), and has %d", origins)
	}
	squares := t.Squares()
	for joined, i := 1, 0; i < len(squares); i++ {
		if i == joined {
			return "its squares must all be joined, side to side"
		}
		for j := joined; j < len(squares); j++ {
			if squares[i].Steps(squares[j]) == 1 {
				squares[joined], squares[j] = squares[j], squares[joined]
				joined++
			}
		}
	}
	return ""
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always marshals
	return string(quoted)
}

// Text writes a team with one row of a shape to a line, so that it reads well in a diff.
func (t *Team) Text() string {
	var types []string
	for _, kind := range t.Types {
		var rows, places []string
		for _, row := range kind.Shape {
			rows = append(rows, "\n        "+quote(row))
		}
		for _, at := range kind.At {
			places = append(places, fmt.Sprintf("[%d, %d]", at.X, at.Y))
		}
		text := fmt.Sprintf("\n    {\n      \"name\": %s,\n      \"code\": %s,\n      \"count\": %d,\n      "+
			"\"shape\": [%s\n      ]", quote(kind.Name), quote(kind.Code), kind.Count, strings.Join(rows, ","))
		if len(places) > 0 {
			text += ",\n      \"at\": [" + strings.Join(places, ", ") + "]"
		}
		types = append(types, text+"\n    }")
	}
	format, formation := 1, ""
	if t.Random {
		format = 2
		formation = fmt.Sprintf("\n  \"formation\": %s,", quote(randomFormation))
	}
	return fmt.Sprintf("{\n  \"format\": %d,\n  \"about\": %s,%s\n  \"units\": [%s\n  ]\n}\n",
		format, quote(t.About), formation, strings.Join(types, ","))
}
