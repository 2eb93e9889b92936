package setupview

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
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

func settingsOf(t *testing.T, gameName string, set ...string) (*uitest.Screen, *settings, *[]string) {
	t.Helper()
	screen := uitest.New(t)
	game, err := games.All.Find(gameName)
	if err != nil {
		t.Fatal(err)
	}
	var s *settings
	s = newSettings(game, &set, func() { _ = s.apply() }) // each row shows its own error
	s.changed()
	screen.Show(s.content)
	return screen, s, &set
}

func (s *settings) row(name string) *settingRow {
	return s.rows[slices.IndexFunc(s.rows, func(row *settingRow) bool { return row.Name == name })]
}

func (s *settings) shown() string {
	var names []string
	for _, row := range s.rows {
		if row.content.Visible() {
			names = append(names, row.Name)
		}
	}
	return strings.Join(names, " ")
}

func TestSettingsAreFoundByLabelGroupNameAndMeaning(t *testing.T) {
	screen, s, _ := settingsOf(t, "ritual", "cat_life=7")
	const atFirst = "max_ticks gas lua_budget bush_radius cat_life cat_cost cat_speed cat_vision"
	uitest.Equal(t, "the first group, and one with a change", s.shown(), atFirst)
	screen.See("1 changed")
	for typed, want := range map[string]string{
		"WOLF sight": "wolf_vision", "howl_radius": "wolf_howl_radius", "observer": "bush_radius", "zebra": "",
	} {
		s.search.SetText(typed)
		uitest.Equal(t, typed, s.shown(), want)
		uitest.Equal(t, "that nothing was found", screen.Shows("No setting has"), want == "")
	}
	s.search.SetText("punch")
	s.search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	uitest.Equal[fyne.Focusable](t, "the keyboard", screen.Window.Canvas().Focused(), s.row("punch_damage").field)
	s.search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	uitest.Equal(t, "after Escape", s.shown(), atFirst)
	s.groups[0].fold.Tapped(nil)
	uitest.Equal(t, "with the first folded", s.shown(), "cat_life cat_cost cat_speed cat_vision")
}

func TestEqualMeansShowAndCanBeGivenUpAndReset(t *testing.T) {
	screen, s, set := settingsOf(t, "death") // as a session stored without them has it
	uitest.Equal(t, "the stored settings", len(*set), 0)
	screen.See("unequal means")
	screen.Tap("Reset")
	uitest.Equal(t, "after Reset", fmt.Sprint(*set), "[team_size=100]")
	screen.See("have equal means")
	s.row("team_size").field.SetText("0")
	uitest.Equal(t, "with 0", len(*set), 0)
}

func TestFractionsAndSwitchesKeepTheValuesOfTheCommandLine(t *testing.T) {
	screen, s, set := settingsOf(t, "death", "friendly_fire=0")
	screen.Tap("Off")
	stride := s.row("stride_base")
	uitest.Equal(t, "the usual stride", stride.field.Text, "0.6")
	for typed, want := range map[string]string{"1.001": "[stride_base=1001]", "2": "[stride_base=2000]", "": "[]"} {
		stride.field.SetText(typed)
		uitest.Equal(t, typed, fmt.Sprint(*set), want)
	}
	for _, typed := range []string{"0.0005", "-1", "1001", "NaN", "Inf", "1e300", "0,5"} {
		stride.field.SetText(typed)
		uitest.Equal(t, typed, fmt.Sprint(s.apply()),
			"Movement › Base ticks a move must be from 0 to 1000, with at most three decimals")
	}
	for value := range 3000 {
		read, valid := stride.parse(stride.format(value))
		uitest.Equal(t, "a value that was shown", valid && read == value, true)
	}
}

func TestAMapsCardFollowsItsFile(t *testing.T) {
	screen, game := uitest.New(t), games.All.Default()
	path := filepath.Join(t.TempDir(), "small.map.json")
	write := func(text string, age time.Duration) {
		when := time.Now().Add(-age)
		if err := errors.Join(os.WriteFile(path, []byte(text), 0o600), os.Chtimes(path, when, when)); err != nil {
			t.Fatal(err)
		}
	}
	m, err := arena.GenerateFor(game, nil, 1, 4)
	if err != nil {
		t.Fatal(err)
	}
	write(mapfile.Text(game, m), time.Hour)
	cards := newMapCards(func() {})
	screen.Until(func() bool { return cards.of(path).picture != nil })
	uitest.Equal(t, "the card", cards.of(path).about, "50 × 50 tiles, 4 seats")
	write("{", 0)
	cards.follow()
	screen.Until(func() bool { return cards.of(path).about == "It cannot be played" })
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
