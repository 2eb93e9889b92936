package debug

import (
	"fmt"
	"iter"
	"reflect"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/wording"
	"grimoire/scripting/number"
)

// Page is how many entries of a table are worth listing at a time.
const Page = 100

// How much of a value a row tells.
const (
	longestString    = 600
	longestPreview   = 120
	longestInPreview = 12
)

// A lister makes rows of values, and runs no Lua to do it.
type lister struct {
	open map[string]int
	rows []Row
}

var kinds = map[lua.LValueType]Kind{
	lua.LTNil: Nil, lua.LTBool: Boolean, lua.LTNumber: Number, lua.LTString: String, lua.LTTable: Table,
	lua.LTFunction: Function,
}

func (l *lister) add(row Row, value lua.LValue) {
	var known bool
	row.Kind, known = kinds[value.Type()]
	if !known {
		row.Kind = Other
	}
	row.Value = preview(value)
	if function, isFunction := value.(*lua.LFunction); isFunction && !function.IsG {
		row.Defined = definedAt(function.Proto)
	}
	table, isTable := value.(*lua.LTable)
	if isTable {
		for range entries(table) {
			row.Entries++
		}
	}
	l.rows = append(l.rows, row)
	if isTable && l.open[row.Path] > 0 {
		l.addEntries(row, table, l.open[row.Path], nil)
		if _, hasMetatable := table.Metatable.(*lua.LTable); hasMetatable {
			l.add(Row{
				Path: row.Path + " meta", Expression: "getmetatable(" + row.Expression + ")", Name: "(metatable)",
				Depth: row.Depth + 1,
			}, table.Metatable)
		}
	}
}

func (l *lister) addEntries(owner Row, table *lua.LTable, most int, hidden map[lua.LValue]lua.LValue) {
	count := 0
	for key, value := range entries(table) {
		if hidden[key] == value {
			continue
		}
		count++
		if count > most {
			continue
		}
		row := Row{Name: keyName(key, preview), Depth: owner.Depth + 1}
		suffix := row.Name
		if !strings.HasPrefix(suffix, "[") {
			suffix = "." + suffix
		}
		row.Path = owner.Path + suffix
		if key.Type() > lua.LTString {
			row.Path += fmt.Sprint(count) // two tables may look alike
		} else if owner.Expression != "" {
			row.Expression = strings.TrimPrefix(owner.Expression+suffix, "_G.")
		}
		l.add(row, value)
	}
	if count > most {
		l.rows = append(l.rows, Row{Path: owner.Path, Kind: More, Entries: count - most, Depth: owner.Depth + 1})
	}
}

// entries lists a table in the order of pairs.
func entries(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		listed, _ := seal(table).AsTable()
		for key, value := range listed.Pairs() {
			if !yield(unseal(key), unseal(value)) {
				return
			}
		}
	}
}

var namePattern = regexp.MustCompile(`^[A-Za-z_]\w{0,59}$`)

func keyName(key lua.LValue, show func(lua.LValue) string) string {
	if name, isText := key.(lua.LString); isText && namePattern.MatchString(string(name)) {
		return string(name)
	}
	return "[" + show(key) + "]"
}

// leadingKeys say what an entity is and where, which a narrow panel must not cut off.
var leadingKeys = []lua.LValue{lua.LString("kind"), lua.LString("x"), lua.LString("y")}

// mostInPreview is more entries than a preview has room for.
const mostInPreview = longestPreview / 2

type pair struct{ key, value lua.LValue }

// firstPairs lists the start of a table, with its leading keys in front and its id behind, if it has a position.
func firstPairs(table *lua.LTable) (pairs []pair) {
	for key, value := range entries(table) {
		if len(pairs) == mostInPreview {
			break
		}
		pairs = append(pairs, pair{key, value})
	}
	if !slices.ContainsFunc(pairs, func(p pair) bool { return p.key == lua.LString("x") }) {
		return pairs
	}
	rank := func(p pair) int {
		if i := slices.Index(leadingKeys, p.key); i >= 0 {
			return i - len(leadingKeys)
		}
		if p.key == lua.LString("id") {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return rank(a) - rank(b) })
	return pairs
}

// splitHeading shortens an entity's leading pairs to the likes of "wolf (3, 4) ". Other tables have no heading.
func splitHeading(pairs []pair) (heading string, rest []pair) {
	n := len(leadingKeys)
	hasKey := func(p pair, key lua.LValue) bool { return p.key == key }
	if len(pairs) <= n || !slices.EqualFunc(pairs[:n], leadingKeys, hasKey) {
		return "", pairs
	}
	kind, x, y := pairs[0].value, pairs[1].value, pairs[2].value
	if x.Type() != lua.LTNumber || y.Type() != lua.LTNumber {
		return "", pairs
	}
	return fmt.Sprintf("%s (%s, %s) ", keyName(kind, brief), brief(x), brief(y)), pairs[n:]
}

// preview writes a value much as source code would. A table shows its first entries.
func preview(value lua.LValue) string {
	table, isTable := value.(*lua.LTable)
	if !isTable {
		return brief(value)
	}
	heading, pairs := splitHeading(firstPairs(table))
	var parts []string
	length, listed := len(heading), 0
	for _, p := range pairs {
		if length > longestPreview {
			parts = append(parts, "…")
			break
		}
		if text, isText := p.value.(lua.LString); isText {
			p.value = lua.LString(wording.Clip(string(text), longestInPreview))
		}
		part := wording.Clip(brief(p.value), longestPreview)
		if p.key == lua.LNumber(listed+1) {
			listed++
		} else {
			part = keyName(p.key, brief) + "=" + part
		}
		parts = append(parts, part)
		length += len(part) + 2
	}
	return heading + "{" + strings.Join(parts, ", ") + "}"
}

func brief(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LNumber:
		return number.Format(float64(v))
	case lua.LString:
		return fmt.Sprintf("%q", wording.Clip(string(v), longestString))
	case *lua.LTable:
		return "{…}"
	case *lua.LFunction:
		if v.IsG {
			return "built-in function"
		}
		return "function " + functionName(v.Proto)
	case *lua.LUserData:
		if held := reflect.ValueOf(v.Value); held.Kind() == reflect.String { // such as an order
			return wording.Clip(held.String(), longestString)
		}
		return "userdata"
	}
	if value.Type() == lua.LTThread {
		return "coroutine"
	}
	return value.String()
}
