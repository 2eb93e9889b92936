package lint

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/scripting"
)

// mostBytes is how much of other files is read for one check.
const mostBytes = 4 * source.MaxCodeBytes

// A program is the checked file with all those that run beside it, in any bot.
type program struct {
	Folder
	checked *file
	files   []*file
	// modules has the file of each name that is required.
	modules map[string]*file
	// absent has the names for which there is none.
	absent map[string]bool
	// exposed are the files whose results may go to code that is not among these.
	exposed []*file
	// isOrphan says that no bot is known to load the checked file.
	isOrphan bool
	// isPartial says that one of the files could not be read, so it may set any name.
	isPartial bool
	// guestGlobals has the names of the guests that require the checked file.
	guestGlobals map[string]bool

	read      map[string]reading
	bytesRead int
}

// A reading is a file, or nil for one that is missing or broken.
type reading struct {
	file      *file
	isMissing bool
}

func (p *program) open(name string) reading {
	found, isKnown := p.read[name]
	if isKnown {
		return found
	}
	if p.Read == nil {
		return reading{isMissing: true}
	}
	if p.bytesRead < mostBytes {
		text, err := p.Read(name)
		p.bytesRead += len(text)
		found.isMissing = errors.Is(err, fs.ErrNotExist)
		if err == nil {
			found.file = lower(name, text)
		}
	}
	p.read[name] = found
	return found
}

// required is the argument of a call of require, or of pcall(require, name). Otherwise it is nil.
func required(n *node) *node {
	switch {
	case n.op != opCall:
		return nil
	case n.left.isName("require") && len(n.args) > 0:
		return n.args[0]
	case n.left.isName("pcall") && len(n.args) > 1 && n.args[0].isName("require"):
		return n.args[1]
	default:
		return nil
	}
}

// A reach is the files that some file loads, near or far, with that first.
type reach struct {
	files   []*file
	modules map[string]reading
	// buildsNames says that it may load any other too.
	buildsNames bool
	// searchPath is package.path, with each string that looks like a part of one.
	searchPath string
}

func (p *program) reachOf(first *file, looksBeside bool) reach {
	r := reach{files: []*file{first}, modules: map[string]reading{}, searchPath: scripting.UsualPath}
	if looksBeside {
		r.searchPath = path.Dir(first.name) + "/?.lua;" + r.searchPath
	}
	for i := 0; i < len(r.files); i++ { //nolint:intrange // the list grows
		for n := range r.files[i].nodes {
			if n.op == opString && strings.Contains(n.text, "?") && strings.Contains(n.text, ".lua") {
				r.searchPath += ";" + n.text
			}
			switch name := required(n); {
			case name == nil:
			case name.op != opString:
				r.buildsNames = true
			default:
				p.follow(&r, name.text)
			}
		}
	}
	return r
}

func (p *program) follow(r *reach, name string) {
	if _, isKnown := r.modules[name]; isKnown {
		return
	}
	found := reading{isMissing: true}
	for _, candidate := range scripting.ModuleFilesOn(r.searchPath, name) {
		if found.isMissing {
			found = p.open(candidate)
		}
	}
	r.modules[name] = found
	if found.file != nil && !slices.Contains(r.files, found.file) {
		r.files = append(r.files, found.file)
	}
}

func gather(checked *file, folder Folder) *program {
	p := &program{
		Folder: folder, checked: checked, modules: map[string]*file{}, absent: map[string]bool{},
		guestGlobals: map[string]bool{}, read: map[string]reading{checked.name: {file: checked}},
	}
	own := p.reachOf(checked, folder.IsTest)
	reaches := []reach{own}
	if isBot := p.isBot(own); !folder.IsTest && (!isBot || p.isMentioned()) {
		reaches = append(p.findUsers(isBot), own)
		p.findGuests()
	}
	for _, r := range reaches {
		p.include(r)
	}
	if slices.ContainsFunc(reaches, func(r reach) bool { return r.buildsNames }) {
		p.includeTheRest()
	}
	return p
}

func (p *program) isEntry(f *file) bool {
	return slices.ContainsFunc(p.APIs, func(entries []scripting.Entry) bool { return gameAPI(entries).isDefinedBy(f) })
}

// isBot allows for a file that leaves its callbacks to a module.
func (p *program) isBot(r reach) bool { return slices.ContainsFunc(r.files, p.isEntry) }

