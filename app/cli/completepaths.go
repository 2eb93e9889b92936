package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
)

// files completes folders, and files with some endings. It lists them itself, since fish cannot be told the endings.
func files(endings ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		if !isAbsolute(typed) {
			return offer(pathsLike(typed, endings), typed)
		}
		if len(endings) == 0 {
			return nil, cobra.ShellCompDirectiveFilterDirs
		}
		var extensions []string
		for _, ending := range endings {
			extensions = append(extensions, strings.TrimPrefix(ending, "."))
		}
		return extensions, cobra.ShellCompDirectiveFilterFileExt
	}
}

// isAbsolute marks a path that is left to the shell, which alone knows whether it was typed as ~ or a variable.
func isAbsolute(typed string) bool {
	return filepath.IsAbs(typed) || strings.HasPrefix(typed, "~") || strings.HasPrefix(typed, "$")
}

func pathsLike(typed string, endings []string) (paths []string) {
	folder, start := filepath.Split(typed)
	entries, _ := os.ReadDir(cmp.Or(folder, ".")) // what cannot be read offers nothing
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, start) || start == "" && name[0] == '.' ||
			strings.ContainsFunc(name, unicode.IsControl) {
			continue
		}
		if stat, err := os.Stat(folder + name); err == nil && stat.IsDir() {
			paths = append(paths, folder+name+"/")
		} else if slices.ContainsFunc(endings, func(ending string) bool {
			return strings.HasSuffix(strings.ToLower(name), ending)
		}) {
			paths = append(paths, folder+name)
		}
	}
	return paths
}
