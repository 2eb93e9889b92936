// Package testhome gives a package's tests an empty home and temporary folder of their own. Fyne and OpenGL keep
// settings and caches in the home folder, and commands look for a workspace above their files.
package testhome

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// marker tells a test's child process that it has its folders already.
const marker = "GRIMOIRE_TEST_HOME"

var outer = os.Environ()

// Outer is the environment from before Enter. It is for building the program, which needs Go's settings and caches.
func Outer() []string { return slices.Clone(outer) }

// Run is all that a TestMain needs.
func Run(m *testing.M) int {
	defer Enter()()
	return m.Run()
}

// Enter moves this process and its children to the new folders. Leaving deletes them.
func Enter() (leave func()) {
	if os.Getenv(marker) != "" {
		return func() {}
	}
	top, err := os.MkdirTemp("", "grimoire-test")
	if err == nil {
		err = moveTo(top)
	}
	if err != nil {
		log.Fatal(err)
	}
	return func() { _ = os.RemoveAll(top) }
}

func moveTo(top string) (err error) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "XDG_") {
			err = errors.Join(err, os.Unsetenv(name))
		}
	}
	for folder, names := range map[string][]string{
		"home": {marker, "HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"},
		"tmp":  {"TMPDIR", "TMP", "TEMP", "GOTMPDIR"},
	} {
		path := filepath.Join(top, folder)
		err = errors.Join(err, os.Mkdir(path, 0o700))
		for _, name := range names {
			err = errors.Join(err, os.Setenv(name, path))
		}
	}
	return err
}
