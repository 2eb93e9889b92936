package batch

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
)

// The tests run on synctest's clock, so their sleeps take no time and end in a fixed order.

// A series is a batch of matches whose result is their number.
type series struct {
	Batch[int]
	started int
	taken   []int
	playing atomic.Int32
}

func newSeries(jobs, matches int, play func(ctx context.Context, number int) error) *series {
	s := &series{}
	s.Jobs = jobs
	s.Next = func(context.Context) (Play[int], time.Duration, error) {
		if s.started == matches {
			return nil, 0, nil
		}
		number := s.started
		s.started++
		s.playing.Add(1)
		return func(ctx context.Context) (int, error) {
			defer s.playing.Add(-1)
			return number, play(ctx, number)
		}, 0, nil
	}
	s.Take = func(number int) bool {
		s.taken = append(s.taken, number)
		return false
	}
	return s
}

// expect runs the series, and checks its error, that it took the first so many results, and that nothing plays on.
func (s *series) expect(ctx context.Context, t *testing.T, wantErr error, taken int) {
	t.Helper()
	if err := s.Run(ctx); !errors.Is(err, wantErr) {
		t.Errorf("got the error %v, want %v", err, wantErr)
	}
	if !slices.Equal(s.taken, upTo(taken)) {
		t.Errorf("took %v, want the first %d in order", s.taken, taken)
	}
	if left := s.playing.Load(); left != 0 {
		t.Errorf("%d matches outlived the batch", left)
	}
}

func upTo(count int) (numbers []int) {
	for number := range count {
		numbers = append(numbers, number)
	}
	return numbers
}

func unevenly(_ context.Context, number int) error {
	time.Sleep(time.Duration(1+rand.New(rand.NewPCG(1, uint64(number))).IntN(100)) * time.Millisecond)
	return nil
}

// stallFrom plays the matches before one at once. The rest end only some time after they are cancelled.
func stallFrom(first int) func(context.Context, int) error {
	return func(ctx context.Context, number int) error {
		if number < first {
			return nil
		}
		<-ctx.Done()
		time.Sleep(time.Second)
		return errors.New("its worker was killed")
	}
}

func TestResultsComeInOrderAndEveryJobIsUsed(t *testing.T) {
	for _, jobs := range []int{1, 3, 50} {
		synctest.Test(t, func(t *testing.T) {
			s, most := newSeries(jobs, 200, unevenly), 0
			next := s.Next
			s.Next = func(ctx context.Context) (Play[int], time.Duration, error) {
				defer func() { most = max(most, int(s.playing.Load())) }()
				return next(ctx)
			}
			s.expect(t.Context(), t, nil, 200)
			if most != jobs {
				t.Errorf("%d played at once, with %d jobs", most, jobs)
			}
		})
	}
}

func TestNothingIsTakenAfterEnough(t *testing.T) {
	for _, jobs := range []int{1, 50} {
		synctest.Test(t, func(t *testing.T) {
			s := newSeries(jobs, 200, unevenly)
			take := s.Take
			s.Take = func(number int) bool { return take(number) || number == 16 }
			s.expect(t.Context(), t, nil, 17)
		})
	}
}

func TestAnErrorFromAnywhereCancelsTheRest(t *testing.T) {
	broken := errors.New("broken")
	for name, spoil := range map[string]func(*series){
		"a match": func(s *series) {
			s.Next = func(context.Context) (Play[int], time.Duration, error) {
				return func(context.Context) (int, error) { return 0, broken }, 0, nil
			}
		},
		"Next": func(s *series) {
			s.Next = func(context.Context) (Play[int], time.Duration, error) { return nil, 0, broken }
		},
		"Checkpoint": func(s *series) { s.Checkpoint = func(context.Context) error { return broken } },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, spoilt := newSeries(3, 10, stallFrom(0)), newSeries(3, 10, stallFrom(0))
				spoil(spoilt)
				next := s.Next
				s.Checkpoint = spoilt.Checkpoint
				s.Next = func(ctx context.Context) (Play[int], time.Duration, error) {
					if s.started < 2 {
						return next(ctx)
					}
					return spoilt.Next(ctx)
				}
				s.expect(t.Context(), t, broken, 0)
			})
		})
	}
}

