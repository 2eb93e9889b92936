// Package natstest runs the real nats-server for tests.
package natstest

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// JetStream is the configuration that Grimoire needs.
const JetStream = "jetstream {store_dir: store}\n"

// A Server listens on a free port of 127.0.0.1 until its test ends.
type Server struct {
	// Address is HOST:PORT.
	Address string

	t       testing.TB
	folder  string
	process *exec.Cmd
}

// Start runs a server with some lines of configuration.
func Start(t testing.TB, configuration string) *Server {
	t.Helper()
	s := &Server{Address: "127.0.0.1:-1", t: t, folder: t.TempDir()}
	if err := os.WriteFile(filepath.Join(s.folder, "nats.conf"), []byte(configuration), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Kill)
	s.Resume()
	return s
}

// StartCluster runs three servers with JetStream, each named after its index.
func StartCluster(t testing.TB) (nodes []*Server) {
	t.Helper()
	var addresses []string
	var reserved []net.Listener
	for range 3 {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		reserved = append(reserved, listener)
		addresses = append(addresses, listener.Addr().String())
	}
	routes := `"nats://` + strings.Join(addresses, `", "nats://`) + `"`
	for _, listener := range reserved {
		_ = listener.Close()
	}
	for i, address := range addresses {
		const cluster = "server_name: \"%d\"\ncluster {name: test, listen: %q, routes: [%s]}\n"
		nodes = append(nodes, Start(t, JetStream+fmt.Sprintf(cluster, i, address, routes)))
	}
	return nodes
}

// URL is the server's address with no login.
func (s *Server) URL() string { return "nats://" + s.Address }

// Kill ends the server with no warning.
func (s *Server) Kill() {
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait() // it was killed, so it reports a failure
		s.process = nil
	}
}

// Wipe removes what a killed server had stored.
func (s *Server) Wipe() {
	if err := os.RemoveAll(filepath.Join(s.folder, "store")); err != nil {
		s.t.Fatal(err)
	}
}

// Resume starts a killed server again, on the same port.
func (s *Server) Resume() {
	s.t.Helper()
	host, port, _ := strings.Cut(s.Address, ":")
	process := exec.Command(program(), "--config", "nats.conf", "--addr", host, "--port", port)
	process.Dir = s.folder
	log, err := process.StderrPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		s.t.Fatalf("%v; scripts/setup test installs the NATS server", err)
	}
	s.process = process
	var said strings.Builder
	for lines := bufio.NewScanner(log); lines.Scan(); {
		fmt.Fprintln(&said, lines.Text())
		if _, address, found := strings.Cut(lines.Text(), "Listening for client connections on "); found {
			s.Address = address
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return
		}
	}
	s.t.Fatalf("nats-server did not start:\n%s", &said)
}

// program looks where scripts/setup does: on PATH, in .tools, and where Debian installs it.
func program() string {
	const name = "nats-server"
	_, here, _, _ := runtime.Caller(0)
	for _, path := range []string{name, filepath.Join(here, "../../../../../.tools", name), "/usr/sbin/" + name} {
		if found, err := exec.LookPath(path); err == nil {
			return found
		}
	}
	return name
}

// Await fails a test unless something comes true.
func Await(t testing.TB, what string, isTrue func() bool) {
	t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !isTrue(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}
