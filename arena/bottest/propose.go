package bottest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/situation"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
)

// How a first test is timed, in ticks.
const (
	// runUp is how long before a death its situation starts, and grace how long after it the bot must be alive.
	runUp, grace = 20, 10
	// near is how soon a death must come to be what the user is looking at.
	near = 60
	// With no death, a test is this long, unless there is something better to claim by the horizon.
	usualLength, horizon = 30, 200
)

// A Moment is what the user is looking at, and wants to keep as a test.
type Moment struct {
	Game   arena.Game
	Record *arena.Record
	// Old is the match that Record plays again with other code, or nil.
	Old        *arena.Record
	Seat, Tick int
	// Bot is the user's bot as it is now.
	Bot botcode.Bot
}

// A Proposal is a first test of a moment.
type Proposal struct {
	// Situation has no bots yet. From is the match that it was captured from.
	Situation *situation.Situation
	From      *arena.Setup
	Seat      int
	Ticks     int
	// Passes says how the test goes with the present bot, and CatchesOld that it fails with the code that was played.
	Passes, CatchesOld bool
	// Survival marks a test that a death does not happen.
	Survival bool

	bots   []botcode.Bot
	claims []claim
}

// A PlayFunc plays a match in a worker, and hands over its chunks as they come, as worker.Pool's Play does.
type PlayFunc func(ctx context.Context, setup arena.Setup, progress func(from int, chunks []event.Chunk)) error

// Propose chooses a situation and an assertion for a moment. Where the seat dies, or died with the old code, that is
// its survival; otherwise it is what the bot achieves. Bots forget all in a situation, so it plays each that it tries.
func Propose(ctx context.Context, play PlayFunc, moment Moment) (*Proposal, error) {
	p := proposer{Moment: moment, subject: subject{moment.Game.Info(), moment.Seat}, play: play}
	shown, err := moment.Record.Timeline(p.info)
	if err != nil {
		return nil, err
	}
	if moment.Old != nil {
		return p.afterChange(ctx, shown)
	}
	from := max(min(moment.Tick, shown.Ticks()-1), shown.First())
	loss, losses := p.lossFrom(shown, from), p.losses(shown)
	if len(losses) > 0 && len(p.bodies(sceneAt(shown, moment.Tick))) == 0 {
		loss = losses[len(losses)-1]
		from = loss - runUp
	} else if moment.Tick >= shown.Ticks() {
		from = max(from-usualLength, shown.First())
	}
	if loss >= 0 && loss-from <= near {
		return p.survive(ctx, moment.Record, from, loss)
	}
	return p.achieve(ctx, from)
}

type proposer struct {
	Moment
	subject
	play PlayFunc
}

// afterChange proposes a test of what new code does otherwise than the old.
func (p proposer) afterChange(ctx context.Context, shown *timeline.Timeline) (*Proposal, error) {
	old, err := p.Old.Timeline(p.info)
	if err != nil {
		return nil, err
	}
	from := max(shown.FirstDifference(old), shown.First())
	if past := p.Record.Setup.Past; past != nil && past.Ticks > 0 {
		from = past.Ticks
	}
	from = min(from, shown.Ticks()-1)
	was, is := p.lossFrom(old, from), p.lossFrom(shown, from)
	switch {
	case was >= 0 && (is < 0 || is > was+grace):
		return p.survive(ctx, p.Old, from, was)
	case is >= 0 && (was >= 0 || is-from <= near):
		return p.survive(ctx, p.Record, from, is)
	case len(p.bodies(sceneAt(shown, from))) == 0:
		p.Old = nil // it was out before the new code could play
		p.Tick = from
		return Propose(ctx, p.play, p.Moment)
	default:
		return p.achieve(ctx, from)
	}
}

