package shell

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"grimoire/app/views/matchview"
	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/arena/render"
	"grimoire/arena/replay"
	"grimoire/editor/ui"
)

func (s *Shell) openReplay(path string) {
	s.say("Opening "+path+"…", ui.Muted)
	ui.Start(&s.opening, func(context.Context) (*replay.Replay, error) {
		return replay.Load(games.All, path)
	}, func(r *replay.Replay, err error) {
		s.say("", ui.Muted)
		if err != nil {
			if only, ok := errors.AsType[*replay.OnlyMap](err); ok {
				s.paintCopy(stem(path), only.Game, only.Map)
			} else {
				s.fail("Could not open the replay", err)
			}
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
	return s.stage != nil && s.stage.view.Record() != nil && s.stage.bench == nil && !s.exporting.Busy()
}

func (s *Shell) canSaveReplay() bool {
	return s.canExport() || s.stage != nil && s.stage.hosted != nil && !s.exporting.Busy()
}

func (s *Shell) saveReplay() {
	if s.stage.hosted != nil {
		s.stage.hosted.save()
		return
	}
	game, record := s.stage.view.Game(), s.stage.view.Record()
	s.exportMatch("Save the replay", replay.Extension, func(_ context.Context, w io.Writer, _ func(int, int)) error {
		return replay.Write(w, game, record)
	})
}

func (s *Shell) exportPicture() {
	view := s.stage.view
	match, names, tick := view.Match(), view.Match().Names(), view.Tick()
	s.exportMatch("Export this tick as a picture", ".png",
		func(_ context.Context, w io.Writer, _ func(int, int)) error {
			return render.PNG(w, view.Game().Art(), match.Timeline, names, tick)
		})
}

func (s *Shell) exportAnimation() {
	view := s.stage.view
	match, names := view.Match(), view.Match().Names()
	s.exportMatch("Export the match as an animation", ".gif",
		func(ctx context.Context, w io.Writer, progress func(int, int)) error {
			return render.GIF(ctx, w, view.Game().Art(), match.Timeline, names, 0, match.Timeline.Ticks(), progress)
		})
}

func (s *Shell) exportMatch(title, extension string, write writer) {
	s.export(title, filepath.Join(s.root, workspace.ReplaysFolder), s.matchName()+extension, write)
}
