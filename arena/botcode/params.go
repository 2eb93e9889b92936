package botcode

import (
	"maps"
	"path"
	"slices"
	"strings"

	"grimoire/assets/cache"
	"grimoire/assets/source"
	"grimoire/assets/tunable"
	"grimoire/scripting"
	"grimoire/vm"
)

// A bot with Params plays as if they were written in its source, since Read writes them there. So they reach every
// language alike, and a unit weighs just what it will when they are saved.

type namedText struct{ name, text string }

var declared = cache.New(4*source.MaxCodeBytes, func(file namedText, _ scripting.FileParams) int {
	return len(file.name) + 2*len(file.text)
})

// ParamsIn returns what one file, in any language, says of parameters. The result is shared.
func ParamsIn(name, text string) scripting.FileParams {
	if !isLua(name) && !IsScript(name) && (!IsProgram(name) || strings.EqualFold(path.Ext(name), ".json")) {
		return scripting.FileParams{}
	}
	return declared.Get(namedText{name, text}, func() (found scripting.FileParams) {
		if isLua(name) {
			return scripting.ParamsIn(name, text)
		}
		if IsScript(name) {
			return scriptParamsIn(name, text)
		}
		found.Declarations, found.Problems = vm.ParamsIn(name, text)
		return found
	})
}

// withValues leaves alone the copies of rivals' files, whose parameters are not the bot's.
func (b *Bot) withValues(name, text string) string {
	if len(b.Params) == 0 || inRivalCopy.MatchString(name) {
		return text
	}
	return tunable.Replace(text, ParamsIn(name, text).Declarations, b.Params)
}

// Declarations returns each declaration of a parameter in the code that the bot could load, by file and line,
// and what is wrong with them. It reads that code into a copy of the bot.
func (b *Bot) Declarations() (all []tunable.Declaration, problems source.Diagnostics) {
	whole := b.withScripts()
	_ = whole.ReadAhead() // a match, too, makes do with what fits
	for _, name := range whole.declaring() {
		found := ParamsIn(name, whole.Files[name])
		all = append(all, found.Declarations...)
		problems = append(problems, found.Problems...)
	}
	_, conflicts := tunable.Merge(all)
	return all, append(problems, conflicts...)
}

// declaring names the files whose declarations count. Those of a bot with a global param of its own are its minions'.
func (b *Bot) declaring() []string {
	names := b.reachable()
	if slices.ContainsFunc(names, b.definesParam) {
		return slices.DeleteFunc(names, func(name string) bool { return !IsProgram(name) })
	}
	return names
}

func (b *Bot) definesParam(name string) bool {
	return !IsProgram(name) && ParamsIn(name, b.Files[name]).DefinesGlobal
}

// reachable names the files that the entry leads to, with that first. A team's are all that it has.
func (b *Bot) reachable() []string {
	var reached, rest []string
	for _, name := range slices.Sorted(maps.Keys(b.Sources())) {
		switch {
		case inRivalCopy.MatchString(name):
		case name == b.Entry || !isLua(b.Entry):
			reached = append(reached, name)
		default:
			rest = append(rest, name)
		}
	}
	for i := 0; i < len(reached) && len(rest) > 0; i++ {
		m := mentionsOf(reached[i], b.Files[reached[i]])
		rest = slices.DeleteFunc(rest, func(name string) bool {
			isNamed := m.namesFile(name) && (m.requires || IsProgram(name))
			if isNamed {
				reached = append(reached, name)
			}
			return isNamed
		})
	}
	if len(reached) > 0 && reached[0] == b.Entry {
		slices.Sort(reached[1:])
	}
	return reached
}

var mentioned = cache.New(4*source.MaxCodeBytes, func(file namedText, _ mentions) int {
	return len(file.name) + 2*len(file.text)
})

func mentionsOf(name, text string) mentions {
	return mentioned.Get(namedText{name, text}, func() mentions { return mentionsIn(map[string]string{name: text}) })
}

// ParamProblem is for a match. It returns the first problem of the bot's declarations as a source.Diagnostics, or nil.
func (b *Bot) ParamProblem() error {
	if _, problems := b.Declarations(); len(problems) > 0 {
		_ = b.ReadAhead() // so that the replay has the files at fault, and fails in the same way
		return problems[:1]
	}
	return nil
}

// checkParams is ParamProblem for a program. One that declares nothing is not held up by what others do.
func (b *Bot) checkParams(file, text string) error {
	found := ParamsIn(file, text)
	if len(found.Problems) > 0 {
		return found.Problems[:1]
	}
	if len(found.Declarations) == 0 || inRivalCopy.MatchString(file) {
		return nil
	}
	return b.ParamProblem()
}

// Tuned returns the bot with other values, which nothing checks. A frozen one stays so, with its minions compiled.
func (b Bot) Tuned(values map[string]float64) Bot {
	b = b.Clone()
	b.Params = maps.Clone(values)
	if len(values) == 0 {
		b.Params = nil
	}
	if b.Folder == "" && b.HasCompilations() {
		_ = b.compileAll() // if they no longer fit, its match says so
	}
	return b
}

// Text is one of the files that the bot has read, as it plays, or "".
func (b *Bot) Text(name string) string { return b.withValues(name, b.Files[name]) }

// Written returns a copy that plays the same with no Params, since they are written in its files. It has no folder.
func (b Bot) Written() Bot {
	if len(b.Params) == 0 {
		return b.Clone()
	}
	written := b.Clone()
	_ = written.ReadAhead() // as in Declarations
	written.Files = written.Sources()
	for name := range written.Files {
		written.Files[name] = written.Text(name)
	}
	written.Params = nil
	written.Folder = ""
	return written
}
