package shell

import (
	"bytes"
	"context"
	"fmt"
	"image"
	_ "image/gif" // the formats that Grimoire exports
	_ "image/png"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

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

// A pictureDocument shows an exported picture, or an animation's first frame.
type pictureDocument struct {
	file string
	page fyne.CanvasObject
}

func (d *pictureDocument) path() string { return d.file }

func (d *pictureDocument) content() fyne.CanvasObject { return d.page }

func (*pictureDocument) close() {}

func (d *pictureDocument) tab() ui.Tab {
	icon, ink := explorer.Looks(workspace.Picture)
	return ui.Tab{Icon: icon, IconInk: ink, Title: filepath.Base(d.file), Tip: d.file}
}

func (s *Shell) openPicture(path string) {
	ui.Start(&s.opening, func(context.Context) (image.Image, error) {
		return readPicture(path)
	}, func(picture image.Image, err error) {
		if err != nil {
			s.fail("Could not open the picture", err)
			return
		}
		shown := canvas.NewImageFromImage(picture)
		shown.FillMode = canvas.ImageFillContain
		s.add(&pictureDocument{path, ui.On(ui.Page, ui.Pad(12, 12, shown))})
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
