// Package versions shows how a bot differs from the versions of it that were kept, and keeps a note on each.
package versions

import (
	"maps"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/editor/diff"
)

// Versions is the window's part that does so.
type Versions struct {
	project *project.Project
	tabs    *documents.Tabs
	files   *documents.Files
	plans   *play.Plans
	// keep asks for a note, and keeps a bot as it is now.
	keep func(entry string)
}

// New needs a way to keep a version.
func New(
	p *project.Project, tabs *documents.Tabs, files *documents.Files, plans *play.Plans, keep func(string),
) *Versions {
	v := &Versions{p, tabs, files, plans, keep}
	files.Changed.Listen(v.refresh)
	p.TreeChanged.Listen(v.refresh)
	tabs.Activated.Listen(func(documents.Document) { v.refresh() })
	return v
}

// Commands act on the bot in front.
func (v *Versions) Commands() commands.Group {
	onBot := commands.On(v.plans.ActiveBot)
	return commands.Group{
		onBot("Keep this version with a note…", commands.NoKey, v.keep),
		onBot("Show the difference from a kept version", commands.CtrlShift(fyne.KeyD), v.show),
	}
}

func (v *Versions) show(entry string) {
	p := documents.Find(v.tabs, func(p *page) bool { return p.entry == entry })
	front := v.files.InFront()
	if p == nil {
		p = newPage(v, entry)
		v.tabs.InsertAfter(v.tabs.Active(), p)
	}
	p.chosenFile = front
	v.tabs.Activate(p)
}

func (v *Versions) refresh() {
	if p := documents.Active[*page](v.tabs); p != nil {
		p.load()
	}
}

func (v *Versions) homeOf(entry string) string {
	return workspace.GameFolder(v.project.Root, v.plans.GameOf(entry))
}

// A version is a kept one, with how the present code differs from it.
type version struct {
	workspace.Version
	files []changedFile
	err   error
}

// A changedFile differs between two versions. One of them may lack it.
type changedFile struct {
	// name is within the present bot, and path is where that has it or would.
	name, path     string
	kept, now      string
	isNew, isGone  bool
	lines          []diff.Line
	added, removed int
}

// compare reads a bot, with any unsaved text, and each of its kept versions.
func compare(home, entry string, unsaved map[string]string) ([]version, error) {
	now, err := botcode.Freeze("", entry)
	if err != nil {
		return nil, err
	}
	folder, present := filepath.Dir(entry), now.Sources()
	for name := range present {
		if text, isUnsaved := unsaved[botcode.PathIn(folder, name)]; isUnsaved {
			present[name] = text
		}
	}
	var versions []version
	for _, v := range workspace.Versions(home, entry) {
		kept, err := botcode.Freeze("", v.Folder)
		old := kept.Sources()
		if text, found := old[kept.Entry]; found && !botcode.LeadsFolder(now.Entry) { // a lone file is kept as bot.lua
			delete(old, kept.Entry)
			old[now.Entry] = text
		}
		versions = append(versions, version{Version: v, err: err})
		if err == nil {
			versions[len(versions)-1].files = changesOf(folder, old, present)
		}
	}
	return versions, nil
}

func changesOf(folder string, old, present map[string]string) (files []changedFile) {
	names := slices.Concat(slices.Collect(maps.Keys(old)), slices.Collect(maps.Keys(present)))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		kept, wasThere := old[name]
		now, isThere := present[name]
		kept = workspace.AsShown(kept)
		now = workspace.AsShown(now)
		if kept == now && wasThere == isThere {
			continue
		}
		f := changedFile{
			name: name, path: botcode.PathIn(folder, name), kept: kept, now: now, isNew: !wasThere, isGone: !isThere,
			lines: diff.Of(kept, now),
		}
		f.added, f.removed = diff.Count(f.lines)
		files = append(files, f)
	}
	return files
}
