// Package design puts the painter of maps and situations, and the team designer in the window's tabs.
//
// [Maps] and [Teams] each add a format to documents.Files, so a map or a team is saved, backed up and reloaded like any
// file. A trial is a team's quick match, which leaves the working match alone.
package design

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/announce"
	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/render"
	"grimoire/arena/situation"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
	"grimoire/mapeditor"
)

// Maps opens maps and situations in the painter.
type Maps struct {
	// Changed says that a painter's tool, selection or preview is different. Files tells of edits.
	Changed announce.Signal

	project *project.Project
	tabs    *documents.Tabs
	files   *documents.Files
	matches *play.Matches
}

// NewMaps makes files open maps here.
func NewMaps(p *project.Project, tabs *documents.Tabs, files *documents.Files, matches *play.Matches) *Maps {
	ms := &Maps{project: p, tabs: tabs, files: files, matches: matches}
	files.AddFormat(documents.Format{Kind: workspace.Map, Open: ms.open, Check: func(path, text string) error {
		_, _, err := mapfile.Parse(games.All, path, text)
		return err
	}})
	ms.addSituations()
	return ms
}

// A mapPage is a map or a situation in the painter. It is its file's documents.Body.
type mapPage struct {
	*documents.File
	painter *mapeditor.Painter
}

func (p *mapPage) Side() fyne.CanvasObject          { return p.painter.Side }
func (p *mapPage) Board() *board.Board              { return p.painter.Board }
func (p *mapPage) Game() arena.Game                 { return p.painter.Game() }
func (p *mapPage) Editing() documents.Editing       { return p.painter }
func (p *mapPage) TypedKey(key *fyne.KeyEvent) bool { return p.painter.TypedKey(key) }
func (p *mapPage) Modified() bool                   { return p.painter.Hand.Modified() }
func (p *mapPage) MarkSaved()                       { p.painter.Hand.MarkSaved() }

func (p *mapPage) Text() string {
	if p.isSituation() {
		return p.painter.Hand.Snapshot().Text()
	}
	return mapfile.Text(p.Game(), p.painter.Hand.Map)
}

func (p *mapPage) Load(text string) error {
	if p.isSituation() {
		return p.loadSituation(text)
	}
	m, game, err := mapfile.Parse(games.All, p.Path(), text)
	if err != nil {
		return err
	}
	if game != p.Game() {
		return fmt.Errorf("%s: it is now a map for %s", p.Path(), game.Info().Title)
	}
	p.painter.Hand.Release()
	p.painter.Hand.Replace(m)
	p.painter.Refresh()
	return nil
}

func (p *mapPage) Close() {
	p.File.Close()
	p.painter.Close()
}

func (ms *Maps) open(path, text string) documents.FileDocument {
	m, game, err := mapfile.Parse(games.All, path, text)
	if err != nil || situation.IsFile(path) {
		return nil
	}
	return ms.newPage(path, func(_ *mapPage, host mapeditor.Host) *mapeditor.Painter {
		return mapeditor.New(game, m, host)
	})
}

func (ms *Maps) newPage(path string, newPainter func(*mapPage, mapeditor.Host) *mapeditor.Painter) *mapPage {
	page, status := &mapPage{}, ms.project.Status
	page.File = ms.files.NewFile(path, page)
	revision := 0
	page.painter = newPainter(page, mapeditor.Host{
		Pool: ms.project.Pool, Refuse: status.ShowError,
		Tell: func(news string) { status.ShowImportant(news, ui.Gold) },
		Play: func() { ms.play(page) },
		Changed: func() {
			ms.files.Problems.Report(page.Path(), page.painter.Problems())
			if page.painter.Hand.Revision == revision {
				ms.Changed.Send()
				return
			}
			revision = page.painter.Hand.Revision
			status.ShowIfIdle("", ui.Muted)
			page.Edited()
		},
	})
	page.Board().SetLight(ms.project.Prefs.Theme.Light)
	page.SetContent(page.painter.Content)
	return page
}

