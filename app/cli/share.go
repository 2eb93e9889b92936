package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/arena/render/paint"
	"grimoire/arena/replay"
	"grimoire/arena/webpage"
)

// shareOptions are the flags of replay that make files for other people.
type shareOptions struct {
	html, withoutCode string
	logs              bool
	// start is the first tick of a GIF or a page.
	start int
	view  areaFlag
}

// An areaFlag is a part of the board, by two of its corner tiles.
type areaFlag struct{ paint.Rect }

func (*areaFlag) Type() string { return "area" }

func (a *areaFlag) String() string {
	if a.Rect == (paint.Rect{}) {
		return ""
	}
	return fmt.Sprintf("%g,%g,%g,%g", a.Min.X, a.Min.Y, a.Max.X-1, a.Max.Y-1)
}

func (a *areaFlag) Set(text string) error {
	var numbers []float64
	parts := strings.Split(text, ",")
	for _, part := range parts {
		if n, err := strconv.Atoi(strings.TrimSpace(part)); err == nil {
			numbers = append(numbers, float64(n))
		}
	}
	if len(parts) != 4 || len(numbers) != 4 {
		return errors.New("give the x and y of two opposite corners, such as 10,10,29,24")
	}
	a.Min = paint.Vec{X: min(numbers[0], numbers[2]), Y: min(numbers[1], numbers[3])}
	a.Max = paint.Vec{X: max(numbers[0], numbers[2]) + 1, Y: max(numbers[1], numbers[3]) + 1}
	return nil
}

func (o *shareOptions) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&o.html, "html", "", "write `FILE`, one web page that plays the match and holds no code")
	flags.StringVar(&o.withoutCode, "without-code", "", "save the replay as `FILE`, with no bot's code")
	flags.BoolVar(&o.logs, "logs", false, "with --html or --without-code, keep what the bots printed, drew and charted")
	flags.IntVar(&o.start, "start", 0, "start a GIF or a page after `N` ticks")
	flags.Var(&o.view, "view", "cut a GIF to the part of the board between two corners, `X1,Y1,X2,Y2`")
}

// check refuses flags that would do nothing, and an export that would take the place of the replay.
func (o *replayOptions) check(command *cobra.Command, file string) error {
	switch {
	case o.logs && o.html == "" && o.withoutCode == "":
		return usageError{errors.New("--logs needs --html or --without-code")}
	case command.Flags().Changed("start") && o.html == "" && o.gif == "":
		return usageError{errors.New("--start needs --html or --gif")}
	case command.Flags().Changed("view") && o.gif == "":
		return usageError{errors.New("--view needs --gif")}
	}
	held, _ := os.Stat(file)
	for _, path := range []string{o.html, o.withoutCode, o.png, o.gif} {
		if written, err := os.Stat(path); err == nil && os.SameFile(held, written) {
			return usageError{fmt.Errorf("%s is the replay itself; give the export another name", path)}
		}
	}
	return nil
}

// share writes the page, which ends at some tick, and the replay without code, which is whole.
func (o *shareOptions) share(command *cobra.Command, r *replay.Replay, end int) error {
	if o.withoutCode != "" {
		write := func(w io.Writer) error { return replay.Write(w, r.Game, r.Record.WithoutCode(o.logs)) }
		if err := export(command, o.withoutCode, write); err != nil {
			return err
		}
	}
	if o.html == "" {
		return nil
	}
	bar := newProgressBar(command)
	defer bar.finish()
	options := webpage.MatchOptions{From: o.start, To: end, Logs: o.logs, Progress: bar.counter("Drawing")}
	return export(command, o.html, func(w io.Writer) error {
		return webpage.Match(command.Context(), w, r.Game, r.Record, options)
	})
}
