package documents

import (
	"net/url"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/editor/ui"
)

// offerBrowser asks first, since a click in the tree may only be meant to select the file.
func (fs *Files) offerBrowser(path string) {
	open := func() {
		address := &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
		if err := fyne.CurrentApp().OpenURL(address); err != nil {
			fs.project.ErrorDialog("Could not start a browser", err)
		}
	}
	ui.Ask(fs.project.Canvas, "Open "+filepath.Base(path)+" in your browser?", path,
		ui.Cancel, ui.Choice{Text: "Open", Do: open})
}
