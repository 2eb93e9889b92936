package scripting

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

var generatedSeeds = flag.Int("generated", 1, "how many batches of generated programs to compare with lua5.1")

// A grammar lists what each <symbol> may become. The first choices must end the recursion.
type grammar map[string]struct {
	ending  int
	choices []string
}

var symbolPattern = regexp.MustCompile(`<[a-z]+>`)

func (g grammar) expand(random *rand.Rand, text string, depth int) string {
	return symbolPattern.ReplaceAllStringFunc(text, func(symbol string) string {
		rule := g[strings.Trim(symbol, "<>")]
		count := len(rule.choices)
		if depth <= 0 && rule.ending > 0 {
			count = rule.ending
		}
		return g.expand(random, rule.choices[random.IntN(count)], depth-1)
	})
}

// Variables a to c hold numbers; x, y, u and G hold anything.
var luaGrammar = grammar{
	"count": {0, []string{"a", "b", "c", "t.n"}},
	"slot":  {0, []string{"x", "y", "x", "y", "u", "G", "t.v", "t[1]", "t[a]"}},
	"number": {4, []string{
		"<count>", "<count>", "2", "7", "(<number> + <number>)", "(<number> - <number>)", "(<number> % 5)",
		"(<number> * 3 % 11)", "((<number> % 4) ^ 2)", "(2 ^ (<number> % 3))", "#{<number>, 1}",
		"((<value>) and <number> or <number>)", "select('#', <values>)", "(id(<number>, <value>))", "(- (<number> % 3 + 1))",
	}},
	"value": {8, []string{
		"<slot>", "<slot>", "<count>", "nil", "true", "false", "'s'", "(...)", "<number>", "(<value> and <value>)",
		"(<value> or <value>)", "<value> and <value> or <value>", "(not <value>)", "(<number> < <number>)",
		"(<number> >= <number>)", "(<value> == <value>)", "(<value> ~= <value>)", "(<number> .. '-' .. <number>)",
		"id(<values>)", "t:second(<values>)", "({<values>})[2]", "({k = <value>, <values>}).k",
		"(function(y, ...) return <values> end)(<values>)",
	}},
	"values": {2, []string{"<value>", "...", "<value>, <values>", "<value>, <value>", "id(<values>)"}},
	"block":  {1, []string{"<statement>", "<statement> <block>", "<statement> <statement> <block>"}},
	"statement": {3, []string{
		"<slot> = <value>;", "<count> = <number>;", "note(<values>);", "x, y = <values>;", "<slot>, b = <value>, <number>;",
		"a, t[a], c = <number>, <value>, <number>;", "local x, y = <values>;", "local a = <number>;", "local y;",
		"if <value> then <block> end", "if <value> then <block> elseif <value> then <block> else <block> end",
		"do <block> end", "for a = 1, 2 do <block> end", "for c, x in ipairs({4, 5}) do <block> if <value> then break end end",
		"for _ = 1, 2 do do local y = <value>; keep(function() return x, y, a end); if <value> then break end end <block> end",
		"do local n = 0; while n < 2 do n = n + 1; <block> end end",
		"do local n = 0; repeat n = n + 1; local x = <value>; <block> until n > 1 or <value> end",
		"keep(function(...) <block> return <values> end);", "pcall(function(...) <block> error() end, <values>);",
		"note(coroutine.wrap(function(...) <block> coroutine.yield(<values>) end)(<values>));",
	}},
	"subject": {1, []string{"a", "b", "(", ")", " ", "1", "<subject><subject>", "<subject><subject><subject>", "<subject>a<subject>"}},
	"class":   {0, []string{"a", "b", ".", "%a", "%A", "%d", "%s", "%(", "[ab]", "[^a]", "[%d(-)]", "%p"}},
	"pattern": {1, []string{
		"<class>", "<class>*", "<class>+", "<class>-", "<class>?", "(<pattern>)", "()", "%b()", "%f[%w]",
		"<pattern><pattern>", "<pattern><pattern>", "<pattern><pattern><pattern>",
	}},
	"anchored": {0, []string{"<pattern>", "<pattern><pattern>", "^<pattern>", "<pattern>$", "(<class>+)<pattern>%1"}},
	"flags":    {0, []string{"", "", "-", "+", " ", "#", "0", "+0", "-#"}},
	"size":     {0, []string{"", "8", ".0", ".3", "12.5", ".17"}},
	"verb":     {0, strings.Split("d i o u x X e E f g G", " ")},
	"real":     {0, strings.Split("0 1 -1 255 0.5 -2.5 1e-5 123456.789 1e15 0.0001234 99.9995 1e6", " ")},
}

const generatedPrelude = `
local kept, u = {}, nil
local function id(...) return ... end
local function keep(f) kept[#kept + 1] = f end
local function note(...) print(select("#", ...), ...) end
local function run(number, body)
  print("program", number, pcall(body, 1, 2, 3, {n = 4, second = function(_, _, v) return v end}, "v", nil, false))
  for i = 1, math.min(#kept, 20) do note(kept[i]("w")) end
  kept = {}
end
`

func TestGeneratedProgramsAgreeWithLua(t *testing.T) {
	templates := map[string]string{
		"statements": "run(@, function(a, b, c, t, ...) local x, y; <block> <block> return a, b, c, x, y, u, G, t.v, t.n end)",
		"patterns": "do local s, p = '<subject><subject>', '<anchored>'; print(s, p, s:find(p, 2)); print(s:match(p)); " +
			"print(s:gsub(p, '{%1}')); for m in s:gmatch(p) do print(m) end end",
		"formats": "do local f = '%<flags><size><verb>'; print(f, f:format(<real>), <real> / 7) end",
	}
	for name, template := range templates {
		for seed := range uint64(*generatedSeeds) {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				random, code := rand.New(rand.NewPCG(seed, 0)), []string{generatedPrelude}
				for i := range 400 {
					code = append(code, luaGrammar.expand(random, strings.Replace(template, "@", fmt.Sprint(i), 1), 2+i%5))
				}
				program := strings.Join(code, "\n")
				compareLines(t, runInSandbox(t, "bot.lua", program), runInReference(t, "bot.lua", program))
			})
		}
	}
}
