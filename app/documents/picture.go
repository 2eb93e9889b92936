package documents

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"path/filepath"

	"fyne.io/fyne/v2/canvas"

	"grimoire/app/project"
	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

// The limits on a picture that is shown.
const (
	maxPictureBytes = 64 << 20
	maxPictureSide  = 8192
)

// A picture shows an exported image, or an animation's first frame.
type picture struct {
	Page
	path string
}

func (p *picture) Path() string { return p.path }

func (p *picture) Moved(move project.Move) { p.path = move.Apply(p.path) }

func (p *picture) Tab() ui.Tab {
	icon, ink := explorer.Looks(workspace.Picture)
	return ui.Tab{Icon: icon, IconInk: ink, Title: filepath.Base(p.path), Tip: p.path}
}

func (fs *Files) openPicture(path string) {
	read := func(context.Context) (image.Image, error) { return readPicture(path) }
	project.Start(fs.project.Opening, read, func(decoded image.Image, err error) {
		if err != nil {
			fs.project.ErrorDialog("Could not open the picture", err)
			return
		}
		shown := canvas.NewImageFromImage(decoded)
		shown.FillMode = canvas.ImageFillContain
		fs.tabs.Add(&picture{Page{Body: ui.On(ui.Page, ui.Pad(12, 12, shown))}, path})
	})
}

func readPicture(path string) (image.Image, error) {
	data, err := source.ReadBytes(path, maxPictureBytes)
	if err != nil {
		return nil, err
	}
	if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil &&
		max(size.Width, size.Height) > maxPictureSide {
		return nil, fmt.Errorf("%s: larger than the limit of %d pixels a side", path, maxPictureSide)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, source.FileError(path, err)
	}
	return picture, nil
}
