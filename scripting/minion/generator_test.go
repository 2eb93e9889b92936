package minion_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// A generator writes random programs that stay within the range where a minion's numbers are exact.
//
// Each rule is a template, in which <sort> stands for an expression or statement of that sort, and $sort for a variable
// in scope. Whole variables stay below 1,009, big ones below 2^29, and fractions are eighths below 50.
type generator struct {
	random *rand.Rand
	// inScope lists the variables by sort. A counter may be read as a whole number, but not assigned.
	inScope map[string][]string
	names   int
	depth   int
	inLoop  bool
}

// rules has each sort's simplest rules first, up to an empty one.
var rules = map[string][]string{
	"whole": {
		"$whole", "$whole", "$counter", "<digit>", "-<digit> ", "",
		"(<whole> + <whole>) % 1009", "(<whole> - <whole>) % -97", "<point>.a", "(<row>[<key>] or 5)", "#<row> % 100",
		"(cost[<mood>] or 2)", "moves[<state>](<whole>)", "math.max(<whole>, some(<whole>))",
		"($whole + bump()) % 1009", "total(<point>, <whole> % 3)",
		"(rest(<whole>, some(<whole>)))", "(select(2, some(<whole>)) or 6)",
		"<whole> * <whole> % 1009", "(<whole> % <divisor>)", "math.floor(<whole> / <divisor>)", "(- <whole>)",
		"math.ceil(<whole> / <divisor>)", "math.abs(<whole>)", "math.min(<whole>, <whole>)",
		"math.max(<whole>, <whole>, 0)",
		"(<test> and <whole> or <whole>)", "(<maybe> or <whole>)", "#$list % 100", "math.floor(<fraction>)",
		"math.floor(<fraction> + 0.5)", "(<big> % 1009)", "$function(<whole>, <whole>)", "(<whole> % 30) ^ 2",
		"(2 ^ (<whole> % 9))", "(memory.count or 0)", "record.a", "descend(<whole> % 4, <whole>)",
	},
	"digit":   {"0", "1", "2", "3", "4", "7", "8", "10", "96", ""},
	"divisor": {"2", "3", "4", "-2", "-7", "16", "", "(<whole> % 5 + 1)", "(<whole> % -5 - 1)"},
	"big": {
		"$big", "<whole>", "", "(<whole> * 500009)", "((<big> + <big>) % 536870909)", "math.floor(<big> / <divisor>)",
		"(<big> * 2 / 2)", "((<whole> % 100 * 1000002 + 8) / 2 + 1)", "(- <big>)",
	},
	"fraction": {
		"$fraction", "$fraction", "0.5", "-1.25", "<digit> / 8", "", "(<whole> % 50)", "(<whole> % 50 / 4)",
		"((<fraction> + <fraction>) % 50)", "((<fraction> - <fraction>) % -12.5)", "(<fraction> * <whole> % 50)",
		"(math.floor(<fraction> * <fraction> * 8) / 8 % 50)", "math.abs(<fraction>)",
		"math.min(<fraction>, <fraction>)", "(<point>.share or 0.25)",
		"(<test> and <fraction> or <fraction>)", "(shares[<key>] or 1)", "(<fraction> % <divisor>)", "(- <fraction>)",
	},
	"key":   {"1", "2", "3", "", "<whole> % 6", "<whole> % 3 - 1"},
	"maybe": {"$maybe", "nil", "memory.seen", "", "<whole>", "sparse[<key>]", "$list[<key>]", "sparse[<fraction>]"},
	"text":  {"$text", `"a"`, `"false"`, `"1"`, "", "(<whole> .. <mood>)", `("n" .. <fraction>)`, "tostring(<any>)"},
	"mood":  {`"calm"`, `"wild"`, "", `(<test> and "calm" or "")`},
	"any": {
		"$any", "nil", "false", "0", "memory.mood", "", "<whole>", "<fraction>", "<text>", "<test>", "<maybe>", "<big>",
		"(<any> and <any>)", "(<any> or <any>)",
	},
	"test": {
		"$test", "true", "$whole < $counter", "$whole % 2 == 0", "",
		"(<whole> <order> <whole>)", "(<big> <order> <big>)", "(<point> == <point>)", "(<point>.link ~= <point>)",
		"(memory.state == <state>)", "(memory.former ~= \"calm\")", "(not memory.flag)", "(memory.mood == false)",
		"(<fraction> <order> <fraction>)", "(<whole> <order> <fraction>)", "(<any> == <any>)", "(<any> ~= <any>)",
		"(<maybe> == <whole>)", "(not <any>)", "(<test> and <test>)", "(<test> or <test>)", "(<text> == <text>)",
	},
	"state": {`"calm"`, `"wild"`, "", `(<test> and "calm" or "wild")`},
	"point": {
		"$point", "$point", "points[1]", "", "{ a = <whole> }", "{ a = <whole>, share = <fraction>, link = <point> }",
		"(<point>.link or <point>)", "(points[<key>] or <point>)", "(<test> and <point> or <point>)",
	},
	"row":   {"$row", "rows[1]", "", "{ <whole>, <whole> }", "(rows[<key>] or <row>)"},
	"order": {"<", "<=", ">", ">=", "==", "~=", ""},
	"statement": {
		"print(<any>)", "print(<whole>, <fraction>, <big>)", "$whole = <whole>", "$whole = <whole>", "$big = <big>",
		"$fraction = <fraction>", "$maybe = <maybe>", "$any = <any>", "$test = <test>", "$text = <mood>",
		"$whole, $maybe = <whole>, <maybe>", "sparse[<key>] = <maybe>", "shares[<key>] = <fraction>",
		"table.insert($list, <whole>)", "queue[#queue + 1] = <whole>", "queue[#queue] = nil", "record.a = <whole>",
		"memory.count, memory.seen = <whole>, <maybe>", "memory.mood = <test> and <mood>",
		"if x % 2 == 0 then x = x / 2 end", "if #list > 0 then list[#list] = <whole> end", "<declaration>",
		"<point>.a = <whole>", "$point.link, $point = <point>, <point>", "$point = <point>", "$row = <row>",
		"points[<key>] = <point>", "rows[<key>] = <row>", "table.insert(<row>, <whole>)", "list, queue = queue, list",
		"$maybe = table.remove($list, <key>)",
		"table.insert($list, 1, <whole>)", "cost[<state>] = <whole>", "print(some(<whole>))", "memory.flag = <test>",
		"memory.former, memory.state = memory.state, <state>", "print(table.concat(<row>, <mood>))",
		"print(rest(some(<whole>)))", "print(unpack({ <whole>, some(<whole>) }))", "",
		"if <any> then <block> end", "if <test> then <block> elseif <any> then <block> else <block> end", "<loop>",
		"<loop>", "do <block> end",
	},
}