// survive looks for a start from which the code of a lost match dies again. If the present code survived on show,
// it must also survive from there.
func (p proposer) survive(ctx context.Context, lost *arena.Record, from, loss int) (best *Proposal, err error) {
	first := lost.Setup.FirstTick()
	starts := []int{loss - runUp, loss - runUp/2, loss - 2*runUp, from, loss - runUp/4, first}
	if loss-from <= near && (lost == p.Old || loss-from >= runUp/4) {
		starts = slices.Insert(starts, 0, from)
	}
	merit := func(proposal *Proposal) (score int) {
		if proposal.Passes || lost != p.Old {
			score += 2
		}
		if proposal.CatchesOld {
			score++
		}
		return score
	}
	const fullMerit = 3
	tried := map[int]bool{}
	for _, start := range starts {
		start = max(start, first)
		if tried[start] {
			continue
		}
		tried[start] = true
		proposal, err := p.trySurvival(ctx, lost, start, loss)
		if err != nil {
			return nil, err
		}
		if best == nil || merit(proposal) > merit(best) {
			best = proposal
		}
		if merit(best) == fullMerit {
			break
		}
	}
	return best, nil
}

func (p proposer) trySurvival(ctx context.Context, lost *arena.Record, start, loss int) (*Proposal, error) {
	proposal, err := p.capture(ctx, lost, start)
	if err != nil {
		return nil, err
	}
	before, err := p.try(ctx, proposal, p.playedIn(lost), loss+runUp+grace)
	if err != nil {
		return nil, err
	}
	end := loss + grace
	if again := p.lossFrom(before, start); again <= loss+runUp {
		end = max(end, again+grace)
	}
	now, err := p.try(ctx, proposal, p.Bot, end)
	if err != nil {
		return nil, err
	}
	proposal.Ticks = end - start
	proposal.Survival = true
	proposal.claims = []claim{p.survival(sceneAt(now, start))}
	proposal.Passes = allHold(proposal.claims, sceneAt(now, end))
	proposal.CatchesOld = !allHold(proposal.claims, sceneAt(before, end))
	return proposal, nil
}

// achieve claims what the present bot does from some tick. It runs on until that is more than the old code does,
// or with no old code until the bot has gained something.
func (p proposer) achieve(ctx context.Context, start int) (*Proposal, error) {
	proposal, err := p.capture(ctx, p.Record, start)
	if err != nil {
		return nil, err
	}
	now, err := p.try(ctx, proposal, p.Bot, start+horizon)
	if err != nil {
		return nil, err
	}
	last := min(start+horizon, now.Ticks())
	if loss := p.lossFrom(now, start); loss >= 0 && loss < start+grace {
		return p.trySurvival(ctx, p.Record, start, loss)
	} else if loss >= 0 {
		last = min(last, loss)
	}
	before := now
	if p.Old != nil {
		if before, err = p.try(ctx, proposal, p.playedIn(p.Old), last); err != nil {
			return nil, err
		}
	}
	opening, playhead, oldPlayhead := sceneAt(now, start), now.Playhead(), before.Playhead()
	claimAt := func(tick int) (gained bool) {
		scene := playhead.Seek(float64(tick)).Scene
		further := p.progress(opening, scene)
		gained = len(further) > 0
		if !gained {
			further = p.health(scene)
		}
		proposal.Ticks = tick - start
		proposal.claims = append([]claim{p.survival(opening)}, further...)
		proposal.CatchesOld = !allHold(proposal.claims, oldPlayhead.Seek(float64(min(tick, before.Ticks()))).Scene)
		return gained
	}
	proposal.Passes = true
	for tick := start + grace; tick <= last; tick++ {
		if gained := claimAt(tick); proposal.CatchesOld || gained && p.Old == nil {
			return proposal, nil
		}
	}
	claimAt(min(start+usualLength, last))
	return proposal, nil
}

// playedIn is the seat's bot as a match played it.
func (p proposer) playedIn(record *arena.Record) botcode.Bot { return p.asPlayed(record, p.Seat) }

func (p proposer) asPlayed(record *arena.Record, seat int) botcode.Bot {
	bot := record.Setup.Bots[seat]
	if bot.Outside || bot.Entry == "" {
		return botcode.Bot{Name: bot.Name, Idle: true, Files: bot.Files} // its minions keep their programs
	}
	bot.Folder = "" // the disk may have changed since
	return bot.Completed(p.info.Name)
}

