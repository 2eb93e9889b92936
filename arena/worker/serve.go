package worker

import (
	"bufio"
	"encoding/gob"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"grimoire/arena"
	"grimoire/arena/outside"
	"grimoire/scripting"
	"grimoire/scripting/debug"
)

// noticeInterval is how long a worker gathers ticks before it sends them.
const noticeInterval = 10 * time.Millisecond

// ServeIfWorker never returns in a process that a Pool started. Call it first
// in main, and in TestMain of tests that play matches.
func ServeIfWorker(catalog arena.Catalog) {
	outside.KeepIfKeeper()
	if os.Getenv(environmentFlag) == "" {
		return
	}
	// These reach a whole process group, and the parent decides what they mean.
	// On Windows, Ignore would let Ctrl+C kill.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt, syscall.SIGHUP, syscall.SIGTERM, syscall.SIGQUIT)
	guardMemory()
	registerMessages()
	inbox := make(chan message)
	go readMessages(inbox)
	// The window's library ties the main goroutine to its thread, which makes every switch to it slow.
	go serve(catalog, inbox)
	select {}
}

func serve(catalog arena.Catalog, inbox <-chan message) {
	output := bufio.NewWriter(os.Stdout)
	s := &server{
		catalog: catalog, inbox: inbox, output: output, encoder: gob.NewEncoder(output),
		collector: scripting.NewCollector(),
	}
	for {
		next := receive[request](s)
		match, _ := next.(playRequest)
		s.keepToOneCore(match.ResultOnly)
		reply, err := next.serve(s)
		if err != nil {
			reply = failure{err.Error()}
		}
		s.send(reply)
		if match.ResultOnly {
			s.collector.Tidy() // next to nothing is in use between matches, so it is quickest now
		}
	}
}

// readMessages ends the process when its input ends. That is when the parent
// does, however it dies, and even in the middle of a match.
func readMessages(inbox chan<- message) {
	for decoder := gob.NewDecoder(workerInput()); ; {
		var next message
		if decoder.Decode(&next) != nil {
			os.Exit(0)
		}
		inbox <- next
	}
}

// A server is a worker's own end of the exchange, and what it keeps from one request to the next.
type server struct {
	catalog  arena.Catalog
	inbox    <-chan message
	output   *bufio.Writer
	encoder  *gob.Encoder
	lastSent time.Time
	oneCore  bool
	stepper  *debug.Stepper
	// debugged is the stepper's match.
	debugged  *arena.Record
	collector *scripting.Collector
}

// receive waits for the parent's next message, which must be a T.
func receive[T message](s *server) T {
	next := <-s.inbox
	expected, isExpected := next.(T)
	if !isExpected {
		panic(fmt.Sprintf("worker: unexpected %T", next))
	}
	return expected
}

// send writes messages in one go.
func (s *server) send(messages ...message) {
	s.lastSent = time.Now()
	for _, m := range messages {
		if err := s.encoder.Encode(&m); err != nil {
			os.Exit(0) // the parent has gone
		}
	}
	if s.output.Flush() != nil {
		os.Exit(0)
	}
}

// keepToOneCore is for a tournament's matches. There is a worker for every core,
// so collecting garbage on another would only stall the match that is played there.
func (s *server) keepToOneCore(keep bool) {
	if keep == s.oneCore {
		return
	}
	s.oneCore = keep
	if keep {
		runtime.GOMAXPROCS(1)
	} else {
		runtime.SetDefaultGOMAXPROCS()
	}
}