const generatedStart = `local x, y = me()
local big, share, maybe, any, test, text = y * 1000000, x / 4, nil, nil, x < y, "t"
local list, queue, sparse, shares, record = { 1, x }, {}, {}, {}, { a = 1 }
local function mix(a, b) return (a * 3 + b) % 1009 end
local function descend(n, a)
  if n <= 0 then return a end
  local kept = a % 3 == 0 and a / 2 or nil
  return (descend(n - 1, a + 1) + math.floor(kept or n) + descend(n - 2, a)) % 1009
end
local point, row, cost = { a = x }, { y }, { calm = 1, wild = x }
local points, rows = { point }, { row }
local moves = { calm = function(n) return n % 7 end, wild = function(n) if n > 0 then return -n end return 3, 4 end }
local function some(n) if n % 3 == 1 then return n elseif n % 3 == 2 then return 1, n end end
local function rest(first, ...) return select("#", ...), ... end
local function up_to(last) local i = 0 return function() i = i + 1 if i <= last then return i end end end
local function bump() x = (x + 1) % 1009 return x end
local function total(p, n)
  if n == 0 then return p.a end
  local own = { a = p.a % 10 + n }
  return (total(p.link or own, n - 1) + own.a) % 1009
end
`

func generate(seed uint64) string {
	g := &generator{random: rand.New(rand.NewPCG(seed, 0)), inScope: map[string][]string{
		"whole": {"x", "y"}, "counter": {"3"}, "big": {"big"}, "fraction": {"share"}, "maybe": {"maybe"},
		"any": {"any"}, "point": {"point"}, "row": {"row"},
		"test": {"test"}, "text": {"text"}, "list": {"list", "queue"}, "function": {"mix"},
	}}
	return generatedStart + g.statements(14) + "\nprint(x, y, big, share, maybe, any, test, text, #list, #queue)"
}

