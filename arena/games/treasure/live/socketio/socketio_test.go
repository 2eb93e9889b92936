package socketio

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"grimoire/arena/games/treasure/live/socketio/siotest"
)

// An echo sends back what it hears, and keeps why it parted.
type echo struct {
	*Client
	parted chan error
}

func (e echo) OnEvent(event Event) {
	if event.Name != "quiet" {
		e.Emit(event.Name, event.Argument)
	}
}
func (e echo) OnBadPacket(error)   { e.Emit("misunderstood", nil) }
func (e echo) OnClose(cause error) { e.parted <- cause }

type fixture struct {
	*Server
	address string
	peers   chan echo
}

func serve(t *testing.T, config Config) fixture {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	f := fixture{address: listener.Addr().String(), peers: make(chan echo, 8)}
	config.Welcome = func(c *Client) (Peer, error) {
		peer := echo{c, make(chan error, 1)}
		f.peers <- peer
		return peer, nil
	}
	f.Server = Serve(listener, config)
	t.Cleanup(f.Close)
	return f
}

func (e echo) partsFor(t *testing.T, wanted error) {
	t.Helper()
	select {
	case cause := <-e.parted:
		if !errors.Is(cause, wanted) {
			t.Errorf("it parted because %v, not because %v", cause, wanted)
		}
	case <-time.After(siotest.Patience):
		t.Errorf("it stayed, though %v", wanted)
	}
}

func eachVersion(t *testing.T, config Config, test func(*testing.T, fixture, *siotest.Client, echo)) {
	t.Parallel()
	for name, dial := range siotest.Dialers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := serve(t, config)
			client := dial(t, f.address)
			if first, _ := client.Read(); first != "1::" {
				t.Fatalf("the first packet is %q", first)
			}
			test(t, f, client, <-f.peers)
		})
	}
}

func TestPacketsAreAnswered(t *testing.T) {
	eachVersion(t, Config{}, func(t *testing.T, _ fixture, c *siotest.Client, peer echo) {
		const misunderstood = `5:::{"name":"misunderstood","args":[]}`
		for _, exchange := range [][2]string{
			{`5:::{"name":"a:b","args":["é",2]}`, `5:::{"name":"a:b","args":["é"]}`},
			{`5:::{"name":"drop"}`, `5:::{"name":"drop","args":[]}`},
			{`5:::{"name":"move","args":{"dir":"n"}}`, `5:::{"name":"move","args":[{"dir":"n"}]}`},
			{`5:7::{"name":"quiet"}`, `6:::7`},
			{``, misunderstood}, {`hello`, misunderstood}, {`9::`, misunderstood}, {`5:::{`, misunderstood},
			{`5:::null`, misunderstood}, {`1::/chat`, misunderstood},
		} {
			_ = c.Write(exchange[0])
			if answer, err := c.Read(); answer != exchange[1] {
				t.Errorf("%s gets %s, %v", exchange[0], answer, err)
			}
		}
		_ = c.Write("0::")
		peer.partsFor(t, ErrLeft)
	})
}

func TestAHixieClientMaySendItsKeyLateAndPacketsEarly(t *testing.T) {
	f := serve(t, Config{})
	for _, late := range []bool{false, true} {
		c := siotest.HixieWith(t, f.address, late, `5:::{"name":"early"}`)
		c.Await("1::")
		c.Await("early")
		_, _ = c.Conn.Write([]byte("junk"))
		(<-f.peers).partsFor(t, ErrFraming)
	}
}

func TestAClientThatIgnoresHeartbeatsIsDropped(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for several heartbeats")
	}
	eachVersion(t, Config{Heartbeat: 400 * time.Millisecond},
		func(t *testing.T, _ fixture, c *siotest.Client, peer echo) {
			for range 3 {
				_ = c.Write(c.Await("2::"))
			}
			c.Await("0::")
			peer.partsFor(t, ErrSilent)
		})
}

func TestAnOversizedFrameDropsItsSender(t *testing.T) {
	eachVersion(t, Config{}, func(t *testing.T, _ fixture, c *siotest.Client, peer echo) {
		_ = c.Write(strings.Repeat("x", MaxFrameBytes))
		c.Await("misunderstood")
		_ = c.Write(strings.Repeat("x", MaxFrameBytes+1))
		peer.partsFor(t, ErrOversized)
	})
}

