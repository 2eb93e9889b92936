package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/assets/testhome"
)

func TestTestsThatUseFyneHaveAHomeOfTheirOwn(t *testing.T) {
	for path, imports := range goList(t, "{{.Deps}}", "-test", "./...") {
		usesFyne := strings.HasSuffix(path, ".test") && strings.Contains(imports, "fyne.io/")
		if usesFyne && !strings.Contains(imports, "grimoire/assets/testhome") {
			t.Errorf("%s needs a TestMain that calls testhome.Run", path)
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
