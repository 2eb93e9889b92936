//go:build linux

package outside

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"grimoire/arena"
	"grimoire/arena/control"
)

// An unseen bot cannot be measured. It has replied by the time that a request has been sent, or never does.
type unseen struct {
	*absent
	replies map[string][]string
}

func (u unseen) send(request []byte) bool {
	for _, text := range u.replies[string(request)] {
		u.deliver(line{text: []byte(text)})
	}
	return true
}

func unseenLink(replies map[string][]string) *link {
	l := newLink(unseen{&absent{mailbox: newMailbox()}, replies}, unmetered{}, time.Millisecond, 0)
	l.lateWait = 2 * time.Millisecond
	return l
}

// bot runs a shell command for each request, which is in $n.
func bot(each string) string {
	return `exec:reply() { echo "{\"turn\":$1}"; }; while read -r n; do ` + each + `; done`
}

func askTick(t *testing.T, l *link, tick int) control.Response {
	call := control.Call{Request: fmt.Append(nil, tick), Tick: tick, Shape: control.ReplyShape{Field: "turn"}}
	return l.call(t.Context(), call)
}

func answers(got control.Response, tick int) bool {
	return strings.HasPrefix(string(got.Reply), fmt.Sprintf(`{"turn":%d`, tick))
}

func wantAnswers(t *testing.T, l *link, ticks ...int) {
	t.Helper()
	for _, tick := range ticks {
		if got := askTick(t, l, tick); !answers(got, tick) {
			t.Fatalf("tick %d: %q, %q", tick, got.Reply, got.Failure)
		}
	}
}

func wantFailure(t *testing.T, l *link, tick int, reason string) {
	t.Helper()
	if got := askTick(t, l, tick); !strings.Contains(got.Failure, reason) || got.Gone {
		t.Fatalf("tick %d: %q, %q", tick, got.Reply, got.Failure)
	}
}

func TestStrayLinesAreLoggedAndShiftNothing(t *testing.T) {
	for _, stray := range []string{`{'hp': 3}`, `{"level":"info"}`, `{"tick":1,"msg":"hi"}`, `[]`, `[1]`, `{`} {
		t.Setenv("STRAY", stray)
		bots, l := seat(t, bot(`echo "$STRAY"; reply $n`), ample)
		for tick := range 3 {
			if got := askTick(t, l, tick); !answers(got, tick) || !slices.Equal(got.Log, []string{stray}) {
				t.Errorf("%s: %q, %q, %q", stray, got.Reply, got.Failure, got.Log)
			}
		}
		bots.Close()
	}
}

func TestAWrongReplyWithNothingAfterItIsTheReply(t *testing.T) {
	bots, l := seat(t, bot(`if [ $n = 1 ]; then echo '{"trun":1}'; else reply $n; fi`), ample)
	defer bots.Close()
	wantAnswers(t, l, 0)
	if got := askTick(t, l, 1); string(got.Reply) != `{"trun":1}` || len(got.Log) > 0 {
		t.Errorf("%+v", got)
	}
	wantAnswers(t, l, 2, 3)
}

func TestASkippedReplyCostsOneTurn(t *testing.T) {
	bots, l := seat(t, bot(`[ $n = 1 ] || reply $n`), ample)
	defer bots.Close()
	wantAnswers(t, l, 0)
	wantFailure(t, l, 1, "without having replied")
	wantAnswers(t, l, 2, 3)
}

func TestAnUnseenBotRecoversFromASkippedReply(t *testing.T) {
	l := unseenLink(map[string][]string{"1": {`{"turn":1}`}, "2": {`{"turn":2}`}, "3": {`{"turn":3}`}})
	wantFailure(t, l, 0, "within 1 ms")
	wantFailure(t, l, 1, "earlier turn")
	wantAnswers(t, l, 2, 3)
	if l.late != 2 {
		t.Errorf("%d turns count as lost to the wall clock", l.late)
	}
}

func TestAnUnseenBotRecoversFromAVeryLateReply(t *testing.T) {
	for _, printed := range [][]string{nil, {"thinking"}} {
		l := unseenLink(map[string][]string{"0": printed, "1": {`{"turn":0}`, `{"turn":1}`}, "2": {`{"turn":2}`}})
		wantFailure(t, l, 0, "repl")
		wantAnswers(t, l, 1, 2)
	}
}

