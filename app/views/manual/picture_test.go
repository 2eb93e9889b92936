package manual

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"testing"
	"testing/fstest"

	"grimoire/editor/ui/uitest"
)

func TestAPictureIsFittedToThePageAndOneThatIsMissingLeavesItsCaption(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 2000, 500))); err != nil {
		t.Fatal(err)
	}
	screen := uitest.New(t)
	v := New(fstest.MapFS{
		"a.md":            {Data: []byte("# A\n\n![A wide one](images/wide.png)\n\n![A lost one](images/lost.png)\n")},
		"images/wide.png": {Data: file.Bytes()},
	})
	screen.Show(v.Content)
	page, _ := v.scroll.Content.(*sheet)
	uitest.Equal(t, "the pictures", len(page.pictures), 1)
	wide := page.pictures[1]
	screen.Until(func() bool { return wide.shown != nil && wide.shown.Bounds().Dx() == int(wide.box.Width) })
	uitest.Equal(t, "it fits", wide.box.Right() <= page.Size().Width, true)
	uitest.Equal(t, "its height", int(wide.box.Height), int(wide.box.Width)/4)
	uitest.Equal(t, "what follows is below it", page.tops[2] > wide.box.Bottom(), true)
	screen.See("A wide one")
	screen.See("A lost one")
}

func TestEveryPictureOfTheManualCanBeShown(t *testing.T) {
	docs := os.DirFS("../../../docs")
	for _, page := range readPages(docs) {
		for _, b := range page.blocks() {
			if b.picture != "" && openPicture(docs, b.picture) == nil {
				t.Errorf("%s: %s is missing, or is no PNG", page.file, b.picture)
			}
		}
	}
}
