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
	// searched holds the folders that its strings could add to package.path.
	searched []string
	// included holds the files that its assembly includes, or its team names.
	included []string
	// These say that a module's name, or any string, may be put together from pieces.
	buildsModules, buildsStrings bool
}

var (
	// Comments come first, so that a quote inside one opens no string.
	luaCommentOrString = regexp.MustCompile(
		`--\[=*\[(?s:.*?)\]=*\]|--.*|"((?:[^"\\\n]|\\(?s:.))*)"|'((?:[^'\\\n]|\\(?s:.))*)'|\[=*\[((?s:.*?))\]=*\]`)
	pathTemplate = regexp.MustCompile(`([^;?]+)/\?[^;]*\.lua`)
	unitsCode    = regexp.MustCompile(`"([^"]+\.lua)"`)
	// These look at code whose strings have been emptied.
	plainRequire   = regexp.MustCompile(`\brequire\s*(""|\(\s*""\s*\))`)
	stringBuilding = regexp.MustCompile(`\.\.|\b(format|concat|gsub|sub|lower|upper)\b`)
)

func asPath(name string) string { return strings.ReplaceAll(strings.TrimPrefix(name, "./"), ".", "/") }

func mentionsIn(files map[string]string) (m mentions) {
	for name, text := range files {
		switch {
		case IsScript(name):
			m.addScript(text)
		case name == TeamFile:
			for _, found := range unitsCode.FindAllStringSubmatch(text, -1) {
				m.included = append(m.included, path.Clean(found[1]))
			}
		case !isLua(name):
			for _, included := range vm.IncludesOf(text) {
				m.included = append(m.included, path.Join(path.Dir(name), included))
			}
		}
		if !isLua(name) {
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
			for _, template := range pathTemplate.FindAllStringSubmatch(literal, MaxFiles) {
				m.searched = append(m.searched, asPath(strings.Trim(template[1], "/")))
			}
			return `""`
		})
		m.requires = m.requires || strings.Contains(code, "require")
		m.buildsModules = m.buildsModules || strings.Contains(plainRequire.ReplaceAllString(code, ""), "require")
		m.buildsStrings = m.buildsStrings || stringBuilding.MatchString(code)
	}
	return m
}

// allMentions joins those of some files.
func allMentions(files map[string]string) (all mentions) {
	for name, text := range files {
		m := mentionsOf(name, text)
		all.paths = append(all.paths, m.paths...)
		all.searched = append(all.searched, m.searched...)
		all.included = append(all.included, m.included...)
		all.requires = all.requires || m.requires
		all.buildsModules = all.buildsModules || m.buildsModules
		all.buildsStrings = all.buildsStrings || m.buildsStrings
	}
	for _, list := range []*[]string{&all.paths, &all.searched} {
		slices.Sort(*list)
		*list = slices.Compact(*list)
	}
	return all
}

// within keeps the strings that lead into a folder. If that is searched, any may.
func (m mentions) within(folder string) mentions {
	if !slices.ContainsFunc(m.searched, func(p string) bool { return strings.HasPrefix(p+"/", folder+"/") }) {
		isElsewhere := func(p string) bool { return !strings.HasPrefix(p, folder+"/") }
		m.paths = slices.DeleteFunc(slices.Clone(m.paths), isElsewhere)
	}
	return m
}

// namesShared is namesFile for the top of the lib folder. A large library has a string that is part of any name, so
// there a name in pieces must start with one.
func (m mentions) namesShared(name string) bool {
	const shortest = 3
	starts := func(p string) bool { return len(p) >= shortest && strings.HasPrefix(asPath(name), p) }
	exactly := m
	exactly.buildsStrings = false
	return exactly.namesFile(name) || m.namesFile(name) && slices.ContainsFunc(m.paths, starts)
}

func (m mentions) namesFolder(folder string) bool {
	leadsIn := func(name string) bool {
		isBelow := func(p string) bool { return strings.HasPrefix(p+"/", name+"/") }
		return slices.ContainsFunc(m.paths, isBelow) || slices.ContainsFunc(m.searched, isBelow)
	}
	return slices.ContainsFunc(m.spellings(asPath(folder)), leadsIn) ||
		slices.ContainsFunc(m.included, func(file string) bool { return strings.HasPrefix(file, folder+"/") })
}

func (m mentions) namesExactly(name string) bool {
	return mentions{paths: m.paths}.namesFile(name)
}

// spellings gives a path, and what is left of it within each searched folder.
func (m mentions) spellings(whole string) []string {
	all := []string{whole}
	for _, folder := range m.searched {
		if rest, isInside := strings.CutPrefix(whole, folder+"/"); isInside {
			all = append(all, rest)
		}
	}
	return all
}

func (m mentions) namesFile(name string) bool {
	inPieces := m.buildsStrings && (m.buildsModules || IsProgram(name))
	namesStem := func(stem string) bool {
		return slices.ContainsFunc(m.paths, func(p string) bool {
			// One letter is in most names, so it counts only at the start.
			return p == stem || p == asPath(name) || p+"/init" == stem ||
				inPieces && (strings.HasPrefix(stem, p) || len(p) > 1 && strings.Contains(stem, p))
		})
	}
	return slices.Contains(m.included, name) || slices.ContainsFunc(m.spellings(asPath(ProgramName(name))), namesStem)
}
