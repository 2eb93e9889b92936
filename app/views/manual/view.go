// Package manual shows the pages under docs/ inside the window.
//
// [New] takes the folder of Markdown files, and [View.Show] turns to a page or heading. Each page is parsed into blocks
// (parse.go), laid out for the window's width (sheet.go, picture.go), and searched section by section (search.go).
// contents.go puts the pages in order.
package manual

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/editor/ui"
)

// A View is a list of pages, or of what a search finds in them, and one page.
type View struct {
	Content fyne.CanvasObject

	docs    fs.FS
	pages   []*page
	entries []entry
	field   *ui.Field
	list    *ui.List
	scroll  *container.Scroll
	// sought are the words in the field, and found is where they are.
	sought []string
	found  []result
	shown  int
}

type page struct {
	file, title string
	blocks      func() []block
}

// New returns a view of the Markdown files in a folder, at the first page.
func New(docs fs.FS) *View {
	v := &View{
		docs: docs, pages: readPages(docs), field: ui.NewField("", "Search"), scroll: container.NewVScroll(ui.Grow()),
	}
	v.entries = entriesOf(v.pages)
	v.scroll.OnScrolled = func(fyne.Position) { v.scroll.Content.Refresh() }
	v.list = ui.NewList(v.rows, v.drawRow)
	v.list.Empty = "Nothing matches."
	v.list.OnActivate = func(row int, _ float32) { v.openRow(row) }
	v.field.OnChanged, v.field.OnKey = v.seek, v.TypedKey
	width := 19 * ui.Em()
	v.Content = ui.NewDock(ui.AtLeft, &width, 30, ui.Column(0, ui.Pad(8, 8, v.field), ui.Grow(v.list)),
		ui.On(ui.Page, v.scroll))
	v.openRow(0)
	return v
}

func readPages(docs fs.FS) (pages []*page) {
	files, _ := fs.Glob(docs, "*.md") // the pattern is valid
	for _, file := range files {
		text, _ := fs.ReadFile(docs, file) // they are embedded
		heading, _, _ := strings.Cut(string(text), "\n")
		pages = append(pages, &page{
			file, strings.TrimPrefix(heading, "# "), sync.OnceValue(func() []block { return parse(string(text)) }),
		})
	}
	order := readingOrder()
	rank := func(p *page) uint { return uint(slices.Index(order, p.file)) } // -1 wraps to the end
	slices.SortStableFunc(pages, func(a, b *page) int { return cmp.Compare(rank(a), rank(b)) })
	return pages
}

func (v *View) searching() bool { return len(v.sought) > 0 }

func (v *View) rows() int {
	if v.searching() {
		return len(v.found)
	}
	return len(v.entries)
}

func (v *View) drawRow(row int, cells *ui.Cells) {
	if !v.searching() {
		v.drawEntry(v.entries[row], cells)
		return
	}
	f := v.found[row]
	cells.Write(f.heading, ui.Style{})
	if title := v.pages[f.page].title; title != f.heading {
		cells.Write(title, ui.Style{Ink: ui.Muted, Size: -1})
	}
}

func (v *View) drawEntry(e entry, cells *ui.Cells) {
	if e.heading != "" {
		cells.Write(e.heading, ui.Style{Bold: true, Ink: ui.Gold})
		return
	}
	cells.Skip(0.6 * ui.Em())
	cells.Write(v.pages[e.page].title, ui.Style{})
}

func (v *View) openRow(row int) {
	if v.searching() {
		v.list.Select(row)
		v.turnTo(v.found[row].place)
		return
	}
	v.selectPage(v.entries[row].page)
	v.turnTo(place{page: v.entries[row].page})
}

// selectPage marks a page in the list of pages, and brings any heading just above it into view.
func (v *View) selectPage(page int) {
	v.list.Reveal(slices.IndexFunc(v.entries, func(e entry) bool { return e.page == page }))
	v.list.Select(slices.Index(v.entries, entry{page: page}))
}

func (v *View) turnTo(at place) {
	v.shown = at.page
	v.scroll.Content = newSheet(v.pages[at.page].blocks(), at.block, v)
	v.scroll.Offset = fyne.Position{}
	v.scroll.Refresh()
}

func (v *View) seek(typed string) {
	v.sought = strings.Fields(strings.ToLower(typed))
	v.found = search(v.pages, v.sought)
	if len(v.found) > 0 {
		v.openRow(0)
		return
	}
	v.selectPage(v.shown)
	v.scroll.Content.Refresh()
}

// Search gives the search field the keyboard.
func (v *View) Search(c fyne.Canvas) {
	c.Focus(v.field)
	v.field.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Show turns to a page, or a heading in one, given as a link to it would be.
func (v *View) Show(link string) {
	file, heading, _ := strings.Cut(path.Base(link), "#")
	i := slices.IndexFunc(v.pages, func(p *page) bool { return p.file == cmp.Or(file, v.pages[v.shown].file) })
	if i < 0 {
		return
	}
	v.field.SetText("")
	v.selectPage(i)
	v.turnTo(place{
		i, max(slices.IndexFunc(v.pages[i].blocks(), func(b block) bool {
			return b.isHeading && anchor(b.spans) == heading
		}), 0),
	})
}

// TypedKey moves through the list and scrolls the page, and reports whether the key was one for that.
func (v *View) TypedKey(key *fyne.KeyEvent) bool {
	if pages, scrolls := map[fyne.KeyName]float32{fyne.KeyPageUp: -0.8, fyne.KeyPageDown: 0.8}[key.Name]; scrolls {
		v.scrollTo(v.scroll.Offset.Y + pages*v.scroll.Size().Height)
		return true
	}
	if !v.list.Navigate(key) {
		return false
	}
	row := v.list.Selected()
	if key.Name == fyne.KeyUp && !v.searching() && row > 0 && v.entries[row].heading != "" {
		row-- // a heading leads down to the page that the key is leaving
	}
	if row >= 0 {
		v.openRow(row)
	}
	return true
}

func (v *View) scrollTo(y float32) {
	v.scroll.Offset.Y = max(min(y, v.scroll.Content.MinSize().Height-v.scroll.Size().Height), 0)
	v.scroll.Refresh()
}
