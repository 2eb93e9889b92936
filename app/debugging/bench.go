package debugging

import (
	"context"
	"slices"
	"strings"

	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/preferences"
	"grimoire/app/project"
	"grimoire/app/views/matchview"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/games"
	"grimoire/arena/situation"
	"grimoire/arena/trace"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
)

// A bench is the source of a match that runs one minion's code, as it stands in the editor, with no Lua.
type bench struct {
	play.BaseSource
	owner *Debugger
	match *play.Match
	code  *documents.Code
	// bot is where the program's other files come from. Once it has been played it holds those that were read.
	bot     botcode.Bot
	program string
	// hand holds the bench's situation.
	hand    *tools.Hand
	playing ui.Task
}

func (b *bench) Tab() ui.Tab {
	return ui.Tab{Icon: ui.Flask, IconInk: ui.Good, Title: "Test bench", Tip: b.code.Name()}
}

func (b *bench) Scratch() *documents.Code { return b.code }

func (*bench) StaysBeside(string) bool { return true }

func (b *bench) Close() { b.playing.Cancel() }

func (b *bench) FilesWritten(paths []string) {
	isPlayed := func(path string) bool {
		names := botcode.NamesIn(b.bot.Folder, path)
		return path == b.code.Path() || slices.ContainsFunc(names, func(file string) bool {
			_, found := b.bot.Files[file]
			return found
		})
	}
	if slices.ContainsFunc(paths, isPlayed) {
		b.play(false)
	}
}

// CanBench reports whether minion code is in front.
func (d *Debugger) CanBench() bool {
	code := d.activeCode()
	return code != nil && (code.IsMinion() || code.IsMinionLua())
}

// OpenBench saves the program in front, and puts it on a test bench.
func (d *Debugger) OpenBench() {
	code := d.activeCode()
	d.files.Save(code, func() {
		code.Editor.CheckNow()
		if code.Editor.Problems().Err() != nil {
			d.project.RevealPane.Send(preferences.ProblemsPane)
			d.project.Status.ShowImportant("The program has errors. Mend them, and then try the bench.", ui.Danger)
			return
		}
		d.Stop()
		if d.arrangements[code] != nil {
			d.showBench(code)
			return
		}
		game, record, id := findExample(d.matches.Current(), code)
		name := code.Name()
		project.Start(d.preparing, func(ctx context.Context) (*situation.Situation, error) {
			return newBench(ctx, game, record, id, name)
		}, func(made *situation.Situation, err error) {
			if err != nil {
				d.project.ErrorDialog("Could not make a test bench", err)
			} else if slices.Contains(documents.All[*documents.Code](d.tabs), code) {
				d.arrangements[code] = holdBench(made)
				d.showBench(code)
			}
		})
	})
}

// findExample looks in a match, which may be nil, for a minion that runs a program. The record is nil if there is none.
func findExample(m *play.Match, code *documents.Code) (arena.Game, *arena.Record, event.ID) {
	if m == nil || m.View.Record() == nil || m.View.Game().Abilities().Minions == nil {
		return games.All.Default(), nil, 0
	}
	match := m.View.Match()
	for _, entry := range match.Timeline.Story {
		if entry.Type != event.Spawned {
			continue
		}
		e, bot := match.Timeline.Event(entry), match.Setup.Bots[entry.Seat]
		if bot.PathOf(e.Place.File) == code.Path() ||
			bot.Name == code.Origin() && e.Place.File == code.Name() {
			return m.View.Game(), match.Record, e.Entity
		}
	}
	return m.View.Game(), nil, 0
}

// newBench starts as an example did in its match, or else on open ground with a kind that the file is named after.
func newBench(
	ctx context.Context, game arena.Game, record *arena.Record, example event.ID, file string,
) (*situation.Situation, error) {
	if record != nil {
		if traced, err := trace.Record(ctx, game, record, example, nil); err == nil {
			return trace.BenchLike(game, traced, file), nil
		}
	}
	info := game.Info()
	kind := slices.IndexFunc(info.Kinds, func(k gameinfo.Kind) bool {
		return !k.Leader && strings.Contains(strings.ToLower(file), k.Name)
	})
	return trace.NewBench(game, kind, file)
}

// holdBench starts with the subject selected, and ready to place enemies.
func holdBench(s *situation.Situation) *tools.Hand {
	hand := tools.NewSituation(s, func(string) botcode.Bot { return botcode.Nobody("") })
	hand.Seat = 1
	return hand
}

// botOf returns the bot that has a program's other files, which is its folder or else the current match's copy of that,
// and the program's name there.
func (d *Debugger) botOf(code *documents.Code) (bot botcode.Bot, program string) {
	if code.Path() != "" {
		folder, program := botcode.Locate(code.Path())
		return botcode.Nobody(folder), program
	}
	if m := d.matches.Current(); m != nil && m.View.Record() != nil {
		for _, bot := range m.View.Record().Setup.Bots {
			if d.files.CodeOf(bot, code.Name()) == code {
				return bot, code.Name()
			}
		}
	}
	return botcode.Nobody(""), code.Name()
}

func (d *Debugger) showBench(code *documents.Code) {
	b := &bench{owner: d, code: code, hand: d.arrangements[code]}
	b.bot, b.program = d.botOf(code)
	b.match = d.matches.New(b.hand.Situation.Game, b)
	controls := newBenchControls(b)
	b.match.View.Board.Tool = controls
	b.match.View.Board.OnSecondaryTap = controls.removeAt
	b.match.SetControls(controls.content)
	d.tabs.InsertAfter(code, b.match)
	d.matches.SetCurrent(b.match)
	b.play(true)
}

// play runs the editor's text on the bench, and debugs it from the start or from where the session stands.
func (b *bench) play(fromStart bool) {
	d, m := b.owner, b.match
	arranged, name, bot := b.hand.Snapshot(), b.program, b.bot.Clone()
	if bot.Folder != "" {
		clear(bot.Files) // they may have changed
	}
	bot.Files[name] = b.code.Text()
	ui.Start(&b.playing, func(ctx context.Context) (*matchview.Match, error) {
		if _, err := bot.Program(name); err != nil { // this also reads the other files
			return nil, err
		}
		record, err := trace.PlayBench(ctx, arranged, name, bot.Files)
		if err != nil {
			return nil, err
		}
		return play.Recorded(arranged.Game, record)
	}, func(played *matchview.Match, err error) {
		b.bot = bot
		if err != nil {
			m.View.Notify("The bench cannot run: " + err.Error())
			return
		}
		var to destination
		if t := targetOf[*minionTarget](d); t != nil && d.Debugs(m) {
			t.outdated = true
			if !fromStart {
				to = samePlace(t.minion)
			}
		}
		if fromStart {
			m.ForgetLastRun()
			d.project.Status.Show("Click to add or select, drag to move, and right-click to remove.", ui.Muted)
		}
		m.View.Show(played)
		d.matches.CompareWithLastRun(m)
		d.trace(m, trace.BenchSubject, nil, to)
	})
}