func TestAReplyThatNamesItsTickIsNeverTakenForAnother(t *testing.T) {
	named := func(tick int) string { return fmt.Sprintf(`{"turn":%d,"tick":%d}`, tick, tick) }
	l := unseenLink(map[string][]string{
		"0": {named(0)}, "2": {named(2)}, "3": {named(2), named(3)}, "5": {named(4), named(5)},
	})
	wantAnswers(t, l, 0)
	wantFailure(t, l, 1, "within 1 ms")
	l.timeout = ample
	wantAnswers(t, l, 2, 3)
	l.timeout = time.Millisecond
	wantFailure(t, l, 4, "within 1 ms")
	l.timeout = ample
	wantAnswers(t, l, 5)
}

func TestATickThatMeansSomethingElseIsIgnored(t *testing.T) {
	bots, l := seat(t, bot(`echo "{\"turn\":$n,\"tick\":$((n+1))}"`), ample)
	defer bots.Close()
	wantAnswers(t, l, 0, 1, 2)
}

func TestRepliesThatWereNeverFlushedAreNotPlayed(t *testing.T) {
	bots, l := seat(t, bot(`if [ $n = 2 ]; then reply 0; reply 1; reply 2; fi`), ample)
	defer bots.Close()
	wantFailure(t, l, 0, "flush")
	wantFailure(t, l, 1, "flush")
	wantFailure(t, l, 2, "many replies at once")
}

func TestWaitingForAProcessorIsNotCharged(t *testing.T) {
	const ms = time.Millisecond
	for name, test := range map[string]struct {
		last, now usage
		want      time.Duration
	}{
		"sharing a core":    {usage{runnable: 1}, usage{runnable: 1, ran: 10 * ms}, 10 * ms},
		"asleep":            {usage{}, usage{}, 100 * ms},
		"queued and asleep": {usage{runnable: 1}, usage{ran: 10 * ms, queued: 60 * ms}, 40 * ms},
		"waiting for us":    {usage{heldUp: true}, usage{ran: ms}, ms},
	} {
		watch := newStopwatch(unmetered{})
		watch.count(test.last, 0)
		watch.count(test.now, 100*ms)
		if watch.used != test.want {
			t.Errorf("%s: charged %v", name, watch.used)
		}
	}
}

func python(t *testing.T, program string) string {
	path := filepath.Join(t.TempDir(), "bot.py")
	if err := os.WriteFile(path, []byte(program), 0o666); err != nil {
		t.Fatal(err)
	}
	return "exec:python3 " + path
}

// thinker binds itself to one core, and uses so many milliseconds of it as a request says.
const thinker = `
import os, sys, time
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
for line in sys.stdin:
    end = time.process_time() + int(line) / 1000
    while time.process_time() < end: pass
    print('{"turn":%d}' % int(line), flush=True)
`

func TestABotOnACrowdedCoreLosesOnlyTheTurnsThatItWouldAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for time-outs")
	}
	address := python(t, thinker)
	for range 3 {
		bots, rival := seat(t, address, ample)
		defer bots.Close()
		wantAnswers(t, rival, 0)
		rival.send([]byte("60000"))
	}
	bots, l := seat(t, address, ample)
	defer bots.Close()
	wantAnswers(t, l, 0)
	l.timeout = 100 * time.Millisecond
	wantAnswers(t, l, 40, 41, 42)
	wantFailure(t, l, 250, "within 100 ms")
	wantAnswers(t, l, 43)
	if l.late != 0 {
		t.Errorf("%d turns count as lost to the wall clock", l.late)
	}
}

func TestOnlyABotThatMayBeWaitingForOthersIsLateByTheWallClock(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for time-outs")
	}
	const start = "import socket, time\ninput()\nprint('{\"turn\":0}', flush=True)\n"
	for rest, late := range map[string]int{
		"time.sleep(600)": 0,
		"ends = socket.socketpair()\nwhile True: pass": 0,
		"ends = socket.socketpair()\nends[0].recv(1)":  1,
	} {
		bots, l := seat(t, python(t, start+rest), ample)
		wantAnswers(t, l, 0)
		l.timeout = 50 * time.Millisecond
		wantFailure(t, l, 1, "within 50 ms")
		seats := make([]arena.SeatResult, 1)
		bots.CountLate(seats)
		if seats[0].Late != late {
			t.Errorf("%s: %+v", rest, seats)
		}
		bots.Close()
	}
}
