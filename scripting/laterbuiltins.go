package scripting

import (
	"math/bits"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// laterBuiltins is what the LibraryEdition adds. Like builtins, it may never change: a further name needs an Edition.
var laterBuiltins = []builtin{
	{"module(name, ...)", goFunction((*Sandbox).module),
		"Makes the globals of the rest of a file the fields of a module."},
	{"newproxy([like])", goFunction((*Sandbox).newproxy),
		"A new userdata. With true it has a new metatable, and with another such userdata it has that one's."},

	{"bit.arshift(x, n)", shifting(func(x uint32, n int) uint32 { return uint32(int32(x) >> n) }),
		"x shifted right, keeping its sign."},
	{"bit.band(x, ...)", combining(func(a, b uint32) uint32 { return a & b }), "The bits that are set in all."},
	{"bit.bnot(x)", ofBits(func(x uint32) uint32 { return ^x }), "x with every bit flipped."},
	{"bit.bor(x, ...)", combining(func(a, b uint32) uint32 { return a | b }), "The bits that are set in any."},
	{"bit.bswap(x)", ofBits(bits.ReverseBytes32), "x with its four bytes in the opposite order."},
	{"bit.bxor(x, ...)", combining(func(a, b uint32) uint32 { return a ^ b }),
		"The bits that are set in an odd number of the arguments."},
	{"bit.lshift(x, n)", shifting(func(x uint32, n int) uint32 { return x << n }), "x shifted left."},
	{"bit.rol(x, n)", shifting(bits.RotateLeft32), "x rotated left."},
	{"bit.ror(x, n)", shifting(func(x uint32, n int) uint32 { return bits.RotateLeft32(x, -n) }), "x rotated right."},
	{"bit.rshift(x, n)", shifting(func(x uint32, n int) uint32 { return x >> n }),
		"x shifted right, filling with zeros."},
	{"bit.tobit(x)", ofBits(func(x uint32) uint32 { return x }), "x as a signed number of 32 bits."},
	{"bit.tohex(x[, digits])", metered(bitTohex),
		"The last digits of x in hexadecimal, by default 8. A negative count gives capitals."},

	{"debug.getfenv(f)", goFunction((*Sandbox).getfenv), "The same as getfenv."},
	{"debug.gethook()", metered(giveNil), "Returns nil, since there are no hooks."},
	{"debug.getinfo(f[, what])", goFunction((*Sandbox).getinfo),
		"The source, short_src, what, currentline, linedefined and func of a function or a stack level."},
	{"debug.getmetatable(v)", metered(debugGetmetatable), "Like getmetatable, but ignores a table's __metatable."},
	{"debug.setfenv(f, t)", goFunction((*Sandbox).setfenv), "The same as setfenv."},
	{"debug.sethook([hook])", metered(debugSethook), "Does nothing without a hook, and is an error with one."},
	{"debug.setmetatable(t, metatable)", changing(debugSetmetatable),
		"Like setmetatable, but ignores __metatable. It leaves that of strings as it is."},
	{"debug.traceback([message[, level]])", goFunction((*Sandbox).traceback),
		"The message, followed by the calls under way. In the handler of xpcall, those include the failed ones."},

	{"io.flush()", metered(giveTrue), "Does nothing."},
	{"io.stderr", nil, "The match log. It has the methods write, flush and setvbuf."},
	{"io.stdout", nil, "The match log. It has the methods write, flush and setvbuf."},
	{"io.type(v)", metered(ioType), `"file" for io.stdout and io.stderr, and otherwise nil.`},
	{"io.write(...)", writing(1), "Writes strings and numbers to the match log."},

	{"os.clock()", goFunction((*Sandbox).clock), "The instructions that the bot has run so far, in millions."},
	{"os.date([format[, time]])", goFunction((*Sandbox).date),
		`A time as text, or for "*t" as a table. It is always in UTC.`},
	{"os.difftime(later, earlier)", ofTwo(0, func(a, b float64) float64 { return a - b }), "later - earlier."},
	{"os.getenv(name)", metered(giveNil), "Returns nil."},
	{"os.time([date])", goFunction((*Sandbox).time),
		"The seconds of a date. With none, a moment that the match's seed and the seat decide, plus os.clock()."},

	{"package.config", lua.LString("/\n;\n?\n!\n-"), "The characters that package.path is written with."},
	{"package.cpath", lua.LString(""), "Has no effect, since no module in C can be loaded."},
	{"package.loaded", nil, "The result of each module that has been required, by its name."},
	{"package.loaders", nil, "The functions by which require finds a module."},
	{"package.path", lua.LString(UsualPath), "Where require looks within the bot's folder and the workspace's lib."},
	{"package.preload", nil, "Functions for require to call in place of files, by the names of their modules."},
	{"package.seeall(module)", changing(packageSeeall), "An option of module, which lets the file read the globals."},

	{"string.dump(f)", metered(stringDump),
		"Only the header of Lua's bytecode, from which libraries learn the size of a number. It cannot be loaded."},
}

var withheld = slices.Concat(
	refusing("a bot has no files; require loads its code", "dofile loadfile"),
	refusing("a bot has no files", "io.close io.input io.lines io.open io.output io.read io.tmpfile "+
		"os.remove os.rename os.tmpname"),
	refusing("a bot cannot reach the machine", "io.popen os.execute os.exit os.setlocale package.loadlib"),
	refusing("a bot cannot look inside running code", "debug.debug debug.getlocal debug.getregistry "+
		"debug.getupvalue debug.setlocal debug.setupvalue"),
	refusing("it is obsolete", "table.setn"),
)

func refusing(reason, names string) (all []builtin) {
	for name := range strings.FieldsSeq(names) {
		message := name + " is not available: " + reason
		refuse := metered(func(_ *meter, L *lua.LState) int {
			L.RaiseError("%s", message)
			return 0
		})
		all = append(all, builtin{name + "(...)", refuse, message})
	}
	return all
}

func giveNil(_ *meter, L *lua.LState) int { return give(L, lua.LNil) }

func giveTrue(_ *meter, L *lua.LState) int { return give(L, lua.LTrue) }

// bytecodeHeader is that of Lua 5.1 on a little-endian machine of 64 bits.
const bytecodeHeader = "\x1bLuaQ\x00\x01\x04\x08\x04\x08\x00"

func stringDump(_ *meter, L *lua.LState) int {
	checkFunction(L, 1)
	return giveText(L, bytecodeHeader)
}
