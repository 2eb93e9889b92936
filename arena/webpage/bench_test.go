package webpage_test

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"grimoire/arena/games"
)

// BenchmarkFrame reports the processor time of a page's frames at the usual speed. It reads a pixel of each, so that
// all the painting is done on the thread that is timed, with no graphics card.
func BenchmarkFrame(bench *testing.B) {
	tab := newBrowser(bench)
	screens := []struct {
		name string
		size chromedp.Action[chromedp.Void]
	}{{"desk", desk}, {"phone", phone}}
	for _, game := range games.All {
		s := share(bench, game.Info().Name)
		for _, screen := range screens {
			bench.Run(game.Info().Name+"/"+screen.name, func(bench *testing.B) {
				b := tab.in(bench)
				b.do(screen.size)
				b.openMatch(s.page, 0)
				timeFrames(bench, b)
			})
		}
	}
}

func timeFrames(bench *testing.B, b *browser) {
	bench.Helper()
	timing := performance.EnableParams{TimeDomain: "threadTicks"}
	if _, err := chromedp.Call(b.ctx, performance.Enable, timing); err != nil {
		bench.Fatal(err)
	}
	var times []float64
	before := b.busyMilliseconds()
	for bench.Loop() {
		ask[int](b, `{
			const { to, pace } = player.facts;
			player.playback.position = (to / 3 + %d * pace / 60) %% to;
			player.draw();
			for (const pen of [player.board.groundPen, player.board.pen]) pen.getImageData(0, 0, 1, 1);
			return 0;
		}`, len(times))
		after := b.busyMilliseconds()
		times = append(times, after-before)
		before = after
	}
	slices.Sort(times)
	bench.ReportMetric(0, "ns/op")
	bench.ReportMetric(times[len(times)/2], "median-ms")
	bench.ReportMetric(times[len(times)*99/100], "p99-ms")
}

func (b *browser) busyMilliseconds() float64 {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, performance.GetMetrics, cdp.Empty{})
	if err != nil {
		b.t.Fatal(err)
	}
	i := slices.IndexFunc(result.Metrics, func(m *performance.Metric) bool { return m.Name == "TaskDuration" })
	return 1000 * result.Metrics[i].Value
}
