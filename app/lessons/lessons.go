// Package lessons is the guided start: six small tasks, each judged by playing it.
package lessons

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/tournament"
)

//go:embed files
var files embed.FS

// The files that every lesson has, or all but the tournament.
const (
	pupil  = "pupil.lua"
	statue = "statue.lua"
	field  = "field.map.json"
)

// A Lesson is one task.
type Lesson struct {
	Title, Task string
	// Hint gives the answer away, and Praise says what has been learnt.
	Hint, Praise string
	// Opens is the file to work in.
	Opens string

	folder string
	// rivals are those of a lesson that is a tournament.
	rivals []string
	// lacking says what a match that the pupil has won still lacks, or is nil.
	lacking func(*arena.Record) string
}

// All lists the lessons in order.
var All = [...]Lesson{
	{
		Title: "Move", folder: "1-move", Opens: pupil,
		Task: "You are summoner 1. The fog closes in from the edges, and lava is in the way. Reach the middle, at " +
			"(7, 7), and outlast the statue. Save with Ctrl+S, and the match plays again.",
		Hint:   `Change the order to: return move(world.step_to(7, 7))`,
		Praise: "You won. Every bot is a function like this one, which gives one order a turn.",
	},
	{
		Title: "Summon", folder: "2-summon", Opens: pupil, lacking: needsAWolfsKill,
		Task: "The statue holds the middle now. Summon a wolf to your right, and send it at the statue. Rest the " +
			"pointer on a name in the code to see what it means.",
		Hint:   `In place of the print, write: return summon("wolf", "right", "wolf", { enemy.x, enemy.y })`,
		Praise: "Your wolf won. It thinks for itself, with the small program in wolf.minion.",
	},
	{
		Title: "Debug a minion", folder: "3-debug", Opens: "wolf.minion", lacking: needsAWolfsKill,
		Task: "This wolf vanishes. Click the red line in the log to stop where it fails, step back with Shift+F10 " +
			"to see where the null comes from, and mend the program.",
		Hint: "r0 has the indexes 0 and 1, but the program reads index 2. Change that 2 to 1, and save.",
		Praise: "Mended. Any minion or summoner can be stepped like this, at any tick and in either direction: click " +
			"it and press F6.",
	},
	{
		Title: "Paint a map", folder: "4-paint", Opens: field, lacking: needsAWolfsKill,
		Task: "A mountain range keeps your wolf from the statue. Choose the desert and paint a pass through it. " +
			"Then press F5 to save the map and play on it.",
		Hint:   "The eraser also leaves desert. One tile between the two summoners is enough.",
		Praise: "The wolf got through. The painter can also generate maps, and measure whether one is fair.",
	},
	{
		Title: "Win a tournament", folder: "5-tournament", Opens: pupil, rivals: []string{"boxer.lua", "shepherd.lua"},
		Task: "One match proves little. Run the tournament, and see where your pupil comes. Improve it until it " +
			"comes first.",
		Hint:   "With a TEMPER of 0 it never sends a wolf. Try 12, and start the tournament again.",
		Praise: "You won the tournament, and that is the whole loop: edit, watch, debug, compare.",
	},
	{
		Title: "A minion in Lua", folder: "6-lua-minion", Opens: "wolf.minion.lua", lacking: needsAWolfsKill,
		Task: "This wolf is written in Lua, and goes for the first summoner that it sees: you. Make it spare its " +
			"master(). Click a line to see its instructions; the gold numbers are their gas.",
		Hint: "Change the test to: if kind == SUMMONER and id ~= master() then",
		Praise: "It found the statue by itself. File > New bot starts a bot of your own, and New minion gives it a " +
			"minion in either language.",
	},
}

// Path is where one of the lesson's files lies in a workspace.
func (l *Lesson) Path(root, name string) string {
	return filepath.Join(root, workspace.LessonsFolder, l.folder, name)
}

// WriteFiles writes those of the lesson's files that a workspace lacks. With afresh, what is there goes to the trash
// first.
func (l *Lesson) WriteFiles(root string, afresh bool) error {
	if err := workspace.CheckInside(root, l.Path(root, "")); err != nil {
		return err
	}
	if _, err := os.Stat(l.Path(root, "")); err == nil && afresh {
		if _, err := workspace.Trash(root, l.Path(root, "")); err != nil {
			return err
		}
	}
	entries, _ := files.ReadDir(path.Join("files", l.folder)) // embedded files cannot fail to read
	for _, entry := range entries {
		text, _ := files.ReadFile(path.Join("files", l.folder, entry.Name()))
		if _, err := os.Lstat(l.Path(root, entry.Name())); errors.Is(err, fs.ErrNotExist) {
			if err := workspace.CreateFile(l.Path(root, entry.Name()), text); err != nil {
				return err
			}
		}
	}
	return nil
}

// IsTournament reports whether the lesson is judged by Tournament, and not by Plan.
func (l *Lesson) IsTournament() bool { return l.rivals != nil }

// Plan is the lesson's match. The pupil has the first seat.
func (l *Lesson) Plan(root string) workspace.Plan {
	plan := workspace.Plan{Bots: []string{l.Path(root, pupil)}, Seed: 1}
	for _, rival := range l.rivals {
		plan.Bots = append(plan.Bots, l.Path(root, rival))
	}
	if !l.IsTournament() {
		plan.Bots = append(plan.Bots, l.Path(root, statue))
		plan.Map = l.Path(root, field)
	}
	return plan
}

// Tournament is the tournament of a lesson that is one.
func (l *Lesson) Tournament(root string) tournament.Plan {
	plan := l.Plan(root)
	return tournament.Plan{Bots: plan.Bots, Seed: &plan.Seed}
}

// JudgeMatch says what keeps a match of Plan from passing, or "".
func (l *Lesson) JudgeMatch(record *arena.Record) string {
	own, rival := record.Result.Seats[0], record.Result.Seats[1]
	switch _, faults := tally(record); {
	case own.Errors > 0:
		return "Your Lua has an error: " + own.FirstError
	case faults > 0:
		return "Your minion faults. The log says where."
	case own.Place != 1 || rival.Place == 1:
		return "The statue outlasts you."
	case l.lacking != nil:
		return l.lacking(record)
	}
	return ""
}

// JudgeTournament says what keeps a finished Tournament from passing, or "".
func (*Lesson) JudgeTournament(report *tournament.Report) string {
	if report.Standings[1].Rank == 1 && report.Players[0].Rank == 1 {
		return report.Summary()
	}
	if best := report.Standings[0]; best.Player != 0 {
		return fmt.Sprintf("%s comes first, with %s points to your %s.", best.Name, tournament.Figure(best.Points),
			tournament.Figure(report.Players[0].Points))
	}
	return ""
}

func needsAWolfsKill(record *arena.Record) string {
	if summoned, _ := tally(record); summoned == 0 || record.Result.Seats[0].Kills == 0 {
		return "You win, but this time the kill must be a minion's work."
	}
	return ""
}

// tally counts the pupil's minions, and their faults.
func tally(record *arena.Record) (summoned, faults int) {
	for _, chunk := range record.Chunks[1:] {
		for e := range chunk.Events() {
			if e.Seat == 0 && e.Type == event.Spawned {
				summoned++
			} else if e.Seat == 0 && e.Type == event.Faulted {
				faults++
			}
		}
	}
	return summoned, faults
}
