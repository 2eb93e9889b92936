package webpage_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/replay"
)

// hostileNames would each do something, or break something, if a page took them for more than text.
var hostileNames = []string{
	`</title></script><script>console.log("ran")</script>`, `<img src=x onerror="console.log('ran')">`,
	`"'--><svg onload=console.log(1)>&amp;`, "${console.log(1)}{{.Title}}\\u0041\u2028\u202eé漢🐺",
}

// A shared match is a replay and its page.
type shared struct {
	*replay.Replay
	file, page string
}

// share plays a match with some further arguments, and gives its first bots hostile names.
func share(t testing.TB, game string, args ...string) shared {
	t.Helper()
	folder := t.TempDir()
	s := shared{file: filepath.Join(folder, "match.replay"), page: filepath.Join(folder, "match.html")}
	if game == "death" {
		args = append(args, "--set", arena.MaxTicksSetting+"=400")
	}
	grimoire(t, append([]string{"match", "--game", game, "--seed", "7", "--replay", s.file}, args...)...)
	s.Replay = load(t, s.file)
	for seat, name := range hostileNames[:min(len(hostileNames), len(s.Record.Setup.Bots))] {
		s.Record.Setup.Bots[seat].Name = name
		s.Record.Result.Seats[seat].Bot = name
	}
	var renamed bytes.Buffer
	if err := replay.Write(&renamed, s.Game, s.Record); err != nil {
		t.Fatal(err)
	}
	write(t, s.file, renamed.String())
	grimoire(t, "replay", s.file, "--html", s.page)
	return s
}

