// Package siotest has Socket.IO 0.9 clients for tests, over either version of WebSocket.
package siotest

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/textproto"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// Patience is how long a client waits for anything.
const Patience = time.Minute

// A Client is closed when its test ends.
type Client struct {
	// Write sends a frame, and Read returns the next.
	Write func(frame string) error
	Read  func() (string, error)
	// Close hangs up without a word.
	Close func()
	// Conn is the bare connection of a Hixie-76 client.
	Conn net.Conn

	t testing.TB
}

// A Dialer connects to a server's address.
type Dialer func(t testing.TB, address string) *Client

// Dialers has one for each version of WebSocket.
var Dialers = map[string]Dialer{"RFC 6455": Modern, "Hixie-76": Hixie}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Get makes a request with an origin, unless that is empty, and returns the answer.
func Get(t testing.TB, url, origin string) (status int, header http.Header, body string) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	must(t, err)
	request.Close = true
	if origin != "" {
		request.Header.Set("Origin", origin)
	}
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, response.Header, string(text)
}

// Session makes the handshake, and returns the path to upgrade.
func Session(t testing.TB, address string) string {
	_, _, body := Get(t, "http://"+address+"/socket.io/1/", "")
	id, _, _ := strings.Cut(body, ":")
	return "/socket.io/1/websocket/" + id
}

// Modern connects by RFC 6455.
func Modern(t testing.TB, address string) *Client {
	//nolint:bodyclose // the library owns it
	conn, _, err := websocket.Dial(t.Context(), "ws://"+address+Session(t, address), nil)
	must(t, err)
	conn.SetReadLimit(-1)
	c := &Client{t: t, Close: func() { _ = conn.CloseNow() }}
	c.Write = func(frame string) error { return conn.Write(t.Context(), websocket.MessageText, []byte(frame)) }
	c.Read = func() (string, error) {
		ctx, cancel := context.WithTimeout(t.Context(), Patience)
		defer cancel()
		_, frame, err := conn.Read(ctx)
		return string(frame), err
	}
	t.Cleanup(c.Close)
	return c
}

// The worked example of the Hixie-76 draft.
const (
	key1, key2, key3 = "4 @1  46546xW%0l 1 5", "12998 5 Y3 1  .P00", "^n:ds[4U"
	digest           = "8jKS'y:G*Co,Wxa-"
)

// Hixie connects by the Hixie-76 draft.
func Hixie(t testing.TB, address string) *Client { return HixieWith(t, address, false, "") }

// HixieWith may hold back the last 8 bytes of its key until it has the server's headers.
// It sends an early frame, unless that is empty, along with those bytes.
func HixieWith(t testing.TB, address string, late bool, early string) *Client {
	path := Session(t, address)
	conn, err := net.Dial("tcp", address)
	must(t, err)
	c := &Client{t: t, Conn: conn, Close: func() { _ = conn.Close() }}
	t.Cleanup(c.Close)
	first, second := fmt.Sprintf(
		"GET %s HTTP/1.1\r\nUpgrade: WebSocket\r\nConnection: Upgrade\r\nHost: %s\r\nOrigin: http://localhost\r\n"+
			"Sec-WebSocket-Key1: %s\r\nSec-WebSocket-Key2: %s\r\n\r\n", path, address, key1, key2), key3
	if early != "" {
		second += "\x00" + early + "\xff"
	}
	if !late {
		first, second = first+second, ""
	}
	must(t, conn.SetReadDeadline(time.Now().Add(Patience)))
	_, _ = io.WriteString(conn, first) // a failure shows in the answer
	reader := bufio.NewReader(conn)
	status, _ := reader.ReadString('\n')
	header, err := textproto.NewReader(reader).ReadMIMEHeader()
	must(t, err)
	_, _ = io.WriteString(conn, second)
	proof := make([]byte, len(digest))
	_, _ = io.ReadFull(reader, proof)
	if !strings.HasPrefix(status, "HTTP/1.1 101 ") || string(proof) != digest || header.Get("Upgrade") != "WebSocket" ||
		header.Get("Connection") != "Upgrade" ||
		header.Get("Sec-WebSocket-Origin") != "http://localhost" ||
		header.Get("Sec-WebSocket-Location") != "ws://"+address+path {
		t.Fatalf("the server answered %q %v %q", status, header, proof)
	}
	c.Write = func(frame string) error {
		_, err := io.WriteString(conn, "\x00"+frame+"\xff")
		return err
	}
	c.Read = func() (string, error) {
		_ = conn.SetReadDeadline(time.Now().Add(Patience))
		frame, err := reader.ReadString(0xFF)
		if err == nil && frame[0] != 0 {
			err = io.EOF
		}
		return strings.TrimSuffix(strings.TrimPrefix(frame, "\x00"), "\xff"), err
	}
	return c
}

// Emit sends an event, whose arguments are written as JSON.
func (c *Client) Emit(name, arguments string) {
	c.t.Helper()
	must(c.t, c.Write(fmt.Sprintf(`5:::{"name":%q,"args":[%s]}`, name, arguments)))
}

// Await returns the next frame that holds some text.
func (c *Client) Await(text string) string {
	c.t.Helper()
	for start := time.Now(); time.Since(start) < Patience; {
		frame, err := c.Read()
		if err != nil {
			c.t.Fatalf("waiting for %s: %v", text, err)
		}
		if strings.Contains(frame, text) {
			return frame
		}
	}
	c.t.Fatalf("%s never came", text)
	return ""
}
