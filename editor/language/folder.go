package language

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/assets"
	"grimoire/assets/source"
	"grimoire/scripting"
	compiler "grimoire/scripting/minion"
)

// A Folder is a bot's files as their author sees them, unsaved text included. Files are named by their paths within
// it, with slashes. Its functions may be called on any goroutine. The zero Folder is empty.
type Folder struct {
	Path string
	Read func(file string) (string, error)
	// Find, unless nil, gives the whole path of a file, which may lie in a folder that bots share.
	Find func(file string) string
	// List names its Lua and its minions' programs.
	List func() []string
	// CheckParams adds the problems of a file's parameters, which may be declared in other files too, to those found.
	CheckParams func(file, text string, found source.Diagnostics) source.Diagnostics
	// Warn holds a file of plain Lua to its API.
	Warn func(file, text string) source.Diagnostics
}

func (f Folder) warn(file, text string) source.Diagnostics {
	if f.Warn == nil {
		return nil
	}
	return f.Warn(file, text)
}

func (f Folder) read(file string) (string, error) {
	if f.Read == nil {
		return "", fs.ErrNotExist
	}
	return f.Read(file)
}

func (f Folder) pathOf(file string) string {
	if f.Find != nil {
		return f.Find(file)
	}
	return filepath.Join(f.Path, filepath.FromSlash(file))
}

func (f Folder) list() []string {
	if f.List == nil {
		return nil
	}
	return f.List()
}

func (f Folder) checkParams(file, text string, found source.Diagnostics) source.Diagnostics {
	if f.CheckParams == nil {
		return found
	}
	return f.CheckParams(file, text, found)
}

// holding is the folder with other text in one file.
func (f Folder) holding(file, text string) Folder {
	others := f
	f.Read = func(wanted string) (string, error) {
		if wanted == file {
			return text, nil
		}
		return others.read(wanted)
	}
	return f
}

// A requirement is a call of require with a name that is written out.
type requirement struct {
	module string
	// local is the name that gets the module, if any does, and call is the word require.
	local, call word
}

// module finds what a minion's require gives, in the folder or else in the bundled library.
func (f Folder) module(name string) (file, text string, found bool) {
	files := compiler.ModuleFiles(name)
	for _, file := range files {
		if text, err := f.read(file); !errors.Is(err, fs.ErrNotExist) {
			return file, text, err == nil
		}
	}
	if len(files) == 0 {
		return "", "", false
	}
	text, found = assets.MinionLibrary(files[0])
	return files[0], text, found
}

// reach outlines a file and all that it requires, near or far. Require means what it does in a minion, if the first
// file is one's.
func (f Folder) reach(first string) map[string]Analysis {
	reached := map[string]Analysis{}
	var visit func(file, text string)
	visit = func(file, text string) {
		if _, seen := reached[file]; seen {
			return
		}
		reached[file] = outline(text)
		for _, r := range reached[file].requirements {
			if other, otherText, found := f.moduleOf(first, r.module); found {
				visit(other, otherText)
			}
		}
	}
	if text, err := f.read(first); err == nil {
		visit(first, text)
	}
	return reached
}

func (f Folder) moduleOf(program, name string) (file, text string, found bool) {
	if compiler.IsSource(program) {
		return f.module(name)
	}
	for _, file := range scripting.ModuleFiles(name) {
		if text, err := f.read(file); !errors.Is(err, fs.ErrNotExist) {
			return file, text, err == nil
		}
	}
	return "", "", false
}

// minionsUsing lists the other minions in Lua that require a file, and all the files that those are made of.
func (f Folder) minionsUsing(file string) (users []string, parts map[string]Analysis) {
	parts = map[string]Analysis{}
	for _, other := range f.list() {
		if other == file || !compiler.IsSource(other) {
			continue
		}
		reached := f.reach(other)
		if _, uses := reached[file]; uses {
			users = append(users, other)
			maps.Copy(parts, reached)
		}
	}
	return users, parts
}

// ServesOnlyMinions reports whether a file of plain Lua is required by a minion, and by no summoner.
func (f Folder) ServesOnlyMinions(file string) bool {
	users, parts := f.minionsUsing(file)
	return len(users) > 0 && !slices.ContainsFunc(f.list(), func(other string) bool {
		_, isPart := parts[other]
		if isPart || compiler.IsSource(other) || !strings.EqualFold(path.Ext(other), ".lua") {
			return false
		}
		_, uses := f.reach(other)[file]
		return uses
	})
}
