package gameinfo

// ExplainOptions tell package explain what to look for in a game's events. With none, it still
// finds deaths, errors, impossible orders and points. Raise explain.Version after any change to them.
type ExplainOptions struct {
	// Body is the kind of entity whose deaths and damage are its bot's own. Any other that a seat owns is a helper.
	Body int
	// Crew is what a seat's bodies are called, such as "units", if it has several at once.
	Crew string
	// OneLife says that a seat has one body, and is out when that dies.
	OneLife bool
	// Harms lists the effects that take life.
	Harms []Harm
	// Shoves lists the effects that move Other, whose actor is to blame for what the ground then does.
	Shoves []int
	// Measures are the game's own figures.
	Measures []Measure
}

// A Harm is an effect that takes Value from the life of Other.
type Harm struct {
	Effect int
	// Name is the cause of a death, as in "howl". Subject can begin a sentence, as "howls" and "the fog" can.
	Name, Subject string
	// Ground says that it has no actor.
	Ground bool
	// Late says that its event follows the change of life, and that its Value is no more than was left.
	Late bool
}

// A Measure is a figure by which a bot is compared with its rivals.
type Measure struct {
	Name string
	// Sentence has a %s for the figure: "it brought home %s of the flags that it took".
	Sentence string
	// The figure is the sum of Of, as a share of the sum of Among. With no Among, it is an amount a match.
	Of, Among []Counter
	// Mean makes it a plain quotient, and not a share.
	Mean        bool
	MoreIsWorse bool
	// Unspent marks a resource that went unused.
	Unspent bool
	// Weight, up to 1, is how much a gap in it says of why a bot loses. One that only restates the points says little.
	Weight float64
	// Scale is the least figure that a gap is held against, so that 2 against 1 need not count as much as 200
	// against 100. That of a share runs from 0 to 1.
	Scale float64
}

// A Counter is something counted for a seat through a match.
type Counter struct {
	What Counted
	// Code is the effect, stat or tally.
	Code int
}

// Counted is a kind of Counter. A turn is one tick of the life of one of the seat's bodies.
type Counted uint8

// What can be counted.
const (
	// Ticks are those before the seat was placed.
	Ticks Counted = iota
	Turns
	// IdleTurns are those in which the body did not move, act, summon or try to.
	IdleTurns
	// FullTurns have the stat at its limit, and TurnsWith above 0.
	FullTurns
	TurnsWith
	// LeftOver is the stat's value as each body died, or the match ended. DeathsWith had it above 0.
	LeftOver
	DeathsWith
	// TallyTicks is the tally, summed over the ticks.
	TallyTicks
	// Did counts the seat's effects, and DidAmount sums their values.
	Did
	DidAmount
	// DidToOwn and DidToRival count those by the owner of their target, and Suffered counts rivals' on the seat's own.
	DidToOwn
	DidToRival
	Suffered
	// Summoned counts the helpers that its bodies made.
	Summoned
	// DamageDealt is to rivals' bodies.
	DamageDealt
	Kills

	// CountedKinds is how many kinds there are.
	CountedKinds
)

// Count is the counters of some codes, or the one counter of a kind that has no code.
func Count(what Counted, codes ...int) (counters []Counter) {
	if len(codes) == 0 {
		return []Counter{{What: what}}
	}
	for _, code := range codes {
		counters = append(counters, Counter{what, code})
	}
	return counters
}

// Harm returns the harm that an effect does, or nil.
func (o *ExplainOptions) Harm(effect int) *Harm {
	for i := range o.Harms {
		if o.Harms[i].Effect == effect {
			return &o.Harms[i]
		}
	}
	return nil
}
