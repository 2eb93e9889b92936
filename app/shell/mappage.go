package shell

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/render"
	"grimoire/assets/source"
	"grimoire/editor/ui"
	"grimoire/mapeditor"
)

// A mapDocument is a map in the painter.
type mapDocument struct {
	file
	painter *mapeditor.Painter
	page    fyne.CanvasObject
}

func (d *mapDocument) content() fyne.CanvasObject { return d.page }

func (d *mapDocument) close() {
	d.drafting.Stop()
	d.painter.Close()
}

// Text, Load, Modified and MarkSaved make the document its own body.

func (d *mapDocument) Text() string { return mapfile.Text(d.painter.Game(), d.painter.Hand.Map) }

func (d *mapDocument) Load(text string) error {
	m, game, err := mapfile.Parse(games.All, d.path(), text)
	if err == nil && game != d.painter.Game() {
		err = fmt.Errorf("%s: it is now a map for %s", d.path(), game.Info().Title)
	}
	if err == nil {
		d.painter.Hand.Release()
		d.painter.Hand.Replace(m)
		d.painter.Refresh()
	}
	return err
}

func (d *mapDocument) Modified() bool { return d.painter.Hand.Modified() }

func (d *mapDocument) MarkSaved() { d.painter.Hand.MarkSaved() }

func (s *Shell) newMapDocument(name string, game arena.Game, m *gamemap.Map) *mapDocument {
	d, drafted := &mapDocument{}, 0
	d.file = file{shell: s, body: d, name: name, banner: ui.Column(0)}
	d.painter = mapeditor.New(game, m, mapeditor.Host{Pool: s.config.Pool, Refuse: s.complain,
		Tell: func(news string) { s.insist(news, ui.Gold) }, Play: func() { s.playMap(d) }, Changed: func() {
			s.problems.reportMap(d.path(), d.painter.Problems())
			if revision := d.painter.Hand.Revision; revision != drafted {
				drafted = revision
				s.mention("", ui.Muted)
				d.edited()
			} else {
				s.refresh()
			}
		}})
	d.page = ui.Column(0, d.banner, ui.Grow(d.painter.Content))
	s.styleBoard(d)
	return d
}

func (s *Shell) activeMap() *mapDocument {
	d, _ := s.active.(*mapDocument)
	return d
}

// playMap plays the plan on a map, with as many bots as it has spawns.
func (s *Shell) playMap(d *mapDocument) {
	m := d.painter.Hand.Map
	if d.painter.Shown() != m {
		s.insist("This is only a preview. Choose Use this map first.", ui.Caution)
		return
	}
	if err := m.Err(d.painter.Game()); err != nil {
		d.painter.ShowPage(mapeditor.MapPage)
		s.insist("It cannot be played yet: "+err.Error()+".", ui.Danger)
		return
	}
	s.switchGame(d.painter.Game())
	s.plan.Map = d.path()
	for _, bot := range s.firstPlan(s.game()).Bots {
		if !slices.Contains(s.plan.Bots, bot) {
			s.plan.Bots = append(s.plan.Bots, bot)
		}
	}
	s.plan.Bots = s.plan.Bots[:min(len(s.plan.Bots), m.Seats(s.game().Info()))]
	s.setTree(s.tree)
	s.runMatch()
}

// reopen shows a map as text, or in the painter again.
func (s *Shell) reopen(path string, asText bool) {
	d := s.fileAt(path)
	s.confirmClosing([]document{d}, func() {
		s.remove(d)
		s.openMap(path, asText)
	})
}

// openMap opens a malformed map or team as text, at its error.
func (s *Shell) openMap(path string, asText bool) {
	code, isCode := s.openAt(source.Place{File: path}, asText).(*codeDocument)
	if !isCode {
		return
	}
	_, _, err := mapfile.Parse(games.All, path, code.editor.Text())
	if workspace.KindOf(path) == workspace.Team {
		_, err = teamFormat().Types(path, code.editor.Text())
	}
	if err != nil {
		s.showPlace(code, source.AsDiagnostic(path, err).Place)
		s.insist(err.Error(), ui.Danger)
		s.showPane(problemsPane)
	}
}

func (s *Shell) exportMap(d *mapDocument) {
	game, m := d.painter.Game(), d.painter.Shown().Clone()
	name := strings.TrimSuffix(d.name, mapfile.Extension) + ".png"
	s.export("Export the map as a picture", filepath.Dir(d.path()), name,
		func(_ context.Context, w io.Writer, _ func(int, int)) error {
			return render.MapPNG(w, game, m, render.Overlays{})
		})
}

func (s *Shell) showsMapAsText() bool {
	return s.activeCode() != nil && workspace.KindOfFile(s.activeCode().path()) == workspace.Map
}
