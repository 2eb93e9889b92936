package minion

import (
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/assets/wording"
	"grimoire/scripting"
	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// A builtin is a function that every minion has.
type builtin struct {
	// signature also says how many arguments it takes: those in brackets are optional, and … is any number more.
	signature, doc string
	call           func(*translator, values) values
	// loop is for one that can only follow "in".
	loop func(*translator, *ast.GenericForStmt, values)
}

func builtins() []builtin {
	rounding := func(op ir.Op) func(*translator, values) values {
		return func(t *translator, in values) values { return one(t.rounded(op, in.at(0))) }
	}
	extreme := func(operator string) func(*translator, values) values {
		return func(t *translator, in values) values { return one(t.extreme(operator, in)) }
	}
	return []builtin{
		{"me()", "Gives x, y, life and uses: where the minion is, its life, and how often it can still use " +
			"its ability.", func(t *translator, _ values) values { return t.self() }, nil},
		{"master()", "Gives the id of the minion's summoner.", (*translator).master, nil},
		{"look(x, y)", "Gives terrain, fog, kind, id, life and owner for a tile. The last four are nil if nobody is " +
			"seen there, and owner is nil for a summoner. A tile off the map is a fault.", (*translator).look, nil},
		{"map_size()", "Gives the map's width and height.",
			func(t *translator, _ values) values { return t.mapSize() }, nil},
		{"around(radius[, x, y])", "In a for loop, gives the x and y of each tile of a square, cut to the map: " +
			"column by column from the left, each from the top. Its centre is the minion, unless another is given.",
			nil, (*translator).around},
		{"move_to(x, y)", "Ends the tick by moving along a shortest path toward a tile.", action(vm.MoveTo), nil},
		{"use_ability([direction])", "Ends the tick by using the minion's ability. A mole's takes a direction.",
			action(vm.UseAbility), nil},
		{"wait()", "Ends the tick. So does the end of the file.", action(vm.DoNothing), nil},
		{"print([value, …])", "Writes values to the match log.", (*translator).print, nil},
		{"tostring(value)", "Gives the text that print would write.", (*translator).tostring, nil},
		{"error(message)", "Ends the tick with a fault. The message must be a literal.", (*translator).fail, nil},
		{"assert(value[, message])", "Gives the value, or faults if it is nil or false.", (*translator).assert, nil},
		{"ipairs(list)", "In a for loop, gives each index from 1 and its item, up to the first nil.",
			nil, (*translator).ipairs},
		{"select(n[, …])", "Gives the values from the nth on, or with \"#\" their number. n must be a literal.",
			(*translator).selectFrom, nil},
		{"unpack(list)", "Gives the items of a list of at most 8.", (*translator).unpack, nil},
		{"require(name)", "Gives what NAME.minion.lua or NAME.lua returns, from the bot's folder or lib. " +
			"It must come at the top of a file.", (*translator).require, nil},
		{"param(name, usual, least, most)", "Gives a number that may be tuned, within a range.",
			(*translator).param, nil},
		{"table.insert(list, value)", "Adds a value at the end of a list. With a position before the value, it goes " +
			"there instead, and the later items move up.", (*translator).insert, nil},
		{"table.remove(list[, position])", "Takes an item from a list, or else the last, and gives it. The later " +
			"items move down.", (*translator).remove, nil},
		{"table.concat(list[, separator])", "Joins a list's items into one string.", (*translator).concat, nil},
		{"table.sort(list[, before])", "Sorts a list from the least, or by a function that says whether one item " +
			"comes before another.", (*translator).sort, nil},
		{"math.floor(x)", "Rounds down.", rounding(ir.Floor), nil},
		{"math.ceil(x)", "Rounds up.", rounding(ir.Ceil), nil},
		{"math.abs(x)", "Gives x without its sign.", (*translator).abs, nil},
		{"math.min(x[, …])", "Gives the least.", extreme("<"), nil},
		{"math.max(x[, …])", "Gives the greatest.", extreme(">"), nil},
		{"math.sqrt(x)", "Gives the square root.", (*translator).sqrt, nil},
		{"math.pow(x, y)", "Gives x ^ y.", (*translator).pow, nil},
		{"math.random([m[, n]])", "Gives a fraction below 1, or a whole number from 1 to m, or from m to n. " +
			"It follows from the match's seed.", (*translator).random, nil},
		{"bit.band(a[, …])", "Gives the bits that are set in all.", bitwise(vm.And), nil},
		{"bit.bor(a[, …])", "Gives the bits that are set in any.", bitwise(vm.Or), nil},
		{"bit.bxor(a[, …])", "Gives the exclusive or of the bits.", bitwise(vm.Xor), nil},
		{"bit.bnot(a)", "Inverts every bit.", bitwise(vm.Not), nil},
		{"bit.lshift(a, n)", "Shifts left.", bitwise(vm.Shl), nil},
		{"bit.rshift(a, n)", "Shifts right, filling with zeros.", bitwise(vm.Shr), nil},
		{"bit.arshift(a, n)", "Shifts right, keeping the sign.", bitwise(vm.Sar), nil},
		{"bit.tobit(a)", "Gives a number as 32 bits with a sign.", bitwise(vm.Or), nil},
	}
}

var numbers = map[string]float64{"math.huge": math.Inf(1), "math.pi": math.Pi}

// API lists the names that a minion may use, but for vm.Constants. Those that Lua 5.1 has too have no Type.
func API() (entries []scripting.Entry) {
	types := apiTypes()
	for _, b := range builtins() {
		entries = append(entries,
			scripting.Entry{Name: b.name(), Signature: b.signature, Doc: b.doc, Type: types[b.name()]})
	}
	return append(entries,
		scripting.Entry{Name: "math.huge", Signature: "math.huge", Doc: "A number greater than any other."},
		scripting.Entry{Name: "math.pi", Signature: "math.pi", Doc: "The number pi, about 3.14159."},
		scripting.Entry{
			Name: "memory", Signature: "memory", Type: types["memory"],
			Doc: "The table that lasts from tick to tick. The summoner fills it with summon's last argument.",
		})
}

func (b *builtin) name() string {
	name, _, _ := strings.Cut(b.signature, "(")
	return name
}

func (b *builtin) checkCount(t *translator, arguments values) {
	parameters := strings.TrimSuffix(b.signature[len(b.name())+1:], ")")
	required, _, _ := strings.Cut(parameters, "[")
	if len(arguments.list) < len(strings.Fields(required)) {
		t.At.Refuse("too few arguments; write %s", b.signature)
	}
}

func (b *builtin) invoke(t *translator, arguments values) values {
	if b.call == nil {
		t.At.Refuse("%s can only follow the in of a for loop", b.name())
	}
	b.checkCount(t, arguments)
	return b.call(t, arguments)
}

var (
	globalsOnce sync.Once
	globalTable map[string]*value
)

// globals has the value of each name that needs no declaring. They never change.
func globals() map[string]*value {
	globalsOnce.Do(func() {
		globalTable = map[string]*value{"memory": new(memory())}
		for _, b := range builtins() {
			v := boolean(true)
			v.function = &function{name: b.name(), builtin: &b}
			addGlobal(b.name(), v)
		}
		for name, x := range numbers {
			addGlobal(name, number(x))
		}
		for _, c := range vm.Constants {
			addGlobal(c.Name, number(float64(c.Value)))
		}
	})
	return globalTable
}

func addGlobal(name string, v value) {
	v.Name = name
	library, field, isField := strings.Cut(name, ".")
	if !isField {
		globalTable[name] = &v
		return
	}
	if globalTable[library] == nil {
		table := boolean(true)
		table.Name = library
		table.record = &record{fields: map[string]*variable{}, isLibrary: true}
		globalTable[library] = &table
	}
	globalTable[library].record.fields[field] = &variable{holds: v}
}

func globalNames() []string { return slices.Sorted(maps.Keys(globals())) }

// missing says what to write in place of the parts of Lua that a minion lacks.
var missing = map[string]string{
	"pairs":           "the machine cannot list a table's keys; use ipairs, or count with a numeric for",
	"next":            "the machine cannot list a table's keys; use ipairs, or count with a numeric for",
	"type":            "compare the value with nil, true or false instead",
	"tonumber":        "the machine cannot read a string; keep the number itself",
	"string":          "its strings have only .., == and ~=",
	"pcall":           "a fault cannot be caught; test first",
	"setmetatable":    "write local functions that take the table",
	"coroutine":       "keep in memory how far the work has got",
	"world":           "that is a summoner's; use me(), look(x, y) and memory",
	"move":            "that is a summoner's; use move_to(x, y)",
	"draw":            "that is a summoner's; use print",
	"math.fmod":       "write a % b, which is the same unless one is negative",
	"math.atan2":      "compare the sizes and signs of the two differences instead",
	"math.randomseed": "math.random follows from the match's seed; leave it out",
	"os":              "count the ticks in memory",
	"io":              "use print",
	"math.sin":        "have the summoner work it out, and pass it in memory",
	"math.cos":        "have the summoner work it out, and pass it in memory",
}

func (t *translator) global(name string) value {
	if v := globals()[name]; v != nil {
		return *v
	}
	if advice, isLua := missing[name]; isLua {
		t.At.Refuse("a minion has no %s: %s", name, advice)
	}
	t.refuseUnknown(name)
	return value{}
}

// adviceOn ends a message about a name that a library lacks.
func adviceOn(name string, library *record) string {
	if advice, isKnown := missing[name]; isKnown {
		return ": " + advice
	}
	return "; there are " + wording.List(library.names(), "and")
}
