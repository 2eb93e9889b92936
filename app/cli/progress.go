package cli

import (
	"os"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// newProgress shows a bar on a terminal, and keeps standard error empty anywhere else.
func newProgress(command *cobra.Command, label string) (update func(done, total int), finish func()) {
	file, isFile := command.ErrOrStderr().(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return func(int, int) {}, func() {}
	}
	bar := progressbar.NewOptions(1, progressbar.OptionSetWriter(file), progressbar.OptionSetDescription(label), progressbar.OptionClearOnFinish())
	// A bar that fails to draw is no reason to stop the work.
	update = func(done, total int) {
		if total != bar.GetMax() {
			bar.ChangeMax(total)
		}
		_ = bar.Set(done)
	}
	return update, func() { _ = bar.Finish() }
}
