package botcode

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/assets/tunable"
)

func TestACommandsScriptIsTheFirstSourceThatItNames(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("these are a Unix shell's commands")
	}
	root := workspaceOf(t, map[string]string{
		"a.py": "", "my bots/it's.py": "", "sub/a.py": "", "sub/imp": "", "sub/imp.rs": "",
	})
	t.Chdir(root)
	t.Setenv("HOME", root)
	for address, want := range map[Address]string{
		"exec:python3 -u a.py --fast":                           ". a.py",
		"exec:python3 -m debugpy --listen 5678 missing.py a.py": ". a.py",
		`exec:python3 "my bots/it's.py"`:                        "my bots it's.py",
		PythonAddress(filepath.Join(root, "my bots/it's.py")):   "my bots it's.py",
		"exec:cd sub && python3 a.py":                           "sub a.py",
		"exec:python3 ~/sub/a.py 2>/dev/null":                   "sub a.py",
		"exec:LEVEL=2 sub/imp":                                  "sub ",
		"exec:sub/imp sub/imp.rs":                               "sub imp.rs",
		"exec:python3 missing.py":                               " ",
		"exec:docker run -i --rm imp python3 a.py":              " ",
		"ws://127.0.0.1:8765/a.py":                              " ",
	} {
		bot, _ := address.Bot()
		folder, _ := filepath.Rel(root, bot.Folder)
		if got := folder + " " + bot.Script; got != want || len(bot.Files) > 0 {
			t.Errorf("%s: %q", address, got)
		}
	}
}

func TestOnlyTheKitsBotIsCalledAfterItsFolder(t *testing.T) {
	root := workspaceOf(t, map[string]string{"ada/bot.py": "", "imp/bot.py": "", "imp/grimoire/__init__.py": ""})
	for folder, want := range map[string]string{"ada": "bot", "imp": "imp"} {
		if got := PythonAddress(filepath.Join(root, folder, "bot.py")).Name(); got != want {
			t.Errorf("%s is called %s", folder, got)
		}
	}
}

func TestAScriptDeclaresWithItsModulesAndMinionsAndIsNeverAmongItsFiles(t *testing.T) {
	root := workspaceOf(t, map[string]string{
		"imp/a.py": "from grimoire import param\nimport os, moves\nfrom plans import (\n  siege,\n)\n" +
			"# param(\"NO\", 1, 1, 2), import rival\n'''param(\"NO\", 1, 1, 2)'''\nA = param('A', 2, 1, 3)\n" +
			"x.param(1)\nsummon('wolf', 'up', 'hunter')\n",
		"imp/moves.py":       "def param(x): pass\nimport grimoire\nB = grimoire.param(\n  \"B\", -0.5, -1, 1,\n)\n",
		"imp/plans/siege.py": "from . import ram\nimport moves\n",
		"imp/plans/ram.py":   `C = param("C", 1, 1, 2)`,
		"imp/hunter.minion":  ".param D 4 1 9\n",
		"imp/rival.py":       `param("NO", 1, 1, 2)`,
		"imp/other.minion":   ".param NO 4 1 9\n",
	})
	bot, _ := PythonAddress(filepath.Join(root, "imp/a.py")).Bot()
	declarations, problems := bot.Declarations()
	var got []string
	for _, d := range declarations {
		got = append(got, fmt.Sprintf("%s=%v@%s:%d", d.Name, d.Usual, d.File, d.Line))
	}
	want := "A=2@a.py:8 D=4@hunter.minion:1 B=-0.5@moves.py:3 C=1@plans/ram.py:1"
	if strings.Join(got, " ") != want || len(problems) > 0 || len(bot.Files) > 0 {
		t.Errorf("%v, %v, %v", got, problems, bot.Files)
	}
	bot.Overlay(map[string]string{filepath.Join(root, "imp/a.py"): `A = param("A", 3, 1, 3)`})
	if !maps.Equal(bot.Params, map[string]float64{"A": 3}) || len(bot.Files) > 0 {
		t.Errorf("unsaved text gave %v, %v", bot.Params, bot.Files)
	}
}

func TestAMistakenParamIsAProblemOnlyWithTheKit(t *testing.T) {
	for _, call := range []string{`param("A", n, 1, 2)`, `param("A", 3, 1, 2)`, `param("A")`} {
		if found := ParamsIn("a.py", "from grimoire import param\n"+call); len(found.Problems) != 1 ||
			found.Problems[0].Line != 2 {
			t.Errorf("%s: %+v", call, found)
		}
		if found := ParamsIn("a.py", call); len(found.Problems)+len(found.Declarations) > 0 {
			t.Errorf("%s with no kit: %+v", call, found)
		}
	}
}

func TestAValueWrittenInAScriptIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := float64(rapid.IntRange(-99, 99).Draw(t, "value"))
		text := "# " + rapid.StringMatching(`[a-zé"'#(]{0,20}`).Draw(t, "comment") + "\nA = param('A', 7, -99, 99)\n"
		written := tunable.Replace(text, ParamsIn("a.py", text).Declarations, map[string]float64{"A": value})
		if got := ParamsIn("a.py", written).Declarations; len(got) != 1 || got[0].Usual != value {
			t.Fatalf("%q gave %+v", written, got)
		}
	})
}

func TestABotMaySendOnlyCodeAndOnlyWhatItsFolderLacks(t *testing.T) {
	root := workspaceOf(t, map[string]string{"imp/a.py": "", "imp/own.minion": "own"})
	bot, _ := OpenScript(filepath.Join(root, "imp/a.py"))
	for _, name := range []string{"../a.minion", "/a.minion", ".a.minion", `a\b.minion`, "a.py", "a.minion.lua.compiled"} {
		if bot.Receive(name, "sent") == nil {
			t.Errorf("it took %s", name)
		}
	}
	for name, want := range map[string]string{"own.minion": "own", "new.minion": "sent\n"} {
		err := bot.Receive(name, "\uFEFFsent\r\n")
		if got, _ := bot.Read(name); err != nil || got != want {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
	if entries, _ := os.ReadDir(bot.Folder); len(entries) != 2 ||
		!slices.Equal(slices.Sorted(maps.Keys(bot.Files)), []string{"new.minion", "own.minion"}) {
		t.Errorf("it has %v, and its folder %v", bot.Files, entries)
	}
}
