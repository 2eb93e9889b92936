package shell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"sync/atomic"

	"grimoire/app/workspace"
	"grimoire/editor/ui"
)

// A writer makes a file's content, off the main goroutine.
type writer func(ctx context.Context, w io.Writer, progress func(done, total int)) error

// export asks for a folder and a name. Fyne's own save dialog would empty the chosen file before anything is written.
func (s *Shell) export(title, folder, name string, write writer) {
	s.exportThen(title, folder, name, write, func() {})
}

// exportThen is export that calls saved once the file is safely in place.
func (s *Shell) exportThen(title, folder, name string, write writer, saved func()) {
	extension, where := filepath.Ext(name), ui.NewLine(workspace.Relative(s.root, folder), ui.Style{})
	// No link may lead the file out of bounds. The folder for replays is our choice, and any other is the user's.
	bounds := folder
	if folder == filepath.Join(s.root, workspace.ReplaysFolder) {
		bounds = s.root
	}
	choose := ui.NewButton(ui.Folder, "Change…", ui.Solid, func() {
		s.browse(s.root, true, func(chosen string) {
			folder = chosen
			bounds = chosen
			where.SetText(workspace.Relative(s.root, chosen))
		})
	})
	ui.Prompt{
		Title: title, Confirm: "Save", Text: name,
		Extra: ui.Row(8, ui.NewLabel("In", ui.Style{Ink: ui.Muted}), ui.Grow(where), choose),
		Accept: func(name string) error {
			path, err := workspace.NewPath(folder, workspace.WithExtension(name, extension))
			if err := workspace.CheckInside(bounds, path); err != nil {
				return errors.New(workspace.Shorten(s.root, err.Error()))
			}
			switch {
			case errors.Is(err, fs.ErrExist):
				ui.Ask(s.window.Canvas(), fmt.Sprintf("Replace %s?", filepath.Base(path)),
					"A file of that name is there already.",
					ui.Choice{Text: "Replace", Do: func() { s.write(path, write, saved) }}, ui.Cancel)
			case err != nil:
				return err
			default:
				s.write(path, write, saved)
			}
			return nil
		},
	}.Show(s.window.Canvas())
}

func (s *Shell) write(path string, write writer, saved func()) {
	ui.Start(&s.exporting, func(ctx context.Context) (string, error) {
		var shown atomic.Int64
		progress := func(done, total int) {
			if percent := int64(100 * done / max(total, 1)); shown.Swap(percent) != percent {
				ui.Deliver(ctx, func() { s.say(fmt.Sprintf("Writing %s: %d%%", path, percent), ui.Muted) })
			}
		}
		if err := workspace.CreateFolder(filepath.Dir(path)); err != nil {
			return path, err
		}
		return path, workspace.Write(path, func(w io.Writer) error {
			return cmp.Or(write(ctx, w, progress), ctx.Err())
		})
	}, func(path string, err error) {
		s.say("", ui.Muted)
		if err != nil {
			s.fail("Could not save "+filepath.Base(path), err)
		} else {
			s.say("Saved "+path+".", ui.Good)
			saved()
			s.rescan()
			s.explorer.Reveal(path)
		}
		s.refresh()
	})
	s.refresh()
}
