package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"grimoire/app/documents"
	"grimoire/app/project"
	"grimoire/app/views/matchview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/render"
	"grimoire/arena/replay"
	"grimoire/editor/ui"
)

// replayFile is the source of a match that was saved.
type replayFile struct {
	BaseSource
	path string
}

func (r *replayFile) Path() string { return r.path }

func (r *replayFile) Moved(move project.Move) { r.path = move.Apply(r.path) }

func (r *replayFile) Tab() ui.Tab {
	return ui.Tab{Icon: ui.Film, IconInk: ui.Accent, Title: filepath.Base(r.path), Tip: r.path}
}

func (ms *Matches) openReplay(path string) {
	ms.project.Status.Show("Opening "+path+"…", ui.Muted)
	read := func(context.Context) (*replay.Replay, error) { return replay.Load(games.All, path) }
	project.Start(ms.project.Opening, read, func(r *replay.Replay, err error) {
		ms.project.Status.Clear()
		if only, ok := errors.AsType[*replay.OnlyMap](err); ok {
			ms.paintCopy(documents.Stem(path), only.Game, only.Map)
			return
		}
		if err != nil {
			ms.project.ErrorDialog("Could not open the replay", err)
			return
		}
		m := ms.NewReplay(path, r)
		ms.tabs.Insert(len(ms.tabs.All()), m)
		ms.tabs.Activate(m)
		m.View.Play()
	})
}

// NewReplay returns the match of a file that has been read. It has no tab yet.
func (ms *Matches) NewReplay(path string, r *replay.Replay) *Match {
	m := ms.New(r.Game, &replayFile{path: path})
	m.View.Show(&matchview.Match{Setup: r.Record.Setup, Timeline: r.Timeline, Record: r.Record})
	return m
}

func (ms *Matches) canExport() bool {
	return ms.current != nil && ms.current.View.Record() != nil && ms.current.Scratch() == nil && ms.project.CanExport()
}

// CanSaveReplay reports whether SaveReplay may be called.
func (ms *Matches) CanSaveReplay() bool {
	return ms.canExport() || ms.current != nil && ms.current.ReplaySaver() != nil && ms.project.CanExport()
}

// SaveReplay asks where to save the current match.
func (ms *Matches) SaveReplay() {
	if save := ms.current.ReplaySaver(); save != nil {
		save()
		return
	}
	game, record := ms.current.View.Game(), ms.current.View.Record()
	ms.export("Save the replay", replay.Extension,
		project.Quick(func(w io.Writer) error { return replay.Write(w, game, record) }))
}

func (ms *Matches) exportPicture() {
	view := ms.current.View
	match, seats, tick := view.Match(), view.Seats(), view.Tick()
	ms.export("Export this tick as a picture", ".png",
		project.Quick(func(w io.Writer) error { return render.PNG(w, view.Game().Art(), match.Timeline, seats, tick) }))
}

func (ms *Matches) exportAnimation() {
	view := ms.current.View
	match, seats := view.Match(), view.Seats()
	ms.export("Export the match as an animation", ".gif",
		func(ctx context.Context, w io.Writer, progress func(int, int)) error {
			return render.GIF(ctx, w, view.Game().Art(), match.Timeline, seats, 0, match.Timeline.Ticks(), progress)
		})
}

func (ms *Matches) export(title, extension string, write project.Writer) {
	ms.project.Export(project.Export{
		Title: title, Folder: ms.project.ReplaysFolder(), Name: ms.current.fileName() + extension, Write: write,
	})
}

// fileName is the name that is suggested for files made from the match.
func (m *Match) fileName() string {
	if m.View.Record().Imported() {
		return documents.Stem(m.Path())
	}
	return fmt.Sprint("seed-", m.View.Record().Setup.Seed)
}

// paintCopy saves a map that lies within another file as one of the workspace's, and opens that.
func (ms *Matches) paintCopy(name string, game arena.Game, m *gamemap.Map) {
	folder := filepath.Join(workspace.GameFolder(ms.project.Root, game), workspace.MapsFolder)
	ms.files.SaveCopy("Save the map, and paint it", folder, name, mapfile.Extension, mapfile.Text(game, m), nil)
}
