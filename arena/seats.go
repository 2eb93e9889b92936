package arena

import (
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
)

// A Protocol is how a game talks to outside bots, in JSON.
type Protocol interface {
	// Correspondent binds a seat to one of the game's matches.
	Correspondent(Match, *control.Seat) control.Correspondent
}

// An Enroller is a game whose outside bots must declare something before a match can start.
type Enroller interface {
	Invitation(Settings) ([]byte, control.ReplyShape)
	// Enrol keeps the declaration among the bot's files.
	Enrol(bot *botcode.Bot, reply []byte) error
}

// StartBots starts a match in which each seat is played by its bot: by its Lua, or for an
// outside bot through call. Outside bots first declare what their game asks of them.
func StartBots(game Game, setup *Setup, call func(seat int, c control.Call) control.Response) (*Run, control.Lineup) {
	callTo := func(seat int) func(control.Call) control.Response {
		return func(c control.Call) control.Response { return call(seat, c) }
	}
	enrolments := map[int]control.Response{}
	for seat := range setup.Bots {
		if bot := &setup.Bots[seat]; bot.Outside && !setup.IsAbsent(seat) {
			if bot.Files == nil { // an empty map does not reach a worker
				bot.Files = map[string]string{}
			}
			enrolments[seat] = enrol(game.Abilities().Enroller, setup.Settings, bot, callTo(seat))
		}
	}
	run := Start(game, setup)
	lineup := NewScripts(run)
	for seat := range lineup {
		if enrolment, isOutside := enrolments[seat]; isOutside {
			correspondent := game.Protocol().Correspondent(run.Match, run.Seat(seat))
			lineup[seat] = control.NewOutsider(run.Seat(seat), correspondent, callTo(seat), enrolment)
		}
	}
	return run, lineup
}

// enrol asks an outside bot for its declaration, if the game wants one. A bot that fails to give it is gone.
func enrol(
	enroller Enroller, settings Settings, bot *botcode.Bot, call func(control.Call) control.Response,
) control.Response {
	if enroller == nil {
		return control.Response{}
	}
	invitation, shape := enroller.Invitation(settings)
	response := call(control.Call{Request: invitation, Tick: -1, Shape: shape})
	err := response.Err()
	if err == nil {
		err = enroller.Enrol(bot, response.Reply)
	}
	if err != nil {
		response.Failure = err.Error()
		response.Gone = true
	}
	return response
}

// Seat returns one of the run's seats, to make a controller for.
func (r *Run) Seat(number int) *control.Seat {
	if r.seats[number] == nil {
		match := control.MatchInfo{
			Game: r.info, Terrain: r.Setup.Map.Terrain, Settings: r.Setup.Settings, Seed: r.Setup.Seed,
			LuaBudget: r.Setup.Settings[LuaBudget.Name],
		}
		r.seats[number] = control.NewSeat(number, &r.Setup.Bots[number], match, r.recorder)
	}
	return r.seats[number]
}

// NewScript returns a controller that runs one seat's Lua. Close it when the match is over.
func (r *Run) NewScript(seat int) *control.Script {
	return control.NewScript(r.Seat(seat), r.Match.Player)
}

// NewScripts returns a lineup in which every seat runs its Lua. Close it when the match is over.
func NewScripts(run *Run) control.Lineup {
	lineup := make(control.Lineup, len(run.Setup.Bots))
	for seat := range lineup {
		lineup[seat] = run.NewScript(seat)
	}
	return lineup
}

// EverySeat returns a lineup with one controller in every seat, also in those that guests have yet to take.
func EverySeat(controller control.Controller) control.Lineup {
	return slices.Repeat(control.Lineup{controller}, MaxHostedSeats)
}

// Repeat returns a controller that repeats recorded ticks, and has guests come and go as they did in those.
func (r *Run) Repeat(chunk func(tick int) event.Chunk) *control.Recording {
	recording := control.NewRecording(chunk, r.recorder)
	r.ChangeGuests = recording.ChangeGuests
	return recording
}

// WithForfeits returns a lineup in which broken bots resign, if the setup asks for that.
// An outside bot that is no longer called always resigns.
func (r *Run) WithForfeits(controller control.Controller) control.Lineup {
	lineup := make(control.Lineup, len(r.Setup.Bots))
	for seat, bot := range r.Setup.Bots {
		lineup[seat] = controller
		if r.Setup.Forfeits || bot.Outside {
			lineup[seat] = &control.Forfeiting{Controller: controller, Seat: r.Seat(seat), OnTrial: r.Setup.Forfeits}
		}
	}
	return lineup
}

// Emit records an event of a bot that runs in another process.
func (r *Run) Emit(e event.Event) { r.recorder.Emit(e) }
