package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena/botcode"
)

// expandPatterns does for * and ? what a Unix shell does and those of Windows do not. No name there holds either.
func expandPatterns(args []string) (expanded []string) {
	for _, arg := range args {
		var found []string
		if strings.ContainsAny(arg, "*?") && !strings.HasPrefix(arg, "-") && !botcode.IsAddress(arg) {
			found = matchesOf(arg)
		}
		if len(found) == 0 {
			found = []string{arg}
		}
		expanded = append(expanded, found...)
	}
	return expanded
}

func matchesOf(pattern string) []string {
	found, _ := filepath.Glob(strings.ReplaceAll(pattern, "[", "[[]")) // a bracket is part of a name
	found = slices.DeleteFunc(found, func(path string) bool { return hiddenParts(path) > hiddenParts(pattern) })
	for i, path := range found {
		if strings.HasPrefix(path, "-") { // a stranger's file must not pass for a flag
			found[i] = "." + string(filepath.Separator) + path
		}
	}
	return found
}

func hiddenParts(path string) int {
	return strings.Count("/"+filepath.ToSlash(filepath.Clean(path)), "/.")
}