func (ms *Maps) active() *mapPage { return documents.Active[*mapPage](ms.tabs) }

// Painter is the one in front, or nil.
func (ms *Maps) Painter() *mapeditor.Painter {
	if page := ms.active(); page != nil {
		return page.painter
	}
	return nil
}

// play runs the working match on a map, with as many bots as that has spawns. A situation has its own.
func (ms *Maps) play(page *mapPage) {
	if page.isSituation() {
		ms.matches.PlaySituation(page)
		return
	}
	m, game, plans := page.painter.Hand.Map, page.Game(), ms.matches.Plans
	if page.painter.Shown() != m {
		ms.project.Status.ShowImportant("This is only a preview. Choose Use this map first.", ui.Caution)
		return
	}
	if err := m.Err(game); err != nil {
		page.painter.ShowPage(mapeditor.MapPage)
		ms.project.Status.ShowImportant("It cannot be played yet: "+err.Error()+".", ui.Danger)
		return
	}
	plans.SwitchGame(game)
	plans.Update(func(plan *workspace.Plan) {
		plan.Map = page.Path()
		for _, bot := range plans.First(game).Bots {
			if !slices.Contains(plan.Bots, bot) {
				plan.Bots = append(plan.Bots, bot)
			}
		}
		plan.Bots = plan.Bots[:min(len(plan.Bots), m.Seats(game.Info()))]
	})
	ms.matches.SaveAndPlay()
}

func (ms *Maps) export(page *mapPage) {
	game, m := page.Game(), page.painter.Shown().Clone()
	ms.project.Export(project.Export{
		Title: "Export the map as a picture", Folder: filepath.Dir(page.Path()),
		Name:  strings.TrimSuffix(page.Name(), mapfile.Extension) + ".png",
		Write: project.Quick(func(w io.Writer) error { return render.MapPNG(w, game, m, render.Overlays{}) }),
	})
}

// Commands are the Map submenu.
func (ms *Maps) Commands() commands.Group {
	type painter = mapeditor.Painter
	paint, none := commands.On(ms.Painter), commands.NoKey
	onMap := commands.On(func() *mapPage {
		if page := ms.active(); page != nil && !page.isSituation() {
			return page
		}
		return nil
	})
	var mirrorings commands.Group
	for _, m := range mapeditor.Mirrorings {
		mirrorings = append(mirrorings, paint(m.Name, none, func(p *painter) { p.Mirror(m) }))
	}
	return commands.Submenu("Map", commands.Group{
		onMap("Run on this map", commands.Ctrl(fyne.KeyReturn), ms.play),
		onMap("Measure fairness", none, func(p *mapPage) { p.painter.MeasureFairness() }),
		onMap("Generate a map", none, func(p *mapPage) { p.painter.ShowPage(mapeditor.GeneratorPage) }),
		paint("Resize…", none, (*painter).AskToResize),
	}, mirrorings, commands.Group{
		paint("Grid and coordinates", commands.Plain(fyne.KeyH), (*painter).ToggleGrid),
		paint("Next overlay", commands.Plain(fyne.KeyV), (*painter).NextOverlay),
	}, commands.Group{
		onMap("Export the map as a picture…", none, ms.export).When(ms.project.CanExport),
		onMap("Edit the map as text", none, func(p *mapPage) { ms.files.Reopen(p.Path(), true) }),
		ms.matches.PaintCommand(),
		ms.paintText("Open the map in the painter", workspace.Map),
	})
}

// paintText is the command that takes a kind of file from the text editor to the painter.
func (ms *Maps) paintText(name string, kind workspace.Kind) commands.Command {
	shownAsText := func() bool {
		return ms.tabs.ActiveEditor() != nil && workspace.KindOfFile(ms.tabs.Active().Path()) == kind
	}
	return commands.New(name, commands.NoKey, func() {
		ms.files.Reopen(ms.tabs.Active().Path(), false)
	}).When(shownAsText)
}
