package scripting

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const ampleBudget = 100 * DefaultBudget

func readText(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// forEachScript visits testdata/NAME.lua, whose output is in NAME.out.
func forEachScript(t *testing.T, check func(t *testing.T, name, code, want string)) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.lua")
	if len(paths) == 0 {
		t.Fatal("no scripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			check(t, filepath.Base(path), readText(t, path), readText(t, strings.TrimSuffix(path, ".lua")+".out"))
		})
	}
}

func runInSandbox(t *testing.T, name, code string) string {
	t.Helper()
	b := newBot(t, Config{Budget: ampleBudget}, files{name: code})
	if err := b.Load(name); err != nil {
		t.Error(err)
	}
	return b.output() + "\n"
}

func runInReference(t *testing.T, name, code string) string {
	t.Helper()
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Fatal("lua5.1 is not on PATH; scripts/setup test installs it")
	}
	command := exec.CommandContext(t.Context(), "lua5.1", name)
	command.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(command.Dir, name), []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output[max(len(output)-500, 0):])
	}
	return strings.ReplaceAll(string(output), "\r\n", "\n")
}

func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) {
		t.Errorf("%d lines, want %d", len(gotLines), len(wantLines))
	}
	const mostReported = 10
	for i, reported := 0, 0; i < min(len(gotLines), len(wantLines)) && reported < mostReported; i++ {
		if gotLines[i] != wantLines[i] {
			t.Errorf("line %d:\n got %q\nwant %q", i+1, gotLines[i], wantLines[i])
			reported++
		}
	}
}

func TestScripts(t *testing.T) {
	forEachScript(t, func(t *testing.T, name, code, want string) { compareLines(t, runInSandbox(t, name, code), want) })
}

func TestScriptsExpectWhatLuaPrints(t *testing.T) {
	forEachScript(t, func(t *testing.T, name, code, want string) {
		compareLines(t, want, runInReference(t, name, code))
	})
}
