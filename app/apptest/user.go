// Package apptest lets a test use Grimoire's window as a person would: by keys, by clicks and by reading it.
//
// [FirstStart] gives a [User] at a window with no display, in a new workspace of samples. It draws nothing, and
// matches do not play by themselves. The package under test needs [Run] in its TestMain. The journeys in app/shell
// give the same User a [Device] that drives the real window.
//
// A test reads or changes a part only within [Ask], [User.Await] or fyne.DoAndWait, so that it works with either.
package apptest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"grimoire/app/documents"
	"grimoire/app/shell"
	"grimoire/app/views/matchview"
	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/assets/testhome"
)

// Patience bounds every wait. It is long, so that only a failure reaches it.
const Patience = 90 * time.Second

// A Device is a keyboard, a mouse and a screen. Each method returns once the window has dealt with the input.
type Device interface {
	Show(fyne.Window)
	// Press takes X11's names, such as "ctrl+shift+p" or "Return". The window is not drawn between the keys.
	Press(keys ...string)
	Type(text string)
	MoveTo(fyne.Position)
	Button(button desktop.MouseButton, down bool)
	// Settle lets the window lay itself out, and Wait lets background work go on for a moment.
	Settle()
	Wait()
}

// A User sits at a window.
type User struct {
	*shell.Parts
	T      testing.TB
	Window fyne.Window
	Config shell.Config

	shell  *shell.Window
	device Device
}

// Run is all that a TestMain needs.
func Run(m *testing.M) int {
	worker.ServeIfWorker(games.All)
	return testhome.Run(m)
}

// NewHome is the configuration of someone who has never run Grimoire.
func NewHome(t testing.TB) shell.Config {
	home := t.TempDir()
	return shell.Config{Home: filepath.Join(home, "Grimoire"), Store: workspace.Store(filepath.Join(home, "config"))}
}

// FirstStart is Start in a new home.
func FirstStart(t testing.TB) *User { return Start(t, NewHome(t)) }

// Start opens a window with no display, and waits for its first match.
func Start(t testing.TB, config shell.Config) *User {
	t.Helper()
	u := Launch(t, Simulated(t), config)
	u.AwaitMatch()
	return u
}

// Launch opens a window on a device, until the test ends.
func Launch(t testing.TB, device Device, config shell.Config) *User {
	t.Helper()
	config.Pool = &worker.Pool{Patience: Patience}
	config.Manual = os.DirFS("../../docs")
	u := &User{T: t, Config: config, device: device}
	var err error
	fyne.DoAndWait(func() {
		u.Window = fyne.CurrentApp().NewWindow("")
		u.Window.SetPadded(false)
		u.shell, err = shell.Open(u.Window, config)
	})
	if err != nil {
		t.Fatal(err)
	}
	u.Parts = Ask(u.shell.Parts)
	t.Cleanup(u.Leave)
	device.Show(u.Window)
	return u
}

// Leave closes the window as a signal would.
func (u *User) Leave() {
	fyne.DoAndWait(func() {
		if !u.shell.Parts().Project.Closed() {
			u.shell.Close()
			u.Window.Close()
		}
		u.Config.Pool.Close()
	})
}

// OpenPath opens a file or a workspace. It is for the main goroutine.
func (u *User) OpenPath(path string) {
	u.shell.OpenPath(path)
	u.Parts = u.shell.Parts()
}

// AwaitMatch waits until the current match has been played. If another workspace has opened, Parts becomes its.
func (u *User) AwaitMatch() {
	u.T.Helper()
	u.Await("the match", func() bool {
		u.Parts = u.shell.Parts()
		return u.Matches.Current() != nil && u.View().Record() != nil
	})
}

// View is that of the current match.
func (u *User) View() *matchview.View { return u.Matches.Current().View }

// Code is the code in front, or nil.
func (u *User) Code() *documents.Code { return documents.Active[*documents.Code](u.Tabs) }

// Drafts reads the workspace's from the store.
func (u *User) Drafts() ([]workspace.Draft, error) {
	return (&workspace.Drafts{Store: u.Project.Store()}).All()
}

// Press presses keys in turn.
func (u *User) Press(keys ...string) {
	u.T.Helper()
	for _, key := range keys {
		u.device.Press(key)
	}
}

// Type types a text.
func (u *User) Type(text string) { u.device.Type(text) }

// Click waits for a text, and clicks the start of it.
func (u *User) Click(text string) {
	u.T.Helper()
	u.ClickAt(u.See(text))
}

// ClickAt clicks a point of the window.
func (u *User) ClickAt(at fyne.Position) { u.Drag(at) }

// RightClickAt opens the menu of a point.
func (u *User) RightClickAt(at fyne.Position) {
	u.device.MoveTo(at)
	u.device.Button(desktop.MouseButtonSecondary, true)
	u.device.Button(desktop.MouseButtonSecondary, false)
}

// Drag presses at a point, moves through others, and lets go.
func (u *User) Drag(from fyne.Position, through ...fyne.Position) {
	u.device.MoveTo(from)
	u.device.Button(desktop.MouseButtonPrimary, true)
	for _, at := range through {
		u.device.MoveTo(at)
	}
	u.device.Button(desktop.MouseButtonPrimary, false)
}
