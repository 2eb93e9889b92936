package search

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/vm"
)

// A spot is where a word starts in a file.
type spot struct {
	path   string
	offset int
}

func spotOf(use source.Use) spot { return spot{use.File, use.Offset} }

func compareSpots(a, b spot) int { return cmp.Or(strings.Compare(a.path, b.path), a.offset-b.offset) }

// A name is what the word at one spot stands for, in every file.
type name struct {
	word  string
	scope source.Scope
	owner string
	// sure has its uses, and says which of them define it. doubtful has those that cannot be followed.
	sure     map[spot]bool
	doubtful map[spot]source.Scope
	// lookedUp is as in a source.Meaning.
	lookedUp source.Place
	// hasNamesake says that some other table has a field of the same name.
	hasNamesake bool
}

// A reader follows names through a shelf's code. It works in the background, so it asks the window nothing.
type reader struct {
	shelf
	// folder and game are those of the bot that the name was met in.
	folder string
	game   arena.Game
}

func (r reader) gameOf(path string) arena.Game {
	if workspace.FolderOfCode(path) == r.folder {
		return r.game
	}
	return workspace.GameOf(path)
}

func isAssembly(path string) bool { return workspace.KindOf(path) == workspace.Minion }

func isLua(path string) bool {
	return workspace.KindOf(path) == workspace.Lua || workspace.KindOf(path) == workspace.MinionLua
}

// assemblyFolder gives the folder of a file of assembly, and its name there.
func (r reader) assemblyFolder(path string) (language.Folder, string) {
	root, file := botcode.Locate(path)
	return language.Folder{
		Path: root, Find: func(name string) string { return botcode.PathIn(root, name) },
		Read: func(name string) (string, error) {
			if text, isUnsaved := r.unsaved[botcode.PathIn(root, name)]; isUnsaved {
				return text, nil
			}
			return new(botcode.Nobody(root)).Read(name)
		},
	}, file
}

// meanings are those of a word in one file, and in the files that it runs with.
func (r reader) meanings(word string, f *file) ([]source.Meaning, error) {
	if isAssembly(f.path) {
		folder, file := r.assemblyFolder(f.path)
		return language.MinionMeanings(word, file, f.text, folder), nil
	}
	return workspace.LuaCheck{Game: r.gameOf(f.path), Unsaved: r.unsaved}.Meanings(word, f.path, f.text)
}

var errNoName = errors.New("there is no name at the caret")

// own finds a name as far as its own file can see it.
func (r reader) own(word string, at spot) (*name, []source.Meaning, error) {
	f := r.read(at.path)
	if f == nil || word == "" || !isLua(at.path) && !isAssembly(at.path) {
		return nil, nil, errNoName
	}
	meanings, err := r.meanings(word, f)
	if err != nil {
		return nil, nil, err
	}
	for _, m := range meanings {
		isHere := slices.ContainsFunc(m.Uses, func(u source.Use) bool { return spotOf(u) == at })
		if m.Scope != source.PlainText && isHere {
			n := &name{word: word, scope: m.Scope, sure: map[spot]bool{}, doubtful: map[spot]source.Scope{}}
			n.add(m)
			return n, meanings, nil
		}
	}
	return nil, nil, errNoName
}

func (n *name) add(m source.Meaning) {
	n.owner = cmp.Or(n.owner, m.Owner)
	n.lookedUp = cmp.Or(n.lookedUp, m.LookedUp)
	for _, use := range m.Uses {
		n.sure[spotOf(use)] = n.sure[spotOf(use)] || use.Defines
	}
}

func (n *name) overlaps(m source.Meaning) bool {
	return slices.ContainsFunc(m.Uses, func(use source.Use) bool {
		_, isShared := n.sure[spotOf(use)]
		return isShared
	})
}

