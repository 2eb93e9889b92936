package sliders_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena/event"
)

const (
	summoner = "local N = param('LUCK', %d, 1, 9) -- 5\r\n" +
		"function tick(world) print(N) if world.tick > 9 then return summon('cat', 'up', 'cat') end end\r\n"
	cat = ".param LUCK %d 1 9\n.param SPEED %s 0 2\nDoNothing\n"
)

// start plays a short duel of a bot whose summoner and minion both declare LUCK, and opens the summoner.
func start(t *testing.T) (u *apptest.User, botFile, catFile string) {
	u = apptest.FirstStart(t)
	folder := filepath.Join(u.Project.Root, "bots", "apprentice")
	botFile = filepath.Join(folder, "bot.lua")
	catFile = filepath.Join(folder, "cat.minion")
	u.SaveElsewhere(botFile, fmt.Sprintf(summoner, 5))
	u.SaveElsewhere(catFile, fmt.Sprintf(cat, 5, "0.5"))
	fyne.DoAndWait(func() {
		u.Project.Rescan()
		u.Files.IgnoreNew(folder)
		u.Plans.Update(func(plan *workspace.Plan) {
			plan.Bots = []string{folder, "stalker"}
			plan.Set = []string{"max_ticks=3"}
		})
	})
	u.Open("bots/apprentice/bot.lua")
	u.Press("F5")
	awaitPrinted(u, "5")
	return u, botFile, catFile
}

func awaitPrinted(u *apptest.User, want string) {
	u.Await("a match that prints "+want, func() bool {
		if record := u.View().Record(); record != nil && !u.View().Running() {
			for e := range record.Chunk(0).Events() {
				if e.Type == event.Printed && e.Seat == 0 {
					return e.Text == want
				}
			}
		}
		return false
	})
}

func awaitFile(u *apptest.User, path, want string) {
	u.Await(path+" as "+want, func() bool { return u.ReadFile(path) == want })
}

func slider(u *apptest.User) fyne.CanvasObject {
	return apptest.Ask(func() fyne.CanvasObject {
		object, _ := u.Code().Stops()[0].(fyne.CanvasObject)
		return object
	})
}

// drag takes the knob from the middle of the track to some shares of the slider's width, and holds it.
func drag(u *apptest.User, shares ...float32) (letGo func()) {
	object := slider(u)
	held, _ := object.(fyne.Draggable)
	fyne.DoAndWait(func() {
		width := object.Size().Width
		for _, share := range shares {
			held.Dragged(&fyne.DragEvent{
				PointEvent: fyne.PointEvent{Position: fyne.NewPos(share*width, 5)},
				Dragged:    fyne.NewDelta((share-0.5)*width, 0),
			})
		}
	})
	return func() { fyne.DoAndWait(held.DragEnd) }
}

func TestADragPlaysAtOnceAndLeavesOneEditInEachFile(t *testing.T) {
	u, botFile, catFile := start(t)
	letGo := drag(u, 0.6, 0.8, 0.3, 0, 1)
	awaitPrinted(u, "9")
	u.See("LUCK 5 → 9")
	if u.ReadFile(botFile) != fmt.Sprintf(summoner, 5) {
		t.Error("it was saved while the knob was held")
	}
	letGo()
	awaitFile(u, botFile, fmt.Sprintf(summoner, 9))
	awaitFile(u, catFile, fmt.Sprintf(cat, 9, "0.5"))
	awaitPrinted(u, "9")
	u.Press("ctrl+z")
	u.AwaitText("local N = param('LUCK', 5,", true)
}

func TestADragThatComesBackChangesNothing(t *testing.T) {
	u, botFile, _ := start(t)
	letGo := drag(u, 1)
	awaitPrinted(u, "9")
	u.Press("Left", "Left", "Left", "Left")
	letGo()
	awaitPrinted(u, "5")
	u.AwaitText("local N = param('LUCK', 5,", false)
	u.Press("ctrl+z")
	u.AwaitText("local N = param('LUCK', 5,", false)
	awaitFile(u, botFile, fmt.Sprintf(summoner, 5))
}

func TestKeysMoveASliderAndAFractionStaysOne(t *testing.T) {
	u, _, catFile := start(t)
	u.Open("bots/apprentice/cat.minion")
	u.Press("ctrl+e", "ctrl+e", "Down", "Right", "Escape")
	awaitFile(u, catFile, fmt.Sprintf(cat, 5, "0.51"))
	u.Press("ctrl+e", "ctrl+e", "Down", "End")
	awaitFile(u, catFile, fmt.Sprintf(cat, 5, "2.0"))
}

func TestSlidersAndProblemsFollowTheTyping(t *testing.T) {
	u, _, _ := start(t)
	u.Type("x = param('LUCK', 4, 1, 9) ")
	u.See("A declaration has an error")
	u.Await("the problem", func() bool {
		return strings.Contains(u.Code().Editor.Problems().Error(), "but as 5 (1 to 9) at cat.minion:1")
	})
	u.Press("ctrl+a")
	u.Type("x = 1")
	u.Await("no sliders", func() bool { return !u.Shows("PARAMETERS") })
}
