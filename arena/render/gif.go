package render

import (
	"context"
	"errors"
	"fmt"
	"io"

	"grimoire/arena/artwork"
	"grimoire/arena/render/gifstream"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

const (
	// mostGIFFrames bounds a file's size: long matches get fewer frames a tick, then skip ticks.
	mostGIFFrames = 600
	framesPerTick = 4
	// Delays are in hundredths of a second.
	tickDelay, longestFrameDelay, closingDelay = 20, 8, 250
	paletteSamples                             = 8
)

// A Cut is what an animation shows of a match.
type Cut struct {
	// It runs from the start of one tick to the start of another. Both are kept within the match.
	From, To int
	// Area is a part of the board, in the units of positions. The zero value is all of it.
	Area paint.Rect
	// Sight, unless nil, returns what limits each scene.
	Sight func(*timeline.Scene) timeline.Sight
	// ShowsMarks is as in Options.
	ShowsMarks func(seat int) bool
}

// within returns the part of an extent that is shown.
func (c Cut) within(extent paint.Rect) (paint.Rect, error) {
	if c.Area == (paint.Rect{}) {
		return extent, nil
	}
	shown := paint.Rect{
		Min: paint.Vec{X: max(c.Area.Min.X, extent.Min.X), Y: max(c.Area.Min.Y, extent.Min.Y)},
		Max: paint.Vec{X: min(c.Area.Max.X, extent.Max.X), Y: min(c.Area.Max.Y, extent.Max.Y)},
	}
	if shown.Size().X <= 0 || shown.Size().Y <= 0 {
		return shown, errors.New("the view shows nothing of the board")
	}
	return shown, nil
}

// GIF writes an animation of a match, with a legend.
// Progress, unless nil, hears of each frame written.
func GIF(
	ctx context.Context, w io.Writer, art artwork.Art, t *timeline.Timeline, seats Seats, cut Cut,
	progress func(done, total int),
) error {
	p, err := newPoster(art, t, seats, cut, 1)
	if err != nil {
		return err
	}
	from, to := cut.From, cut.To
	if from > to {
		return fmt.Errorf("the animation would end at tick %d, before it starts at tick %d", to, from)
	}
	positions, delay := gifSchedule(min(max(from, 0), t.Ticks()), min(max(to, 0), t.Ticks()))

	var census gifstream.Census
	for i := range paletteSamples {
		census.Count(p.draw(positions[i*(len(positions)-1)/(paletteSamples-1)]))
	}
	for seat := range min(len(t.Life), len(seatColors)) {
		census.Reserve(seats.Colours.Of(seat))
	}
	census.Reserve(lifeColor, lowLifeColor, otherBarColors[0])
	stream := gifstream.NewWriter(w, p.image.Rect.Size(), census.Palette())
	for i, position := range positions {
		if err := ctx.Err(); err != nil {
			return err
		}
		if i == len(positions)-1 {
			delay = closingDelay
		}
		if err := stream.WriteFrame(p.draw(position), delay); err != nil {
			return err
		}
		if progress != nil {
			progress(i+1, len(positions))
		}
	}
	return stream.Close()
}

// gifSchedule returns the position of each frame, and the delay between them.
func gifSchedule(from, to int) (positions []float64, delay int) {
	ticks := max(to-from, 1)
	frames := min(max(mostGIFFrames/ticks, 1), framesPerTick)
	for tick := from; tick < to; tick += (ticks + mostGIFFrames - 1) / mostGIFFrames {
		for i := range frames {
			// The middle of each interval, since effects are invisible as a tick begins.
			positions = append(positions, float64(tick)+(float64(i)+0.5)/float64(frames))
		}
	}
	return append(positions, float64(to)), min(tickDelay/frames, longestFrameDelay)
}
