package render

import (
	"cmp"
	"image/color"

	"grimoire/arena/artwork"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// An actor is an entity at one moment of a tick.
type actor struct {
	timeline.Entity
	pose
	team     color.NRGBA
	isLeader bool
	// at is where it is over the ground, and hop how far it has sprung from it.
	at  paint.Vec
	hop float64
	// rush is its heading while it moves fast enough to leave a trail.
	rush paint.Vec
	// presence falls from 1 to 0 in the middle of a teleport.
	presence float64
	figure   artwork.Figure
	caption  string
	// depth is how near the front it is drawn.
	depth float64

	moves, movesSeen                 int
	hidden, arrives, leaves, faulted bool
	damage, healing                  int
	// struck is when, in the tick, its damage lands.
	struck float64
}

// An activeEffect is an effect at one moment of a tick.
type activeEffect struct {
	look artwork.EffectLook
	act  artwork.Act
	// doer and target may be nil.
	doer, target *actor
}

// A cast is who is where, and doing what, at one moment. Its memory is reused.
type cast struct {
	// actors is in order of ID, and inView is from the back of the board to the front.
	actors  []actor
	inView  []*actor
	colours Colours
	effects []activeEffect
}

// impactTime is when, in a tick, whatever flies at a target reaches it.
const impactTime = 0.4

// play works out a frame's moment. At progress 0 nothing has happened yet.
func (c *cast) play(frame timeline.Frame, art artwork.Art, options Options) {
	sight := options.Sight
	c.colours = options.Colours
	c.actors = c.actors[:0]
	c.effects = c.effects[:0]
	for i := range frame.Scene.Entities {
		c.add(&frame.Scene.Entities[i], sight)
	}
	events := frame.Events
	if frame.Progress <= 0 {
		events = nil
	}
	for i := range events {
		c.note(&events[i], frame.Next, sight)
	}
	for i := range events {
		if e := &events[i]; e.Type == event.Moved {
			c.find(e.Entity).follow(e, frame.Progress)
		}
	}
	for i := range events {
		if e := &events[i]; e.Type == event.Acted {
			c.addEffect(e, art.Effect(e.Code), frame.Progress, sight)
		}
	}
}

// chooseFigure chooses how an actor looks, which changes as the tick's effects land.
func (a *actor) chooseFigure(figure artwork.Figure, frame timeline.Frame) {
	a.figure, a.depth = figure, a.at.Y
	if figure.Prop {
		a.depth -= 0.5
	}
	if figure.ForEntity == nil && figure.Caption == nil {
		return
	}
	now := &a.Entity
	if frame.Progress >= impactTime {
		now = cmp.Or(frame.Next.Entity(a.ID), now)
	}
	if figure.ForEntity != nil {
		a.figure.Sprite = figure.ForEntity(now).Sprite
	}
	if figure.Caption != nil {
		a.caption = figure.Caption(now)
	}
}

func (c *cast) add(e *timeline.Entity, sight timeline.Sight) {
	c.actors = append(c.actors, actor{
		Entity: *e, at: paint.Middle(e.At), presence: 1, team: c.colours.Of(e.Seat),
		hidden: sight != nil && !sight.Entity(e),
	})
}

func (c *cast) find(id event.ID) *actor {
	// A search of our own, since the library's copies each actor that it compares.
	low, high := 0, len(c.actors)
	for low < high {
		if middle := (low + high) / 2; c.actors[middle].ID < id {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low == len(c.actors) || c.actors[low].ID != id {
		return nil
	}
	return &c.actors[low]
}

// note records what will have happened to an actor by the end of the tick.
func (c *cast) note(e *event.Event, next *timeline.Scene, sight timeline.Sight) {
	if e.Type == event.Spawned {
		born := timeline.Entity{ID: e.Entity, Kind: e.Code, Seat: e.Seat, At: e.At, Facing: grid.Direction(e.Value)}
		if grown := next.Entity(e.Entity); grown != nil {
			born.Stats, born.Limits = grown.Stats, grown.Limits
		}
		c.add(&born, sight)
	}
	if a := c.find(e.Entity); a != nil {
		a.arrives = a.arrives || e.Type == event.Spawned
		a.leaves = a.leaves || e.Type == event.Removed
		a.faulted = a.faulted || e.Type == event.Faulted
		if e.Type == event.Moved {
			a.moves++
		}
	}
}

// follow plays an actor's next move, if it has begun. Its moves share the tick equally.
func (a *actor) follow(e *event.Event, progress float64) {
	if a == nil {
		return
	}
	if a.leaves {
		progress = paint.Ramp(0, impactTime, progress)
	}
	t := min(progress*float64(a.moves)-float64(a.movesSeen), 1)
	a.movesSeen++
	if t <= 0 {
		return
	}
	from, to := paint.Middle(a.At), paint.Middle(e.At)
	switch e.Code {
	case event.Teleported:
		a.presence = max(1-2*t, 2*t-1)
		if t >= 0.5 {
			a.at = to
		}
	case event.Shoved:
		a.at = from.Toward(to, paint.EaseOut(t))
		a.hop = 0.25 * paint.Arch(t)
		a.rush = to.Sub(from).Unit().Times(paint.Arch(t))
	default:
		a.at = from.Toward(to, t)
		a.hop = 0.07 * paint.Arch(t)
		a.face(e.At)
		if a.moves > 1 {
			a.rush = to.Sub(from).Unit().Times(paint.Flash(progress))
		}
	}
	a.At = e.At
}

func (a *actor) face(tile grid.Point) { a.Facing = a.At.Facing(tile, a.Facing) }

// addEffect lists an effect, unless it is out of sight. An unseen actor's effect
// on a seen target shows, but not where it came from.
func (c *cast) addEffect(e *event.Event, look artwork.EffectLook, progress float64, sight timeline.Sight) {
	doer, target := c.find(e.Entity), c.find(e.Other)
	subject := cmp.Or(target, doer)
	if look.Impact == artwork.HealsActor {
		subject = doer
	}
	if subject != nil && subject.hidden || subject == nil && sight != nil && !sight.Tile(e.At) {
		return
	}
	at := paint.Middle(e.At)
	starts := 0.0
	if doer != nil && doer.moves > 0 && doer.leaves {
		starts = impactTime
	}
	act := artwork.Act{
		From: at, At: at, To: paint.Middle(e.To), Value: e.Value, Team: paint.White,
		Progress: paint.Ramp(starts, 1, progress),
	}
	if sight != nil && !sight.Tile(e.To) {
		act.To = at
	}
	if doer != nil && !doer.hidden {
		act.From = doer.at
		act.Team = doer.team
		if look.Lunge {
			doer.lunge(e.At, act.Progress)
		}
	}
	switch {
	case look.Impact == artwork.HurtsTarget && target != nil:
		target.damage += e.Value
		target.struck = starts
	case look.Impact == artwork.HealsActor && doer != nil:
		doer.healing += e.Value
	}
	if look.Paint != nil && act.Progress > 0 {
		c.effects = append(c.effects, activeEffect{look, act, doer, target})
	}
}

func (a *actor) lunge(tile grid.Point, t float64) {
	reach := 0.3 * paint.Ramp(0, 0.15, t)
	if !a.leaves {
		reach *= paint.Smooth(paint.Ramp(0.8, 0.25, t))
	}
	if t > 0 {
		a.face(tile)
	}
	a.at = a.at.Add(paint.Middle(tile).Sub(a.at).Unit().Times(reach))
}
