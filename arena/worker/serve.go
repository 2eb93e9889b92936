package worker

import (
	"context"
	"encoding/gob"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
	"time"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/outside"
)

// reportInterval is how long a worker gathers ticks before it sends them.
const reportInterval = 10 * time.Millisecond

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

	jobs := make(chan job)
	go func() {
		// Input ends when the parent does, however it dies, and even in the middle of a match.
		defer os.Exit(0)
		for decoder := gob.NewDecoder(os.Stdin); ; {
			var next job
			if decoder.Decode(&next) != nil {
				return
			}
			jobs <- next
		}
	}()
	encoder := gob.NewEncoder(os.Stdout)
	inquiries := &inquirer{server: server{catalog: catalog, encoder: encoder}}
	oneCore := false
	for next := range jobs {
		if next.ResultOnly != oneCore {
			oneCore = next.ResultOnly
			keepToOneCore(oneCore)
		}
		switch {
		case next.Inquiry != nil:
			inquiries.answer(next.Inquiry)
		case next.Cue != nil:
			(&server{catalog: catalog, job: next, encoder: encoder}).follow(jobs)
		default:
			(&server{catalog: catalog, job: next, jobs: jobs, encoder: encoder}).play()
		}
	}
}

// keepToOneCore is for a tournament's matches. There is a worker for every core,
// so collecting garbage on another would only stall the match that is played there.
func keepToOneCore(keep bool) {
	if keep {
		runtime.GOMAXPROCS(1)
	} else {
		runtime.SetDefaultGOMAXPROCS()
	}
}

// A server plays one job.
type server struct {
	catalog  arena.Catalog
	job      job
	jobs     <-chan job
	encoder  *gob.Encoder
	scripts  control.Lineup
	pending  []event.Chunk
	lastSent time.Time
}

func (s *server) play() {
	result, err := s.run()
	if err != nil {
		s.send(report{Done: true, Error: err.Error()})
		return
	}
	if s.job.ResultOnly {
		s.job.Setup.Bots = nil
	}
	s.send(report{Done: true, Result: result, Bots: s.job.Setup.Bots})
}

func (s *server) run() (arena.Result, error) {
	game, err := s.catalog.Find(s.job.Setup.Map.Game)
	if err != nil {
		return arena.Result{}, err
	}
	run, lineup := arena.StartBots(game, &s.job.Setup, func(seat int, call control.Call) control.Response {
		s.send(report{Relay: &relay{seat, call}})
		return (<-s.jobs).Response
	})
	defer lineup.Close()
	for _, ban := range slices.Backward(s.job.Bans) {
		lineup[ban.Seat] = control.Banned{Seat: run.Seat(ban.Seat), Cause: ban.Cause}
	}
	s.scripts = lineup
	return run.Play(context.Background(), run.WithForfeits(s), func(chunk event.Chunk) error {
		if !s.job.ResultOnly {
			s.pending = append(s.pending, chunk)
		}
		if time.Since(s.lastSent) > reportInterval {
			s.send(report{})
		}
		return nil
	})
}

// Turn implements control.Controller.
func (s *server) Turn(tick, seat int) control.Order {
	if s.job.Announce {
		s.send(report{Suspect: &suspect{seat}})
	}
	order := s.scripts.Turn(tick, seat)
	if memoryIsFull() {
		s.send(report{Suspect: &suspect{heaviest(s.scripts)}})
		os.Exit(exitOutOfMemory)
	}
	if s.job.Announce {
		s.send(report{})
	}
	return order
}

func (s *server) send(r report) {
	r.Chunks = s.pending
	s.pending = s.pending[:0]
	s.lastSent = time.Now()
	if s.encoder.Encode(r) != nil {
		os.Exit(0) // the parent has gone
	}
}
