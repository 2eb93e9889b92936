package main

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/assets/testhome"
)

// layers are the top-level packages. Imports run down this list, never up.
var layers = []string{"scripts", "app", "mapeditor", "editor", "arena", "vm", "scripting", "assets"}

func layerOf(path string) int {
	folder, _, _ := strings.Cut(strings.TrimPrefix(path, "grimoire/"), "/")
	if !strings.HasPrefix(path, "grimoire/") {
		return -1
	}
	return slices.Index(layers, folder)
}

// listImports gives a line for each package: its path, and all that it depends on.
func listImports(t *testing.T, args ...string) string {
	t.Helper()
	args = append([]string{"list", "-f", `{{.ImportPath}} {{join .Deps " "}}`}, args...)
	command := exec.CommandContext(t.Context(), "go", args...)
	command.Env = testhome.Outer()
	listing, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(listing)
}

func TestTestsThatUseFyneHaveAHomeOfTheirOwn(t *testing.T) {
	for line := range strings.Lines(listImports(t, "-test", "./...")) {
		path, imports, _ := strings.Cut(line, " ")
		usesFyne := strings.HasSuffix(path, ".test") && strings.Contains(imports, "fyne.io/")
		if usesFyne && !strings.Contains(imports, "grimoire/assets/testhome") {
			t.Errorf("%s needs a TestMain that calls testhome.Run", path)
		}
	}
}

func TestImportsRunDownAndTheEngineNeverImportsFyne(t *testing.T) {
	for line := range strings.Lines(listImports(t, "./...")) {
		fields := strings.Fields(line)
		path, layer := fields[0], layerOf(fields[0])
		if layer < 0 && path != "grimoire" {
			t.Errorf("%s is outside the top-level packages", path)
			continue
		}
		headless := layer >= 0 && slices.Contains([]string{"arena", "vm", "scripting"}, layers[layer]) ||
			slices.Contains([]string{"grimoire/app/cli", "grimoire/app/workspace", "grimoire/editor/buffer"}, path)
		for _, dependency := range fields[1:] {
			if other := layerOf(dependency); other >= 0 && other < layer ||
				headless && strings.HasPrefix(dependency, "fyne.io/") {
				t.Errorf("%s imports %s", path, dependency)
			}
		}
	}
}

func build(t *testing.T, cgo string) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "grimoire")
	command := exec.CommandContext(t.Context(), "go", "build", "-o", binary, ".")
	command.Env = append(testhome.Outer(), "CGO_ENABLED="+cgo)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return binary
}

func TestBothBuildsPlayTheSameMatchQuietlyWithNoDisplay(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the program twice")
	}
	var results []string
	for _, cgo := range []string{"0", "1"} {
		var stderr strings.Builder
		command := exec.CommandContext(t.Context(), build(t, cgo), "match", "--seed", "7", "--json")
		command.Env, command.Stderr = []string{"LANG=C"}, &stderr
		output, err := command.Output()
		if err != nil || stderr.Len() > 0 {
			t.Errorf("CGO_ENABLED=%s: %v: %s", cgo, err, &stderr)
		}
		results = append(results, string(output))
	}
	if results[0] != results[1] || !strings.Contains(results[0], `"hash"`) {
		t.Errorf("%q", results)
	}
}
