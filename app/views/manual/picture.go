package manual

import (
	"context"
	"image"
	"image/png"
	"io/fs"

	"fyne.io/fyne/v2"
	"golang.org/x/image/draw"

	"grimoire/editor/ui"
)

// A picture is one of a sheet's, set for its width. Its file is decoded in the background, once it comes into view.
type picture struct {
	file string
	// pixels is its size in the file.
	pixels image.Point
	box    ui.Box
	// shown is nil until it has been decoded. askedWidth is the width in pixels that was last asked for.
	shown      image.Image
	askedWidth int
	task       ui.Task
}

// openPicture reads only the size. It returns nil for a file that is missing, or is no PNG.
func openPicture(docs fs.FS, file string) *picture {
	reader, err := docs.Open(file)
	if err != nil {
		return nil
	}
	defer reader.Close()
	config, err := png.DecodeConfig(reader)
	if err != nil {
		return nil
	}
	return &picture{file: file, pixels: image.Pt(config.Width, config.Height)}
}

// place fits it in a width, but never enlarges it.
func (p *picture) place(x, y, width float32) {
	width = float32(min(int(width), p.pixels.X))
	p.box = ui.NewBox(x, y, width, float32(int(width)*p.pixels.Y/p.pixels.X))
}

func (p *picture) draw(d *ui.Drawing, docs fs.FS, owner fyne.Widget) {
	width := int(p.box.Width)
	if c := ui.CanvasOf(owner); c != nil {
		width, _ = c.PixelCoordinateForPosition(fyne.NewPos(p.box.Width, 0))
	}
	if file := p.file; width != p.askedWidth {
		p.askedWidth = width
		ui.Start(&p.task, func(ctx context.Context) (image.Image, error) { return readShrunk(ctx, docs, file, width) },
			func(shown image.Image, _ error) { // a damaged file leaves the frame empty
				p.shown = shown
				owner.Refresh()
			})
	}
	if p.shown != nil {
		d.Image(p.box, p.shown)
	}
	d.Outline(p.box.Inset(-2, -2), ui.Faint, 3)
}

// readShrunk gives a picture at most some pixels wide. Left to the graphics card, small text would be unreadable.
func readShrunk(ctx context.Context, docs fs.FS, file string, width int) (image.Image, error) {
	reader, err := docs.Open(file)
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	whole, err := png.Decode(reader)
	if err != nil || whole.Bounds().Dx() <= width || ctx.Err() != nil {
		return whole, err
	}
	small := image.NewRGBA(image.Rect(0, 0, width, width*whole.Bounds().Dy()/whole.Bounds().Dx()))
	draw.CatmullRom.Scale(small, small.Rect, whole, whole.Bounds(), draw.Src, nil)
	return small, nil
}