func load(t testing.TB, file string) *replay.Replay {
	t.Helper()
	r, err := replay.Load(games.All, file)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func write(t testing.TB, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// state is what replay --json prints. Its entities' keys are the game's stats.
type state struct {
	Entities []map[string]json.RawMessage `json:"entities"`
	Seats    []arena.SeatResult           `json:"seats"`
	Tallies  []map[string]int             `json:"tallies"`
}

func (s shared) stateAt(t testing.TB, tick int) state {
	t.Helper()
	got := decode[state](t, grimoire(t, "replay", s.file, "--json", "--tick", strconv.Itoa(tick)))
	for _, e := range got.Entities {
		delete(e, "type")
		delete(e, "memory")
		for _, stat := range s.Game.Info().Stats {
			if stat.Internal {
				delete(e, stat.Name)
			}
		}
	}
	return got
}

func TestEveryGamesPageShowsWhatTheReplayHolds(t *testing.T) {
	tab := newBrowser(t)
	for _, game := range games.All {
		t.Run(game.Info().Name, func(t *testing.T) {
			b, s := tab.in(t), share(t, game.Info().Name)
			if size := len(read(t, s.page)); size >= 2_000_000 && game == games.All.Default() {
				t.Errorf("the page has %d bytes", size)
			}
			b.openMatch(s.page, 0)
			for _, share := range []float64{0.62, 0.001, 0.33, 0.9, 0.9999} {
				b.click(b.spotOn("#timeline", share))
				tick := decode[int](t, b.text("#tick"))
				if want := share * float64(s.Timeline.Ticks()); float64(tick) < want-3 || float64(tick) > want+3 {
					t.Fatalf("a click at %g of the timeline led to tick %d", share, tick)
				}
				want := s.stateAt(t, tick)
				checkEntities(b, tick, want)
				checkInspector(b, want)
				checkTallies(b, want)
			}
			b.do(chromedp.KeyEvent(kb.End))
			checkResult(b, s)
			checkPictures(b, s)
		})
	}
}

func checkEntities(b *browser, tick int, want state) {
	b.t.Helper()
	got := ask[[]map[string]json.RawMessage](b, `player.facts.entities.filter(e => e.isOnBoard(%[1]d)).map(e => ({
		kind: e.kind, seat: e.seat, x: e.x.at(%[1]d), y: e.y.at(%[1]d),
		...Object.fromEntries(player.facts.statsOf(e, %[1]d).map(stat => [stat.name, stat.value])),
	}))`, tick)
	if !reflect.DeepEqual(got, want.Entities) {
		b.t.Errorf("tick %d has\n%.600s\nand not\n%.600s", tick, fmt.Sprintf("%s", got),
			fmt.Sprintf("%s", want.Entities))
	}
}

// checkInspector clicks the first entity that has its square to itself.
func checkInspector(b *browser, want state) {
	b.t.Helper()
	places := map[string]int{}
	placeOf := func(e map[string]json.RawMessage) string { return fmt.Sprintf("(%s, %s)", e["x"], e["y"]) }
	for _, e := range want.Entities {
		places[placeOf(e)]++
	}
	i := slices.IndexFunc(want.Entities, func(e map[string]json.RawMessage) bool { return places[placeOf(e)] == 1 })
	if i < 0 {
		return
	}
	e := want.Entities[i]
	b.click(b.spotOfSquare(decode[int](b.t, string(e["x"])), decode[int](b.t, string(e["y"]))))
	if where := b.text("#whereabouts"); !strings.HasPrefix(where, placeOf(e)) {
		b.t.Errorf("a click on %s inspects what is at %s", placeOf(e), where)
	}
	values := b.texts("#stats dd")
	for row, name := range b.texts("#stats dt") {
		if value, _, isGauge := strings.Cut(values[row], " / "); isGauge && value != string(e[name]) {
			b.t.Errorf("the inspector gives %s as %s for %s", name, value, e)
		}
	}
	b.do(chromedp.KeyEvent(kb.Escape))
}

func checkTallies(b *browser, want state) {
	b.t.Helper()
	for seat, tallies := range want.Tallies {
		got := b.text(fmt.Sprintf(`.seat[data-seat="%d"] .tallies`, seat))
		for name, value := range tallies {
			if !strings.Contains(got, fmt.Sprintf("%s\u00a0%d/", name, value)) {
				b.t.Errorf("seat %d has %q, where %s is %d", seat, got, name, value)
			}
		}
	}
}

func checkResult(b *browser, s shared) {
	b.t.Helper()
	for seat, want := range s.stateAt(b.t, s.Timeline.Ticks()).Seats {
		cell := func(class string) string { return b.text(fmt.Sprintf(`.seat[data-seat="%d"] .%s`, seat, class)) }
		got := []string{cell("name"), cell("points"), strings.TrimRight(cell("place"), "stndrh"), "0" + cell("kills")}
		kills := strings.Replace("0"+strconv.Itoa(want.Kills), "00", "0", 1)
		if !slices.Equal(got, []string{want.Bot, strconv.Itoa(want.Points), strconv.Itoa(want.Place), kills}) {
			b.t.Errorf("the standings have %q for %+v", got, want)
		}
	}
	events, lines := grimoire(b.t, "replay", s.file, "--events"), b.texts("#lines .words")
	var told []string
	for line := range strings.Lines(events) {
		told = append(told, decode[struct{ Text string }](b.t, line).Text)
	}
	if i := slices.IndexFunc(lines, func(line string) bool { return !slices.Contains(told, line) }); i >= 0 {
		b.t.Errorf("%q is not among the replay's events", lines[i])
	} else if len(lines) < 10 {
		b.t.Errorf("the events are only %q", lines)
	}
	if title := ask[string](b, "document.title"); !strings.Contains(title, hostileNames[0]) {
		b.t.Errorf("the title is %q", title)
	}
}

func TestAPageIsPlayedByTouchOnAPhone(t *testing.T) {
	b, s := newBrowser(t), share(t, "treasure")
	b.do(phone)
	b.openMatch(s.page, 5)
	if overflow := ask[int](b, "Math.max(document.body.scrollWidth, innerWidth) - 390"); overflow > 0 {
		t.Errorf("the page is %d points too wide", overflow)
	}
	b.touch([]spot{b.spotOn("#play", 0.5)})
	b.waitUntil(`byID("tick").textContent > 6`)
	b.touch([]spot{b.spotOn("#timeline", 0.1)}, []spot{b.spotOn("#timeline", 0.3)}, []spot{b.spotOn("#timeline", 0.5)})
	b.waitUntil(`Math.abs(byID("tick").textContent - 500) < 5 && !player.playback.isPlaying`)

	// A pinch that doubles the fingers' distance doubles the board, round what lies between them.
	e := s.Timeline.Playhead().Seek(ask[float64](b, "player.playback.position")).Scene.Leader(s.Game.Info(), 1)
	at, scale := b.spotOfSquare(e.At.X, e.At.Y), ask[float64](b, "player.board.camera.now.scale")
	apart := func(by float64) []spot { return []spot{{at.X - by, at.Y}, {at.X + by, at.Y}} }
	b.touch(apart(16), apart(24), apart(32))
	b.waitUntil(fmt.Sprintf("Math.abs(player.board.camera.now.scale / %g - 2) < 0.1", scale))
	b.touch([]spot{at}, []spot{{at.X + 20, at.Y}}, []spot{{at.X + 40, at.Y}})
	moved := b.spotOfSquare(e.At.X, e.At.Y)
	if dx, dy := moved.X-at.X-40, moved.Y-at.Y; dx*dx+dy*dy > 9 {
		t.Errorf("a drag of 40 points took %v to %v", at, moved)
	}

	b.touch([]spot{moved})
	b.waitUntil(`byID("details").offsetHeight > 0`)
	if name := b.text("#subject-name"); !strings.HasPrefix(name, hostileNames[1]) {
		t.Errorf("a tap on seat 2 inspects %q", name)
	}
}

func TestAPageCanBeCutAndCanHaveLogs(t *testing.T) {
	b, folder := newBrowser(t), t.TempDir()
	talk := `function tick() print([[` + hostileNames[0] + `]]) draw.chart("<b>mood", 3) end`
	s := share(t, "ritual", write(t, filepath.Join(folder, "talker.lua"), talk), "apprentice")
	b.openMatch(s.page, 9)
	if lines := b.texts("#tabs button:not([hidden])"); slices.Contains(lines, "Log") {
		t.Errorf("logs that nobody asked for: %q", lines)
	}
	grimoire(t, "replay", s.file, "--html", s.page, "--logs", "--start", "10", "--tick", "20")
	b.openMatch(s.page, 0)
	checkEntities(b, 10, s.stateAt(t, 10))
	b.click(b.spotOn("[data-tab=log]", 0.5))
	b.do(chromedp.KeyEvent(" "))
	b.waitUntil(`byID("tick").textContent == 20 && !player.playback.isPlaying`)
	want := slices.Repeat([]string{hostileNames[0] + ": " + hostileNames[0]}, 10)
	if got := b.texts("#lines .words"); !slices.Equal(got, want) {
		t.Errorf("the log is %q", got)
	}
	if charts := b.texts("#charted option"); !slices.Contains(charts, "<b>mood") {
		t.Errorf("the charts are %q", charts)
	}
}

func TestEveryStoredReplayMakesAPageThatPlays(t *testing.T) {
	b, page := newBrowser(t), filepath.Join(t.TempDir(), "match.html")
	for _, file := range storedReplays(t) {
		s := shared{Replay: load(t, file), file: file}
		end := min(s.Timeline.Ticks(), s.Timeline.First()+12)
		grimoire(t, "replay", file, "--html", page, "--logs", "--tick", strconv.Itoa(end))
		b.openMatch(page, end)
		checkEntities(b, end, s.stateAt(t, end))
	}
}

func storedReplays(t *testing.T) []string {
	t.Helper()
	files, _ := filepath.Glob("../replay/testdata/format*.replay")
	if len(files) < 9 {
		t.Fatalf("the stored replays are only %q", files)
	}
	return files
}
