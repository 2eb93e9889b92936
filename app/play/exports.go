package play

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/project"
	"grimoire/app/views/matchview"
	"grimoire/arena/render"
	"grimoire/arena/replay"
	"grimoire/arena/webpage"
	"grimoire/editor/ui"
)

// ExportCommands make files of the current match for other people.
func (ms *Matches) ExportCommands() commands.Group {
	return commands.Group{
		commands.New("Export a web page…", commands.NoKey, ms.exportPage).When(ms.canExport),
		commands.New("Export a replay without code…", commands.NoKey, ms.exportWithoutCode).When(ms.canExport),
		commands.New("Export a picture…", commands.NoKey, ms.exportPicture).When(ms.canExport),
		commands.New("Export an animation…", commands.NoKey, ms.exportAnimation).When(ms.canExport),
	}
}

func (ms *Matches) canExport() bool {
	return ms.current != nil && ms.current.View.Record() != nil && ms.current.Scratch() == nil && ms.project.CanExport()
}

// export suggests a name that ends so.
func (ms *Matches) export(ending string, e project.Export) {
	e.Folder = ms.project.ReplaysFolder()
	e.Name = ms.current.fileName() + ending
	ms.project.Export(e)
}

// fileName is the name that is suggested for files made from the match.
func (m *Match) fileName() string {
	if m.View.Record().Imported() {
		return documents.Stem(m.Path())
	}
	return fmt.Sprint("seed-", m.View.Record().Setup.Seed)
}

func (ms *Matches) exportPage() {
	view := ms.current.View
	game, record, ticks := view.Game(), view.Record(), newTickRange(view)
	var options webpage.MatchOptions
	ms.export(webpage.Extension, project.Export{
		Title: "Export the match as a web page",
		Options: ui.Column(8, note("One file that plays in any browser, offline. It holds no bot's code."),
			ticks.row, logsRow(&options.Logs)),
		Check: func() (err error) {
			options.From, options.To, err = ticks.read()
			return err
		},
		Write: func(ctx context.Context, w io.Writer, progress func(int, int)) error {
			options.Progress = progress
			return webpage.Match(ctx, w, game, record, options)
		},
	})
}

func (ms *Matches) exportWithoutCode() {
	game, record, logs := ms.current.View.Game(), ms.current.View.Record(), false
	ms.export("-without-code"+replay.Extension, project.Export{
		Title: "Export the replay without code",
		Options: ui.Column(8, note("It can be watched and exported, but not verified, debugged or played on."),
			logsRow(&logs)),
		Write: project.Quick(func(w io.Writer) error { return replay.Write(w, game, record.WithoutCode(logs)) }),
	})
}

func (ms *Matches) exportPicture() {
	view := ms.current.View
	match, seats, tick := view.Match(), view.Seats(), view.Tick()
	ms.export(".png", project.Export{
		Title: "Export this tick as a picture",
		Write: project.Quick(func(w io.Writer) error {
			return render.PNG(w, view.Game().Art(), match.Timeline, seats, tick)
		}),
	})
}

func (ms *Matches) exportAnimation() {
	const wholeBoard, onShow = 0, 1
	view := ms.current.View
	match, seats, ticks := view.Match(), view.Seats(), newTickRange(view)
	cuts, chosen := [...]render.Cut{wholeBoard: {}, onShow: view.Cut()}, wholeBoard
	if !view.Board.Fitted() || cuts[onShow].Sight != nil {
		chosen = onShow
	}
	areas := ui.NewChooser([]string{"The whole board", "The view on show"}, nil, chosen, func(i int) { chosen = i })
	ms.export(".gif", project.Export{
		Title: "Export the match as an animation", Options: ui.Column(8, ticks.row, optionRow("Show", areas)),
		Check: func() (err error) {
			cuts[chosen].From, cuts[chosen].To, err = ticks.read()
			return err
		},
		Write: func(ctx context.Context, w io.Writer, progress func(int, int)) error {
			return render.GIF(ctx, w, view.Game().Art(), match.Timeline, seats, cuts[chosen], progress)
		},
	})
}

func note(text string) fyne.CanvasObject { return ui.NewParagraph(text, ui.Style{Ink: ui.Muted}) }

func optionRow(name string, parts ...fyne.CanvasObject) fyne.CanvasObject {
	return ui.Row(8, ui.AtLeast(3, 0, ui.NewLabel(name, ui.Style{Ink: ui.Muted})), ui.Row(8, parts...))
}

func logsRow(logs *bool) fyne.CanvasObject {
	tips := []string{"", "All that the bots printed, drew and charted"}
	return optionRow("Logs", ui.NewChooser([]string{"Leave out", "Include"}, tips, 0, func(i int) { *logs = i == 1 }))
}

// A tickRange asks for a part of a match.
type tickRange struct {
	row         fyne.CanvasObject
	from, to    *ui.Field
	first, last int
}

func newTickRange(view *matchview.View) *tickRange {
	view.Pause()
	course, here := view.Match().Timeline, strconv.Itoa(view.Tick())
	r := &tickRange{first: course.First(), last: course.Ticks()}
	r.from = ui.NewField(strconv.Itoa(r.first), "")
	r.to = ui.NewField(strconv.Itoa(r.last), "")
	r.row = optionRow("Ticks", ui.AtLeast(5, 0, r.from), ui.NewLabel("to", ui.Style{Ink: ui.Muted}),
		ui.AtLeast(5, 0, r.to),
		ui.NewButton("", "Start at "+here, ui.Flat, func() { r.from.SetText(here) }),
		ui.NewButton("", "End at "+here, ui.Flat, func() { r.to.SetText(here) }))
	return r
}

func (r *tickRange) read() (from, to int, err error) {
	from, err = tickIn(r.from, "first", r.first, r.last)
	if err == nil {
		to, err = tickIn(r.to, "last", from, r.last)
	}
	return from, to, err
}

func tickIn(field *ui.Field, which string, least, most int) (int, error) {
	tick, err := strconv.Atoi(strings.TrimSpace(field.Text))
	if err != nil || tick < least || tick > most {
		return 0, fmt.Errorf("the %s tick must be a whole number from %d to %d", which, least, most)
	}
	return tick, nil
}
