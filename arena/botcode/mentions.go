package botcode

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"grimoire/vm"
)

// mentions is what a bot's code tells of the files that it may load.
type mentions struct {
	// paths holds its strings, with slashes for dots.
	paths    []string
	requires bool
	// included holds the files that its assembly includes.
	included []string
	// These say that a module's name, or any string, may be put together from pieces.
	buildsModules, buildsStrings bool
}

var (
	// Comments come first, so that a quote inside one opens no string.
	luaCommentOrString = regexp.MustCompile(
		`--\[=*\[(?s:.*?)\]=*\]|--.*|"((?:[^"\\\n]|\\(?s:.))*)"|'((?:[^'\\\n]|\\(?s:.))*)'|\[=*\[((?s:.*?))\]=*\]`)
	// These look at code whose strings have been emptied.
	plainRequire   = regexp.MustCompile(`\brequire\s*(""|\(\s*""\s*\))`)
	stringBuilding = regexp.MustCompile(`\.\.|\b(format|concat|gsub|sub|lower|upper)\b`)
)

func asPath(name string) string { return strings.ReplaceAll(strings.TrimPrefix(name, "./"), ".", "/") }

func mentionsIn(files map[string]string) (m mentions) {
	for name, text := range files {
		if !isLua(name) {
			for _, included := range vm.IncludesOf(text) {
				m.included = append(m.included, path.Join(path.Dir(name), included))
			}
			continue
		}
		code := luaCommentOrString.ReplaceAllStringFunc(text, func(found string) string {
			if strings.HasPrefix(found, "--") {
				return " "
			}
			literal := strings.Join(luaCommentOrString.FindStringSubmatch(found)[1:], "")
			if fixed, _, _ := strings.Cut(literal, "%"); fixed != "" { // what follows may be a format's blank
				m.paths = append(m.paths, asPath(fixed))
			}
			return `""`
		})
		m.requires = m.requires || strings.Contains(code, "require")
		m.buildsModules = m.buildsModules || strings.Contains(plainRequire.ReplaceAllString(code, ""), "require")
		m.buildsStrings = m.buildsStrings || stringBuilding.MatchString(code)
	}
	return m
}

func (m mentions) namesFolder(folder string) bool {
	return slices.ContainsFunc(m.paths, func(p string) bool { return strings.HasPrefix(p+"/", asPath(folder)+"/") }) ||
		slices.ContainsFunc(m.included, func(file string) bool { return strings.HasPrefix(file, folder+"/") })
}

func (m mentions) namesExactly(name string) bool {
	return mentions{paths: m.paths}.namesFile(name)
}

func (m mentions) namesFile(name string) bool {
	stem, inPieces := asPath(ProgramName(name)), m.buildsStrings && (m.buildsModules || IsProgram(name))
	return slices.Contains(m.included, name) || slices.ContainsFunc(m.paths, func(p string) bool {
		// One letter is in most names, so it counts only at the start.
		return p == stem || p == asPath(name) ||
			inPieces && (strings.HasPrefix(stem, p) || len(p) > 1 && strings.Contains(stem, p))
	})
}
