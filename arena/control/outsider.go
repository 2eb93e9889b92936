package control

import (
	"errors"
	"regexp"
	"slices"
	"strconv"

	"grimoire/arena/event"
	"grimoire/assets/source"
)

// A Call is one request to an outside bot.
type Call struct {
	// Greeting, unless nil, is sent first.
	Greeting, Request []byte
	// Tick is what the reply may name. It is -1 before the match.
	Tick  int
	Shape ReplyShape
}

// A Response is what came of a call.
type Response struct {
	Reply []byte
	// Log holds what else the bot has written since the last call.
	Log []string
	// Failure says why there is no reply to obey. Gone says that there never will be.
	Failure string
	Gone    bool
	// Place is where in its own code the bot says that it failed.
	Place source.Place
	// LastLines, if it has gone, is the end of its standard error. They may have been in a Log too.
	LastLines []string
}

// Err says why there is no reply, if there is none.
func (r *Response) Err() error {
	switch {
	case r.Gone:
		return Retire(errors.New(r.Failure))
	case r.Failure != "":
		return source.Diagnostic{Place: r.Place, Message: r.Failure}
	}
	return nil
}

// An Outsider is the Controller of an outside bot.
type Outsider struct {
	seat          *Seat
	call          func(Call) Response
	correspondent Correspondent
	// asked counts the requests so far.
	asked int
	// enrolment waits for the first turn, since until then there is no record to tell.
	enrolment Response
	// cut says that the log has dropped or shortened a line, and sinceCut how many it has taken whole since.
	cut      bool
	sinceCut int
}

// NewOutsider returns the controller of a bot that call reaches. Enrolment is how
// the bot answered before the match, if its game asks anything then.
func NewOutsider(seat *Seat, correspondent Correspondent, call func(Call) Response, enrolment Response) *Outsider {
	return &Outsider{seat: seat, call: call, correspondent: correspondent, enrolment: enrolment}
}

// Turn implements Controller.
func (o *Outsider) Turn(tick, _ int) Order {
	return o.seat.ask(func() (Order, error) { return o.exchange(tick) })
}

func (o *Outsider) exchange(tick int) (Order, error) {
	call := Call{Tick: tick, Shape: o.correspondent.ReplyShape()}
	if call.Shape.Counted {
		call.Tick = o.asked
	}
	if o.asked == 0 {
		if err := o.recordLog(o.enrolment); err != nil {
			return "", err
		}
		call.Greeting = o.correspondent.Greeting()
	}
	o.asked++
	call.Request = o.correspondent.Request()
	response := o.call(call)
	o.seat.recordAnnex(response.Reply)
	if err := o.recordLog(response); err != nil {
		return "", err
	}
	return o.correspondent.Order(response.Reply)
}

// recordLog records what the bot wrote besides its reply, and returns the response's error.
func (o *Outsider) recordLog(response Response) error {
	log := &o.seat.log
	for _, line := range response.Log {
		o.sinceCut++
		if log.IsSpent() || len(line) >= event.MaxLineBytes {
			o.cut = true
			o.sinceCut = 0
		}
		o.seat.say(log, event.Event{Type: event.Printed}, line)
	}
	if o.cut && o.sinceCut < len(response.LastLines) {
		// They tell why it died, so they have an allowance of their own.
		extra := event.NewLogAllowance()
		for _, line := range slices.Concat([]string{"(its last lines on standard error)"}, response.LastLines) {
			o.seat.say(&extra, event.Event{Type: event.Printed}, line)
		}
	}
	if failure, found := o.tracedFailure(response); found {
		return Retire(failure)
	}
	return response.Err()
}

// pythonFrame is a line of a traceback. What it says of the file's folder may have been blanked.
var pythonFrame = regexp.MustCompile(`^ +File "(?:.*[/\\])?([^"/\\]+)", line (\d{1,7})`)

// tracedFailure places the end of a bot in Python at the last line of its script that its traceback names.
func (o *Outsider) tracedFailure(response Response) (failure source.Diagnostic, found bool) {
	for _, line := range response.LastLines {
		if frame := pythonFrame.FindStringSubmatch(line); frame != nil && frame[1] == o.seat.Bot.Script {
			failure.File = frame[1]
			failure.Line, _ = strconv.Atoi(frame[2]) // they are digits
			failure.Message = response.LastLines[len(response.LastLines)-1] + "; " + response.Failure
			found = true
		}
	}
	return failure, found
}