func (p proposer) capture(ctx context.Context, record *arena.Record, tick int) (*Proposal, error) {
	s, err := situation.Capture(ctx, p.Game, record, tick)
	if err != nil {
		return nil, err
	}
	proposal := &Proposal{Situation: s, From: &record.Setup, Seat: p.Seat}
	proposal.bots = slices.Repeat([]botcode.Bot{botcode.Nobody("")}, len(s.Bots))
	for seat := range record.Setup.Bots {
		proposal.bots[seat] = p.asPlayed(record, seat)
	}
	proposal.bots[p.Seat] = p.Bot
	return proposal, nil
}

// try plays a proposal's situation with a bot in the seat, at least as far as some tick.
func (p proposer) try(ctx context.Context, proposal *Proposal, bot botcode.Bot, until int) (*timeline.Timeline, error) {
	bots := slices.Clone(proposal.bots)
	bots[p.Seat] = bot.Clone()
	setup := proposal.Situation.SetupWith(bots)
	if err := setup.Check(p.Game); err != nil {
		return nil, fmt.Errorf("%s cannot take over in tick %d: %w", bot.Name, setup.FirstTick(), err)
	}
	playing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var record arena.Record
	err := p.play(playing, setup, func(from int, chunks []event.Chunk) {
		record.Chunks = append(record.Chunks[:from], chunks...)
		if len(record.Chunks) > until {
			stop(errFarEnough)
		}
	})
	if err != nil && !errors.Is(context.Cause(playing), errFarEnough) {
		return nil, err
	}
	course := timeline.New(p.info, setup.Map.Terrain, len(bots))
	for _, chunk := range record.Chunks[:min(until+1, len(record.Chunks))] {
		if err := course.Append(chunk); err != nil {
			return nil, err
		}
	}
	if len(p.bodies(sceneAt(course, setup.FirstTick()))) == 0 {
		return nil, fmt.Errorf("seat %d has nothing on the board in tick %d", p.Seat+1, setup.FirstTick())
	}
	return course, nil
}

func sceneAt(course *timeline.Timeline, tick int) *timeline.Scene {
	return course.Playhead().Seek(float64(min(tick, course.Ticks()))).Scene
}

// Name is one to suggest for the test.
func (p *Proposal) Name() string {
	verb := "at"
	if p.Survival {
		verb = "lives to"
	}
	return fmt.Sprintf("%s %s tick %d", p.bots[p.Seat].Name, verb, p.Situation.Position.Tick+p.Ticks)
}

// Sentence says what the test asserts.
func (p *Proposal) Sentence() string {
	var words []string
	for _, c := range p.claims {
		words = append(words, c.words)
	}
	start := p.Situation.Position.Tick
	return fmt.Sprintf("Played from tick %d to %d, %s %s.", start, start+p.Ticks, p.bots[p.Seat].Name,
		wording.List(words, "and"))
}

// Lua is the text of the test's file, given its name and the path from there to its situation.
func (p *Proposal) Lua(name, situationFile string) string {
	lines := []string{fmt.Sprintf("local state = play(%s, %d)", quote(situationFile), p.Ticks)}
	for _, c := range p.claims {
		lines = append(lines, c.lua...)
	}
	comment := strings.Join(strings.Fields(p.Sentence()), " ") // a bot's name may hold a line break
	return fmt.Sprintf("-- %s\ntest(%s, function()\n  %s\nend)\n", comment, quote(name), strings.Join(lines, "\n  "))
}

// quote writes a string as Lua 5.1 reads it.
func quote(text string) string {
	quoted := []byte{'"'}
	for _, c := range []byte(text) {
		switch {
		case c == '"' || c == '\\':
			quoted = append(quoted, '\\', c)
		case c < ' ':
			quoted = fmt.Appendf(quoted, `\%03d`, c)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(append(quoted, '"'))
}
