package documents_test

import (
	"testing"

	"grimoire/app/documents"
	"grimoire/app/project"
	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

type page struct {
	documents.Page
	closed  bool
	warning *documents.Warning
}

func (p *page) Close()                           { p.closed = true }
func (p *page) CloseWarning() *documents.Warning { return p.warning }

func newTabs(t *testing.T) (*uitest.Screen, *documents.Tabs) {
	screen := uitest.New(t)
	p, err := project.Open(project.Window{Canvas: screen.Window.Canvas()}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return screen, documents.NewTabs(p)
}

func TestTabsAnnounceEachChangeAndFallBackToTheLeft(t *testing.T) {
	_, tabs := newTabs(t)
	var shown documents.Document
	tabs.Changed.Listen(func() { shown = tabs.Active() })
	a, b, c := &page{}, &page{}, &page{}
	tabs.Add(a)
	tabs.Add(c)
	tabs.InsertAfter(a, b)
	uitest.Equal[documents.Document](t, "after adding", shown, c)
	tabs.Close(c)
	uitest.Equal[documents.Document](t, "after closing", shown, b)
	tabs.Cycle(1)
	uitest.Equal[documents.Document](t, "after cycling", shown, a)
	uitest.Equal(t, "closed", [3]bool{a.closed, b.closed, c.closed}, [3]bool{2: true})
}

func TestEachWarningIsAskedAboutBeforeClosingProceeds(t *testing.T) {
	screen, tabs := newTabs(t)
	for _, title := range []string{"First?", "Second?"} {
		p := &page{warning: &documents.Warning{Title: title, Save: ui.Choice{Text: "Save"}}}
		tabs.Add(p)
	}
	proceeded := false
	tabs.ConfirmClosing(tabs.All(), func() { proceeded = true })
	screen.See("First?")
	screen.Tap("Discard")
	screen.See("Second?")
	uitest.Equal(t, "proceeded too soon", proceeded, false)
	screen.Tap("Discard")
	uitest.Equal(t, "proceeded", proceeded, true)
}
