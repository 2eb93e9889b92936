package event

// A Topic sorts the events worth telling.
type Topic uint8

// The topics.
const (
	// TopicLog is what bots and their programs wrote, and how they failed.
	TopicLog Topic = iota + 1
	// TopicPlay is what happened on the board, impossible orders included.
	TopicPlay
)

// Topic is 0 for events not worth telling.
func (t Type) Topic() Topic {
	switch t {
	case Printed, Failed, Logged, Faulted:
		return TopicLog
	case Spawned, Removed, ZoneSet, Acted, Killed, Placed, Refused:
		return TopicPlay
	default:
		return 0
	}
}

// LogText is an event of TopicLog as a line of the match log. An error names its place.
func LogText(e Event) string {
	if (e.Type == Failed || e.Type == Faulted) && e.Place.File != "" {
		return e.Place.String() + ": " + e.Text
	}
	return e.Text
}
