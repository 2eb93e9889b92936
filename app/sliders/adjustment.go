package sliders

import (
	"slices"

	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets/tunable"
	"grimoire/editor/ui"
)

// An adjustment is one parameter being changed, from a slider's first move until it is let go.
type adjustment struct {
	owner *Sliders
	// param is as it was at the start.
	param tunable.Param
	// codes are the slider's own, and then each other file of the bot that declares the parameter.
	codes []*documents.Code
	// working is nil if there is no match to play. before is its record at the start, if that was finished.
	working *play.Planned
	before  *arena.Record
	value   float64
	// isEditing tells its own changes of the text from any others.
	isEditing, isOver bool
}

// begin returns nil if the code cannot be changed, or no longer declares the name.
func begin(owner *Sliders, code *documents.Code, name string) *adjustment {
	isIt := func(d tunable.Declaration) bool { return d.Name == name }
	own := botcode.ParamsIn(code.Name(), code.Text()).Declarations
	at := slices.IndexFunc(own, isIt)
	if at < 0 || code.Editor.ReadOnly() {
		return nil
	}
	a := &adjustment{owner: owner, param: own[at].Param, value: own[at].Usual, codes: []*documents.Code{code}}
	draft := botcode.NewDraft(code.Path(), code.Text(), owner.files.OpenTexts())
	for _, other := range slices.DeleteFunc(draft.Others(), func(d tunable.Declaration) bool { return !isIt(d) }) {
		opened, err := owner.files.Load(draft.Bot.PathOf(other.File), true)
		owner.project.Status.ShowError(err)
		if code, isCode := opened.(*documents.Code); isCode && !slices.Contains(a.codes, code) {
			a.codes = append(a.codes, code)
		}
	}
	if working := owner.matches.Working(); working != nil && working.Plan.Uses(code.Path()) {
		a.working = working
		a.before = working.Match.LastRecord()
	}
	return a
}

func (a *adjustment) move(value float64) {
	a.value = value
	unsaved := a.write()
	if a.isPlaying() {
		a.working.Preview(unsaved)
	}
}

// write puts the value in each file, and returns their texts by their paths.
func (a *adjustment) write() (unsaved map[string]string) {
	a.isEditing = true
	unsaved = map[string]string{}
	for _, code := range a.codes {
		text := code.Text()
		declarations := botcode.ParamsIn(code.Name(), text).Declarations
		code.Editor.Adjust(tunable.Replace(text, declarations, map[string]float64{a.param.Name: a.value}))
		unsaved[code.Path()] = code.Text()
	}
	a.isEditing = false
	return unsaved
}

// isPlaying reports whether the match that it began with is still open.
func (a *adjustment) isPlaying() bool {
	return a.working != nil && a.working == a.owner.matches.Working()
}

// finish saves the files, which plays the match as any save does.
func (a *adjustment) finish() {
	if a.isOver {
		return
	}
	a.isOver = true
	if a.value == a.param.Usual {
		a.isEditing = true
		for _, code := range a.codes {
			code.Editor.CancelAdjusting()
		}
		a.write() // a save on the way has ended a step, which is still there
	} else {
		a.owner.files.SaveIf(a.changes, nil)
	}
	for _, code := range a.codes {
		code.Editor.EndAdjusting()
	}
	a.endPreview()
}

func (a *adjustment) changes(path string) bool {
	return slices.ContainsFunc(a.codes, func(code *documents.Code) bool { return code.Path() == path })
}

// abandon leaves the text as it is, and unsaved.
func (a *adjustment) abandon() {
	if !a.isOver {
		a.isOver = true
		a.endPreview()
	}
}

func (a *adjustment) endPreview() {
	if a.isPlaying() && !a.owner.project.Closed() {
		a.working.EndPreview()
	}
}

func (a *adjustment) describe() string {
	return a.param.Name + " " + a.param.Spell(a.param.Usual) + " → " + a.param.Spell(a.value)
}

// outcome says how the bot fares, against the start. It is "" while that is not known.
func (a *adjustment) outcome() (string, ui.Ink) {
	if !a.isPlaying() || a.before == nil || a.working.Match.View.Running() {
		return "", ui.Muted
	}
	now, seat := a.working.Match.View.Record(), seatOf(a.working, a.codes[0].Path())
	if now == nil || now == a.before || seat < 0 || seat >= len(a.before.Result.Seats) {
		return "", ui.Muted
	}
	was, is := a.before.Result.Seats[seat], now.Result.Seats[seat]
	switch {
	case now.Result.Hash == a.before.Result.Hash:
		return "the match is the same", ui.Muted
	case is.Points > was.Points:
		return play.DescribeChange(was, is), ui.Good
	case is.Points < was.Points:
		return play.DescribeChange(was, is), ui.Caution
	}
	return play.DescribeChange(was, is), ui.Text
}

// seatOf is the first seat in a match of the bot that a file belongs to, or -1.
func seatOf(working *play.Planned, path string) int {
	match := working.Match.View.Match()
	if match == nil {
		return -1
	}
	bots := match.Setup.Bots
	starts := func(bot botcode.Bot) bool { return bot.FirstFile() == path }
	holds := func(bot botcode.Bot) bool { return botcode.Reaches(bot.Folder, path) }
	if seat := slices.IndexFunc(bots, starts); seat >= 0 { // lone files may share a folder
		return seat
	}
	return slices.IndexFunc(bots, holds)
}
