// Package reel turns the pictures of a match into data, which a web page plays with no knowledge of any game.
//
// Start with [Record]. The terrain and the sky become images. All that moves is drawn by package render on a canvas
// that only takes down shapes (paint.Trace), at several moments of each tick and at up to three scales, each a [Level].
// The page blends from one moment to the next.
//
// To keep that small, whatever repeats is stored once:
//
//	curve   how one number changes through a tick
//	track   a shape through a tick: a curve for each of its numbers
//	clip    the tracks of one thing, such as "a red wolf steps left", wherever it stands
//	strand  which clip a thing shows in each tick, and which strand is drawn after it
//
// The page reads all this in web/reel.js, which must change with it.
package reel

import (
	"context"
	"errors"
	"math"

	"grimoire/arena/artwork"
	"grimoire/arena/event"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// The limits of a reel. They bound the time and the memory that a stranger's replay can take.
const (
	// maxCrowd is for entities, effects and marks, summed over the ticks, and maxInTick for those of one.
	maxCrowd, maxInTick = 12_000_000, 50_000
	// maxRows is for the curves, tracks and clips of a level, and maxPictures for the pictures of them all.
	maxRows, maxPictures = 3_000_000, 20_000
)

// ErrTooMuch is the error for a film that passes a limit.
var ErrTooMuch = errors.New("too much happens for one page; choose fewer ticks")

// A Film is what to record.
type Film struct {
	Art      artwork.Art
	Timeline *timeline.Timeline
	// From and To are the first and last ticks whose beginnings are shown.
	From, To int
	// Progress, unless nil, hears how much is done.
	Progress func(done, total int)
}

// A Reel is all that a page draws. Its lengths are in the units of entities' positions.
type Reel struct {
	// Extent is what the terrain's image covers, and Board the map within that.
	Extent Box `json:"extent"`
	Board  Box `json:"board"`
	// Steps is into how many parts each tick is cut.
	Steps  int      `json:"steps"`
	Levels []*Level `json:"levels"`
	Ground *Ground  `json:"ground"`
	*Gallery
}

// A Box is the left, top, right and bottom of an area.
type Box [4]float64

// BoxOf returns an area as a page reads it.
func BoxOf(r paint.Rect) Box { return Box{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} }

// Record draws a film.
func Record(ctx context.Context, film Film) (*Reel, error) {
	crowd := film.crowd()
	if crowd > maxCrowd {
		return nil, ErrTooMuch
	}
	ground, err := paintGround(ctx, film)
	if err != nil {
		return nil, err
	}
	last := film.Timeline.Last()
	extent := render.Extent(film.Art, last)
	width, height := last.Size()
	r := &Reel{
		Extent: BoxOf(extent), Board: Box{0, 0, float64(width), float64(height)}, Steps: film.steps(crowd),
		Ground: ground, Gallery: newGallery(),
	}
	scales, ticks := scalesFor(extent, last.Grain, crowd), film.To-film.From+1
	for i, scale := range scales {
		recorder := newRecorder(film, r.Gallery, scale, r.Steps)
		for tick := film.From; tick <= film.To; tick++ {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			recorder.record(tick)
			if recorder.level.rows() > maxRows || len(r.Pictures) > maxPictures {
				return nil, ErrTooMuch
			}
			if film.Progress != nil {
				film.Progress(i*ticks+tick-film.From+1, len(scales)*ticks)
			}
		}
		r.Levels = append(r.Levels, recorder.level)
	}
	return r, nil
}

// crowd is above maxCrowd if the film passes either limit.
func (f Film) crowd() (crowd int) {
	playhead := f.Timeline.Playhead()
	for tick := f.From; tick <= f.To && crowd <= maxCrowd; tick++ {
		frame := playhead.Seek(float64(tick))
		drawn := len(frame.Scene.Entities)
		for _, e := range frame.Events {
			if e.Type == event.Acted || e.Type == event.Marked || e.Type == event.Spawned {
				drawn++
			}
		}
		if drawn > maxInTick {
			return math.MaxInt
		}
		crowd += drawn
	}
	return crowd
}

// A crowded film gets fewer steps and levels.
const busyCrowd, hugeCrowd = 100_000, 3_000_000

func (f Film) steps(crowd int) int {
	const fastPace = 15 // a tick then lasts only a few frames
	switch {
	case f.Timeline.Info.Pace >= fastPace || crowd > hugeCrowd:
		return 1
	case crowd > busyCrowd:
		return 4
	}
	return 8
}

// scalesFor returns the points a unit of each level, smallest first. Art shows more as it is drawn larger,
// so there is one for all of the board on a phone, one for that on a desk, and one for close up.
func scalesFor(extent paint.Rect, grain, crowd int) (scales []float64) {
	const phone, desk, closeTile, closeSquare, leastRatio = 400, 760, 40, 14, 1.5
	side, near := max(extent.Size().X, extent.Size().Y), float64(closeTile)
	if grain > 1 {
		near = closeSquare
	}
	wanted := []float64{phone / side, desk / side, near}
	if crowd > hugeCrowd {
		wanted = wanted[1:2]
	} else if crowd > busyCrowd {
		wanted = wanted[1:]
	}
	for _, scale := range wanted {
		if scale > 1 { // art that rounds to pixels then looks the same on every tile
			scale = math.Round(scale*density) / density
		}
		if len(scales) == 0 || scale >= leastRatio*scales[len(scales)-1] {
			scales = append(scales, scale)
		}
	}
	return scales
}
