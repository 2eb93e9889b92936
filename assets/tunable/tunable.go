// Package tunable holds what a parameter is in any of the languages: its name, its range, and how it is written.
//
// A language finds the words of a declaration, and [Declare] checks them. [Replace] writes other values in a text.
// Package arena/param works on whole bots.
package tunable

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// The limits on parameters.
const (
	// MaxParams is how many one bot may have.
	MaxParams = 200
	// MaxSize bounds a range on both sides, so that a minion can hold any whole number in it.
	MaxSize      = 1_000_000_000
	maxNameBytes = 40
)

// A Param is a number of a bot's that may be tuned.
type Param struct {
	Name               string
	Usual, Least, Most float64
	// Whole says that it takes only whole numbers, since all three are whole and have no decimal point.
	Whole bool
	// File and Line are where it is declared.
	File string
	Line int
}

// A Declaration is a Param in a text.
type Declaration struct {
	Param
	// Start and End are the bytes that spell its usual value.
	Start, End int
}

var (
	namePattern   = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
	numberPattern = regexp.MustCompile(`^-?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)
)

// CheckName says why a parameter cannot have a name.
func CheckName(name string) error {
	if len(name) > maxNameBytes || !namePattern.MatchString(name) {
		return fmt.Errorf("%q cannot name a parameter: use up to %d letters, digits and underscores, "+
			"with no digit first", wording.Clip(name, 60), maxNameBytes)
	}
	return nil
}

// ParseNumber reads a plain decimal number.
func ParseNumber(text string) (value float64, ok bool) {
	value, err := strconv.ParseFloat(text, 64)
	if value == 0 {
		value = 0 // not -0, which would print otherwise
	}
	return value, err == nil && numberPattern.MatchString(text)
}

// Declare makes a parameter, with no place yet, of its name and its numbers as they are written.
func Declare(name, usual, least, most string) (Param, error) {
	if err := CheckName(name); err != nil {
		return Param{}, err
	}
	p := Param{Name: name, Whole: true}
	for _, part := range []struct {
		role, text string
		value      *float64
	}{{"usual value", usual, &p.Usual}, {"least", least, &p.Least}, {"most", most, &p.Most}} {
		value, ok := ParseNumber(part.text)
		switch {
		case !ok:
			return Param{}, fmt.Errorf("the %s of %s must be a plain number, such as 7 or -0.5, and not %s",
				part.role, name, wording.Clip(part.text, 40))
		case math.Abs(value) > MaxSize:
			return Param{}, fmt.Errorf("the %s of %s must lie between -%d and %[3]d", part.role, name, MaxSize)
		}
		*part.value = value
		p.Whole = p.Whole && value == math.Trunc(value) && !strings.Contains(part.text, ".")
	}
	switch {
	case p.Least > p.Most:
		return Param{}, fmt.Errorf("the least of %s, %s, is above its most, %s", name, least, most)
	case p.Usual < p.Least || p.Usual > p.Most:
		return Param{}, fmt.Errorf("the usual value of %s must lie between its least and its most: %s is not from %s",
			name, usual, p.Range())
	}
	return p, nil
}

// Format writes a number in the fewest digits that read back as it.
func Format(value float64) string {
	if value == 0 {
		return "0"
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// Spell writes a value for the source. A fractional parameter always gets a decimal point, so that it stays one.
func (p Param) Spell(value float64) string {
	if !p.Whole && value == math.Trunc(value) {
		return Format(value) + ".0"
	}
	return Format(value)
}

// Range is such as "1 to 20".
func (p Param) Range() string { return p.Spell(p.Least) + " to " + p.Spell(p.Most) }

// Check says why the parameter cannot have a value.
func (p Param) Check(value float64) error {
	switch {
	case !(value >= p.Least && value <= p.Most):
		return fmt.Errorf("%s must be from %s, not %s", p.Name, p.Range(), wording.Clip(Format(value), 40))
	case p.Whole && value != math.Trunc(value):
		return fmt.Errorf("%s takes whole numbers, not %s", p.Name, wording.Clip(Format(value), 40))
	}
	return nil
}

// Step is the finest change worth making: 1, or a power of ten that cuts a fractional range into 100 to 1,000 parts.
func (p Param) Step() float64 { return math.Pow10(p.stepExponent()) }

func (p Param) stepExponent() int {
	const finest = -12
	if p.Whole || p.Least == p.Most {
		return 0
	}
	return max(int(math.Floor(math.Log10(p.Most-p.Least)+1e-9))-2, finest)
}

// Round gives the nearest value that is in the range and, unless at its end, a multiple of Step.
func (p Param) Round(value float64) float64 {
	// By way of its digits, since 3 * 0.1 is not 0.3.
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.0fe%d", math.Round(value/p.Step()), p.stepExponent()), 64)
	if rounded == 0 {
		rounded = 0 // as in ParseNumber
	}
	return min(max(rounded, p.Least), p.Most)
}

// Problem is an error at the parameter's line.
func (p Param) Problem(message string) source.Diagnostic {
	return source.Diagnostic{Place: source.Place{File: p.File, Line: p.Line}, Message: message}
}

// Merge gives the first declaration of each name, and a problem for each later one that says something else.
func Merge(declarations []Declaration) (params []Param, problems source.Diagnostics) {
	for _, d := range declarations {
		i := slices.IndexFunc(params, func(p Param) bool { return p.Name == d.Name })
		switch {
		case i < 0 && len(params) == MaxParams:
			return params, append(problems, d.Problem(fmt.Sprintf("a bot may have at most %d parameters", MaxParams)))
		case i < 0:
			params = append(params, d.Param)
		case params[i].terms() != d.terms():
			first := params[i]
			problems = append(problems, d.Problem(fmt.Sprintf("%s is declared as %s here, but as %s at %s:%d",
				d.Name, d.terms(), first.terms(), first.File, first.Line)))
		}
	}
	return params, problems
}

func (p Param) terms() string { return fmt.Sprintf("%s (%s)", p.Spell(p.Usual), p.Range()) }

// Replace writes values in place of the usual ones of a text's declarations, which are in order.
func Replace(text string, declarations []Declaration, values map[string]float64) string {
	var changed strings.Builder
	done := 0
	for _, d := range declarations {
		if value, found := values[d.Name]; found && value != d.Usual {
			changed.WriteString(text[done:d.Start])
			changed.WriteString(d.Spell(value))
			done = d.End
		}
	}
	if done == 0 {
		return text
	}
	return changed.String() + text[done:]
}

// Describe writes values in the order of their names, such as "PAUSE=4 STRIKE=11".
func Describe(values map[string]float64) string {
	var words []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		words = append(words, name+"="+Format(values[name]))
	}
	return strings.Join(words, " ")
}

// ParseValues reads some NAME=VALUE, each of another name. With none it gives nil.
func ParseValues(words []string) (values map[string]float64, err error) {
	for _, word := range words {
		name, text, hasValue := strings.Cut(word, "=")
		name = strings.TrimSpace(name)
		value, isNumber := ParseNumber(strings.TrimSpace(text))
		_, isRepeated := values[name]
		switch {
		case !hasValue:
			return nil, fmt.Errorf("%q: expected NAME=VALUE, such as STRIKE=11", wording.Clip(word, 60))
		case !isNumber:
			return nil, fmt.Errorf("%q: the value is not a plain number, such as 7 or -0.5", wording.Clip(word, 60))
		case isRepeated:
			return nil, fmt.Errorf("%s is given twice", name)
		case values == nil:
			values = map[string]float64{}
		}
		values[name] = value
	}
	return values, CheckValues(values)
}

// CheckValues guards against stored values that no bot could have played.
func CheckValues(values map[string]float64) error {
	if len(values) > MaxParams {
		return fmt.Errorf("a bot may have at most %d parameters", MaxParams)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if err := CheckName(name); err != nil {
			return err
		}
		if err := (Param{Name: name, Least: -MaxSize, Most: MaxSize}).Check(values[name]); err != nil {
			return err
		}
	}
	return nil
}
