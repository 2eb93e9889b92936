package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"grimoire/app/workspace"
)

// exportFlags name files that a command writes when its work is done.
var exportFlags = []string{"csv", "matches-csv", "replay", "png", "gif", "junit", "html", "without-code"}

// checkExports finds a file that cannot be written before any work goes into it.
func checkExports(command *cobra.Command) error {
	for _, name := range exportFlags {
		flag := command.Flags().Lookup(name)
		if flag == nil || flag.Value.String() == "" {
			continue
		}
		path := flag.Value.String()
		check := workspace.CheckReplaceable
		if workspace.IsExport(path) {
			check = workspace.CheckWritable
		}
		if err := check(path); err != nil {
			return err
		}
	}
	return nil
}

// replace writes a file, and tells where any that was there has gone.
func replace(tell io.Writer, path string, fill func(io.Writer) error) error {
	kept, err := workspace.Replace(path, fill)
	if err == nil && kept != "" {
		fmt.Fprintf(tell, "The earlier %s is kept as %s\n", oneLine(path), oneLine(kept))
	}
	return err
}

// export writes a replay, picture or table. Anything else in its way is there by a slip, such as --replay mine.lua.
func export(command *cobra.Command, path string, fill func(io.Writer) error) error {
	if workspace.IsExport(path) {
		return workspace.Write(path, fill)
	}
	return replace(command.ErrOrStderr(), path, fill)
}

// save writes the file that a command is for.
func save(command *cobra.Command, path string, data []byte) error {
	return replace(command.OutOrStdout(), path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// addForceFlag returns a way to save a file that replaces one only when told to.
func addForceFlag(command *cobra.Command) func(path string, data []byte) error {
	force := command.Flags().
		Bool("force", false, "replace the file if there is one, and keep that in "+workspace.TrashFolder)
	return func(path string, data []byte) error {
		if workspace.WouldReplace(path) && !*force {
			return fmt.Errorf("%s: a file of that name is there already; --force replaces it", path)
		}
		return save(command, path, data)
	}
}
