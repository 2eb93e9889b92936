package bottest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/explain"
	"grimoire/arena/situation"
	"grimoire/arena/timeline"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
)

// A Play is one call of play: all that is needed to play its match again, with the files as they are then.
type Play struct {
	File File
	// Name is the situation's path from the test. If that is empty, Table is the JSON of the table that was given.
	Name, Table string
	// End is the tick at which the match was stopped.
	End int
}

// Open reads the situation and its bots, if a test may.
func (p Play) Open(catalog arena.Catalog) (*situation.Opened, error) {
	open := p.openFile
	if p.Name == "" {
		open = p.openTable
	}
	opened, err := open(catalog)
	if opened == nil {
		return nil, err
	}
	for seat, name := range opened.Names {
		if filepath.IsAbs(name) && !within(p.File.Root, name) {
			return nil, fmt.Errorf("%s: a test may play only the bots of its own workspace", opened.Bots[seat])
		}
	}
	return opened, err
}

func (p Play) path() string {
	return filepath.Join(filepath.Dir(p.File.Path), filepath.FromSlash(strings.ReplaceAll(p.Name, `\`, "/")))
}

func (p Play) openFile(catalog arena.Catalog) (*situation.Opened, error) {
	name := wording.Clip(p.Name, 200)
	if filepath.IsAbs(p.Name) || !situation.IsFile(p.Name) {
		return nil, fmt.Errorf("%s: give the path from this test to a *%s", name, situation.Extension)
	}
	refusal := fmt.Errorf("%s: a test may play only the situations of its own workspace, and none that is hidden", name)
	if !isVisibleIn(p.File.Root, p.path()) {
		return nil, refusal
	}
	target, err := filepath.EvalSymlinks(p.path())
	if err != nil {
		return nil, source.FileError(name, err)
	}
	root, _ := filepath.EvalSymlinks(p.File.Root) // both lie above a file that is there
	beside, _ := filepath.EvalSymlinks(filepath.Dir(p.File.Path))
	stat, err := os.Stat(target)
	if err != nil || !source.IsPlain(stat) || !situation.IsFile(target) ||
		!isVisibleIn(root, target) && !isVisibleIn(beside, target) {
		return nil, refusal
	}
	text, err := source.ReadFile(target, situation.MaxBytes)
	if err != nil {
		return nil, errors.New(strings.Replace(err.Error(), target, name, 1))
	}
	opened, problems := situation.Check(catalog, p.path(), text)
	if wrong := problems.Errors(); len(wrong) > 0 {
		wrong[0].File = name
		return opened, wrong[0]
	}
	return opened, nil
}

// isVisibleIn reports whether a path lies in a folder, and in nothing hidden there.
func isVisibleIn(folder, path string) bool {
	rest, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rest) && !strings.Contains("/"+filepath.ToSlash(rest), "/.")
}

func (p Play) openTable(catalog arena.Catalog) (*situation.Opened, error) {
	s, err := situation.Parse(catalog, "", p.Table)
	if err != nil {
		return nil, errors.New(source.AsDiagnostic("", err).Message) // the user has never seen the JSON
	}
	// Lua drops a nil at the end of a list, so those seats are put back.
	seats := s.Game.Info().MinSeats
	for _, e := range s.Position.Entities {
		seats = max(seats, min(e.Seat+1, s.Game.Info().MaxSeats))
	}
	s.Bots = append(s.Bots, make([]string, max(seats-len(s.Bots), 0))...)
	opened, problems := s.Open(filepath.Dir(p.File.Path))
	for _, problem := range problems {
		if !problem.Warning {
			return opened, errors.New(problem.Message)
		}
	}
	return opened, nil
}

// play is the function play.
func (r *runner) play(c scripting.Call) scripting.Results {
	played, ticks := r.readPlay(c)
	opened, err := played.Open(r.catalog)
	if err != nil {
		r.use(played.File.Root) // whatever it lacks may turn up anywhere
		c.Raise("play: " + err.Error())
	}
	course, run, err := playFor(opened, ticks)
	r.noteUses(played, opened, run.Result())
	if err != nil {
		c.Raise("play: " + err.Error())
	}
	played.End = course.Ticks()
	r.ticks += played.End
	r.result.Played = &played
	r.noteTroubles(played, &opened.Setup, course)
	return c.Return(StateTable(opened.Game, &opened.Setup, course, run, c.Allocate))
}

func (r *runner) readPlay(c scripting.Call) (played Play, ticks int) {
	played.File = r.result.File
	if table, isTable := c.Arg(1).AsTable(); isTable {
		text, err := toJSON(table)
		if err != nil {
			c.RaiseAbout(1, err.Error())
		}
		c.Charge(len(text) / 4)
		played.Table = string(text)
	} else {
		played.Name, _ = c.Arg(1).AsString()
		if played.Name == "" {
			c.RaiseAbout(1, "give a situation's file or a table")
		}
	}
	count := c.CheckNumber(2)
	r.plays++
	switch {
	case count < 0 || count != math.Trunc(count):
		c.RaiseAbout(2, "the ticks must be a whole number, and 0 or more")
	case r.plays > MaxPlays || r.ticks > MaxTicks:
		c.Raise(fmt.Sprintf("a test may play at most %d matches and %d ticks", MaxPlays, MaxTicks))
	}
	return played, int(min(count, arena.MaxTicks))
}

var errFarEnough = errors.New("far enough")

// playFor plays a situation for some ticks, or to its end. The run's result has the seats as they stand then.
func playFor(opened *situation.Opened, ticks int) (*timeline.Timeline, *arena.Run, error) {
	setup := &opened.Setup
	course := timeline.New(opened.Game.Info(), setup.Map.Terrain, len(setup.Bots))
	run, lineup := arena.StartBots(opened.Game, setup, nil) // a situation has no outside bots
	defer lineup.Close()
	_, err := run.Play(context.Background(), lineup, func(chunk event.Chunk) error {
		if err := course.Append(chunk); err != nil || run.Ticks() < setup.FirstTick()+ticks {
			return err
		}
		return errFarEnough
	})
	if errors.Is(err, errFarEnough) {
		err = nil
	}
	return course, run, err
}

func (r *runner) noteUses(played Play, opened *situation.Opened, result arena.Result) {
	if played.Name != "" {
		r.use(played.path())
	}
	for seat, bot := range opened.Setup.Bots {
		if bot.Folder == "" {
			continue
		}
		// An error may come of a file that is missing.
		if botcode.LeadsFolder(bot.Entry) || seat < len(result.Seats) && result.Seats[seat].Errors > 0 {
			r.use(bot.Folder)
			continue
		}
		for name := range bot.Sources() {
			r.use(bot.PathOf(name))
		}
	}
	slices.Sort(r.result.Uses)
}

// StateTable is what play returns. Its events are made only if the test looks at them. charge is told its size first.
func StateTable(
	game arena.Game, setup *arena.Setup, course *timeline.Timeline, run *arena.Run, charge func(bytes int),
) scripting.Value {
	// About what Lua's tables take, against JSON or a chunk.
	const bytesPerByte = 16
	memories := situation.MemoriesOf(game, run.Match)
	described := situation.StateOf(course.Info, course.Last(), run.Result().Seats, memories)
	text, _ := json.Marshal(described) // it holds nothing odd
	size := len(text)
	for tick := range course.Ticks() {
		size += len(course.Chunk(tick))
	}
	charge(size * bytesPerByte)
	state, _ := fromJSON(text).AsTable()
	state.Defer("events", func() scripting.Value {
		events := slices.AppendSeq([]explain.Event{}, explain.Events(course, setup.SeatNames()))
		text, _ := json.Marshal(events) // its numbers are finite
		return fromJSON(text)
	})
	return state.Value()
}
