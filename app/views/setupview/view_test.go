package setupview

import (
	"fmt"
	"testing"

	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/editor/ui/uitest"
)

var noOutsideBots = Outside{List: func() []string { return nil }}

func emptyWorkspace(t *testing.T) *workspace.Tree {
	t.Helper()
	tree, err := workspace.Scan(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestAMatchCanBePlayedOnceItHasItsBotsAndASeed(t *testing.T) {
	screen := uitest.New(t)
	plan := &workspace.Plan{Seed: 1}
	plays := 0
	v := New(plan, games.All.Default(), noOutsideBots, func() { plays++ }, nil)
	v.SetTree(emptyWorkspace(t))
	screen.Show(v.Content)
	screen.Tap("stalker")
	screen.See("takes 2 to 8 players")
	screen.Tap("Run the match")
	screen.Tap("apprentice")
	v.seed.SetText("x")
	screen.See("the seed must be a whole number")
	screen.Tap("Run the match")
	uitest.Equal(t, "plays of a bad plan", plays, 0)
	v.seed.SetText(" 42 ")
	screen.Tap("Run the match")
	uitest.Equal(t, "plays", plays, 1)
	uitest.Equal(t, "the plan", fmt.Sprint(plan.Bots, plan.Seed), "[stalker apprentice] 42")
}

func TestOnlyChangedSettingsAreKept(t *testing.T) {
	screen := uitest.New(t)
	plan := &workspace.Plan{Bots: []string{"stalker", "cinder"}, Set: []string{"max_ticks=77", "no_such_setting=1"}}
	v := New(plan, games.All.Default(), noOutsideBots, nil, nil)
	v.SetTree(emptyWorkspace(t))
	screen.Show(v.Side)
	uitest.Equal(t, "the settings", fmt.Sprint(plan.Set), "[max_ticks=77]")
	v.settings.rows[0].field.SetText("many")
	uitest.Equal(t, "a word is refused", v.Err() != nil, true)
	screen.Tap("Reset")
	uitest.Equal(t, "the settings after Reset", len(plan.Set), 0)
	uitest.Equal(t, "the error after Reset", v.Err(), nil)
}

func TestATournamentsPlanFollowsItsPage(t *testing.T) {
	screen := uitest.New(t)
	plan := &tournament.Plan{}
	c := NewTournamentPage(plan, games.All.Default(), noOutsideBots, nil, nil)
	c.SetTree(emptyWorkspace(t))
	screen.Show(c.Content)
	screen.See("tick the bots that are to play")
	for _, bot := range []string{"cinder", "bastion", "apprentice", "bastion"} {
		screen.Tap(bot)
	}
	uitest.Equal(t, "the bots", fmt.Sprint(plan.Bots), "[cinder apprentice]")
	c.rounds.SetText("0")
	screen.See("the rounds must be a whole number from 1 up")
	c.rounds.SetText("3")
	screen.See("6 matches")
	screen.Tap("Live")
	uitest.Equal(t, "a league is live", plan.Live, true)
	screen.Tap(tournament.Knockout.Title())
	uitest.Equal(t, "a knockout is live", plan.Live, false)
}
