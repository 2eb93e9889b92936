package render

import (
	"context"
	"fmt"
	"io"

	"grimoire/arena/artwork"
	"grimoire/arena/render/gifstream"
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

// GIF writes an animation of a match, with a legend, from the start of one
// tick to the start of another. Both are kept within the match.
// Progress, unless nil, hears of each frame written.
func GIF(
	ctx context.Context, w io.Writer, art artwork.Art, t *timeline.Timeline, seats Seats, from, to int,
	progress func(done, total int),
) error {
	p, err := newPoster(art, t, seats, 1)
	if err != nil {
		return err
	}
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
