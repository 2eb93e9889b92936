package main

import (
	"path"
	"slices"
	"strings"
	"testing"
)

// A part is some packages that may import one another, and only what else the part lists.
type part struct {
	name string
	// packages are folders of the module. One that ends in /... includes those below it.
	// A package belongs to the part that names it most closely.
	packages string
	// mayImport lists other parts, and guarded libraries, by name.
	mayImport string
}

// guardedLibraries may be imported only by the parts that list them. Any other library is free to all.
var guardedLibraries = map[string]string{
	"fyne": "fyne.io/...", "gopher-lua": "github.com/yuin/gopher-lua/...", "unsafe": "unsafe",
}

// allowedImports is the table of allowed imports. Each part imports only ones above it,
// so a part that does not list fyne, and lists no part that does, never needs a display.
// Test files are free of it.
var allowedImports = []part{
	{"win32", "assets/win32", "unsafe"},
	{"assets", "assets/...", ""},
	{"vm", "vm/...", "assets"},
	{"lua-insides", "scripting/internal/inside", "gopher-lua unsafe"},
	{"scripting", "scripting/...", "assets lua-insides gopher-lua"},
	{"minion-compiler", "scripting/minion/...", "assets vm scripting gopher-lua"},

	// What a match is made of, with no rules in it.
	{"match-data", "arena/grid arena/gameinfo arena/event arena/timeline arena/gamemap arena/botcode " +
		"arena/position arena/artwork arena/render/paint arena/render/sprite", "assets vm scripting minion-compiler"},
	{"engine", "arena arena/control arena/botapi", "assets vm scripting match-data"},
	{"pictures", "arena/render/...", "assets match-data engine"},
	{"files", "arena/mapfile arena/situation arena/replay", "assets vm match-data engine"},
	// Workers, tournaments and the like. They are given an arena.Catalog, and know no game.
	{"runners", "arena/...", "win32 assets vm scripting minion-compiler match-data engine files"},
	{"pages", "arena/webpage/...", "assets match-data engine pictures runners"},

	// No game imports another, and only the catalog imports them all.
	{"ritual", "arena/games/ritual/...", forGames},
	{"treasure", "arena/games/treasure/...", forGames},
	{"nodes", "arena/games/nodes/...", forGames},
	{"death", "arena/games/death/...", forGames},
	{"race", "arena/games/race/...", forGames},
	{"catalog", "arena/games/...", "match-data engine ritual treasure nodes death"},

	{"text", "editor/buffer editor/undo editor/fuzzy editor/diff editor/language",
		"assets vm scripting minion-compiler"},
	{"widgets", "editor/ui/...", "assets match-data pictures fyne"},
	{"editor", "editor", "assets vm text widgets fyne"},
	{"debugger", "editor/debugger", anyEngine + " editor widgets fyne"},
	{"map-tools", "mapeditor/tools", "match-data engine files text"},
	{"painter", "mapeditor", anyEngine + " map-tools widgets fyne"},

	{"headless", "app/workspace app/cli app/lessons app/ladder", anyEngine + " win32 catalog"},
	{"keyboard", "app/keyboard", "win32 fyne unsafe"},
	// The one exception: the unit designer is the Game of Death's own front end, so it imports that game.
	{"designer", "app/views/designer/...", anyEngine + " catalog death text widgets map-tools painter fyne"},
	{"views", "app/views/...", anyEngine + " catalog text widgets headless fyne"},
	// What the window's features share.
	{"window-base", "app/announce app/commands app/preferences app/project app/documents",
		anyEngine + " catalog text widgets editor headless views fyne"},
	// Playing, debugging and the like. None of them knows the shell, which puts them together.
	{"features", "app/...", forWindow},
	{"shell", "app app/shell app/apptest", forWindow + " win32 keyboard features"},
	{"main", ".", "shell"},
	{"scripts", "scripts/...", ""},
	{"python-types", "scripts/pythontypes", anyEngine + " catalog death"},
	{"icon", "scripts/packaging/icon", "widgets features fyne"},
	{"tuning-trials", "scripts/tuning", anyEngine + " catalog"},
}

const (
	forGames  = "assets vm scripting minion-compiler match-data engine pictures"
	anyEngine = forGames + " files runners pages"
	forWindow = anyEngine + " catalog text widgets editor debugger map-tools painter headless designer views " +
		"window-base fyne"
)

// closeness is 0 unless a pattern matches a path, and greater the more of the path it spells out.
func closeness(pattern, importPath string) int {
	folder, isTree := strings.CutSuffix(pattern, "/...")
	switch {
	case pattern == importPath:
		return len(pattern) + 1
	case isTree && strings.HasPrefix(importPath+"/", folder+"/"):
		return len(folder)
	default:
		return 0
	}
}

// partOf returns the part or guarded library that a package belongs to. For any other, its name is empty.
func partOf(importPath string) (found part) {
	for name, pattern := range guardedLibraries {
		if closeness(pattern, importPath) > 0 {
			return part{name: name}
		}
	}
	best := 0
	for _, p := range allowedImports {
		for folder := range strings.FieldsSeq(p.packages) {
			if fit := closeness(path.Join("grimoire", folder), importPath); fit > best {
				found, best = p, fit
			}
		}
	}
	return found
}

func TestEveryImportIsInTheTable(t *testing.T) {
	for importer, imports := range goList(t, `{{join .Imports " "}}`, "./...") {
		own := partOf(importer)
		if own.name == "" {
			t.Errorf("%s belongs to no part", importer)
		}
		for imported := range strings.FieldsSeq(imports) {
			other := partOf(imported).name
			if other != "" && other != own.name && !slices.Contains(strings.Fields(own.mayImport), other) {
				t.Errorf("%s imports %s, but the part %q may not import %q", importer, imported, own.name, other)
			}
		}
	}
}

func TestEachPartImportsOnlyOnesAboveIt(t *testing.T) {
	needsFyne := map[string]bool{"fyne": true, "gopher-lua": false, "unsafe": false}
	for _, p := range allowedImports {
		imports := strings.Fields(p.mayImport)
		for _, name := range imports {
			if usesFyne, isAbove := needsFyne[name]; !isAbove {
				t.Errorf("%q imports %q, which is not above it", p.name, name)
			} else if usesFyne && p.name != "main" && !slices.Contains(imports, "fyne") {
				t.Errorf("%q would reach Fyne through %q", p.name, name)
			}
		}
		needsFyne[p.name] = slices.Contains(imports, "fyne")
	}
}
