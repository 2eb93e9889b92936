// Package tournamentview shows one tournament, and plays it.
//
// [New] takes over an open tournament, and [View.Close] closes its file. [View.Play] runs matches in the background
// until [View.Pause] or the end.
// The pages (parameters, verdict, bracket, standings, head to head and maps) draw only from the latest report.
// The page of why a bot loses has package whyview draw what it reads from the file in the background.
// The side panel reads the matches behind a figure from the file, a page at a time, and the file may be ahead of the
// report.
package tournamentview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"grimoire/app/views/whyview"
	"grimoire/arena/render"
	"grimoire/arena/tournament"
	"grimoire/arena/worker"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

// Host is what a view asks of the window around it.
type Host struct {
	Pool *worker.Pool
	// Changed is called for anything that could enable or disable a command.
	Changed func()
	// Watch opens a match at a sighting, with an eye on one of its seats, or on none for -1.
	Watch func(match tournament.Match, seat int, at whyview.Sighting)
	// OpenCode shows a place in a player's files.
	OpenCode func(player int, place source.Place)
	// Cancel asks what to do with a tournament that has been stopped for good.
	Cancel func()
	// Apply writes a tuning's values in the bot at a path.
	Apply func(origin string)
	// Exports are the items of the Export menu.
	Exports func() []*fyne.MenuItem
	// MyBot, unless nil, returns the name of the user's own bot, and whether that is a file and not a bundled one.
	MyBot func() (name string, isFile bool)
	// Sources is for tournament.Options.
	Sources []string
}

// A View shows one tournament. It belongs to the main goroutine.
type View struct {
	// Content is the results, and Side the matches behind whichever was chosen.
	Content, Side fyne.CanvasObject
	Tournament    *tournament.Tournament

	host    Host
	report  *tournament.Report
	colours render.Colours
	runner

	title, status, summary *ui.Label
	bar                    *ui.Sketch
	toggle, cancel, apply  *ui.Button
	tabs                   *ui.Tabs
	pages                  []page
	shown                  int
	holder                 *fyne.Container
	matches                *matches
	why                    *why
	// finding reads a match that is to be watched.
	finding ui.Task
}

type page struct {
	title   string
	content fyne.CanvasObject
	// table may be nil.
	table *ui.Table
}

// Moments is how many points the chart of ratings has.
const Moments = 120

// New returns a view of a tournament and its first report. The view owns the tournament from then on.
func New(t *tournament.Tournament, report *tournament.Report, host Host) *View {
	v := &View{
		Tournament: t, host: host, report: report, holder: container.NewStack(),
		title: ui.NewLine("", ui.Style{Bold: true, Size: 3}), status: ui.NewLine("", ui.Style{Ink: ui.Muted, Size: -1}),
		summary: ui.NewParagraph("", ui.Style{}),
	}
	v.progress = t.Progress()
	v.findColours()
	v.why = newWhy(v)
	v.matches = newMatches(v)
	v.bar = ui.NewSketch(0, 0.4, func(d *ui.Drawing, size fyne.Size) {
		d.Bar(ui.Whole(size), float32(v.progress.Share), theme.Color(ui.Accent))
	})
	v.toggle = ui.NewButton(ui.Play, "", ui.Solid, v.Toggle)
	v.cancel = ui.NewButton(ui.Stop, "Cancel", ui.Flat, v.Cancel).
		WithTip("Stop, and keep or throw away the results so far")
	v.apply = ui.NewButton(ui.Check, "Apply", ui.Primary, v.Apply).
		WithTip("Write these values in the bot, and keep its old version")
	var export *ui.Button
	export = ui.NewButton(ui.Save, "Export", ui.Flat, func() { ui.ShowMenu(export, host.Exports()...) })
	v.tabs = ui.NewTabs(v.showPage)
	v.addPages()
	head := ui.Column(8, ui.Row(4, ui.Grow(ui.Column(0, v.title, v.status)), v.toggle, v.cancel, export, v.apply),
		v.bar, v.summary)
	v.Content = ui.On(ui.Page,
		ui.Column(0, ui.Pad(14, 10, head), ui.Pad(4, 0, v.tabs), ui.Grow(ui.Pad(8, 0, v.holder))))
	v.Side = v.matches.content
	v.showPage(0)
	v.refresh()
	return v
}

func (v *View) addPages() {
	tablePage := func(title string, table *ui.Table) page { return page{title, table, table} }
	switch v.report.Spec.Format {
	case tournament.Comparison:
		v.pages = []page{{"Verdict", newVerdict(v), nil}}
		if v.report.Findings != nil {
			v.pages = slices.Insert(v.pages, 0, page{"Parameters", newCurves(v).sheet.Scroll, nil})
		}
	case tournament.Knockout:
		v.pages = []page{tablePage("Bracket", newBracket(v))}
	default:
	}
	standings := newStandings(v)
	const mostRows, spareRows = 10, 2
	height := standings.RowHeight*float32(min(len(v.report.Players)+spareRows, mostRows)) + 1
	standingsPage := tablePage("Standings", standings)
	if v.report.Bracket == nil {
		standingsPage.content = ui.Column(0, ui.AtLeast(0, height, standings), ui.Rule(), ui.Grow(newHistory(v)))
	}
	v.pages = append(v.pages, standingsPage, page{whyTitle, v.why.content, nil},
		matrixPage("Head to head", newHeadToHead(v),
			"How often the bot of a row took more points than the bot of a column. A tie counts as half."))
	if len(v.report.Maps) > 1 { // one map's column would only repeat the standings
		v.pages = append(v.pages, matrixPage("Maps", newMaps(v),
			"Each bot's points a match on each map. Blue is above that map's average, and red is below."))
	}
}

