package botcode

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// This file reads an exec: command far enough to tell which of the user's files it runs.

// elsewhereRunners run the rest of their command among other files than the user's.
var elsewhereRunners = []string{"docker", "podman", "ssh"}

// Script is the absolute path of the first file of source that a command names, or "".
func (a Address) Script() string {
	for _, file := range a.Paths() {
		if (IsScript(file) || isLua(file)) && isPlainFile(file) {
			return file
		}
	}
	return ""
}

// folder is where the bot's minions are: beside its script, or else beside a program that is run by its path.
func (a Address) folder() string {
	if script := a.Script(); script != "" {
		return filepath.Dir(script)
	}
	words, paths := a.words()
	if len(words) > 0 && strings.ContainsAny(words[0], `/\`) && isPlainFile(paths[0]) {
		return filepath.Dir(paths[0])
	}
	return ""
}

// Paths gives the absolute path that each word of a command would be, whether or not there is such a file.
func (a Address) Paths() []string {
	_, paths := a.words()
	return paths
}

var (
	commandWord = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\\ |[^\s"';&|<>()])+`)
	wordPart    = regexp.MustCompile(`"[^"]*"|'[^']*'|\\ |[^"'\\]+|\\`)
	assignment  = regexp.MustCompile(`^\w+=`)
)

// words splits a command, and follows any cd in it. It leaves out the cd, and variables that are set first.
func (a Address) words() (words, paths []string) {
	command, isCommand := a.Command()
	folder, err := os.Getwd()
	if !isCommand || err != nil {
		return nil, nil
	}
	isFolder := false
	for _, written := range commandWord.FindAllString(command, -1) {
		word := unquote(written)
		path := word
		if !filepath.IsAbs(word) {
			path = filepath.Join(folder, word)
		}
		switch {
		case slices.Contains(elsewhereRunners, strings.TrimSuffix(filepath.Base(word), ".exe")):
			return words, paths
		case isFolder && strings.EqualFold(word, "/d"): // with which Windows changes the drive too
			continue
		case isFolder:
			folder = path
		case word != "cd" && (len(words) > 0 || !assignment.MatchString(written)):
			words = append(words, word)
			paths = append(paths, filepath.Clean(path))
		}
		isFolder = word == "cd"
	}
	return words, paths
}

func unquote(word string) string {
	if rest, isInHome := strings.CutPrefix(word, "~/"); isInHome {
		word = `"$HOME"/` + rest
	}
	return wordPart.ReplaceAllStringFunc(word, func(part string) string {
		switch {
		case part == `\ `:
			return " "
		case part[0] == '\'':
			return part[1 : len(part)-1]
		case runtime.GOOS == "windows":
			return strings.Trim(part, `"`)
		}
		return os.ExpandEnv(strings.Trim(part, `"`))
	})
}

var needsNoQuotes = regexp.MustCompile(`^[\w./-]+$`)

// PythonAddress is the usual command for a script in Python. It is for offering to the user, who alone may name it.
func PythonAddress(script string) Address {
	switch {
	case runtime.GOOS == "windows":
		python := "python"
		if _, err := exec.LookPath("py"); err == nil { // Python's installer puts only this launcher on PATH
			python = "py"
		}
		return Address(commandPrefix + python + ` "` + script + `"`)
	case !needsNoQuotes.MatchString(script):
		script = "'" + strings.ReplaceAll(script, "'", `'"'"'`) + "'"
	}
	return Address(commandPrefix + "python3 " + script)
}

// usesKit reports whether a script is the bot.py of a folder that has the Python kit.
func usesKit(script string) bool {
	return filepath.Base(script) == PythonEntry && HasKit(filepath.Dir(script))
}

// HasKit reports whether the scripts in a folder can import the Python kit.
func HasKit(folder string) bool { return isPlainFile(filepath.Join(folder, KitFolder, "__init__.py")) }
