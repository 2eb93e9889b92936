package scripting

import (
	"regexp"
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/tunable"
)

// ParamFunction is the name of the function that declares a parameter.
const ParamFunction = "param"

// ParamUsage is the error for a call that cannot be read as a declaration.
const ParamUsage = `param takes a name and three numbers that are written out, as in param("REACH", 7, 1, 10)`

// FileParams is what a file says of parameters.
type FileParams struct {
	Declarations []tunable.Declaration
	Problems     source.Diagnostics
	// DefinesGlobal says that the file makes a global param, whose calls declare nothing in any of the bot's files.
	DefinesGlobal bool
}

// ParamsIn finds the calls of param in a file, which need not compile. One that has a param of its own has none.
func ParamsIn(file, text string) (found FileParams) {
	if !strings.Contains(text, ParamFunction) {
		return found
	}
	words := wordsOf(text)
	braces := 0
	for i, w := range words {
		switch w.text {
		case "{":
			braces++
		case "}":
			braces--
		}
		before, after := words.at(i-1), words.at(i+1)
		if w.text != ParamFunction || before == "." || before == ":" {
			continue
		}
		isKey := braces > 0 && (before == "{" || before == "," || before == ";")
		switch {
		case after == "=" && (isKey || words.at(i+2) == ParamFunction): // the second only keeps ours at hand
		case before == "function" || after == "=":
			return FileParams{DefinesGlobal: before != "local" && words.at(i-2) != "local"}
		case after == "(":
			found.add(file, text, words[i:])
		}
	}
	return found
}

// add reads the call that some words start with.
func (f *FileParams) add(file, text string, call words) {
	const mostProblems = 50
	arguments := call.arguments()
	problem := ParamUsage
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
