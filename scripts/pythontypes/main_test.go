package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/arena/games"
	"grimoire/assets"
	"grimoire/scripting"
)

func TestTheKitsTypesAreCurrent(t *testing.T) {
	kit := assets.PythonKit()
	for name, text := range modules() {
		if kit[name] != text {
			t.Errorf("%s is stale; run go generate ./scripts/pythontypes", name)
		}
	}
}

func TestTheKitHasEachOrderAndEachFunctionOfLuasWorld(t *testing.T) {
	for _, game := range games.All {
		name, checked := game.Info().Name, 0
		if name == "death" { // its functions are each unit's
			continue
		}
		for _, entry := range game.API() {
			if _, isFunction := entry.Type.(scripting.Function); !isFunction || !isOrderOrWorld(entry) ||
				strings.HasPrefix(entry.Signature, "function ") {
				continue
			}
			checked++
			if !strings.Contains(assets.PythonKit()[name+".py"], "def "+strings.TrimPrefix(entry.Name, "world.")+"(") {
				t.Errorf("%s.py lacks %s", name, entry.Name)
			}
		}
		if checked == 0 {
			t.Errorf("%s has no functions", name)
		}
	}
}

const mistakenBot = `from grimoire.ritual import World, move
def tick(world: World) -> None:
    move("north")
    print(world.me.manna)
`

func TestMypyPassesTheKitAndStartersAndFindsABotsMistakes(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	folder, files := t.TempDir(), map[string]string{"mistaken.py": mistakenBot}
	for name, text := range assets.PythonKit() {
		files["grimoire/"+name] = text
	}
	for _, game := range games.All {
		files[game.Info().Name+"_starter.py"] = assets.PythonStarter(game.Info().Name)["bot.py"]
	}
	if err := os.Mkdir(filepath.Join(folder, "grimoire"), 0o777); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	mypy := exec.CommandContext(t.Context(), "mypy", "--strict", "--no-error-summary", ".")
	mypy.Dir = folder
	output, err := mypy.CombinedOutput()
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	if len(lines) != 2 || !strings.HasPrefix(lines[0], "mistaken.py:3: error") ||
		!strings.HasPrefix(lines[1], "mistaken.py:4: error") {
		t.Errorf("%v\n%s", err, output)
	}
}