var placeholder = regexp.MustCompile(`<[a-z]+>|\$[a-z]+`)

func (g *generator) fill(template string) string {
	return placeholder.ReplaceAllStringFunc(template, func(found string) string {
		if sort, isVariable := strings.CutPrefix(found, "$"); isVariable {
			return g.pick(g.inScope[sort])
		}
		return g.make(strings.Trim(found, "<>"))
	})
}

func (g *generator) pick(choices []string) string { return choices[g.random.IntN(len(choices))] }

func (g *generator) make(sort string) string {
	switch sort {
	case "block":
		return g.block()
	case "loop":
		return g.loop()
	case "declaration":
		return g.declaration()
	}
	g.depth++
	defer func() { g.depth-- }()
	choices := rules[sort]
	if g.depth > 2+g.random.IntN(3) {
		choices = choices[:slices.Index(choices, "")]
	}
	for {
		if template := g.pick(choices); template != "" && sort == "statement" {
			return g.fill(template)
		} else if template != "" && sort != "order" {
			return "(" + g.fill(template) + ")"
		} else if template != "" {
			return template
		}
	}
}

func (g *generator) statements(count int) string {
	var lines []string
	for range count {
		lines = append(lines, g.make("statement")+";")
	}
	return strings.Join(lines, "\n")
}

// scoped forgets the variables that are declared meanwhile.
func (g *generator) scoped(write func() string) string {
	before := map[string]int{}
	for sort, names := range g.inScope {
		before[sort] = len(names)
	}
	defer func() {
		for sort, count := range before {
			g.inScope[sort] = g.inScope[sort][:count]
		}
	}()
	return write()
}

func (g *generator) block() string {
	return g.scoped(func() string {
		text := "\n" + g.statements(1+g.random.IntN(3)) + "\n"
		if g.inLoop && g.random.IntN(3) == 0 {
			text += g.fill("if <test> then break end\n")
		}
		return text
	})
}

func (g *generator) declare(sort string) string {
	g.names++
	name := fmt.Sprint(sort, g.names)
	g.inScope[sort] = append(g.inScope[sort], name)
	return name
}

func (g *generator) declaration() string {
	sort := g.pick([]string{"whole", "whole", "big", "fraction", "maybe", "any", "test", "point", "row", "function"})
	if sort != "function" {
		value := g.make(sort)
		return "local " + g.declare(sort) + " = " + value
	}
	wasInLoop := g.inLoop
	g.inLoop = false
	defer func() { g.inLoop = wasInLoop }()
	body := g.scoped(func() string {
		parameters := g.declare("whole") + ", " + g.declare("counter")
		return g.fill("(" + parameters + ")\nif <test> then return <whole> end\n$whole = <whole>;\nreturn <whole> end")
	})
	return "local function " + g.declare("function") + body
}

func (g *generator) loop() string {
	head := g.fill(g.pick([]string{
		"for @ = 1, 3 do", "for @ = <whole> % 4, <whole> % 6 do", "for @ = <whole> % 7, 0, -2 do",
		"for @ = 0, <fraction> % 4, <whole> % 2 + 1 do", "for _, @ in ipairs({ <whole>, <whole> }) do",
		"local @ = 0 while @ < 4 and <any> do @ = @ + 1;", "local @ = 3 repeat @ = @ - 1;",
		"for @ in up_to(<whole> % 3) do",
		"for @ in around(1, <whole> % 3, 49) do", "for _ = <whole> % 3, -1, -0.75 do local @ = 2;",
	}))
	tail := "end"
	if strings.Contains(head, "repeat") {
		tail = g.fill("until @ <= 0 or <test>")
	}
	wasInLoop := g.inLoop
	g.inLoop = true
	defer func() { g.inLoop = wasInLoop }()
	return g.scoped(func() string {
		counter := g.declare("counter")
		return strings.ReplaceAll(head, "@", counter) + g.block() + strings.ReplaceAll(tail, "@", counter)
	})
}
