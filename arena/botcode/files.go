package botcode

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"grimoire/assets/source"
	"grimoire/vm"
)

// Whatever a bot reads is stored in replays and tournaments, and may be quoted in its errors. Those are passed
// round, and the bot may be a stranger's. So this file lets it read only code, and only from its own folder
// and the workspace's lib.

func isLua(name string) bool { return strings.EqualFold(path.Ext(name), ".lua") }

func isMinionSource(name string) bool { return strings.EqualFold(path.Ext(name), ".minion") }

// isHidden reports whether any part of a relative path starts with a dot.
func isHidden(name string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(name), "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") && part != "." && part != ".."
	})
}

// readEntry reads the file that starts a bot. Only a lone Lua file may be a link out of its folder, and only to a bot.
func readEntry(file string) (string, error) {
	name := filepath.Base(file)
	if stat, err := os.Stat(file); err == nil && !source.IsPlain(stat) { // opening a named pipe would block
		return "", fmt.Errorf("%s: not a plain file", file)
	}
	if !isLink(file) {
		return source.ReadFile(file, source.MaxCodeBytes)
	}
	target, err := targetOf(filepath.Dir(file), name)
	switch {
	case err != nil:
		return "", source.FileError(file, err)
	case LeadsFolder(name) && !filepath.IsLocal(target):
		return "", fmt.Errorf("%s: it is a link out of the bot's folder", file)
	case isHidden(target) || !sameKind(name, target):
		return "", fmt.Errorf("%s: it is a link to a hidden file, or to another kind of file", file)
	}
	text, err := source.ReadFile(file, source.MaxCodeBytes)
	if err == nil && !filepath.IsLocal(target) && !tickWord.MatchString(text) {
		return "", fmt.Errorf("%s: it is a link to Lua that is no bot, since it has no tick", file)
	}
	return text, err
}

var tickWord = regexp.MustCompile(`\btick\b`)

// targetOf follows every link in a name, and gives the result from the same folder.
func targetOf(folder, name string) (string, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	folder = realPath(folder)
	target, err := filepath.EvalSymlinks(filepath.Join(folder, name))
	if err != nil {
		return "", err
	}
	return filepath.Rel(folder, target)
}

func sameKind(name, target string) bool {
	if name == TeamFile {
		return filepath.Base(target) == TeamFile
	}
	return strings.EqualFold(path.Ext(name), filepath.Ext(target))
}

// readCode reads Lua or a minion program. To a bot, a hidden file does not exist.
func readCode(folder, name string) (string, error) {
	target, _ := targetOf(folder, name) // if that fails, so does the reading
	if isHidden(name) || filepath.IsLocal(target) && isHidden(target) {
		return "", source.FileError(name, fs.ErrNotExist)
	}
	// Windows would find it in any letter case, but no tournament or replay would.
	if found := filepath.ToSlash(target); runtime.GOOS == "windows" && found != name && strings.EqualFold(found, name) {
		return "", source.FileError(name, syscall.ENOENT)
	}
	text, err := readInside(folder, name)
	switch {
	case err != nil:
		return "", err
	case !sameKind(name, target):
		return "", fmt.Errorf("%s: it is a link to another kind of file", name)
	case isLua(name) || isMinionSource(name) || IsProgram(name) && isContestProgram(name, text):
		return text, nil
	default:
		return "", fmt.Errorf("%s: not a program; if it should be one, grimoire check tells what is wrong", name)
	}
}

// IncludesFor reads what a program on disk includes, as its bot could. Paths are from wherever the program's own is.
func IncludesFor(program string) func(file string) (string, error) {
	return func(file string) (string, error) {
		whole, _ := filepath.Abs(program) // with no working folder, nothing is read
		folder, _ := Locate(whole)
		wanted, _ := filepath.Abs(file)
		name, _ := filepath.Rel(folder, wanted)
		return new(Nobody(folder)).Read(filepath.ToSlash(name))
	}
}

var bytecodeStart = regexp.MustCompile(`^\s*\[\s*(\]\s*$|\{[^{}]*"(instruction"\s*:\s*\d|params"\s*:\s*\[))`)

// isContestProgram tells a program, even one with a few mistakes, from the notes and data that share its extension.
func isContestProgram(name, text string) bool {
	program, problems := vm.Check(name, text)
	if strings.EqualFold(path.Ext(name), ".json") {
		return len(program.Statements) > 0 || bytecodeStart.MatchString(text)
	}
	if len(vm.IncludesOf(text)) > 0 { // without its files, its lines cannot be judged
		return true
	}
	wrong := map[int]bool{}
	for _, problem := range problems.Errors() {
		wrong[problem.Line] = true
	}
	sound := slices.DeleteFunc(program.Statements, func(s vm.Statement) bool { return wrong[s.Line] })
	return len(sound) > 0 && len(sound) >= len(wrong) || strings.TrimSpace(text) == ""
}

func readInside(folder, name string) (string, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return "", source.FileError(name, err)
	}
	defer root.Close()
	// Opening a named pipe would block.
	if stat, err := root.Stat(name); err == nil && !source.IsPlain(stat) {
		return "", fmt.Errorf("%s: not a plain file", name)
	}
	file, err := root.Open(name)
	if err != nil {
		return "", source.FileError(name, err)
	}
	defer file.Close()
	data, err := source.ReadAll(file, name, source.MaxCodeBytes)
	return source.DecodeFile(name, data), err
}
