package play_test

import (
	"bytes"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/arena/replay"
)

// openSavedCopy saves the working match as a replay, and opens that paused at a tick.
func openSavedCopy(t *testing.T, u *apptest.User, tick int) {
	var file bytes.Buffer
	if err := apptest.Ask(func() error { return replay.Write(&file, u.View().Game(), u.View().Record()) }); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(u.Project.Root, "replays", "lost.replay")
	u.SaveElsewhere(path, file.String())
	fyne.DoAndWait(func() { u.Files.Open(path) })
	u.Await("the replay", func() bool { return u.Matches.Current().Path() == path })
	fyne.DoAndWait(func() { u.View().Seek(tick) })
}

func TestAReplayIsPlayedOnWithMyCodeAndFlippedBackTo(t *testing.T) {
	u := apptest.FirstStart(t)
	u.AwaitMatch()
	usual := u.Hash()
	openSavedCopy(t, u, 20)
	u.Press("ctrl+shift+m")
	u.Click("From tick 20")
	u.See("No change yet")

	bot := apptest.Ask(func() string { return u.Matches.Working().Plan.From.With[0] })
	u.SaveElsewhere(bot, "function tick() end")
	u.See(" → ")
	changed := u.Hash()
	if differs := apptest.Ask(func() int { return u.View().Difference() }); changed == usual || differs < 20 {
		t.Errorf("it first differs in tick %d", differs)
	}
	u.Click("As it was")
	if u.Hash() != usual {
		t.Error("the old course is not on show")
	}
	u.Press("o")
	if u.Hash() != changed {
		t.Error("the new course is not on show")
	}

	u.Click("From tick 20")
	u.Click("From the start")
	u.Await("the whole match", func() bool {
		return u.Matches.Current().UpToDate() && u.View().Record().Setup.Past == nil
	})
	u.Press("ctrl+r")
	u.See("seed ")
	if apptest.Ask(func() bool { return u.Shows("As it was") }) {
		t.Error("a new seed did not go back to the usual match")
	}
}

func TestTheBotThatWasSavedLastIsTakenForTheUsersOwn(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Open("bots/cinder/bot.lua")
	u.Type(" ")
	u.Press("ctrl+s")
	u.Await("cinder's seat", func() bool {
		m := u.Matches.Current()
		return m.UpToDate() && m.View.Match().Names()[u.Matches.OwnSeat(m)] == "cinder"
	})
}
