package cli

import (
	"os"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// A progressBar shows on a terminal, and keeps standard error empty anywhere else.
// One that fails to draw is no reason to stop the work.
type progressBar struct{ bar *progressbar.ProgressBar }

const progressSteps = 1000

func newProgressBar(command *cobra.Command) progressBar {
	file, isFile := command.ErrOrStderr().(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return progressBar{}
	}
	return progressBar{progressbar.NewOptions(progressSteps,
		progressbar.OptionSetWriter(file), progressbar.OptionClearOnFinish(), progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false))}
}

// show takes a share from 0 to 1, or a negative one for work with no end.
func (p progressBar) show(share float64, label string) {
	if p.bar != nil {
		p.bar.Describe(label)
		_ = p.bar.Set(min(int(max(share, 0)*progressSteps), progressSteps-1))
	}
}

// counter shows work of a known size.
func (p progressBar) counter(label string) func(done, total int) {
	return func(done, total int) { p.show(float64(done)/float64(max(total, 1)), label) }
}

func (p progressBar) finish() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
