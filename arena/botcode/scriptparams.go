package botcode

import (
	"regexp"
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/tunable"
	"grimoire/scripting"
)

var (
	pythonProse = regexp.MustCompile(
		`#.*|"""(?s:\\.|.)*?"""|'''(?s:\\.|.)*?'''|"(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\(?s:.))*'`)
	scriptString = regexp.MustCompile(`"([^"\\\n]*)"|'([^'\\\n]*)'`)
	// paramCall has "def " or a dot as its first group where that makes it no call of the kit's.
	paramCall      = regexp.MustCompile(`(\bdef\s+|\bgrimoire\.|\.)?\bparam\s*\(`)
	paramArguments = regexp.MustCompile(
		`^\s*["']([^"'\n]*)["']\s*,\s*([^\s,()]+)\s*,\s*([^\s,()]+)\s*,\s*([^\s,()]+)\s*,?\s*\)`)
	kitImport = regexp.MustCompile(`(?m)^[ \t]*(?:from|import)[ \t]+` + KitFolder + `\b`)
)

// ImportsKit reports whether some Python uses the kit.
func ImportsKit(text string) bool { return kitImport.MatchString(text) }

// blankProse puts spaces in place of Python's comments and strings, byte for byte.
func blankProse(text string) string {
	return pythonProse.ReplaceAllStringFunc(text, func(prose string) string { return strings.Repeat(" ", len(prose)) })
}

// scriptParamsIn finds the likes of param("REACH", 7, 1, 10) in any language. Only in Python does it leave out
// comments, and only with the kit is any other call of param a mistake.
func scriptParamsIn(file, text string) (found scripting.FileParams) {
	const mostProblems = 50
	code := text
	if IsPython(file) {
		code = blankProse(text)
	}
	isStrict := IsPython(file) && ImportsKit(code)
	for _, call := range paramCall.FindAllStringSubmatchIndex(code, tunable.MaxParams+mostProblems+1) {
		if call[2] >= 0 && code[call[2]:call[3]] != KitFolder+"." {
			continue
		}
		place := source.PlaceAt(file, text, max(call[0], call[3]))
		d, err := readDeclaration(text, call[1])
		if err == nil {
			d.File, d.Line = file, place.Line
			found.Declarations = append(found.Declarations, d)
		} else if isStrict {
			found.Problems = append(found.Problems,
				source.Diagnostic{Place: place, Length: len(scripting.ParamFunction), Message: err.Error()})
		}
	}
	return found
}

// readDeclaration reads the arguments that start at an offset.
func readDeclaration(text string, start int) (tunable.Declaration, error) {
	at := paramArguments.FindStringSubmatchIndex(text[start:])
	if at == nil {
		return tunable.Declaration{}, scripting.ErrParamUsage
	}
	argument := func(n int) string { return text[start+at[2*n] : start+at[2*n+1]] }
	p, err := tunable.Declare(argument(1), argument(2), argument(3), argument(4))
	return tunable.Declaration{Param: p, Start: start + at[4], End: start + at[5]}, err
}

// addScript notes the strings of a script, any of which may name a minion.
func (m *mentions) addScript(text string) {
	for _, found := range scriptString.FindAllStringSubmatch(text, -1) {
		if literal := found[1] + found[2]; literal != "" {
			m.paths = append(m.paths, asPath(literal))
		}
	}
}
