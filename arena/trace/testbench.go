package trace

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
	"grimoire/vm"
)

// benchTicks is the length of a run on the test bench.
const benchTicks = 200

// The seats of a bench. Each further enemy leader takes another.
const (
	OwnSeat = iota
	EnemySeat
)

// A Piece is an entity placed by hand.
type Piece struct {
	Kind, Seat int
	At         grid.Point
	Facing     grid.Direction
	// R0 is in the notation of vm.ParseValue.
	R0 string
}

// A TestBench is a match with no bots, in which one program runs among pieces placed by hand.
type TestBench struct {
	rules   arena.Game
	terrain *grid.Grid
	// Pieces starts with the subject, whose program is tested. Leaders are
	// pieces too, and seats are handed out only when the bench is played.
	Pieces []Piece
	// Ground is what to call its map.
	Ground string
}

// OpenGroundName is what to call OpenGround.
const OpenGroundName = "Open ground"

// OpenGround is a map of the game's usual size, all of its first tile.
func OpenGround(info *gameinfo.Info) *grid.Grid {
	return grid.New(info.DefaultSide, info.DefaultSide, info.Tiles[0].Symbol)
}

// TestBenchLike returns a bench that starts as a minion's first turn did: on that map,
// with its kind, its r0, its leader and the nearest enemy leader.
func TestBenchLike(game arena.Game, traced *Trace) (*TestBench, error) {
	scene := traced.Timeline.Playhead().SeekWithin(traced.Turns[0].Tick, traced.Moments[0].Offset).Scene
	subject := scene.Entity(traced.Entity)
	b := &TestBench{rules: game, Ground: "The match's map", Pieces: []Piece{
		{Kind: subject.Kind, At: subject.At, Facing: subject.Facing, R0: traced.Turns[0].Memory.R0.Literal()},
	}}
	leaders := slices.DeleteFunc(slices.Clone(scene.Entities), func(e timeline.Entity) bool {
		return !game.Info().Kinds[e.Kind].Leader
	})
	rank := func(e timeline.Entity) int {
		if e.Seat == subject.Seat {
			return 0
		}
		return e.At.Steps(subject.At)
	}
	slices.SortStableFunc(leaders, func(a, b timeline.Entity) int { return rank(a) - rank(b) })
	for seat, leader := range leaders[:EnemySeat+1] { // a program runs only while two sides are left
		b.Pieces = append(b.Pieces, Piece{Kind: leader.Kind, Seat: seat, At: leader.At})
	}
	return b, b.SetTerrain(scene.Terrain)
}

// NewTestBench returns a bench with a subject of some kind (the usual one for -1), its leader and an enemy leader near
// the middle of a map.
func NewTestBench(rules arena.Game, terrain *grid.Grid, kind int) (*TestBench, error) {
	minions := rules.Abilities().Minions
	if minions == nil {
		return nil, fmt.Errorf("%s has no minions", rules.Info().Title)
	}
	if kind < 0 {
		kind = minions.UsualKind()
	}
	leader := slices.IndexFunc(rules.Info().Kinds, func(k gameinfo.Kind) bool { return k.Leader })
	near := func(dx, dy int) grid.Point { return terrain.Centre().Add(grid.Point{X: dx, Y: dy}) }
	b := &TestBench{rules: rules, Ground: OpenGroundName, Pieces: []Piece{
		{Kind: kind, Seat: OwnSeat, At: near(-3, 0), Facing: grid.Right},
		{Kind: leader, Seat: OwnSeat, At: near(-5, 0)},
		{Kind: leader, Seat: EnemySeat, At: near(4, -2)},
	}}
	return b, b.SetTerrain(terrain)
}

// Game is the game that the bench plays.
func (b *TestBench) Game() arena.Game { return b.rules }

// Subject is the piece whose program is tested.
func (b *TestBench) Subject() *Piece { return &b.Pieces[0] }

// SetTerrain changes the map, and moves each piece to the nearest tile where it can stand.
func (b *TestBench) SetTerrain(terrain *grid.Grid) error {
	moved := &TestBench{rules: b.rules, terrain: terrain, Ground: b.Ground}
	for _, piece := range b.Pieces {
		wanted, best := piece.At, -1
		if moved.fits(piece.Kind, wanted) == nil {
			moved.Pieces = append(moved.Pieces, piece)
			continue
		}
		for i := range terrain.Tiles {
			p := terrain.Point(i)
			if (best < 0 || p.DistanceSquared(wanted) < best) && moved.fits(piece.Kind, p) == nil {
				piece.At = p
				best = p.DistanceSquared(wanted)
			}
		}
		if best < 0 {
			return errors.New("the map has no room for all the pieces")
		}
		moved.Pieces = append(moved.Pieces, piece)
	}
	*b = *moved
	return nil
}

