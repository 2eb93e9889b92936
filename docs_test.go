package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/bottest"
	"grimoire/arena/challenge"
	"grimoire/arena/control"
	"grimoire/arena/games"
	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/scripting/minion"
	"grimoire/vm"
)

var update = flag.Bool("update", false, "rewrite the manual's reference tables")

// references makes what stands between <!-- NAME --> and <!-- end --> in the manual.
var references = map[string]func(*strings.Builder){
	"instructions": func(text *strings.Builder) {
		for _, group := range vm.Groups {
			fmt.Fprintf(text, "\n### %s\n\n| Instruction | Gas | Meaning |\n|---|--:|---|\n", group)
			for _, in := range vm.Instructions {
				if in.Group == group {
					fmt.Fprintf(text, "| `%s` | %d | %s%s |\n", in.Signature(), in.Gas, in.Doc, firstOperand(in))
				}
			}
		}
	},
	"common":    func(text *strings.Builder) { listAPI(text, control.CommonAPI) },
	"minionlua": func(text *strings.Builder) { listAPI(text, minion.API()) },
	"tests":     func(text *strings.Builder) { listAPI(text, bottest.API) },
	"goals":     func(text *strings.Builder) { listAPI(text, challenge.API) },
	"constants": func(text *strings.Builder) {
		text.WriteString("\n| Of | Names |\n|---|---")
		group := ""
		for _, constant := range vm.Constants {
			separator := ", "
			if constant.Group != group {
				group = constant.Group
				separator = fmt.Sprintf(" |\n| %s | ", constant.Group)
			}
			fmt.Fprintf(text, "%s`%s` %d", separator, constant.Name, constant.Value)
		}
		text.WriteString(" |\n")
	},
}

// gameReferences makes what stands between <!-- NAME GAME --> and <!-- end -->. Each game must have all.
var gameReferences = map[string]func(*strings.Builder, arena.Game){
	"situation": situationReference,
	"api":       gameAPIReference,
	"settings":  settingsReference,
}

// settingsReference gives one row to settings that differ only in their group, such as the life of each minion.
func settingsReference(text *strings.Builder, game arena.Game) {
	var rows [][]arena.Setting
	for _, s := range game.Settings() {
		row := slices.IndexFunc(rows, func(alike []arena.Setting) bool {
			first := alike[0]
			return first.Label == s.Label && first.Doc == s.Doc && first.Min == s.Min && first.Max == s.Max
		})
		if row < 0 {
			rows = append(rows, []arena.Setting{s})
		} else {
			rows[row] = append(rows[row], s)
		}
	}
	text.WriteString("\n| Setting and default | In the window | Range | Meaning |\n|---|---|---|---|\n")
	for _, alike := range rows {
		first := alike[0]
		text.WriteString("|")
		for _, s := range alike {
			fmt.Fprintf(text, " `%s=%d`", s.Name, s.Default)
		}
		label := first.Label
		if len(alike) == 1 {
			label = first.Group + " › " + label
		}
		fmt.Fprintf(text, " | %s | %d–%d | %s |\n", label, first.Min, first.Max, first.Doc)
	}
}

// gameAPIReference links to what all games share, so that the manual has it once.
func gameAPIReference(text *strings.Builder, game arena.Game) {
	listAPI(text, slices.DeleteFunc(slices.Clone(game.API()), func(entry scripting.Entry) bool {
		isSame := func(common scripting.Entry) bool { return common.Name == entry.Name }
		return strings.HasPrefix(entry.Signature, "paths.") || slices.ContainsFunc(control.CommonAPI, isSame)
	}))
	text.WriteString("\nEvery game also has [`param` and `draw`](lua-sandbox.md#functions-of-every-game), " +
		"and the [`paths` module](paths.md).\n")
}

func listAPI(text *strings.Builder, api []scripting.Entry) {
	text.WriteString("\n| Name | Meaning |\n|---|---|\n")
	for _, entry := range api {
		fmt.Fprintf(text, "| `%s` | %s |\n", entry.Signature, entry.Doc)
	}
}

func firstOperand(in vm.Instruction) string {
	if len(in.Operands) == 0 || in.Operands[0].Name != "a" || in.Operands[0].Types.String() == "anything" {
		return ""
	}
	return fmt.Sprintf(" a is %s.", in.Operands[0].Types)
}

var codeBlocks = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```")

func eachPage(t *testing.T, visit func(path, text string)) {
	pages, _ := filepath.Glob("docs/*.md")
	for _, path := range append(pages, "README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		visit(path, string(text))
	}
}

func TestReferenceTablesAreCurrent(t *testing.T) {
	marked, found := regexp.MustCompile(`(?s)<!-- (\w+(?: \S+)?) -->\n.*?<!-- end -->`), 0
	eachPage(t, func(path, text string) {
		current := marked.ReplaceAllStringFunc(text, func(section string) string {
			name := marked.FindStringSubmatch(section)[1]
			var table strings.Builder
			if file, isCode := strings.CutPrefix(name, "code "); isCode {
				quote(t, &table, file)
			} else if kind, gameName, ofGame := strings.Cut(name, " "); !ofGame {
				references[name](&table)
				found++
			} else if game, err := games.All.Find(gameName); err == nil {
				gameReferences[kind](&table, game)
				found++
			}
			return fmt.Sprintf("<!-- %s -->\n%s\n<!-- end -->", name, &table)
		})
		if current != text && (!*update || os.WriteFile(path, []byte(current), 0o666) != nil) {
			t.Errorf("%s is out of date: run make docs", path)
		}
	})
	if wanted := len(references) + len(gameReferences)*len(games.All); found != wanted {
		t.Errorf("the manual has %d of %d reference tables", found, wanted)
	}
}

// quote makes what stands between <!-- code PATH --> and <!-- end -->, so the manual shows what is tested.
func quote(t *testing.T, text *strings.Builder, path string) {
	code, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprintf(text, "```%s\n%s```", filepath.Ext(path)[1:], code)
}

func TestTheManualQuotesAllOfItsExampleGame(t *testing.T) {
	page, err := os.ReadFile("docs/adding-a-game.md")
	files, _ := filepath.Glob("arena/games/race/*.*")
	if err != nil || len(files) == 0 {
		t.Fatal(err, files)
	}
	for _, file := range files {
		if !strings.Contains(string(page), "<!-- code "+file+" -->") && !strings.HasSuffix(file, "_test.go") {
			t.Errorf("the page leaves out %s", file)
		}
	}
}

func TestTheManualsExamplesCheckCleanAndItsLinksLead(t *testing.T) {
	examples, links := regexp.MustCompile("(?s)```(lua|minion)\n(.*?)```"), regexp.MustCompile(`\]\(([^:)#]+)[^)]*\)`)
	eachPage(t, func(path, text string) {
		for _, example := range examples.FindAllStringSubmatch(text, -1) {
			var problems source.Diagnostics
			if example[1] == "lua" {
				problems = scripting.Check(path, example[2])
			} else {
				_, problems = vm.Check(path, example[2])
			}
			if len(problems) > 0 {
				t.Error(problems)
			}
		}
		for _, link := range links.FindAllStringSubmatch(codeBlocks.ReplaceAllString(text, ""), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	})
}