// follow also asks each other file that could reach the name, since a module does not know all who use it.
func (r reader) follow(word string, at spot) (*name, error) {
	n, meanings, err := r.own(word, at)
	if err != nil || n.scope == source.Local || n.owner != "" {
		return n, err
	}
	asked := map[string][]source.Meaning{at.path: meanings}
	for known := 0; known < len(n.sure); {
		known = len(n.sure)
		if err := r.askUsers(n, isAssembly(at.path), asked); err != nil {
			return nil, err
		}
		for _, m := range slices.Concat(slices.Collect(maps.Values(asked))...) {
			if m.Scope != source.UnknownField && n.overlaps(m) {
				n.add(m)
			}
		}
	}
	for _, meanings := range asked {
		if slices.ContainsFunc(meanings, n.overlaps) {
			n.addDoubts(meanings)
		}
	}
	return n, nil
}

func (r reader) askUsers(n *name, inAssembly bool, asked map[string][]source.Meaning) (err error) {
	files := map[string]bool{}
	for at := range n.sure {
		files[at.path] = true
	}
	for _, path := range r.paths {
		_, isAsked := asked[path]
		isAsked = isAsked || isCovered(asked, path)
		if isAsked || inAssembly && !isAssembly(path) || !inAssembly && !isLua(path) {
			continue
		}
		f, folder := r.read(path), workspace.FolderOfCode(path)
		reaches := func(other string) bool { return botcode.Reaches(folder, other) }
		isRecord := workspace.RecordFolderOf(workspace.Relative(r.root, path)) != "" && !files[path]
		if f == nil || isRecord || !strings.Contains(f.text, n.word) ||
			!slices.ContainsFunc(slices.Collect(maps.Keys(files)), reaches) {
			continue
		}
		if asked[path], err = r.meanings(n.word, f); err != nil {
			return err
		}
	}
	return nil
}

// isCovered reports whether a file's uses came with the answer for another.
func isCovered(asked map[string][]source.Meaning, path string) bool {
	for _, meanings := range asked {
		for _, m := range meanings {
			if slices.ContainsFunc(m.Uses, func(use source.Use) bool { return use.File == path }) {
				return true
			}
		}
	}
	return false
}

func (n *name) addDoubts(meanings []source.Meaning) {
	for _, m := range meanings {
		switch {
		case n.overlaps(m):
		case m.Scope == source.UnknownField, m.Scope == source.PlainText:
			n.doubtful[spotOf(m.Uses[0])] = m.Scope
		case m.Scope == source.Field && n.scope == source.UnknownField:
			for _, use := range m.Uses {
				n.doubtful[spotOf(use)] = source.UnknownField
			}
			n.hasNamesake = true
		case m.Scope == source.Field:
			n.hasNamesake = true
		}
	}
}

// definition is the first place that defines the name, in some file if there is one there.
func (n *name) definition(near string) (first spot, isDefined bool) {
	for at, defines := range n.sure {
		isNearer := at.path == near && first.path != near
		isEarlier := compareSpots(at, first) < 0 && (at.path == near) == (first.path == near)
		if defines && (!isDefined || isNearer || isEarlier) {
			first, isDefined = at, true
		}
	}
	return first, isDefined
}

// files lists the name's uses, each to be replaced by another word.
func (r reader) files(n *name, with string) (files []*file) {
	spots := slices.Concat(slices.Collect(maps.Keys(n.sure)), slices.Collect(maps.Keys(n.doubtful)))
	slices.SortFunc(spots, compareSpots)
	for _, at := range slices.Compact(spots) {
		if len(files) == 0 || files[len(files)-1].path != at.path {
			files = append(files, cmp.Or(r.read(at.path), newFile(at.path, "")))
		}
		f := files[len(files)-1]
		if !strings.HasPrefix(f.text[min(at.offset, len(f.text)):], n.word) { // it is not UTF-8, or has just changed
			f.isFixed = true
			continue
		}
		line, start := strings.Count(f.text[:at.offset], "\n"), at.offset-strings.LastIndex(f.text[:at.offset], "\n")-1
		h := hit{at: buffer.Span(line, start, start+len(n.word)), with: with}
		switch _, isSure := n.sure[at]; {
		case isSure:
		case n.doubtful[at] == source.PlainText:
			h.note, h.isSkipped = "a string", true
		default:
			h.note, h.isSkipped = "may be another table's", n.hasNamesake || n.scope == source.Global
		}
		f.hits = append(f.hits, h)
	}
	return files
}

