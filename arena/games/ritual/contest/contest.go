// Package contest reads the replays of the ICC 2023 King of the Hill contest.
//
// Those say what changed but seldom why, so causes are worked out from the order of events and the board.
package contest

import (
	"regexp"
	"strings"

	"grimoire/arena"
	"grimoire/arena/gamemap"
)

// Importer implements arena.Importer.
type Importer struct{}

var startsWithMap = regexp.MustCompile(`^\s*(\[\s*)?\{\s*"(type|width|height|map)"`)

// Claims implements arena.Importer.
func (Importer) Claims(start string) bool {
	return startsWithMap.MatchString(start) &&
		(strings.Contains(start, `"`+mapType+`"`) || strings.Contains(start, `"background"`))
}

// Map implements arena.Importer.
func (Importer) Map(file, text string) (*gamemap.Map, error) {
	f, err := parse(file, text)
	if err != nil {
		return nil, err
	}
	return f.startingMap(), nil
}

// Replay implements arena.Importer.
func (Importer) Replay(file, text string) (*arena.Record, error) {
	f, err := parse(file, text)
	if err != nil {
		return nil, err
	}
	if len(f.events) == 0 {
		return nil, arena.ErrOnlyMap
	}
	if err := info.CheckSeats(len(f.summoners)); err != nil {
		return nil, f.fail(f.mapOffset, "%v", err)
	}
	return translate(f)
}
