package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/editor/ui"
)

// typedKey gets the keys that no widget used.
func (f *frame) typedKey(event *fyne.KeyEvent) {
	p := f.parts
	canvas := p.Project.Canvas
	switch page := documents.Active[documents.WithKeys](p.Tabs); {
	case page != nil && canvas.Overlays().Top() == nil && canvas.Focused() == nil && page.TypedKey(event):
	case event.Name != fyne.KeyEscape:
		f.bar.RunKey(event)
	case canvas.Overlays().Top() != nil:
		ui.CloseTopOverlay(canvas)
	case canvas.Focused() != nil:
		p.Tabs.Activate(p.Tabs.Active())
	case p.Matches.Shown() != nil:
		p.Matches.ShownView().Select(0)
	}
}

// holdKey makes a drag pan the painter while Space is down.
// Any other key's release ends that too, in case Space's was missed.
func (f *frame) holdKey(event *fyne.KeyEvent, down bool) {
	if painter := f.parts.Maps.Painter(); painter != nil {
		painter.SetPanning(down && event.Name == fyne.KeySpace)
	}
}

// cycleFocus moves the keyboard round the panels in view. With no widget focused, the keys are the board's.
func (f *frame) cycleFocus() {
	p := f.parts
	var stops []fyne.Focusable
	if code := p.Tabs.ActiveEditor(); code != nil {
		stops = append(stops, code)
	}
	if p.Matches.ShownBoard() != nil {
		stops = append(stops, nil)
	}
	if page := documents.Active[documents.WithStops](p.Tabs); page != nil {
		stops = append(stops, page.Stops()...)
	}
	if p.Debugger.Active() {
		stops = append(stops, p.Debugger.Session().Values())
	}
	if f.panel.body.Visible() {
		if list, isList := f.panel.body.Objects[0].(*ui.List); isList {
			stops = append(stops, list)
		}
	}
	if p.Tree.Content.Visible() {
		stops = append(stops, p.Tree.Explorer.List)
	}
	canvas := p.Project.Canvas
	next := slices.Index(stops, canvas.Focused()) + 1
	canvas.Unfocus()
	if len(stops) > 0 && stops[next%len(stops)] != nil {
		canvas.Focus(stops[next%len(stops)])
	}
}
