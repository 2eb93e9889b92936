package pathview

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/lessons"
	"grimoire/arena/challenge"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/situation"
	"grimoire/arena/timeline"
	"grimoire/editor/ui"
)

// pictureSide is in pixels.
const pictureSide = 146

// Pictures draws the first layout of each challenge. It is slow, so call it in the background.
func Pictures(all []*challenge.Challenge, isLight bool) (pictures []image.Image) {
	for _, c := range all {
		picture := image.NewRGBA(image.Rect(0, 0, pictureSide, pictureSide))
		pictures = append(pictures, picture)
		setup, err := c.Setup(0, challenge.Assembly.EmptyAnswer())
		if err != nil {
			continue
		}
		scene, err := situation.Opening(c.Game(), &setup)
		if err != nil {
			continue
		}
		art, frame := c.Game().Art(), timeline.Frame{Scene: scene}
		camera := render.Fit(paint.Whole(scene.Terrain), picture.Bounds())
		render.New(c.Game().Info(), art).Draw(picture, frame, camera, render.Options{Light: isLight})
	}
	return pictures
}

// A grid lays out tiles of one size in rows.
type grid struct {
	area    ui.Box
	columns int
	gap     float32
}

// newGrid has as many columns as fit, up to some, of tiles that are at least some ems wide.
func newGrid(area ui.Box, leastEms float32, most int) grid {
	return grid{area, min(max(int(area.Width/(leastEms*ui.Em())), 1), most), ui.Em() / 2}
}

func (g grid) tile(index int) ui.Box {
	width := (g.area.Width + g.gap) / float32(g.columns)
	column, row := float32(index%g.columns), float32(index/g.columns)
	return ui.NewBox(g.area.X+column*width, g.area.Y+row*(g.area.Height+g.gap), width-g.gap, g.area.Height)
}

func (v *View) drawTiles(d *ui.Drawing, width float32) (height float32) {
	em := ui.Em()
	line := ui.NewBox(margin*em, 0.8*em, width-2*margin*em, 2.1*em)
	passed := v.state.LessonsPassed
	count := len(slices.DeleteFunc(slices.Clone(passed), func(isPassed bool) bool { return !isPassed }))
	drawHeading(d, line, "1  Lessons", "The tools, in ten minutes", fmt.Sprintf("%d of %d", count, len(passed)))
	tiles := newGrid(ui.NewBox(line.X, line.Bottom()+em/3, line.Width, 2.4*em), 12, 3)
	for i := range passed {
		v.drawLesson(d, tiles.tile(i), i)
	}

	line.Y = tiles.tile(max(len(passed)-1, 0)).Bottom() + 1.1*em
	solved, stars, next := 0, 0, -1
	for i, c := range v.state.Challenges {
		if best, isSolved := v.state.Best.Of(c); isSolved {
			solved++
			stars += best.Stars(c.Par)
		} else if next < 0 {
			next = i
		}
	}
	all := len(v.state.Challenges)
	drawHeading(d, line, "2  Challenges", "Minion code, with a star for each score at par",
		fmt.Sprintf("%d of %d, and %d of %d stars", solved, all, stars, all*len(challenge.Measures)))
	tiles = newGrid(ui.NewBox(line.X, line.Bottom()+em/3, line.Width, 6.4*em), 13.5, 5)
	for i := range all {
		v.drawChallenge(d, tiles.tile(i), i, i == next)
	}
	return tiles.tile(max(all-1, 0)).Bottom() + margin*em
}

func drawHeading(d *ui.Drawing, line ui.Box, title, about, tally string) {
	cells := ui.NewCells(d, line)
	cells.Write(title, headingStyle)
	cells.WriteRight(tally, ui.Style{Ink: ui.Muted})
	cells.Skip(ui.Em() / 2)
	cells.Write(about, ui.Style{Ink: ui.Muted})
}

// drawCard marks the one that is next to do.
func drawCard(d *ui.Drawing, box ui.Box, isNext bool) {
	const radius = 6
	d.Fill(box, ui.Popup, radius)
	edge := ui.Line
	if isNext {
		edge = ui.Accent
	}
	d.Outline(box, edge, radius)
}

func (v *View) drawLesson(d *ui.Drawing, box ui.Box, index int) {
	lesson := &lessons.All[index]
	drawCard(d, box, index == slices.Index(v.state.LessonsPassed, false))
	cells := ui.NewCells(d, box.Inset(ui.Em()*0.6, 0))
	d.Text(cells.Take(1), strconv.Itoa(index+1), ui.Style{Ink: ui.Muted})
	if v.state.LessonsPassed[index] {
		d.Icon(cells.TakeRight(1.2), ui.Check, ui.Good)
	}
	cells.Write(lesson.Title, ui.Style{})
	v.tiles.AddLink(ui.Link{Box: box, Tip: lesson.Task, Open: func() { v.host.OpenLesson(index) }})
}

func (v *View) drawChallenge(d *ui.Drawing, box ui.Box, index int, isNext bool) {
	em, c := ui.Em(), v.state.Challenges[index]
	drawCard(d, box, isNext)
	inner := box.Inset(em*0.4, em*0.4)
	picture := ui.NewBox(inner.X, inner.Y, inner.Height, inner.Height)
	if index < len(v.pictures) {
		d.Image(picture, v.pictures[index])
	}
	line := ui.NewBox(picture.Right()+em*0.6, inner.Y+em*0.1, inner.Right()-picture.Right()-em*0.6, 1.35*em)
	title := ui.Style{Bold: true}
	lines := title.Wrap(c.Title, line.Width)
	if len(lines) > 2 {
		lines = []string{lines[0], strings.Join(lines[1:], " ")}
	}
	for _, text := range lines {
		d.Text(line, text, title)
		line.Y += line.Height
	}
	line.Y = inner.Bottom() - line.Height
	d.Text(line.Inset(em*0.2, 0), strconv.Itoa(index+1),
		ui.Style{Ink: ui.Muted, Size: -1, Align: fyne.TextAlignTrailing})
	best, isSolved := v.state.Best.Of(c)
	tip := c.Brief
	for i, isAtPar := range best.AtPar(c.Par) {
		star := ui.NewBox(line.X+float32(i)*1.2*em, line.Y, 1.2*em, line.Height)
		d.Icon(star, ui.Sparkle, starInk(isSolved && isAtPar))
		if isSolved {
			tip += fmt.Sprintf("\nBest %s: %d, par %s", challenge.Measures[i], best.List()[i],
				challenge.Figure(c.Par.List()[i]))
		}
	}
	if isSolved {
		d.Icon(ui.NewBox(line.X+3.6*em, line.Y, 1.2*em, line.Height), ui.Check, ui.Good)
	}
	v.tiles.AddLink(ui.Link{Box: box, Tip: tip, Open: func() { v.host.OpenChallenge(c) }})
}

func starInk(isEarned bool) ui.Ink {
	if isEarned {
		return ui.Gold
	}
	return ui.Faint
}