func TestAFloodDropsItsSender(t *testing.T) {
	eachVersion(t, Config{}, func(t *testing.T, _ fixture, c *siotest.Client, peer echo) {
		for len(peer.parted) == 0 {
			_ = c.Write("2::")
		}
		peer.partsFor(t, ErrFlood)
	})
}

func TestAClientThatNeverReadsIsDroppedAndNeverBlocksEmit(t *testing.T) {
	eachVersion(t, Config{}, func(t *testing.T, _ fixture, _ *siotest.Client, peer echo) {
		for large := json.RawMessage(strings.Repeat("1", 1<<16)); len(peer.parted) == 0; time.Sleep(time.Millisecond) {
			peer.Emit("tick", large)
		}
		peer.partsFor(t, ErrBacklog)
	})
}

func TestClosingSaysGoodbye(t *testing.T) {
	eachVersion(t, Config{}, func(t *testing.T, f fixture, c *siotest.Client, peer echo) {
		f.Close()
		c.Await("0::")
		peer.partsFor(t, ErrClosed)
	})
}

func TestTheHandshakeEchoesAnAllowedOriginAndKeepsNothing(t *testing.T) {
	f := serve(t, Config{})
	root := "http://" + f.address + "/socket.io/1/"
	_, header, body := siotest.Get(t, root+"?t=1", "http://localhost:3000")
	if !regexp.MustCompile(`^\w+:60:60:websocket$`).MatchString(body) || header.Get("Content-Type") != "text/plain" ||
		header.Get("Access-Control-Allow-Origin") != "http://localhost:3000" ||
		header.Get("Access-Control-Allow-Credentials") != "true" {
		t.Errorf("%v %q", header, body)
	}
	if status, header, _ := siotest.Get(t, root, "https://example.org"); status != http.StatusForbidden ||
		header.Get("Access-Control-Allow-Origin") != "" {
		t.Errorf("a stranger's page gets %d %v", status, header)
	}
	if status, _, _ := siotest.Get(t, root+"websocket/1234", ""); status != http.StatusForbidden {
		t.Errorf("a made-up session gets %d", status)
	}
	for range 300 {
		siotest.Session(t, f.address)
	}
	siotest.Modern(t, f.address).Await("1::")
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if len(f.clients) != 1 {
		t.Errorf("the server keeps %d sessions", len(f.clients))
	}
}

func TestTicketsExpireAndCannotBeForged(t *testing.T) {
	ours, now := newTickets(), time.Now()
	id := ours.issue(now)
	if !ours.honour(id, now.Add(time.Minute)) || ours.honour(id, now.Add(2*time.Minute)) ||
		newTickets().honour(id, now) {
		t.Error(id)
	}
}

func TestWhichOriginsAreAdmitted(t *testing.T) {
	allowed, err := ParseOrigins([]string{" HTTPS://Friend.example/ "})
	if _, bad := ParseOrigins([]string{"friend.example"}); err != nil || bad == nil {
		t.Fatal(err, bad)
	}
	loopback, lan := net.IPv4(127, 0, 0, 1), net.IPv4(192, 0, 2, 1)
	for _, c := range []struct {
		origin   string
		local    net.IP
		admitted bool
	}{
		{"", loopback, true}, {"http://127.0.0.1:9", loopback, true}, {"http://[::1]", loopback, true},
		{"game.example:8000", lan, true},
		{"https://friend.example", loopback, true}, {"http://game.example", lan, true},
		{"http://game.example:8000", loopback, false}, {"null", loopback, false},
		{"http://localhost.example", loopback, false}, {"https://other.example", lan, false},
	} {
		ctx := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: c.local})
		request := httptest.NewRequestWithContext(ctx, http.MethodGet, "http://game.example:8000/", nil)
		request.Header.Set("Origin", c.origin)
		if allowed.admit(request) != c.admitted {
			t.Errorf("%+v", c)
		}
	}
}

func TestAnyEventSurvivesItsPacket(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringN(1, -1, -1).Draw(t, "name")
		argument, _ := json.Marshal(rapid.String().Draw(t, "argument"))
		p, _ := parsePacket(eventPacket(name, argument))
		if event, err := parseEvent(p.data); event.Name != name || string(event.Argument) != string(argument) {
			t.Fatal(event, err)
		}
	})
}