func matrixPage(title string, table *ui.Table, legend string) page {
	key := ui.NewParagraph(legend+" Click a cell for its matches.", ui.Style{Ink: ui.Muted, Size: -1})
	return page{title, ui.Column(0, ui.Grow(table), ui.Pad(7, 8, key)), table}
}

func (v *View) showPage(index int) {
	var tabs []ui.Tab
	for _, p := range v.pages {
		tabs = append(tabs, ui.Tab{Title: p.title})
	}
	v.shown = index
	v.tabs.Set(tabs, index)
	ui.Hold(v.holder, v.pages[index].content)
	if v.why.isShown() {
		v.why.shown()
	}
}

// NextPage turns to the next table.
func (v *View) NextPage() { v.showPage((v.shown + 1) % len(v.pages)) }

// Stops lists the widgets that the window can give the keyboard to, in order.
func (v *View) Stops() []fyne.Focusable {
	if table := v.pages[v.shown].table; table != nil {
		return []fyne.Focusable{table, v.matches.list}
	}
	if v.why.isShown() {
		return []fyne.Focusable{v.why.page.Sheet, v.matches.list}
	}
	return []fyne.Focusable{v.matches.list}
}

// OwnPlayer guesses which bot the user cares about: the new one of a comparison, or else MyPlayer, or else the
// latest version of the first that comes from the workspace.
func (v *View) OwnPlayer() (own int) {
	if v.report.Comparison != nil {
		return tournament.New
	}
	if mine := v.MyPlayer(); mine != tournament.Anyone {
		return mine
	}
	entrant := max(slices.IndexFunc(v.host.Sources, func(origin string) bool { return origin != "" }), 0)
	for i, player := range v.Tournament.Players()[:len(v.report.Players)] {
		if player.Entrant == entrant {
			own = i
		}
	}
	return own
}

// CanApply reports whether it is a tuning of one of the workspace's bots, and has proved its gain.
func (v *View) CanApply() bool { return v.report.IsProved() && v.host.Sources[tournament.Old] != "" }

// Apply needs CanApply.
func (v *View) Apply() { v.host.Apply(v.host.Sources[tournament.Old]) }

// Report is the results on show.
func (v *View) Report() *tournament.Report { return v.report }

// Close stops the tournament, and closes its file.
func (v *View) Close() {
	v.finding.Cancel()
	v.matches.close()
	v.why.close()
	v.stopPlaying()
	v.running.Lock() // its last results are being saved
	defer v.running.Unlock()
	v.Tournament.Close()
}

func (v *View) unmark() {
	v.why.page.Unmark()
	for _, p := range v.pages {
		if p.table != nil {
			p.table.Unmark()
		}
	}
}

func (v *View) setReport(report *tournament.Report) {
	v.report = report
	v.findColours()
	if !v.why.isShown() {
		v.holder.Refresh()
	}
	v.why.follow()
	v.matches.follow()
}

func (v *View) refresh() {
	r := v.report
	v.title.SetText(title(r))
	v.status.SetText(v.describeProgress())
	v.summary.Set(r.Summary(), summaryInk(r))
	if v.failure != nil {
		v.summary.Set("It has stopped: "+v.failure.Error(), ui.Danger)
	}
	ui.SetVisible(v.summary, r.Comparison == nil || r.Findings != nil || v.failure != nil)
	ui.SetVisible(v.apply, v.CanApply())
	icon, text := ui.Bolt, "Continue"
	if v.Playing() {
		icon, text = ui.Pause, "Pause"
	}
	v.toggle.SetIcon(icon)
	v.toggle.SetText(text)
	ui.SetVisible(v.toggle, !r.Over)
	ui.SetVisible(v.cancel, !r.Over)
	ui.SetVisible(v.bar, !r.Over && v.progress.Share >= 0)
	v.bar.Refresh()
}

func summaryInk(r *tournament.Report) ui.Ink {
	if r.Comparison != nil {
		return verdictInks[r.Comparison.Verdict]
	}
	return ui.Gold
}

func title(r *tournament.Report) string {
	switch {
	case r.Findings != nil:
		return "Tuning " + r.TunedName()
	case r.Comparison != nil:
		return r.Players[tournament.New].Name + " against " + r.Players[tournament.Old].Name
	case r.Spec.Live:
		return r.Spec.Format.Title() + ", live"
	}
	return r.Spec.Format.Title()
}
