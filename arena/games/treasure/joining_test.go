package treasure

import (
	"errors"
	"testing"

	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/grid"
)

func TestPlayersJoinAndLeaveALiveMatch(t *testing.T) {
	setup := drawn(t, "1./.2", 1, "max_ticks=1")
	setup.Bots = make([]botcode.Bot, 5)
	s := begin(t, LiveRules{}, setup)
	s.play()
	for want := range 4 {
		seat, err := s.Join("ada")
		expect(t, "seat", seat == want && err == nil, true)
	}
	_, err := s.Join("late")
	expect(t, "no room", errors.Is(err, ErrNoRoom), true)
	s.hold(s.seats[1], oldCoins)
	s.play("", Drop)
	s.hold(s.seats[1], oldCoins)
	s.Leave(1)
	s.Rename(0, "grace")
	s.play("", "", control.Resign)
	expect(t, "what was carried", s.look(0).Items[0].At, at(1, 1))
	expect(t, "name", s.look(3).Players[0].Name, "grace")
	expect(t, "seated", s.Seated(1) || s.Seated(2), false)
	seat, _ := s.Join("next")
	s.play()
	expect(t, "a newcomer's points", s.timeline.Last().Seats[seat].Points, 0)
	expect(t, "over", s.Over(), false)
}

func TestALiveMatchHoldsEverySeat(t *testing.T) {
	setup := usualSetup(t, 1)
	setup.Bots = make([]botcode.Bot, MaxLiveSeats)
	s := begin(t, LiveRules{}, setup)
	for range MaxLiveSeats {
		if _, err := s.Join("ada"); err != nil {
			t.Fatal(err)
		}
	}
	_, err := s.Join("late")
	expect(t, "full", errors.Is(err, ErrNoSeat), true)
	s.play(Move(grid.North))
	expect(t, "entities", len(s.timeline.Last().Entities), 3*MaxLiveSeats)
}
