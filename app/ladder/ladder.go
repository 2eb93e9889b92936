// Package ladder plays a bot against each of its game's rungs in turn, until one is not beaten.
//
// A rung is a comparison in duels, with the rival as the old version and the bot as the new, so the sequential test
// judges it. Its tournament's file is all that is kept: [Ladder.Read] tells from those where the bot stands.
package ladder

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/arena/tournament/rating"
	"grimoire/assets"
)

// A Ladder is one bot's.
type Ladder struct {
	Game arena.Game
	// Bot is for botcode.OpenNamed, so only the user may give it.
	Bot string
	// Folder holds a tournament for each rung. With none, nothing is kept.
	Folder string
	// Seed is nil to draw one for each rung.
	Seed *int64
}

// In returns the ladder that a workspace keeps for a bot with some name.
func In(root string, game arena.Game, bot, name string) Ladder {
	folder := filepath.Join(workspace.GameFolder(root, game), workspace.LadderFolder, workspace.PlainName(name))
	return Ladder{Game: game, Bot: bot, Folder: folder}
}

// A State is how a bot stands with a rung.
type State string

// The states.
const (
	Unplayed State = "unplayed"
	// Undecided is under way, was stopped, or allows no verdict.
	Undecided State = "undecided"
	Beaten    State = "beaten"
	Level     State = "level"
	Lost      State = "lost"
)

// A Rung is a rival, and how the bot did against it.
type Rung struct {
	assets.Rung
	// File is its tournament, and Report is nil until that has been begun.
	File   string
	Report *tournament.Report
	// Outdated says that other code played it, so that it proves nothing about the bot as it is now.
	Outdated bool
}

// State goes by the code that played, even if that is outdated.
func (r *Rung) State() State {
	if r.Report == nil {
		return Unplayed
	}
	switch r.Report.Comparison.Verdict {
	case rating.Better:
		return Beaten
	case rating.Worse:
		return Lost
	case rating.NoDifference:
		return Level
	default:
		return Undecided
	}
}

// Score gives the points a match of the bot and of the rival, or is empty before any match.
func (r *Rung) Score() string {
	if r.Report == nil || r.Report.Matches == 0 {
		return ""
	}
	players := r.Report.Players
	return r.Report.Points(players[tournament.New].Mean()) + " to " + r.Report.Points(players[tournament.Old].Mean())
}

// Height counts the rungs, from the bottom, that the bot as it is now has beaten.
func Height(rungs []Rung) int {
	stop := slices.IndexFunc(rungs, func(r Rung) bool { return r.Outdated || r.State() != Beaten })
	if stop < 0 {
		return len(rungs)
	}
	return stop
}

// Summary says where a bot stands.
func Summary(bot string, rungs []Rung) string {
	height := Height(rungs)
	if height == len(rungs) {
		return fmt.Sprintf("%s has beaten all %d rungs.", bot, height)
	}
	next, standing := &rungs[height], fmt.Sprintf("%s has beaten %d of %d rungs", bot, height, len(rungs))
	switch state := next.State(); {
	case next.Outdated:
		return bot + " has changed since it last climbed."
	case state == Unplayed && height == 0:
		return bot + " has not climbed yet."
	case state == Lost:
		return fmt.Sprintf("%s, and loses to %s.", standing, next.Rival)
	case state == Level:
		return fmt.Sprintf("%s, and is level with %s.", standing, next.Rival)
	case state == Undecided && next.Report.Withheld() != nil:
		return fmt.Sprintf("%s. There is no verdict on %s: %v.", standing, next.Rival, next.Report.Withheld())
	default:
		return standing + "."
	}
}

func (l *Ladder) plan(rung *Rung) tournament.Plan {
	info := l.Game.Info()
	plan := tournament.Plan{
		Game: info.Name, Format: tournament.Comparison, Rivals: true, Seats: 2, Seed: l.Seed, Set: info.EqualMeans,
		Bots: []string{botcode.BundledPrefix + rung.Rival, l.Bot},
	}
	if rung.File != "" {
		plan.Workspace, _ = workspace.RootOf(l.Folder)
	}
	return plan
}

// Read lists the rungs from the bottom, with what has been kept of each. A file that cannot be read counts as none.
func (l *Ladder) Read(ctx context.Context) (rungs []Rung) {
	for _, rival := range assets.Ladder(l.Game.Info().Name) {
		rung := Rung{Rung: rival}
		if l.Folder != "" {
			rung.File = filepath.Join(l.Folder, rival.Rival+tournament.Extension)
			l.readRung(ctx, &rung)
		}
		rungs = append(rungs, rung)
	}
	return rungs
}

func (l *Ladder) readRung(ctx context.Context, rung *Rung) {
	t, err := tournament.Open(ctx, games.All, rung.File)
	if err != nil {
		return
	}
	defer t.Close()
	if t.Spec.Format != tournament.Comparison || t.Game != l.Game || len(t.Players()) != 2 {
		return
	}
	rung.Report = t.Report(0)
	isOtherSeed := l.Seed != nil && *l.Seed != t.Spec.Seed
	rung.Outdated = isOtherSeed || t.Players()[tournament.New].IsOutside() || len(t.Edited(l.plan(rung))) > 0
}

// A Climb is how to play a ladder.
type Climb struct {
	Options tournament.Options
	// Progress, unless nil, gets a copy of the rungs as they change, and which is being played.
	Progress func(rungs []Rung, playing int)
	// Stopped, unless nil, gets the tournament of the rung that was not beaten, before that is closed.
	Stopped func(*tournament.Tournament) error
}

// Climb plays what is left to play. An outdated rung's file is replaced, since only the present code counts.
func (l *Ladder) Climb(ctx context.Context, climb Climb) ([]Rung, error) {
	rungs := l.Read(ctx)
	for i := Height(rungs); i < len(rungs); i++ {
		if err := l.play(ctx, rungs, i, climb); err != nil || rungs[i].State() != Beaten {
			return rungs, err
		}
	}
	return rungs, nil
}

func (l *Ladder) play(ctx context.Context, rungs []Rung, index int, climb Climb) error {
	rung := &rungs[index]
	plan := l.plan(rung)
	if _, err := plan.Check(games.All); err != nil { // before the old results are given up
		return err
	}
	if err := l.makeRoom(rung); err != nil {
		return err
	}
	t, err := tournament.Begin(ctx, games.All, rung.File, plan)
	if err != nil {
		return err
	}
	defer t.Close()
	rung.Outdated = false
	tell := func(tournament.Progress) {
		rung.Report = t.Report(0)
		if climb.Progress != nil {
			climb.Progress(slices.Clone(rungs), index)
		}
	}
	tell(t.Progress())
	climb.Options.Progress = tell
	err = t.Run(ctx, climb.Options)
	tell(t.Progress())
	if err == nil && rung.State() != Beaten && climb.Stopped != nil {
		return climb.Stopped(t)
	}
	return err
}

func (l *Ladder) makeRoom(rung *Rung) error {
	if rung.File == "" {
		return nil
	}
	if rung.Outdated {
		if err := workspace.RemoveWhole(rung.File); err != nil {
			return err
		}
	}
	return os.MkdirAll(l.Folder, 0o755)
}
