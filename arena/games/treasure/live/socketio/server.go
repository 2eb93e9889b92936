// Package socketio serves Socket.IO 0.9 over WebSocket, both RFC 6455 and the Hixie-76 draft.
// It knows no game. Nothing that one client does can make a caller, or another client, wait.
package socketio

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"
)

const (
	// sessionSeconds is how long a session id is good for, and how long a client may stay silent.
	sessionSeconds = 60
	usualHeartbeat = 25 * time.Second
	// patience is how long a client has to finish a request, or to take a frame.
	patience = 10 * time.Second
)

// A Peer hears from one client, on that client's goroutine.
type Peer interface {
	OnEvent(Event)
	// OnBadPacket is told why a packet made no sense.
	OnBadPacket(error)
	// OnClose is the last call.
	OnClose(cause error)
}

// Config is what a server needs.
type Config struct {
	Origins Origins
	// Welcome takes a new client, or refuses it.
	Welcome func(*Client) (Peer, error)
	// Heartbeat replaces the usual 25 s, unless it is 0. A client that misses two is dropped.
	Heartbeat time.Duration
}

// A Server accepts clients until it is closed.
type Server struct {
	config  Config
	http    *http.Server
	tickets tickets
	serving sync.WaitGroup

	mutex   sync.Mutex
	clients map[string]*Client
	closed  bool
}

// ErrClosed is why clients part from a server that is closing.
var ErrClosed = errors.New("the server stopped")

// Serve starts a server, which takes over the listener.
func Serve(listener net.Listener, config Config) *Server {
	s := &Server{config: config, tickets: newTickets(), clients: map[string]*Client{}}
	s.http = &http.Server{
		Handler: http.HandlerFunc(s.route), ErrorLog: log.New(io.Discard, "", 0),
		ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: time.Second, MaxHeaderBytes: MaxFrameBytes,
	}
	s.serving.Go(func() { _ = s.http.Serve(guard(listener)) }) // it ends only by Close
	return s
}

// Close says goodbye to every client, and returns once each has parted.
func (s *Server) Close() {
	s.mutex.Lock()
	s.closed = true
	for _, client := range s.clients {
		client.Drop(ErrClosed)
	}
	s.mutex.Unlock()
	_ = s.http.Close()
	s.serving.Wait()
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	rest, found := strings.CutPrefix(r.URL.Path+"/", "/socket.io/1/")
	if !found {
		http.Error(w, "This server speaks Socket.IO 0.9, at /socket.io/1/", http.StatusNotFound)
		return
	}
	if !s.config.Origins.admit(r) {
		http.Error(w, "this origin is not allowed", http.StatusForbidden)
		return
	}
	if origin := r.Header.Get("Origin"); origin != "" {
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.Header().Set("Access-Control-Allow-Credentials", "true")
	}
	w.Header().Set("Vary", "Origin")
	w.Header().Set("Cache-Control", "no-store")
	transport, session, _ := strings.Cut(strings.TrimRight(rest, "/"), "/")
	switch {
	case r.Method == http.MethodOptions:
		w.WriteHeader(http.StatusNoContent)
	case r.URL.Query().Has("disconnect"):
		s.disconnect(session)
	case transport == "":
		w.Header().Set("Content-Type", "text/plain")
		fmt.Fprintf(w, "%s:%d:%[2]d:websocket", s.tickets.issue(time.Now()), sessionSeconds)
	case transport != "websocket":
		http.Error(w, "the only transport is websocket", http.StatusBadRequest)
	case !s.tickets.honour(session, time.Now()):
		http.Error(w, "no such session: ask /socket.io/1/ for one", http.StatusForbidden)
	default:
		s.upgrade(w, r, session)
	}
}

func (s *Server) disconnect(session string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if client := s.clients[session]; client != nil {
		client.Drop(ErrLeft)
	}
}

func (s *Server) upgrade(w http.ResponseWriter, r *http.Request, session string) {
	client := newClient(r.RemoteAddr)
	if !s.enter(session, client) {
		http.Error(w, "the session is in use", http.StatusConflict)
		return
	}
	defer s.exit(session)
	accept := acceptRFC6455
	if isHixie(r) {
		accept = acceptHixie
	}
	if wire, err := accept(client.ctx, w, r); err == nil {
		client.serve(wire, s.config)
	}
}

func (s *Server) enter(session string, client *Client) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed || s.clients[session] != nil {
		return false
	}
	s.clients[session] = client
	s.serving.Add(1)
	return true
}

func (s *Server) exit(session string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.clients, session)
	s.serving.Done()
}
