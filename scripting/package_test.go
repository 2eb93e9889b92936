package scripting

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

var current = Config{Edition: CurrentEdition}

func outputOf(t *testing.T, folder files) string {
	t.Helper()
	b := newBot(t, current, folder)
	if err := b.Load("bot.lua"); err != nil {
		t.Errorf("%v, after printing %q", err, b.printed)
	}
	return b.output()
}

func TestTheCurrentEditionHasJustTheNamesThatAreListed(t *testing.T) {
	listed := map[string]bool{}
	for _, entry := range append(Library, Withheld...) {
		listed[entry.Name] = true
	}
	for _, name := range loadBot(t, current, `for name, value in pairs(_G) do
		if type(value) == "table" and value ~= _G then
			for field, held in pairs(value) do if held then print(name .. "." .. field) end end
		else print(name) end
	end`).printed {
		if !listed[name] {
			t.Errorf("%s is not listed", name)
		}
		delete(listed, name)
	}
	if len(listed) > 0 {
		t.Errorf("%v are listed, and missing", listed)
	}
}

func TestEveryNameOfLuaWorksOrSaysThatItIsOut(t *testing.T) {
	const list = `for name, value in pairs(_G) do
		if type(value) == "table" and value ~= _G and name ~= "arg" then
			for field in pairs(value) do print(name .. "." .. field) end
		elseif name ~= "arg" then print(name) end
	end`
	for name := range strings.FieldsSeq(runInReference(t, "list.lua", list)) {
		if name != "io.stdin" && loadBot(t, current, "print("+name+" ~= nil)").output() != "true" {
			t.Errorf("%s is missing", name)
		}
	}
	got := loadBot(t, current, "print(loadstring(string.dump(load)))").output()
	if !strings.Contains(got, "string.dump") {
		t.Errorf("a dump gave %q", got)
	}
	for _, entry := range Withheld {
		got := loadBot(t, current, "print(pcall("+entry.Name+", 'x'))").output()
		if !strings.HasPrefix(got, "false\t") || !strings.Contains(got, entry.Name+" is not available: ") {
			t.Errorf("%s gave %q", entry.Name, got)
		}
	}
}

func TestRequireFindsModules(t *testing.T) {
	for name, c := range map[string]struct {
		code, want string
	}{
		"init":                     {`print(require "tools", require "tools.init", require "tools/init.lua")`, "ran\ntools\ttools\ttools"},
		"the library":              {`print(require "math" == math, require "bit" == bit, require "_G" == _G)`, "true\ttrue\ttrue"},
		"own file first":           {`print(require "debug", require "debug", type(debug))`, "own\town\ttable"},
		"a wrapper":                {`print(require "table" == table)`, "true"},
		"a longer path":            {`package.path = "/usr/?.lua;../?.lua;vendor/?.lua" print(require "json", require "tools")`, "ran\njson\ttools"},
		"again":                    {`require "tools" package.loaded.tools = nil require "tools"`, "ran\nran"},
		"a cycle that is prepared": {`print(require "hen".egg.hen == require "hen")`, "true"},
		"a cycle":                  {`print(pcall(require, "loop"))`, "false\tloop.lua:1: files require each other in a cycle: loop.lua -> loop.lua"},
		"after a failure":          {`print((pcall(require, "fails")), package.loaded.fails, (pcall(require, "fails")))`, "false\tnil\tfalse"},
		"missing":                  {`print(pcall(require, "no"))`, "false\tmodule 'no' not found: no.lua: no such file, nor no/init.lua"},
		"in C":                     {`print(pcall(require, "lfs"))`, "false\tmodule 'lfs' not found: lfs is written in C, and a bot can load only Lua"},
	} {
		got := outputOf(t, files{
			"bot.lua": c.code, "tools/init.lua": `print "ran" return "tools"`, "debug.lua": `return "own"`,
			"table.lua": `return require "table"`, "vendor/json.lua": "return ...", "loop.lua": `require "loop"`,
			"hen.lua": `local M = {} package.loaded[...] = M M.egg = require "egg"`,
			"egg.lua": `return {hen = require "hen"}`, "fails.lua": `error "no"`,
		})
		if got != c.want {
			t.Errorf("%s: printed %q, want %q", name, got, c.want)
		}
	}
}

func compareWithReference(t *testing.T, code string) {
	t.Helper()
	compareLines(t, outputOf(t, files{"bot.lua": code})+"\n", runInReference(t, "bot.lua", code))
}

func TestModulesDatesAndReflectionAreAsInLua(t *testing.T) {
	compareWithReference(t, `
		package.preload["a.b"] = function(...) module(..., package.seeall) function f() return type(x) end x = 1 end
		local m = require "a.b"
		print(m == a.b, m._NAME, m._PACKAGE, m._M == m, m.f(), x, package.loaded["a.b"] == m)
		taken = 1
		print((pcall(function() module "taken.x" end)))
		table.insert(package.loaders, 2, function(name) return name == "made" and function(n) return n .. "!" end end)
		print(require "made")
		for _, moment in ipairs{0, 86399, 951782400, 1700000000} do
			print(os.date("!%a %A %b %B %c %d %H %I %j %m %M %p %S %w %x %X %y %Y %% %F %T", moment))
			local d = os.date("!*t", moment)
			print(d.year, d.month, d.day, d.hour, d.min, d.sec, d.wday, d.yday, d.isdst)
		end
		print(os.time{year = 2001, month = 1, day = 32} - os.time{year = 2001, month = 1, day = 1, hour = 0})
		local function show(i) print(i.source, i.short_src, i.what, i.currentline, i.linedefined) end
		local function f()
			show(debug.getinfo(1))
			show(debug.getinfo(2))
			print(debug.getinfo(1).func == f)
		end
		f()
		show(debug.getinfo(f))
		show(debug.getinfo(print))
		print(debug.getinfo(50), debug.traceback(f) == f)
		local locked = setmetatable({}, {__metatable = "locked"})
		print(debug.getmetatable(locked).__metatable, debug.setmetatable(locked, nil), getmetatable(locked))
		local proxy = newproxy(true)
		getmetatable(proxy).__index = {x = 5}
		print(type(proxy), newproxy(proxy).x, getmetatable(newproxy()))
		io.write("a", 1.5, "\nb") io.stdout:write("c") print("d") io.write("\n")
		print(io.type(io.stdout), io.type(1))`)
}

