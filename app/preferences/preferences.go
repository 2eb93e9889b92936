// Package preferences holds the user's choices that apply to every workspace: the theme, the layout, the lessons
// passed and the list of outside bots.
//
// The names of the fields of [Values] are the keys of a stored file, so they must not change.
package preferences

import (
	"errors"
	"slices"

	"grimoire/app/announce"
	"grimoire/app/lessons"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/editor/ui"
)

// The names of the files in the store.
const (
	valuesFile      = "preferences"
	outsideBotsFile = "outside-bots"
)

// A Pane is one tab of the bottom panel. Its number is stored, so a new one goes last.
type Pane int

// The panes.
const (
	ProblemsPane Pane = iota
	LogPane
	EventsPane
	TestsPane
	paneCount
)

// Values are the preferences as they are stored.
type Values struct {
	// Workspace is the one that was open last.
	Workspace     string
	LessonsPassed [len(lessons.All)]bool
	Welcomed      bool
	Theme         ui.Theme

	Width, Height                                float32
	TreeWidth, StageWidth, SideWidth, PaneHeight float32
	ShowTree, ShowPane, MatchBesideCode          bool
	Pane                                         Pane
	PauseOnFaults, FollowZone                    bool
	ShowAssembly, ShowSliders                    bool
	WrapLines                                    bool
	AssemblyWidth, AssemblyHeight                float32
}

// Preferences last as long as the window. Read them directly, and change them with Update.
type Preferences struct {
	Values
	// Changed is for the window alone to listen to, since it outlives the parts of a project.
	Changed announce.Signal
	Store   workspace.Store

	saved       Values
	outsideBots []string
}

// Load reads the preferences. After an error they are still usable: what could not be read has its default.
func Load(store workspace.Store) (*Preferences, error) {
	p := &Preferences{Store: store, Values: Values{
		Theme: ui.Theme{FontSize: ui.DefaultFontSize}, Width: 1280, Height: 720,
		TreeWidth: 184, StageWidth: 450, SideWidth: 262, PaneHeight: 84,
		ShowTree: true, ShowPane: true, MatchBesideCode: true, FollowZone: true, Pane: EventsPane,
		ShowAssembly: true, ShowSliders: true, AssemblyWidth: 400, AssemblyHeight: 230,
	}}
	err := errors.Join(workspace.Load(store, valuesFile, &p.Values),
		workspace.Load(store, outsideBotsFile, &p.outsideBots))
	p.outsideBots = slices.DeleteFunc(p.outsideBots, func(name string) bool {
		return botcode.Address(name).Check() != nil
	})
	p.clamp()
	return p, err
}

func (v *Values) clamp() {
	v.Width = min(max(v.Width, 640), 8192)
	v.Height = min(max(v.Height, 480), 8192)
	v.Pane = min(max(v.Pane, 0), paneCount-1)
	v.Theme.FontSize = min(max(v.Theme.FontSize, ui.MinFontSize), ui.MaxFontSize)
}

// Update makes a change, keeps the values within their limits, and announces it.
func (p *Preferences) Update(change func(*Values)) {
	change(&p.Values)
	p.clamp()
	p.Changed.Send()
}

// Save writes the values, unless they are as they were last written.
func (p *Preferences) Save() error {
	if p.Values == p.saved {
		return nil
	}
	p.saved = p.Values
	return workspace.Save(p.Store, valuesFile, p.Values)
}

// OutsideBots lists the addresses of the only outside bots that the window may start.
func (p *Preferences) OutsideBots() []string { return p.outsideBots }

// SetOutsideBots replaces the list, if it can be stored.
func (p *Preferences) SetOutsideBots(addresses []string) error {
	if err := workspace.Save(p.Store, outsideBotsFile, addresses); err != nil {
		return err
	}
	p.outsideBots = addresses
	return nil
}
