// Package sliders puts a slider under the code for each parameter that it declares.
//
// [New] gives a pane to each file of code. From the first move of a slider until it is let go is one adjustment: the
// number changes in the editor as one undo step, and the working match plays the unsaved text. Letting go saves it.
package sliders

import (
	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/preferences"
	"grimoire/app/project"
)

// Sliders are those of all the open code.
type Sliders struct {
	// Tune offers to tune the bot in front. It must be set before any code is opened.
	Tune func()

	project *project.Project
	files   *documents.Files
	matches *play.Matches
	panes   map[*documents.Code]*pane
}

// New must come before any code is opened.
func New(p *project.Project, tabs *documents.Tabs, files *documents.Files, matches *play.Matches) *Sliders {
	s := &Sliders{project: p, files: files, matches: matches, panes: map[*documents.Code]*pane{}}
	files.CodeCreated.Listen(func(code *documents.Code) {
		if code.Path() != "" {
			s.panes[code] = newPane(s, code)
		}
	})
	tabs.Removed.Listen(func(d documents.Document) {
		if code, _ := d.(*documents.Code); s.panes[code] != nil {
			s.panes[code].close()
			delete(s.panes, code)
		}
	})
	matches.Changed.Listen(func() {
		if code := documents.Active[*documents.Code](tabs); s.panes[code] != nil {
			s.panes[code].showNote()
		}
	})
	return s
}

// Command folds or unfolds the sliders under all code.
func (s *Sliders) Command() commands.Command {
	return commands.New("Sliders of parameters", commands.NoKey, s.toggle).
		Checked(func() bool { return s.project.Prefs.ShowSliders })
}

func (s *Sliders) toggle() {
	s.project.Prefs.Update(func(v *preferences.Values) { v.ShowSliders = !v.ShowSliders })
	for _, p := range s.panes {
		p.fold()
	}
}

// Close stops every timer.
func (s *Sliders) Close() {
	for _, p := range s.panes {
		p.close()
	}
}