func TestBitIsLuaBitOp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	number := func() float64 {
		return float64(random.Int64N(1<<random.IntN(52)+1)*int64(1-2*random.IntN(2))) / float64(1+random.IntN(2))
	}
	code := "local bit = require 'bit'\nprint(bit.tohex(255), bit.band('12', 10), (pcall(bit.bor)))\n"
	for range 100 {
		for name := range strings.FieldsSeq("tobit bnot bswap band bor bxor lshift rshift arshift rol ror") {
			code += fmt.Sprintf("print(bit.%s(%.1f, %.1f, %.1f))\n", name, number(), number(), number())
		}
		code += fmt.Sprintf("print(bit.tohex(%.1f, %d))\n", number(), random.IntN(21)-10)
	}
	compareWithReference(t, code)
}

func TestATracebackInAHandlerHasTheFailedCalls(t *testing.T) {
	got := outputOf(t, files{"bot.lua": `local function inner() error "no" end
		local function outer() inner() end
		print(select(2, xpcall(outer, debug.traceback)))
		print(debug.traceback())`})
	const want = "bot.lua:1: no\nstack traceback:\n\tbot.lua:1: in function 'inner'\n" +
		"\tbot.lua:2: in function <bot.lua:2>\n\tbot.lua:3: in main chunk\nstack traceback:\n\tbot.lua:4: in main chunk"
	if got != want {
		t.Errorf("printed\n%s", got)
	}
}

func TestTheClockCountsInstructionsAndTheTimeFollowsTheSeed(t *testing.T) {
	const code = `function tick() local start = os.clock()
		while os.clock() - start < 0.5 do end
		io.write(math.floor(os.clock() * 10), " ", os.time()) end`
	play := func(seed uint64) string {
		b := loadBot(t, Config{Edition: CurrentEdition, Seed: [2]uint64{seed}}, code)
		for range 3 {
			if _, err := b.Call("tick"); err != nil {
				t.Fatal(err)
			}
		}
		return b.output()
	}
	// Stored matches depend on these very numbers.
	if want := "5 1368919297\n10 1368919298\n15 1368919298"; play(1) != want || play(2) == want {
		t.Errorf("seed 1 gave %q, and seed 2 %q", play(1), play(2))
	}
}

// systemLibraries is where Debian keeps those that scripts/setup installs.
const systemLibraries = "/usr/share/lua/5.1"

func TestRealLibrariesLoadUnchangedAndGiveWhatTheyDoInLua(t *testing.T) {
	if _, err := os.Stat(systemLibraries + "/pl"); err != nil {
		t.Skip("there are no libraries; scripts/setup test installs them")
	}
	for name, code := range map[string]string{
		"inspect": `print(require "inspect"({1, {a = "x"}, z = false}))`,
		"dkjson": `local json = require "dkjson"
			print(json.encode((json.decode('{"a":[1,2.5,"\\u00e9",true]}'))), json.decode("[1,"))`,
		"binaryheap":  `local h = require "binaryheap".minUnique() h:insert(2, "b") h:insert(1, "a") print(h:pop())`,
		"MessagePack": `local mp = require "MessagePack" print(unpack(mp.unpack(mp.pack{1.5, -70000, "x"})))`,
		"luassert":    `local assert = require "luassert" assert.are.same({1}, {1}) print((pcall(assert.is_true, 1)))`,
		"penlight": `require "pl"
			print(List{3, 1, 2}:sort():map("_ * 2"), Set{1} + Set{1}, stringx.split("a b"), tablex.size{1, x = 2})
			print(pretty.write(pretty.read "{1, {2}}", ""), OrderedMap{{z = 1}, {a = 2}}, seq.sum(seq.range(1, 4)))
			class.Wolf() function Wolf:_init(n) self.n = n end print(Wolf(2).n, Wolf(1):is_a(Wolf))
			print(template.substitute("$(x)!", {x = 1}), array2d.size{{1, 2}}, #permute.order_table{1, 2, 3})
			print(require "pl.comprehension".new() "sum(x for x=1,3)" (), func.I(func._1 + 1)(2), types.type(1))`,
		"strict": `require "pl.strict" declared = nil print(declared, (pcall(function() return undeclared end)))`,
	} {
		t.Run(name, func(t *testing.T) {
			b := newBot(t, current, nil)
			b.config.Read = func(file string) (string, error) {
				if file == "bot.lua" {
					return code, nil
				}
				data, err := fs.ReadFile(os.DirFS(systemLibraries), file)
				return string(data), err
			}
			if err := b.Load("bot.lua"); err != nil {
				t.Fatal(err)
			}
			compareLines(t, b.output()+"\n", runInReference(t, "bot.lua", code))
			t.Log(b.Used(), "instructions")
		})
	}
}
