//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// setUp runs scripts/setup on a pretended Debian with no packages, and returns what it said and asked of apt-get.
// installed is the version of the Go on PATH, or "", and offered that of the package.
func setUp(t *testing.T, installed, offered string) (said, asked string, err error) {
	folder := t.TempDir()
	fakes := map[string]string{
		"id":         "echo 0",
		"dpkg-query": "exit 1",
		"apt-get":    `echo "$@" >>"$PATH/asked"`,
		"apt-cache":  `printf 'golang-go:\n  Installed: (none)\n  Candidate: %s\n' '` + offered + `'`,
	}
	if installed != "" {
		fakes["go"] = "echo go version go" + installed + " linux/amd64"
	}
	for _, name := range []string{"sed", "grep", "env", "dirname"} {
		path, err := exec.LookPath(name)
		if err != nil {
			t.Fatal(err)
		}
		fakes[name] = `exec '` + path + `' "$@"`
	}
	for name, script := range fakes {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.CommandContext(t.Context(), "scripts/setup", "build")
	command.Env = []string{"PATH=" + folder}
	output, err := command.CombinedOutput()
	log, _ := os.ReadFile(filepath.Join(folder, "asked")) // there is none if it asked nothing
	return string(output), string(log), err
}

func TestSetupInstallsNothingWhereItWouldEndWithoutAWorkingGo(t *testing.T) {
	systems := []struct{ installed, offered string }{{"", "2:1.19~1"}, {"", "(none)"}, {"1.19.8", "2:1.24~2"}}
	for _, system := range systems {
		said, asked, err := setUp(t, system.installed, system.offered)
		if err == nil || strings.Contains(asked, "install") || !strings.Contains(said, "https://go.dev/dl") {
			t.Errorf("%+v: %v; it said %q and asked %q", system, err, said, asked)
		}
	}
}

func TestSetupInstallsGoOnlyWhereItIsMissing(t *testing.T) {
	for _, system := range []struct{ installed, offered string }{{"", "2:1.22~2build1"}, {"1.21.0", "2:1.19~1"}} {
		said, asked, err := setUp(t, system.installed, system.offered)
		wantsGo := system.installed == ""
		if err != nil || !strings.Contains(asked, " gcc ") || strings.Contains(asked, "golang-go") != wantsGo {
			t.Errorf("%+v: %v; it said %q and asked %q", system, err, said, asked)
		}
	}
}
