package project

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/editor/ui"
)

// A Writer makes a file's content, off the main goroutine.
type Writer func(ctx context.Context, w io.Writer, progress func(done, total int)) error

// Quick makes a Writer of a function that needs no progress, and no cancelling.
func Quick(write func(io.Writer) error) Writer {
	return func(_ context.Context, w io.Writer, _ func(int, int)) error { return write(w) }
}

// An Export is a file that the user is about to name.
type Export struct {
	// Title is the dialog's. Folder and Name are what it suggests.
	Title, Folder, Name string
	Write               Writer
	// Options, unless nil, are shown above the folder. Check, unless nil, reads them before anything is written.
	Options fyne.CanvasObject
	Check   func() error
	// Saved, unless nil, is called once the file is safely in place.
	Saved func()
}

// ReplaysFolder is where replays and their pictures go, unless the user chooses another.
func (p *Project) ReplaysFolder() string { return filepath.Join(p.Root, workspace.ReplaysFolder) }

// CanExport is false while an export is being written.
func (p *Project) CanExport() bool { return !p.Exporting.Busy() }

// Export asks for a folder and a name. Fyne's own save dialog would empty the chosen file before anything is written.
func (p *Project) Export(e Export) {
	where := ui.NewLine(p.Relative(e.Folder), ui.Style{})
	// No link may lead the file out of bounds. The folder for replays is our choice, and any other is the user's.
	bounds := e.Folder
	if e.Folder == p.ReplaysFolder() {
		bounds = p.Root
	}
	choose := ui.NewButton(ui.Folder, "Change…", ui.Solid, func() {
		p.Browse(p.Root, true, func(chosen string) {
			e.Folder = chosen
			bounds = chosen
			where.SetText(p.Relative(chosen))
		})
	})
	extra := ui.Row(8, ui.NewLabel("In", ui.Style{Ink: ui.Muted}), ui.Grow(where), choose)
	if e.Options != nil {
		extra = ui.Column(10, e.Options, ui.Rule(), extra)
	}
	ui.Prompt{
		Title: e.Title, Confirm: "Save", Text: e.Name, Extra: extra,
		Accept: func(name string) error {
			if e.Check != nil {
				if err := e.Check(); err != nil {
					return err
				}
			}
			path, err := workspace.NewPath(e.Folder, workspace.WithExtension(name, filepath.Ext(e.Name)))
			if err := workspace.CheckInside(bounds, path); err != nil {
				return errors.New(workspace.Shorten(p.Root, err.Error()))
			}
			switch {
			case errors.Is(err, fs.ErrExist):
				ui.Ask(p.Canvas, fmt.Sprintf("Replace %s?", filepath.Base(path)),
					"A file of that name is there already.",
					ui.Choice{Text: "Replace", Do: func() { p.write(path, e) }}, ui.Cancel)
			case err != nil:
				return err
			default:
				p.write(path, e)
			}
			return nil
		},
	}.Show(p.Canvas)
}

func (p *Project) write(path string, e Export) {
	Start(p.Exporting, func(ctx context.Context) (string, error) {
		var shown atomic.Int64
		progress := func(done, total int) {
			if percent := int64(100 * done / max(total, 1)); shown.Swap(percent) != percent {
				ui.Deliver(ctx, func() { p.Status.Show(fmt.Sprintf("Writing %s: %d%%", path, percent), ui.Muted) })
			}
		}
		if err := workspace.CreateFolder(filepath.Dir(path)); err != nil {
			return path, err
		}
		return path, workspace.Write(path, func(w io.Writer) error {
			return cmp.Or(e.Write(ctx, w, progress), ctx.Err())
		})
	}, func(path string, err error) {
		if err != nil {
			p.Status.Clear()
			p.ErrorDialog("Could not save "+filepath.Base(path), err)
			return
		}
		p.Status.Show("Saved "+path+".", ui.Good)
		if e.Saved != nil {
			e.Saved()
		}
		p.Rescan()
		p.RevealPath.Send(path)
	})
}
