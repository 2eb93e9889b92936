package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/app/workspace"
	"grimoire/scripting"
)

func TestANewWorkspaceHasHiddenDefinitions(t *testing.T) {
	root := t.TempDir()
	succeed(t, "new", root)
	settings := decode[struct {
		Version string   `json:"runtime.version"`
		Library []string `json:"workspace.library"`
		Plugin  string   `json:"runtime.plugin"`
	}](t, read(t, filepath.Join(root, ".luarc.json")))
	if settings.Version != "Lua 5.1" || len(settings.Library) != 1 {
		t.Fatalf("settings: %+v", settings)
	}
	folder := filepath.Join(root, settings.Library[0])
	ritual := filepath.Join(folder, "ritual.lua")
	succeed(t, "check", ritual, filepath.Join(folder, "sandbox.lua"))
	if plugin := read(t, filepath.Join(root, settings.Plugin)); !strings.Contains(plugin, `"tick"`) ||
		scripting.Check("plugin", plugin) != nil {
		t.Errorf("the plugin is\n%s", plugin)
	}
	for _, want := range []string{
		"---@field wolf_cost integer", "---@field kind ritual.Kind", "fun(world: ritual.World)", "function draw.tile(",
	} {
		if !strings.Contains(read(t, ritual), want) {
			t.Errorf("the definitions lack %q", want)
		}
	}
	minions := read(t, filepath.Join(folder, "minions.lua")) + read(t, filepath.Join(root, settings.Plugin)) +
		read(t, filepath.Join(folder, "tactics.minion.lua"))
	for _, want := range []string{
		"function _minions.look(x, y)", "_minions.WOLF", "(fun(): integer, integer)", "bit.band(a, ...)",
		`["*.minion.lua"] = { name = "minions"`, "function tactics.kite",
	} {
		if !strings.Contains(minions, want) {
			t.Errorf("the definitions of minions lack %q", want)
		}
	}
	tree, err := workspace.Scan(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range tree.Paths(workspace.Lua) {
		if workspace.Within(folder, path) {
			t.Errorf("the tree shows %s", path)
		}
	}
}

func TestDefinitionsAreRefreshedAndSettingsKept(t *testing.T) {
	for _, name := range []string{".luarc.json", ".luarc.jsonc"} {
		root := t.TempDir()
		own := write(t, root, name, "{}")
		succeed(t, "definitions", root)
		stale := write(t, filepath.Join(root, workspace.DefinitionsFolder), "ritual.lua", "-- stale")
		output := succeed(t, "definitions", root)
		if entries, _ := os.ReadDir(root); len(entries) != 2 || read(t, own) != "{}" ||
			!strings.Contains(output, "workspace.library") {
			t.Errorf("%s: left %v, and printed %q", name, entries, output)
		}
		if strings.Contains(read(t, stale), "stale") {
			t.Error("the definitions were not replaced")
		}
	}
	if got := grimoire(t, "definitions", filepath.Join(t.TempDir(), "missing")); got.status != 1 {
		t.Errorf("in a missing folder: %+v", got)
	}
}
