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

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"grimoire/app/matchview"
	"grimoire/app/workspace"
	"grimoire/arena/render"
	"grimoire/arena/replay"
	"grimoire/assets/look"
)

func (s *Shell) openReplay(path string) {
	s.say("Opening "+path+"…", look.Muted)
	look.Start(&s.opening, func(context.Context) (*replay.Replay, error) { return replay.Load(path) }, func(r *replay.Replay, err error) {
		if s.say("", look.Muted); err != nil {
			s.fail("Could not open the replay", err)
			s.refresh()
			return
		}
		d := s.showReplay(path, r)
		s.activate(d)
		d.view.Play()
	})
	s.refresh()
}

// showReplay adds a tab for a replay, in the background.
func (s *Shell) showReplay(path string, r *replay.Replay) *matchDocument {
	d := s.newMatchDocument(r.Game)
	d.replay = path
	s.documents = append(s.documents, d)
	d.view.Show(&matchview.Match{Setup: r.Record.Setup, Timeline: r.Timeline, Record: r.Record})
	return d
}

func (s *Shell) canExport() bool {
	return s.stage != nil && s.stage.view.Record() != nil && s.stage.bench == nil
}

// A writer makes a file's content, off the main goroutine.
type writer func(ctx context.Context, w io.Writer, progress func(done, total int)) error

func (s *Shell) saveReplay() {
	record := s.stage.view.Record()
	s.export("Save the replay", replay.Extension, func(_ context.Context, w io.Writer, _ func(int, int)) error { return replay.Write(w, record) })
}

func (s *Shell) exportPicture() {
	view := s.stage.view
	match, names, tick := view.Match(), view.Match().Names(), view.Tick()
	s.export("Export this tick as a picture", ".png", func(_ context.Context, w io.Writer, _ func(int, int)) error {
		return render.PNG(w, view.Game().Art(), match.Timeline, names, tick)
	})
}

func (s *Shell) exportAnimation() {
	view := s.stage.view
	match, names := view.Match(), view.Match().Names()
	s.export("Export the match as an animation", ".gif", func(ctx context.Context, w io.Writer, progress func(int, int)) error {
		return render.GIF(ctx, w, view.Game().Art(), match.Timeline, names, 0, match.Timeline.Ticks(), progress)
	})
}

// export asks for a folder and a name. Fyne's own save dialog would empty the chosen file before anything is written.
func (s *Shell) export(title, extension string, write writer) {
	folder := filepath.Join(s.root, workspace.ReplaysFolder)
	where := look.NewLine(workspace.ReplaysFolder, look.Style{})
	choose := look.NewButton(look.Folder, "Change…", look.Solid, func() {
		s.chooseFolder(func(chosen string) {
			folder = chosen
			where.SetText(workspace.Relative(s.root, chosen))
		})
	})
	look.Prompt{
		Title: title, Confirm: "Save", Text: fmt.Sprintf("match-%d%s", s.stage.view.Record().Setup.Seed, extension),
		Extra: look.Row(8, look.NewLabel("In", look.Style{Ink: look.Muted}), look.Grow(where), choose),
		Accept: func(name string) error {
			path, err := workspace.NewPath(folder, workspace.WithExtension(name, extension))
			switch {
			case errors.Is(err, fs.ErrExist):
				look.Ask(s.window.Canvas(), fmt.Sprintf("Replace %s?", filepath.Base(path)), "A file of that name is there already.",
					look.Choice{Text: "Replace", Do: func() { s.write(path, write) }}, look.Cancel)
			case err != nil:
				return err
			default:
				s.write(path, write)
			}
			return nil
		},
	}.Show(s.window.Canvas())
}

func (s *Shell) write(path string, write writer) {
	look.Start(&s.exporting, func(ctx context.Context) (string, error) {
		var shown atomic.Int64
		progress := func(done, total int) {
			if percent := int64(100 * done / max(total, 1)); shown.Swap(percent) != percent {
				fyne.Do(func() {
					if ctx.Err() == nil {
						s.say(fmt.Sprintf("Writing %s: %d%%", path, percent), look.Muted)
					}
				})
			}
		}
		if err := workspace.CreateFolder(filepath.Dir(path)); err != nil {
			return path, err
		}
		return path, workspace.Write(path, func(w io.Writer) error { return cmp.Or(write(ctx, w, progress), ctx.Err()) })
	}, func(path string, err error) {
		if s.say("", look.Muted); err != nil {
			s.fail("Could not save "+filepath.Base(path), err)
		} else {
			s.say("Saved "+path+".", look.Good)
			s.rescan()
			s.explorer.Reveal(path)
		}
		s.refresh()
	})
	s.refresh()
}

func (s *Shell) showChooser(chooser *dialog.FileDialog) {
	if folder, err := storage.ListerForURI(storage.NewFileURI(s.root)); err == nil {
		chooser.SetLocation(folder)
	}
	chooser.SetView(dialog.ListView)
	chooser.Show()
	size := s.window.Canvas().Size()
	chooser.Resize(fyne.NewSize(size.Width*0.7, size.Height*0.75))
}

func (s *Shell) chooseFolder(chosen func(path string)) {
	s.showChooser(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if s.complain(err); folder != nil {
			chosen(filepath.Clean(folder.Path()))
		}
	}, s.window))
}

func (s *Shell) chooseFile() {
	s.showChooser(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if s.complain(err); file != nil && err == nil {
			_ = file.Close() // nothing was read
			s.openFile(filepath.Clean(file.URI().Path()))
		}
	}, s.window))
}
