//go:build linux

package outside

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
)

func TestMain(m *testing.M) {
	KeepIfKeeper()
	os.Exit(m.Run())
}

// ample is a time that only a bot which never replies uses up.
const ample = time.Minute

func botAt(address string) []botcode.Bot {
	return []botcode.Bot{{Outside: true, Address: botcode.Address(address)}}
}

func seat(t *testing.T, address string, timeout time.Duration) (*Bots, *link) {
	t.Helper()
	bots, err := Open(t.Context(), botAt(address), Terms{Timeout: timeout})
	if err != nil {
		t.Fatal(err)
	}
	bots.links[0].sinceLaunch = nil
	return bots, bots.links[0]
}

func ask(t *testing.T, l *link, request string) control.Response {
	return l.call(t.Context(), control.Call{Request: []byte(request), Shape: control.ReplyShape{Field: "turn"}})
}

func TestALateReplyIsNeverTakenForTheNext(t *testing.T) {
	gate := filepath.Join(t.TempDir(), "gate")
	bots, l := seat(t, "exec:until [ -e "+gate+" ]; do sleep 0.01; done; cat", time.Millisecond)
	defer bots.Close()
	l.lateWait = time.Millisecond
	for _, reason := range []string{"did not reply within 1 ms", "yet to reply"} {
		if got := ask(t, l, `{"turn":"early"}`); !strings.Contains(got.Failure, reason) || got.Gone {
			t.Fatalf("%+v", got)
		}
	}
	if err := os.WriteFile(gate, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	l.timeout = ample
	l.lateWait = ample
	if got := ask(t, l, `{"turn":"now"}`); string(got.Reply) != `{"turn":"now"}` {
		t.Errorf("%+v", got)
	}
}

func TestAPrintBeforeALateReplyDoesNotStandForIt(t *testing.T) {
	bots, l := seat(t, `exec:read -r x; echo "$x"; read -r x; echo thinking; sleep 0.3; echo "$x"; cat`, ample)
	defer bots.Close()
	ask(t, l, "{}")
	l.timeout = 100 * time.Millisecond
	ask(t, l, `{"turn":"early"}`)
	l.timeout = ample
	if string(ask(t, l, `{"turn":"now"}`).Reply) == `{"turn":"early"}` {
		t.Error("the late reply was taken")
	}
}

func TestABadProgramIsToldWhatItDid(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for time-outs")
	}
	for command, reason := range map[string]string{
		"read x; exit 3":         "exited with status 3",
		"read x; kill -KILL $$":  "exited with status 137",
		"no-such-program-at-all": "exited with status 127",
		"exec sleep 600 >&-":     "closed its standard output",
		"read x; yes":            `"y" is not a JSON object`,
		"cat /dev/zero":          "does not end",
		"read x; head -c 5000000 /dev/zero; echo; sleep 600": "longer than 4 MiB",
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			bots, l := seat(t, "exec:"+command, ample)
			defer bots.Close()
			if got := ask(t, l, "{}"); !strings.Contains(got.Failure, reason) {
				t.Errorf("%s: %.300s", command, got.Failure)
			}
		})
	}
}

func TestAProgramThatNeverReadsLosesTurnsAndAtLastForfeits(t *testing.T) {
	bots, l := seat(t, "exec:sleep 600", time.Millisecond)
	defer bots.Close()
	l.lateWait = time.Millisecond
	if got := ask(t, l, strings.Repeat(" ", 1<<20)); got.Failure == "" || got.Gone {
		t.Errorf("%+v", got)
	}
	if got := ask(t, l, "{}"); got.Failure == "" || got.Gone || l.late != 0 {
		t.Errorf("%+v", got)
	}
	l.waitedInVain = patience + 1
	if got := ask(t, l, "{}"); !got.Gone || !strings.Contains(got.Failure, "in vain") {
		t.Errorf("%+v", got)
	}
}