// checkRenamable says why a name must stay, if it must.
func (r reader) checkRenamable(n *name) error {
	if n.owner != "" {
		return fmt.Errorf("%s is %s own name", n.word, n.owner)
	}
	if _, isDefined := n.definition(""); !isDefined && n.scope != source.UnknownField {
		return fmt.Errorf("nothing here defines %s", n.word)
	}
	for _, f := range r.files(n, "") {
		if f.isFixed {
			return fmt.Errorf("%s is used in %s, which cannot be changed here",
				n.word, workspace.Relative(r.root, f.path))
		}
	}
	return nil
}

var luaName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// checkNewName tries a renaming, and says what is wrong if the code would then mean something else.
func (r reader) checkNewName(n *name, at spot, with string) error {
	if isLua(at.path) && !luaName.MatchString(with) || with == "" {
		return errors.New("a name has letters, digits and _, and does not start with a digit")
	}
	renamed := r
	renamed.unsaved = maps.Clone(r.unsaved)
	sure := &name{word: n.word, sure: n.sure}
	moved := map[spot]bool{}
	for _, f := range r.files(sure, with) {
		renamed.unsaved[f.path] = f.replaced()
	}
	for old := range n.sure {
		moved[sure.shifted(old, with)] = true
	}
	if isAssembly(at.path) {
		if err := r.checkAssembles(renamed, at.path); err != nil {
			return err
		}
	}
	after, err := renamed.follow(with, sure.shifted(at, with))
	switch {
	case err != nil:
		return fmt.Errorf("%s cannot be a name here", with)
	case after.owner != "":
		return fmt.Errorf("%s is %s own name", with, after.owner)
	case !maps.EqualFunc(after.sure, moved, func(_, _ bool) bool { return true }):
		return fmt.Errorf("%s already means something else where %s is used", with, n.word)
	}
	return nil
}

// shifted is where a spot is once the name has become another word.
func (n *name) shifted(at spot, with string) spot {
	shifted := at
	for other := range n.sure {
		if other.path == at.path && other.offset < at.offset {
			shifted.offset += len(with) - len(n.word)
		}
	}
	return shifted
}

func (r reader) checkAssembles(renamed reader, path string) error {
	mistakes := func(r reader) source.Diagnostics {
		folder, file := r.assemblyFolder(path)
		_, problems := vm.Options{Read: folder.Read}.Check(file, r.read(path).text)
		return problems.Errors()
	}
	before := mistakes(r)
	if after := mistakes(renamed); len(after) > len(before) {
		isOld := func(d source.Diagnostic) bool {
			return slices.ContainsFunc(before, func(old source.Diagnostic) bool { return old.Line == d.Line })
		}
		return errors.New(append(slices.DeleteFunc(slices.Clone(after), isOld), after[0])[0].Message)
	}
	return nil
}

var quoted = regexp.MustCompile(`"[^"]*"|'[^']*'`)

// fileNamedAt is the module, program or included file that the string at an offset names, or "".
func (r reader) fileNamedAt(f *file, offset int) string {
	lineStart := strings.LastIndex(f.text[:offset], "\n") + 1
	line, _, _ := strings.Cut(f.text[lineStart:], "\n")
	for _, span := range quoted.FindAllStringIndex(line, -1) {
		if offset-lineStart < span[0] || offset-lineStart >= span[1] {
			continue
		}
		quoted := line[span[0]+1 : span[1]-1]
		for _, path := range workspace.FilesNamed(f.path, quoted, strings.Contains(line, "require")) {
			if r.read(path) != nil {
				return path
			}
		}
	}
	return ""
}
