package botcode

import (
	"path/filepath"
	"strings"
)

// TestSuffix ends the name of a file that tests bots, and so is no bot itself.
const TestSuffix = "_test.lua"

// IsTest reports whether a file holds tests, going by its name in any letter case.
func IsTest(file string) bool {
	return strings.HasSuffix(strings.ToLower(filepath.Base(file)), TestSuffix)
}