func TestWhatAProgramPrintsIsLoggedWithinLimitsAndCostsNoTurn(t *testing.T) {
	bots, l := seat(t,
		`exec:read x; printf 'aside\r\n' >&2; printf 'hello\n\n\357\273\277{}\r\n'; read x; yes | head -c 3000000 >&2; echo {}; cat`, ample)
	defer bots.Close()
	if got := ask(t, l, "{}"); string(got.Reply) != "{}" || !slices.Equal(got.Log, []string{"aside", "hello"}) {
		t.Errorf("%+v", got)
	}
	if got := ask(t, l, "{}"); string(got.Reply) != "{}" || len(got.Log) != event.MaxLinesPerTick+1 {
		t.Errorf("%q, %d lines", got.Failure, len(got.Log))
	}
}

func TestNoDescendantOutlivesTheMatch(t *testing.T) {
	bots, l := seat(t, `exec:trap '' TERM HUP; read x; sleep 600 & a=$!
		setsid sleep 600 & echo "{\"turn\":\" $$ $a $! \"}"; sleep 600`, ample)
	pids := strings.Fields(strings.Trim(string(ask(t, l, "{}").Reply), `{"turn:}`))
	bots.Close()
	if len(pids) != 3 {
		t.Fatal(pids)
	}
	for _, text := range pids {
		if pid, _ := strconv.Atoi(text); syscall.Kill(pid, 0) == nil {
			t.Errorf("%d of %v lives on", pid, pids)
		}
	}
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return "ws" + strings.TrimPrefix(server.URL, "http")
}

func TestASocketPlaysOneMatchAtATime(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if connection, err := websocket.Accept(w, r, nil); err == nil {
			_, _, _ = connection.Read(context.WithoutCancel(r.Context()))
			_ = connection.CloseNow()
		}
	})
	bots, l := seat(t, address, ample)
	brief, stop := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer stop()
	if _, err := Open(brief, botAt(address+"/again"), Terms{Timeout: ample}); err == nil {
		t.Error("a second match began")
	}
	if got := ask(t, l, "{}"); !got.Gone || got.Failure != "it closed the connection" {
		t.Errorf("%+v", got)
	}
	bots.Close()
	bots, _ = seat(t, address, ample)
	bots.Close()
}

func TestARedirectIsNotFollowedAndTheAddressIsNotRepeated(t *testing.T) {
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("it was followed") })
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, elsewhere, http.StatusFound)
	})
	bots, l := seat(t, address+"/secret", ample)
	defer bots.Close()
	if got := ask(t, l, "{}"); !got.Gone || !strings.Contains(got.Failure, "302") ||
		strings.Contains(got.Failure, "secret") {
		t.Errorf("%+v", got)
	}
}

func TestABotWithNoAddressIsRefused(t *testing.T) {
	if _, err := Open(t.Context(), botAt(""), Terms{Timeout: ample}); err == nil {
		t.Error("it was seated")
	}
}

func TestAProgramFindsItsValuesAndTheRulesInItsEnvironment(t *testing.T) {
	t.Setenv("GRIMOIRE_PARAMS", "inherited")
	named := botAt(`exec:read x; echo "{\"turn\":[$GRIMOIRE_PARAMS,$GRIMOIRE_RULES]}"`)
	for want, values := range map[string]map[string]float64{"{}": nil, `{"REACH":2.5}`: {"REACH": 2.5}} {
		named[0].Params = values
		bots, err := Open(t.Context(), named, Terms{Timeout: ample, Rules: map[string]int{"vision": 3}})
		if err != nil {
			t.Fatal(err)
		}
		if got := ask(t, bots.links[0], "{}"); string(got.Reply) != `{"turn":[`+want+`,{"vision":3}]}` {
			t.Errorf("%s %+v", got.Reply, got)
		}
		bots.Close()
	}
}

func TestAStoppedClockWaitsForEveryReply(t *testing.T) {
	terms := Terms{Timeout: time.Millisecond, StopClock: true}
	bots, err := Open(t.Context(), botAt(`exec:while read -r x; do sleep 0.1; echo "$x"; done`), terms)
	if err != nil {
		t.Fatal(err)
	}
	defer bots.Close()
	for _, request := range []string{`{"turn":1}`, `{"turn":2}`} {
		if got := ask(t, bots.links[0], request); string(got.Reply) != request {
			t.Errorf("%+v", got)
		}
	}
}
