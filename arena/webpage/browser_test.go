package webpage_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"grimoire/app/cli"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/assets/testhome"
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	os.Exit(testhome.Run(m))
}

// grimoire runs a command that must succeed, and returns its output.
func grimoire(t testing.TB, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if status := cli.Run(t.Context(), cli.Config{Args: args, Stdout: &stdout, Stderr: &stderr}); status != 0 {
		t.Fatalf("%q: status %d: %s", args, status, &stderr)
	}
	return stdout.String()
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.200q", err, text)
	}
	return value
}

// A browser is Chromium with one tab. Anything on its console fails the test: an exception, a fetch, or a breach of
// the page's policy.
type browser struct {
	t   testing.TB
	ctx context.Context //nolint:containedctx // chromedp keeps the tab in it
}

func newBrowser(t testing.TB) *browser {
	t.Helper()
	if testing.Short() {
		t.Skip("it starts Chromium")
	}
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal("chromium is not on PATH; scripts/setup test installs it")
	}
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun,
		chromedp.WSURLReadTimeout(3 * time.Minute),
	}
	for _, name := range []string{"quic", "background-networking", "component-update", "sync", "dev-shm-usage"} {
		options = append(options, chromedp.Flag("disable-"+name, true))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, giveUp := context.WithTimeout(context.Background(), 8*time.Minute)
	ctx, stop := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	var listening sync.WaitGroup
	t.Cleanup(func() {
		closeTab()
		stop()
		giveUp()
		listening.Wait()
	})
	console := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range console {
			if err == nil && !strings.Contains(message.Text, "willReadFrequently") { // the tests read pixels
				t.Errorf("the console says: %s", message)
			}
		}
	})
	b := &browser{t, ctx}
	b.do(desk)
	return b
}

var (
	desk  = chromedp.EmulateViewport(1280, 800)
	phone = chromedp.EmulateViewport(390, 780, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch)
)

// in returns the same tab, for a subtest.
func (b *browser) in(t testing.TB) *browser { return &browser{t, b.ctx} }

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// ask returns the value of some JavaScript, once the page has drawn all that is due.
func ask[T any](b *browser, format string, args ...any) T {
	b.t.Helper()
	script := "new Promise(requestAnimationFrame).then(() => " + fmt.Sprintf(format, args...) + ")"
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}

func (b *browser) waitUntil(condition string) {
	b.t.Helper()
	for !ask[bool](b, "Boolean(%s)", condition) {
		time.Sleep(10 * time.Millisecond)
	}
}

func (b *browser) open(path, fragment string) {
	b.t.Helper()
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(path), Fragment: fragment}
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address.String()))
}

// openMatch opens a page paused at a tick.
func (b *browser) openMatch(path string, tick int) {
	b.t.Helper()
	b.open(path, fmt.Sprint("tick=", tick))
	b.waitUntil(`!byID("notice").textContent.startsWith("Unpacking") || byID("notice").hidden`)
	if notice := ask[string](b, `byID("notice").hidden ? "" : byID("notice").textContent`); notice != "" {
		b.t.Fatal(notice)
	}
}

func (b *browser) texts(selector string) []string {
	b.t.Helper()
	return ask[[]string](b, "[...document.querySelectorAll(%q)].map(e => e.textContent)", selector)
}

func (b *browser) text(selector string) string {
	b.t.Helper()
	return strings.Join(b.texts(selector), "\n")
}

type spot struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// spotOn is some share of the way across an element, and halfway down it.
func (b *browser) spotOn(selector string, share float64) spot {
	b.t.Helper()
	return ask[spot](b, `{
		const box = document.querySelector(%q).getBoundingClientRect();
		return { x: box.left + %g * box.width, y: box.top + box.height / 2 };
	}`, selector, share)
}

// spotOfSquare is where the middle of a square of the board shows.
func (b *browser) spotOfSquare(x, y int) spot {
	b.t.Helper()
	return ask[spot](b, `{
		const box = byID("stage").getBoundingClientRect(), at = player.board.camera.toStage(%d + 0.5, %d + 0.5);
		return { x: box.left + at.x, y: box.top + at.y };
	}`, x, y)
}

func (b *browser) click(at spot) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(at.X, at.Y))
}

// touch puts fingers down at the first places, moves them through the rest, and lifts them.
func (b *browser) touch(places ...[]spot) {
	b.t.Helper()
	for i, fingers := range append(places, nil) {
		event := input.DispatchTouchEventParams{Type: "touchMove", TouchPoints: []*input.TouchPoint{}}
		if i == 0 {
			event.Type = "touchStart"
		} else if fingers == nil {
			event.Type = "touchEnd"
		}
		for _, at := range fingers {
			event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: at.X, Y: at.Y})
		}
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event); err != nil {
			b.t.Fatal(err)
		}
	}
}
