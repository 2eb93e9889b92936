package takeover_test

import (
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/play"
	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/replay"
	"grimoire/arena/situation"
)

// takeFirstSeat plays a game, and takes over in tick 2.
func takeFirstSeat(t *testing.T, title string) *apptest.User {
	u := apptest.FirstStart(t)
	u.Command("Switch to " + title)
	u.Await("the new run", func() bool { return u.Matches.Current().UpToDate() })
	fyne.DoAndWait(func() { u.View().Seek(2) })
	u.Press("h")
	u.Click("seat 1")
	awaitTurn(u, 2)
	return u
}

func awaitTurn(u *apptest.User, tick int) {
	u.T.Helper()
	u.Await("the turn", func() bool { return u.View().AtTurn() && u.View().Tick() == tick })
}

func ordersOf(record *arena.Record, from, until int) (orders []string) {
	for tick := from; tick < until; tick++ {
		orders = append(orders, "")
		for e := range record.Chunk(tick).Events() {
			if e.Type == event.Ordered && e.Seat == 0 {
				orders[tick-from] = e.Text
			}
		}
	}
	return orders
}

func TestKeysKeepTheirOrderAndWhatIsPlayedIsSavedMidway(t *testing.T) {
	u := takeFirstSeat(t, "The Ritual")
	at := apptest.Ask(func() grid.Point { return u.View().Selected().At })
	u.Press("Right", "Left", "s", "BackSpace", "Space", "Space", "ctrl+z", "ctrl+y", "p", "Up")
	awaitTurn(u, 6)
	u.See("Cannot push up: nobody is there")
	u.ClickAt(u.Tile(at.Step(grid.Right)))
	awaitTurn(u, 7)

	u.Press("ctrl+w")
	u.Click("Save the replay")
	u.Type("mine")
	u.Press("Return")
	u.See("Saved")
	saved, err := replay.Load(games.All, filepath.Join(u.Project.ReplaysFolder(), "mine.replay"))
	if err != nil {
		t.Fatal(err)
	}
	if err := saved.Record.Verify(t.Context(), saved.Game); err != nil {
		t.Error(err)
	}
	if got := ordersOf(saved.Record, 2, 7); !slices.Equal(got,
		[]string{"move right", "move left", "", "", "move right"}) {
		t.Errorf("the orders are %q", got)
	}
	if apptest.Ask(func() bool { return u.Matches.Current().CloseWarning() != nil }) {
		t.Error("closing still warns")
	}
}

func TestATeamIsOrderedHandedBackAndTakenAgain(t *testing.T) {
	u := takeFirstSeat(t, "Power Nodes")
	u.See("Unit 1. The bot would")
	u.Press("r")
	u.See("Unit 2. The bot would")
	u.Press("Space", "Return")
	awaitTurn(u, 3)
	u.Press("h")
	u.See(" → ")
	if got := ordersOf(apptest.Ask(func() *arena.Record { return u.View().Record() }), 2,
		3); got[0] != "1 scan, 2 wait" {
		t.Errorf("the order is %q", got)
	}
	mine := u.Hash()
	u.Click("As it was")
	if u.Hash() == mine {
		t.Error("the original is not on show")
	}
	u.Press("o")
	fyne.DoAndWait(func() {
		u.View().Seek(2)
		u.View().DebugSelected()
	})
	u.Read("A person played this tick.")
	fyne.DoAndWait(u.Debugger.Stop)
	fyne.DoAndWait(func() { u.Tabs.Activate(u.Matches.Current()) })
	tabs := apptest.Ask(func() int {
		u.View().Seek(5)
		return len(u.Tabs.All())
	})
	u.Click("Take over")
	awaitTurn(u, 5)
	if apptest.Ask(func() bool { return len(u.Tabs.All()) != tabs || u.Matches.Current().CloseWarning() == nil }) {
		t.Error("the first stint was not kept in this tab")
	}
}

func TestTheEndIsToldAndCanBeUndone(t *testing.T) {
	u := takeFirstSeat(t, "Power Nodes")
	u.Press(slices.Repeat([]string{"Return"}, 200)...)
	u.See("You came 2nd")
	end := apptest.Ask(func() int { return u.View().Tick() })
	u.Press("BackSpace")
	awaitTurn(u, end-1)
	u.See("End turn")
}

func TestAMatchFromASituationIsTakenOverAtItsStart(t *testing.T) {
	u := apptest.FirstStart(t)
	u.AwaitMatch()
	game, whole := games.All[0], apptest.Ask(func() *arena.Record { return u.View().Record() })
	captured, err := situation.Capture(t.Context(), game, whole, 12)
	if err != nil {
		t.Fatal(err)
	}
	record, err := u.Project.Pool.Play(t.Context(), game, captured.SetupWith(whole.Setup.Bots), nil)
	if err != nil {
		t.Fatal(err)
	}
	match, err := play.Recorded(game, record)
	if err != nil {
		t.Fatal(err)
	}
	fyne.DoAndWait(func() {
		u.View().Show(match)
		u.View().Seek(0)
	})
	u.Press("h")
	u.Click("seat 1")
	awaitTurn(u, 12)
	u.Press("Space")
	awaitTurn(u, 13)
	u.Press("BackSpace", "BackSpace")
	awaitTurn(u, 12)
}

func TestTheGameOfDeathSaysThatItCannotBeTakenOver(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Command("Switch to The Game of Death")
	u.AwaitMatch()
	u.Press("h")
	u.See("cannot be played by hand")
}