func TestCancellingKeepsWhatWasTakenAndIsTheError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Minute, cancel)
		newSeries(4, 100, stallFrom(7)).expect(ctx, t, context.Canceled, 7)
	})
}

func TestOnlySoManyResultsWaitForASlowMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const jobs = 2
		s := newSeries(jobs, 1000, func(_ context.Context, number int) error {
			if number == 0 {
				time.Sleep(time.Minute)
			}
			return nil
		})
		take := s.Take
		s.Take = func(number int) bool {
			if want := 1 + aheadPerJob*jobs; number == 0 && s.started != want {
				t.Errorf("%d had started, want %d", s.started, want)
			}
			return take(number)
		}
		s.expect(t.Context(), t, nil, 1000)
	})
}

func TestNextMayWaitForResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const stage = 4
		s := newSeries(8, 3*stage, unevenly)
		next := s.Next
		s.Next = func(ctx context.Context) (Play[int], time.Duration, error) {
			if s.started%stage == 0 && len(s.taken) < s.started {
				return nil, 0, nil
			}
			return next(ctx)
		}
		s.expect(t.Context(), t, nil, 3*stage)
	})
}

func TestNextMayWaitForTheClockWhileCheckpointsGoOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const pace = time.Minute
		s := newSeries(8, 3, unevenly)
		next, due := s.Next, time.Now()
		s.Next = func(ctx context.Context) (Play[int], time.Duration, error) {
			if delay := time.Until(due); delay > 0 {
				return nil, delay, nil
			}
			due = due.Add(pace)
			return next(ctx)
		}
		var saved []int
		s.Checkpoint = func(context.Context) error {
			saved = append(saved, len(s.taken))
			return nil
		}
		s.expect(t.Context(), t, nil, 3)
		saved = slices.Compact(saved)
		if !slices.Equal(saved[len(saved)-3:], []int{1, 2, 3}) {
			t.Errorf("the checkpoints saw %v results", saved)
		}
	})
}

// A queue is a Scorer as one on the network is. It refuses outside bots, and a match's result is its seed.
type queue struct{ seeds []int }

func (*queue) Score(context.Context, arena.Setup) (arena.Result, error) {
	return arena.Result{}, errors.New("it was not queued")
}

func (q *queue) Queue(setup arena.Setup) func(context.Context) (arena.Result, error) {
	q.seeds = append(q.seeds, int(setup.Seed))
	return func(ctx context.Context) (arena.Result, error) {
		return arena.Result{Seed: setup.Seed}, unevenly(ctx, int(setup.Seed))
	}
}

func (*queue) Vet(bot botcode.Bot) error {
	if bot.Outside {
		return errors.New("it cannot travel")
	}
	return nil
}

func TestAQueueGetsItsMatchesInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const matches = 100
		q := &queue{}
		var results []int
		err := Batch[arena.Result]{
			Jobs: 32,
			Next: func(context.Context) (Play[arena.Result], time.Duration, error) {
				if len(q.seeds) == matches {
					return nil, 0, nil
				}
				return Score(q, arena.Setup{Seed: int64(len(q.seeds))}), 0, nil
			},
			Take: func(result arena.Result) bool {
				results = append(results, int(result.Seed))
				return false
			},
		}.Run(t.Context())
		if err != nil || !slices.Equal(results, upTo(matches)) {
			t.Errorf("got %v, %v", results, err)
		}
	})
}

func TestOnlyAVetterRefusesBots(t *testing.T) {
	outsider, plain := botcode.Bot{Outside: true}, struct{ Scorer }{&queue{}}
	if Vet(&queue{}, outsider) == nil || Vet(&queue{}, botcode.Bot{}) != nil || Vet(plain, outsider) != nil {
		t.Error("the wrong bots were refused")
	}
}