// stemOf is a file's name as require takes it.
func stemOf(file string) string { return strings.TrimSuffix(strings.TrimSuffix(file, ".lua"), "/init") }

// isMentioned is a quick test of whether another file may require the checked one.
func (p *program) isMentioned() bool {
	stem := path.Base(stemOf(p.checked.name))
	mention, bytesRead := regexp.MustCompile(`["'./]`+regexp.QuoteMeta(strings.ToValidUTF8(stem, ""))+`["'.]`), 0
	for _, name := range p.Lua {
		if name == p.checked.name || bytesRead > mostBytes {
			continue
		}
		text, _ := p.Read(name) // what cannot be read requires nothing
		bytesRead += len(text)
		if strings.Contains(text, stem) && mention.MatchString(text) {
			return true
		}
	}
	return false
}

// findUsers gives the bots that load the checked file. If there are none, and it is no bot itself, it gives the other
// files that do.
func (p *program) findUsers(isItselfBot bool) []reach {
	var bots, others []reach
	isNamed := false
	for _, name := range p.Lua {
		found := p.open(name)
		if found.file == nil || found.file == p.checked {
			continue
		}
		r := p.reachOf(found.file, false)
		names := slices.Contains(r.files, p.checked)
		switch isBot := p.isBot(r); {
		case isBot && (names || r.buildsNames):
			bots = append(bots, r)
			isNamed = isNamed || names
		case names:
			others = append(others, r)
		}
	}
	p.isOrphan = !isNamed && !isItselfBot
	if !p.isOrphan {
		return bots
	}
	p.exposed = append(p.exposed, p.checked)
	for _, r := range others {
		p.exposed = append(p.exposed, r.files[0])
	}
	// The bot that loads it may be one that does not compile at present.
	p.isPartial = slices.ContainsFunc(p.Lua, func(name string) bool { return p.open(name) == reading{} })
	return append(bots, others...)
}

func (p *program) findGuests() {
	for _, guest := range p.Guests {
		if f := p.open(guest.File).file; f != nil && !slices.Contains(p.reachOf(f, true).files, p.checked) {
			continue
		}
		for _, e := range guest.API {
			name, _, _ := strings.Cut(e.Name, ".")
			p.guestGlobals[name] = true
		}
	}
}

func (p *program) include(r reach) {
	for _, f := range r.files {
		if !slices.Contains(p.files, f) {
			p.files = append(p.files, f)
		}
	}
	for name, found := range r.modules {
		switch {
		case found.file != nil:
			p.modules[name] = found.file
		case found.isMissing:
			p.absent[name] = true
		default:
			p.isPartial = true
		}
	}
}

// includeTheRest is for a program that may load any module.
func (p *program) includeTheRest() {
	for _, name := range p.Lua {
		if f := p.open(name).file; f != nil && !slices.Contains(p.files, f) && !p.isEntry(f) {
			p.exposed = append(p.exposed, f)
			p.include(p.reachOf(f, false))
		}
	}
}

// likeliestAPI is the one that has most of the program's words.
func (p *program) likeliestAPI() (best gameAPI) {
	if len(p.APIs) == 1 {
		return p.APIs[0]
	}
	globals, words := map[string]bool{}, map[string]bool{}
	for _, f := range p.files {
		for n := range f.nodes {
			globals[n.text] = globals[n.text] || n.op == opGlobal
			words[n.text] = words[n.text] || n.op == opString
		}
	}
	most := -1
	for _, entries := range p.APIs {
		if fit := fitOf(entries, globals, words); fit > most {
			best, most = entries, fit
		}
	}
	return best
}

// fitOf counts the names of an API that are among some globals, and its fields and words that are among some words.
func fitOf(entries gameAPI, globals, words map[string]bool) (fit int) {
	const ofGlobal = 3
	met := map[string]bool{}
	meet := func(word string) {
		if words[word] && !met[word] {
			met[word] = true
			fit++
		}
	}
	for _, e := range entries {
		if _, name, isField := strings.Cut(e.Name, "."); isField {
			meet(name)
		} else if globals[e.Name] {
			fit += ofGlobal
		}
		eachType(e.Type, func(part scripting.Type) {
			switch t := part.(type) {
			case scripting.Choice:
				for _, word := range t.Words {
					meet(word)
				}
			case scripting.Record:
				for _, f := range t.Fields {
					meet(f.Name)
				}
			}
		})
	}
	return fit
}
