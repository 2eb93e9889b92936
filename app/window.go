//go:build cgo

package app

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"grimoire/app/cli"
	"grimoire/app/keyboard"
	"grimoire/app/shell"
	"grimoire/app/workspace"
	"grimoire/arena/worker"
	"grimoire/editor/ui"
)

func openWindow(ctx context.Context, path string, manual fs.FS) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display for the window (DISPLAY is not set); see grimoire --help for the " +
			"commands that need none")
	}
	home, homeErr := os.UserHomeDir()
	store, storeErr := workspace.UserStore()
	if err := errors.Join(homeErr, storeErr); err != nil {
		return err
	}
	var pool worker.Pool
	defer pool.Close()

	icon := make(chan fyne.Resource, 1)
	go func() { icon <- ui.AppIcon() }()
	fyneapp.SetMetadata(fyne.AppMetadata{Name: "Grimoire", Migrations: map[string]bool{"fyneDo": true}})
	application := fyneapp.New()
	window := application.NewWindow("Grimoire")
	window.SetPadded(false)
	opened, err := shell.Open(window, shell.Config{
		Path: path, Home: filepath.Join(home, "Grimoire"), Store: store, Pool: &pool, Manual: manual,
		Version: cli.Version(),
	})
	if err != nil {
		return err
	}
	window.SetIcon(<-icon)
	// X11 takes the window's class from its first title, and a desktop finds the icon and menu entry by that class.
	title := window.Title()
	window.SetTitle("Grimoire")
	window.Show()
	window.SetTitle(title)
	if err := keyboard.Attach(window); err != nil {
		opened.Close()
		return err
	}
	stopListening := context.AfterFunc(ctx, func() { fyne.Do(application.Quit) })
	defer stopListening()
	application.Run()
	opened.Close() // a signal ends the loop without asking, so this is what keeps the drafts
	return nil
}
