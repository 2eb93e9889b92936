package scripting

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/assets/tunable"
	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// ParamFunction is the name of the function that declares a parameter.
const ParamFunction = "param"

// paramUsage is the error for a call that cannot be read as a declaration.
const paramUsage = `param takes a name and three numbers that are written out, as in param("REACH", 7, 1, 10)`

// ErrParamUsage is paramUsage for the declarations of other languages.
var ErrParamUsage = errors.New(paramUsage)

// FileParams is what a file says of parameters.
type FileParams struct {
	Declarations []tunable.Declaration
	Problems     source.Diagnostics
	// DefinesGlobal says that the file makes a global param, whose calls declare nothing in any of the bot's files.
	DefinesGlobal bool
}

// ParamsIn finds the calls of the global param in a file, which need not compile.
func ParamsIn(file, text string) (found FileParams) {
	if !strings.Contains(text, ParamFunction) {
		return found
	}
	words := wordsOf(text)
	var calls []int
	hasNamesake := false
	for i, w := range words {
		switch before := words.at(i - 1); {
		case w.text != ParamFunction || before == "." || before == ":":
		case words.at(i+1) == "(" && before != "function":
			calls = append(calls, i)
		default:
			hasNamesake = true
		}
	}
	if hasNamesake { // only the compiler knows which is which
		uses := globalUses{lines: map[int]bool{}}
		if proto := (sourceFile{file, text}).compileAnew().proto; proto != nil {
			uses.add(proto)
			calls = slices.DeleteFunc(calls, func(i int) bool { return !uses.lines[words[i].line] })
		}
		if uses.isSet {
			return FileParams{DefinesGlobal: true}
		}
	}
	for _, i := range calls {
		found.add(file, text, words[i:])
	}
	return found
}

// globalUses has the lines that read the global param, and whether any sets it.
type globalUses struct {
	lines map[int]bool
	isSet bool
}

func (u *globalUses) add(proto *lua.FunctionProto) {
	name := slices.Index(inside.Names(proto), ParamFunction)
	for pc, word := range proto.Code {
		switch in := compile.Decode(word); {
		case in.Op == lua.OP_GETGLOBAL && in.Bx() == name:
			u.lines[proto.DbgSourcePositions[pc]] = true
		case in.Op == lua.OP_SETGLOBAL && in.Bx() == name:
			u.isSet = true
		}
	}
	for _, inner := range proto.FunctionPrototypes {
		u.add(inner)
	}
}

// add reads the call that some words start with.
func (f *FileParams) add(file, text string, call words) {
	const mostProblems = 50
	arguments := call.arguments()
	problem := paramUsage
	if len(arguments) == 4 && isQuoted(arguments[0].in(text)) {
		name := arguments[0].in(text)
		usual, least, most := arguments[1], arguments[2], arguments[3]
		p, err := tunable.Declare(name[1:len(name)-1], usual.in(text), least.in(text), most.in(text))
		if err == nil {
			p.File, p.Line = file, call[0].line
			f.Declarations = append(f.Declarations, tunable.Declaration{Param: p, Start: usual.start, End: usual.end})
			return
		}
		problem = err.Error()
	}
	if len(f.Problems) < mostProblems {
		f.Problems = append(f.Problems, source.Diagnostic{
			Place: source.PlaceAt(file, text, call[0].start), Length: len(ParamFunction), Message: problem,
		})
	}
}

var quoted = regexp.MustCompile(`^("[^"]*"|'[^']*')$`)

func isQuoted(text string) bool { return quoted.MatchString(text) }

// Param is the function param. It returns its second argument, where a bot's Read has written the value to play.
func Param(c Call) Results {
	if _, isNumber := c.Arg(2).AsNumber(); !isNumber || c.ArgCount() != 4 {
		c.Raise(paramUsage)
	}
	return c.Return(c.Arg(2))
}
