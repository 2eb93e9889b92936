// Package manual shows the pages under docs/ inside the window.
package manual

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/assets/look"
)

// FirstPage is where the manual opens.
const FirstPage = "window.md"

// order is that of reading. Any other page follows, by name.
var order = []string{FirstPage, "ritual.md", "summoners.md", "minions.md", "bots.md", "editor.md", "lua-debugger.md", "debugger.md", "outside-bots.md", "tournaments.md", "ratings.md", "machines.md", "treasure.md", "hosting.md", "nodes.md", "death.md", "designer.md", "painter.md", "fairness.md", "contest.md", "commands.md", "files.md", "lua-sandbox.md", "performance.md", "development.md"}

// A View is a list of pages, and one of them.
type View struct {
	Content fyne.CanvasObject

	pages  []page
	list   *look.List
	scroll *container.Scroll
}

type page struct{ file, title, text string }

// New returns a view of the Markdown files in a folder.
func New(docs fs.FS) *View {
	v := &View{scroll: container.NewVScroll(look.Grow())}
	files, _ := fs.Glob(docs, "*.md") // the pattern is valid
	for _, file := range files {
		text, _ := fs.ReadFile(docs, file) // they are embedded
		heading, _, _ := strings.Cut(string(text), "\n")
		v.pages = append(v.pages, page{file, strings.TrimPrefix(heading, "# "), string(text)})
	}
	rank := func(p page) uint { return uint(slices.Index(order, p.file)) } // -1 wraps to the end
	slices.SortStableFunc(v.pages, func(a, b page) int { return cmp.Compare(rank(a), rank(b)) })
	v.list = look.NewList(func() int { return len(v.pages) }, func(row int, cells *look.Cells) { cells.Write(v.pages[row].title, look.Style{}) })
	v.list.OnActivate = func(row int, _ float32) { v.Show(v.pages[row].file) }
	width := 14 * look.Em()
	v.Content = look.NewDock(look.AtLeft, &width, 30, look.Column(0, look.Heading("CONTENTS"), look.Grow(v.list)), look.On(look.Page, v.scroll))
	return v
}

// Show turns to a page, given as a link to it would be.
func (v *View) Show(link string) {
	file, _, _ := strings.Cut(path.Base(link), "#")
	if i := slices.IndexFunc(v.pages, func(p page) bool { return p.file == file }); i >= 0 {
		v.list.Select(i)
		v.scroll.Content, v.scroll.Offset = newSheet(parse(v.pages[i].text), v), fyne.Position{}
		v.scroll.OnScrolled = func(fyne.Position) { v.scroll.Content.Refresh() }
		v.scroll.Refresh()
	}
}
