package manual

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestTheReadmeHasTheSameContents(t *testing.T) {
	readme, err := os.ReadFile("../../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	links := regexp.MustCompile(`\(docs/([\w-]+\.md)\)`)
	for _, g := range contents {
		_, section, _ := strings.Cut(string(readme), "\n### "+g.title+"\n")
		section, _, _ = strings.Cut(section, "\n#")
		var listed []string
		for _, link := range links.FindAllStringSubmatch(section, -1) {
			listed = append(listed, link[1])
		}
		if !slices.Equal(listed, g.files) {
			t.Errorf("under %q the README lists %v, want %v", g.title, listed, g.files)
		}
	}
}

func TestTheArrowsTurnThePagesPastTheHeadings(t *testing.T) {
	test.NewTempApp(t)
	docs := fstest.MapFS{}
	for _, g := range contents {
		docs[g.files[0]] = &fstest.MapFile{Data: []byte("# A page\n")}
	}
	v := New(docs)
	for i, step := range []struct {
		key   fyne.KeyName
		group int
	}{{fyne.KeyUp, 0}, {fyne.KeyDown, 1}, {fyne.KeyDown, 2}, {fyne.KeyDown, 2}, {fyne.KeyUp, 1}, {fyne.KeyUp, 0}} {
		v.TypedKey(&fyne.KeyEvent{Name: step.key})
		shown, selected := v.pages[v.shown].file, v.entries[v.list.Selected()]
		if want := contents[step.group].files[0]; shown != want || selected != (entry{page: v.shown}) {
			t.Errorf("key %d shows %s and selects %v, want %s", i, shown, selected, want)
		}
	}
}
