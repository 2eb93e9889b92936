package webpage

import (
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io"
	"strings"

	"grimoire/arena"
	"grimoire/arena/webpage/reel"
	"grimoire/assets/wording"
)

// MatchOptions say what of a match goes into its page.
type MatchOptions struct {
	// From and To are the first and last ticks to show. Both are kept within the match.
	From, To int
	// Logs includes what the bots printed, drew and charted.
	Logs bool
	// Progress, unless nil, hears how much is done.
	Progress func(done, total int)
}

type matchBody struct {
	Game, Origin string
	// Data is the base64 of the gzip of the JSON of a show.
	Data template.HTML
}

// A show is all that the player's scripts are given.
type show struct {
	Facts *facts     `json:"facts"`
	Reel  *reel.Reel `json:"reel"`
}

var playerScripts = []string{
	"series.js", "pictures.js", "shapes.js", "reel.js", "ground.js", "facts.js", "camera.js", "board.js",
	"gestures.js", "elements.js", "playback.js", "transport.js", "standings.js", "story.js", "inspector.js", "main.js",
}

// Match writes a page that plays a match. It holds no more than the record does without its code.
func Match(ctx context.Context, w io.Writer, game arena.Game, record *arena.Record, options MatchOptions) error {
	record = record.WithoutCode(options.Logs)
	course, err := record.Timeline(game.Info())
	if err != nil {
		return err
	}
	within := func(tick int) int { return min(max(tick, course.First()), course.Ticks()) }
	film := reel.Film{
		Art: game.Art(), Timeline: course, From: within(options.From), To: within(options.To),
		Progress: options.Progress,
	}
	if film.From > film.To {
		return errors.New("the page would end before it starts")
	}
	drawing, err := reel.Record(ctx, film)
	if err != nil {
		return err
	}
	data, err := show{gatherFacts(&record.Setup, film, drawing.Gallery), drawing}.packedLight(ctx, film)
	if err != nil {
		return err
	}
	title, names := game.Info().Title, course.NamesAt(film.To, record.Setup.SeatNames())
	return page[matchBody]{
		Title: title + ": " + wording.Clip(strings.Join(names, ", "), 120), Description: game.Info().About,
		Body: matchBody{title, origin(record, film), data}, kind: "match", scripts: playerScripts,
	}.write(w)
}

func origin(record *arena.Record, film reel.Film) string {
	parts := []string{wording.Count(len(record.Setup.Bots), "bot")}
	if !record.Imported() {
		parts = append(parts, fmt.Sprint("seed ", record.Result.Seed))
	}
	if ticks := film.Timeline.Ticks(); film.From > 0 || film.To < ticks {
		parts = append(parts, fmt.Sprintf("ticks %d to %d of %d", film.From, film.To, ticks))
	} else {
		parts = append(parts, wording.Count(ticks, "tick"))
	}
	return strings.Join(parts, " · ")
}

// lightData leaves a page under 2 MB.
const lightData = 1_850_000

// packedLight gives up some of the terrain's sharpness, if that is enough to make the page a light one.
func (s show) packedLight(ctx context.Context, film reel.Film) (template.HTML, error) {
	for {
		data, err := s.packed()
		if err != nil || len(data) <= lightData {
			return data, err
		}
		if changed, err := s.Reel.Ground.Lighten(ctx, film, len(data)-lightData); !changed || err != nil {
			return data, err
		}
	}
}

func (s show) packed() (template.HTML, error) {
	var text strings.Builder
	encoder := base64.NewEncoder(base64.StdEncoding, &text)
	compressor := gzip.NewWriter(encoder)
	err := errors.Join(json.NewEncoder(compressor).Encode(s), compressor.Close(), encoder.Close())
	return template.HTML(text.String()), err // base64 has no markup in it
}
