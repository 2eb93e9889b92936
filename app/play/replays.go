package play

import (
	"context"
	"errors"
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
	"grimoire/arena/replay"
	"grimoire/editor/ui"
)

// NoCodeNotice is arena.ErrWithoutCode, short enough for the status bar.
const NoCodeNotice = "This replay was saved without code, so it can be watched, but not debugged or played on."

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
		if r.Record.HasNoCode {
			ms.project.Status.Show(NoCodeNotice, ui.Muted)
		}
	})
}

// NewReplay returns the match of a file that has been read. It has no tab yet.
func (ms *Matches) NewReplay(path string, r *replay.Replay) *Match {
	m := ms.New(r.Game, &replayFile{path: path})
	m.View.Show(&matchview.Match{Setup: r.Record.Setup, Timeline: r.Timeline, Record: r.Record})
	return m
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
	ms.export(replay.Extension, project.Export{
		Title: "Save the replay",
		Write: project.Quick(func(w io.Writer) error { return replay.Write(w, game, record) }),
	})
}

// paintCopy saves a map that lies within another file as one of the workspace's, and opens that.
func (ms *Matches) paintCopy(name string, game arena.Game, m *gamemap.Map) {
	folder := filepath.Join(workspace.GameFolder(ms.project.Root, game), workspace.MapsFolder)
	ms.files.SaveCopy("Save the map, and paint it", folder, name, mapfile.Extension, mapfile.Text(game, m), nil)
}
