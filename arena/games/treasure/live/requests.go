package live

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"grimoire/arena/control"
	"grimoire/arena/games/treasure"
	"grimoire/arena/games/treasure/live/socketio"
	"grimoire/arena/grid"
	"grimoire/assets/wording"
)

const (
	defaultName = "unnamed coward"
	// maxName is in characters.
	maxName = 16
)

// readName leaves out whatever could drive a terminal, or reorder the text about it.
func readName(event socketio.Event) (string, error) {
	var sent string
	_ = json.Unmarshal(event.Argument, &sent) // anything else is no name
	visible := slices.DeleteFunc([]rune(strings.TrimSpace(sent)), func(r rune) bool { return !unicode.IsGraphic(r) })
	if name := strings.TrimSpace(string(visible[:min(len(visible), maxName)])); name != "" {
		return name, nil
	}
	return "", errors.New("set name takes a string that is not empty")
}

var aimedOrders = map[string]func(grid.Heading) control.Order{
	"move": treasure.Move, "attack": treasure.Attack, "throw": treasure.Throw,
}

func readOrder(event socketio.Event) (control.Order, error) {
	if order := control.Order(event.Name); order == treasure.PickUp || order == treasure.Drop {
		return order, nil
	}
	aim, known := aimedOrders[event.Name]
	if !known {
		return "", fmt.Errorf("there is no event %q; use set name, move, attack, pick up, drop or throw",
			wording.Clip(event.Name, 40))
	}
	var sent struct {
		Dir string `json:"dir"`
	}
	_ = json.Unmarshal(event.Argument, &sent) // anything else is no direction
	heading, known := treasure.ParseHeading(sent.Dir)
	if !known {
		return "", fmt.Errorf(`%s takes {"dir": …}, with one of %s`, event.Name, strings.Join(grid.HeadingNames, ", "))
	}
	return aim(heading), nil
}
