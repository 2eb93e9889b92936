package play_test

import (
	"image/gif"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/play"
	"grimoire/arena/webpage"
)

func TestAMatchIsExportedForOtherPeople(t *testing.T) {
	u := apptest.FirstStart(t)
	export := func(command, name string, clicks ...string) string {
		u.Command(command)
		u.Type(name)
		for _, text := range clicks {
			u.Click(text)
		}
		u.Click("Save")
		u.See("Saved replays/" + name)
		return u.ReadFile(u.Project.Root + "/replays/" + name)
	}
	fyne.DoAndWait(func() {
		u.View().Seek(3)
		u.View().Board.Frame(apptest.At(0, 12), 3)
	})
	page := export("Export a web page", "start.html", "End at 3")
	if !strings.HasPrefix(page, webpage.Start) || !strings.Contains(page, "ticks 0 to 3 of") {
		t.Errorf("the page is %.100q", page)
	}
	u.Click("start.html")
	u.See("in your browser?")
	u.Press("Escape")

	all := export("Export an animation", "a.gif", "End at 3", "The whole board")
	whole, err := gif.DecodeAll(strings.NewReader(all))
	if err != nil {
		t.Fatal(err)
	}
	part, err := gif.DecodeAll(strings.NewReader(export("Export an animation", "b.gif", "End at 3")))
	if err != nil || len(part.Image) != 13 || part.Image[0].Rect == whole.Image[0].Rect {
		t.Errorf("%v, or the animation is not cut to three ticks and to the view", err)
	}

	export("Export a replay without code", "bare.replay")
	u.Open("replays/bare.replay")
	u.See(play.NoCodeNotice)
	u.ClickSummonerAt(5)
	fyne.DoAndWait(u.Project.Status.Clear)
	u.Press("F6")
	u.See(play.NoCodeNotice)
}