// SetKind changes the subject's kind, and moves it if it cannot stand where it is.
func (b *TestBench) SetKind(kind int) error {
	old := b.Subject().Kind
	b.Subject().Kind = kind
	err := b.SetTerrain(b.terrain)
	if err != nil {
		b.Subject().Kind = old
	}
	return err
}

// PieceAt returns the index of the piece on a tile, or -1.
func (b *TestBench) PieceAt(p grid.Point) int {
	return slices.IndexFunc(b.Pieces, func(piece Piece) bool { return piece.At == p })
}

var (
	errNoFooting = errors.New("it cannot stand there")
	errTaken     = errors.New("that tile is taken")
)

func (b *TestBench) fits(kind int, p grid.Point) error {
	switch {
	case !b.terrain.Contains(p) || !b.rules.Abilities().Minions.CanStand(kind, b.terrain.At(p)):
		return errNoFooting
	case b.PieceAt(p) >= 0:
		return errTaken
	default:
		return nil
	}
}

// Move moves a piece.
func (b *TestBench) Move(piece int, to grid.Point) error {
	err := b.fits(b.Pieces[piece].Kind, to)
	if err == nil {
		b.Pieces[piece].At = to
	}
	return err
}

func (b *TestBench) isLeader(piece Piece) bool { return b.rules.Info().Kinds[piece.Kind].Leader }

func (b *TestBench) leaders() (count int) {
	for _, piece := range b.Pieces {
		if b.isLeader(piece) {
			count++
		}
	}
	return count
}

// AddEnemy places an enemy that stands still.
func (b *TestBench) AddEnemy(kind int, at grid.Point) error {
	piece := Piece{Kind: kind, Seat: EnemySeat, At: at, Facing: grid.Left}
	if most := b.rules.Info().MaxSeats; b.isLeader(piece) && b.leaders() == most {
		return fmt.Errorf("there can be at most %d sides", most)
	}
	err := b.fits(kind, at)
	if err == nil {
		b.Pieces = append(b.Pieces, piece)
	}
	return err
}

// Remove takes an enemy away, unless it is their last leader.
func (b *TestBench) Remove(piece int) error {
	if p := b.Pieces[piece]; p.Seat == OwnSeat || b.isLeader(p) && b.leaders() == 2 {
		return errors.New("the bench needs that piece; drag it aside instead")
	}
	b.Pieces = slices.Delete(b.Pieces, piece, piece+1)
	return nil
}

// Play runs the bench with a program as the subject's. It also returns the subject's ID.
func (b *TestBench) Play(ctx context.Context, file, text string) (*arena.Record, event.ID, error) {
	if _, err := vm.Load(file, text); err != nil {
		return nil, 0, err
	}
	r0, err := vm.ParseValue(b.Subject().R0)
	if err != nil {
		return nil, 0, fmt.Errorf("r0: %w", err)
	}
	setup := arena.Setup{
		Map:      &gamemap.Map{Game: b.rules.Info().Name, Terrain: b.terrain},
		Settings: arena.Settings{arena.MaxTicksSetting: benchTicks},
	}
	var leaders, minions []position.Entity
	for _, piece := range b.Pieces {
		e := position.Entity{Kind: piece.Kind, Seat: piece.Seat, At: piece.At, Values: position.Values{}}
		if b.isLeader(piece) {
			e.Seat = len(leaders)
			leaders = append(leaders, e)
			setup.Bots = append(setup.Bots, botcode.Bot{Name: "enemy"})
		} else {
			e.Values.SetText(position.Facing.Key, piece.Facing.String())
			minions = append(minions, e)
		}
	}
	minions[0].Values.SetText("program", file)
	minions[0].Values["r0"] = position.RegisterJSON(r0)
	setup.Position = &position.Position{Entities: append(leaders, minions...)}
	setup.Bots[OwnSeat] = botcode.Bot{Name: "tester", Files: map[string]string{file: text}}
	if err := setup.Complete(b.rules); err != nil {
		return nil, 0, err
	}
	record, err := arena.Start(b.rules, &setup).Record(ctx, control.Idle{})
	return record, event.ID(len(setup.Bots) + 1), err // leaders come first
}

// Clone returns a bench that shares nothing that can change.
func (b *TestBench) Clone() *TestBench {
	return &TestBench{b.rules, b.terrain, slices.Clone(b.Pieces), b.Ground}
}
