package botcode

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"grimoire/assets/source"
)

// A script is the file of source that an outside bot's command names. Grimoire never runs or stores one. It reads
// it for its parameters, and finds the bot's minions in its folder.

// PythonEntry is the script that makes a whole folder one bot in Python.
const PythonEntry = "bot.py"

// KitFolder holds the Python kit, beside a script that imports it.
const KitFolder = "grimoire"

var scriptExtensions = strings.Fields(".py .js .mjs .ts .rb .pl .php .sh .go .rs .c .cc .cpp .cs .java .kt")

// IsScript reports whether a file's name is that of source in a language that only an outside bot can have.
func IsScript(name string) bool {
	return slices.Contains(scriptExtensions, strings.ToLower(path.Ext(name)))
}

// IsPython reports whether a file's name is that of Python.
func IsPython(name string) bool { return strings.EqualFold(path.Ext(name), ".py") }

// OpenScript returns the outside bot of a script. It has no Address, so it cannot play.
func OpenScript(file string) (Bot, error) {
	absolute, err := filepath.Abs(file)
	if err != nil {
		return Bot{}, source.FileError(file, err)
	}
	return Bot{
		Name: NameOf(absolute), Outside: true, Files: map[string]string{},
		Folder: filepath.Dir(absolute), Script: filepath.Base(absolute),
	}, nil
}

// FirstFile is the path of a bot's entry or script, or "" if it has none on disk.
func (b Bot) FirstFile() string {
	if b.Folder == "" || b.Outside && b.Script == "" {
		return ""
	}
	return filepath.Join(b.Folder, b.Entry+b.Script) // it has only one of them
}

// withScripts returns a copy that has the script among its files, and the Python that this imports from its folder.
// The copy is for reading, and never for a match.
func (b *Bot) withScripts() Bot {
	whole := b.Clone()
	if b.Script == "" || b.Folder == "" {
		return whole
	}
	if whole.Files == nil {
		whole.Files = map[string]string{}
	}
	tried := map[string]bool{}
	for queue := []string{b.Script}; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		if tried[name] {
			continue
		}
		tried[name] = true
		text, err := readInside(b.Folder, name)
		if name == b.Script { // the user named it, so it may be a link to anywhere
			text, err = source.ReadFile(b.FirstFile(), source.MaxCodeBytes)
		}
		if err == nil && whole.Keep(name, text) == nil && IsPython(name) {
			queue = append(queue, importsOf(name, text)...)
		}
	}
	return whole
}

var (
	plainImport = regexp.MustCompile(`(?m)^[ \t]*import[ \t]+([^\n;]+)`)
	fromImport  = regexp.MustCompile(`(?m)^[ \t]*from[ \t]+(\.*)([\w.]*)[ \t]+import[ \t]*(\([^)]*|[^\n;]+)`)
	dottedName  = regexp.MustCompile(`[\w.]+`)
)

// importsOf lists the files that some Python may import. Most do not exist.
func importsOf(name, text string) (files []string) {
	add := func(folder, module string) {
		for part := range strings.SplitSeq(module, ".") {
			folder = path.Join(folder, part)
			files = append(files, folder+".py", path.Join(folder, "__init__.py"))
		}
	}
	code := blankProse(text)
	for _, found := range plainImport.FindAllStringSubmatch(code, -1) {
		for _, module := range dottedName.FindAllString(found[1], -1) {
			add(".", module)
		}
	}
	for _, found := range fromImport.FindAllStringSubmatch(code, -1) {
		folder := "."
		if dots := len(found[1]); dots > 0 {
			folder = path.Join(path.Dir(name), strings.Repeat("../", dots-1))
		}
		add(folder, found[2])
		for _, member := range dottedName.FindAllString(found[3], -1) {
			add(folder, found[2]+"."+member)
		}
	}
	return slices.DeleteFunc(files, isHidden)
}

// FreezeScript is Freeze for an outside bot's script, which becomes its Entry. It is for copying and comparing.
func FreezeScript(file string) (Bot, error) {
	bot, err := OpenScript(file)
	if err == nil {
		_, err = source.ReadFile(file, source.MaxCodeBytes)
	}
	if err != nil {
		return Bot{}, err
	}
	whole := bot.withScripts()
	if bot.Script == PythonEntry { // it may put the names of its minions together from pieces
		for _, name := range ListCode(bot.Folder) {
			_, _ = whole.Read(name) // a match could not read it either
		}
	}
	if err := whole.ReadAhead(); err != nil {
		return Bot{}, fmt.Errorf("%s: %w", file, err)
	}
	return Bot{Name: bot.Name, Entry: bot.Script, Files: whole.Files}, nil
}

// overlayScript gives an outside bot the values that some unsaved text declares, since its program reads the disk.
func (b *Bot) overlayScript(name, text string) {
	if !b.Outside {
		return
	}
	values := map[string]float64{}
	maps.Copy(values, b.Params)
	for _, d := range ParamsIn(name, text).Declarations {
		values[d.Name] = d.Usual
	}
	if len(values) > 0 {
		b.Params = values
	}
}

// Receive keeps a file that an outside bot has sent, unless it has one of that name already, in its folder or not.
func (b *Bot) Receive(name, text string) error {
	isCode := isLua(name) || IsProgram(name)
	if !isCode || !fs.ValidPath(name) || isHidden(name) || strings.ContainsAny(name, "\\:\x00") {
		return fmt.Errorf("%q cannot name a minion's file; use the likes of wolf.minion or wolf.minion.lua", name)
	}
	if _, err := b.Read(name); !errors.Is(err, fs.ErrNotExist) {
		return nil // summoning it tells what is wrong with the folder's own
	}
	if len(text) > source.MaxCodeBytes {
		return fmt.Errorf("%s: a file of code may have at most %d KiB", name, source.MaxCodeBytes>>10)
	}
	return b.Keep(name, source.DecodeFile(name, []byte(text)))
}

func isPlainFile(file string) bool {
	stat, err := os.Stat(file)
	return err == nil && stat.Mode().IsRegular()
}
