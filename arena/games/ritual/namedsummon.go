package ritual

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"grimoire/arena/control"
	"grimoire/assets/wording"
	"grimoire/scripting"
	"grimoire/scripting/minion"
	"grimoire/vm"
)

// A namedSummon is what an outside bot's summon has in place of the contest's bytecode.
type namedSummon struct {
	Program string
	// Memory is the last argument of Lua's summon.
	Memory json.RawMessage
	// Files has the texts of a bot that has no folder to read them from.
	Files map[string]string
}

// readNamed finds a summon's program as Lua's summon does.
func (c *correspondent) readNamed(reply []byte, o *order) error {
	named, err := control.ReadReply[namedSummon](reply)
	if err != nil {
		return err
	}
	if named.Program == "" {
		return errors.New(`its summon needs "code", a list of instructions, or "program", a minion's file`)
	}
	for _, name := range slices.Sorted(maps.Keys(named.Files)) {
		if err := c.bot.Receive(wording.Clip(name, longestProgramName), named.Files[name]); err != nil {
			return fmt.Errorf("summon: %w", err)
		}
	}
	if o.program, err = c.finder.find(wording.Clip(named.Program, longestProgramName)); err != nil {
		return fmt.Errorf("summon: %w", err)
	}
	if minion.IsSource(o.program) {
		o.memory, err = c.readMemory(named.Memory, c.finder.layoutOf(o.program))
	} else {
		o.r0, err = readR0(named.Memory)
	}
	if err != nil {
		return fmt.Errorf("summon: the memory of %s: %w", o.program, err)
	}
	return nil
}

// readMemory takes from an object the fields that a program in Lua names, or takes a list, and checks that they fit.
func (c *correspondent) readMemory(text json.RawMessage, layout *vm.Layout) (vm.Contents, error) {
	var fields map[string]json.RawMessage
	var list []json.RawMessage
	given := map[string]json.RawMessage{}
	switch {
	case text == nil || json.Unmarshal(text, &fields) == nil:
		for _, field := range layout.Fields {
			given[field.Name] = fields[field.Name]
		}
	case layout.HasList && json.Unmarshal(text, &list) == nil:
		for i, item := range list[:min(len(list), vm.MaxElements)] {
			given[strconv.Itoa(i+1)] = item
		}
	default:
		return nil, errors.New(`it is read by name, so give an object such as {"goal_x": 3, "goal_y": 4}`)
	}
	contents := vm.Contents{}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		scalar, err := readScalar(given[key])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
		if !isNull(given[key]) {
			contents[key] = scalar
		}
	}
	_, err := layout.Pack(contents, c.match.terrain.Width, c.match.terrain.Height)
	return contents, err
}

func readR0(text json.RawMessage) (r0 vm.Value, err error) {
	var list []json.RawMessage
	if isNull(text) || json.Unmarshal(text, &list) != nil {
		return readScalar(text)
	}
	elements := make([]vm.Value, len(list))
	for i, item := range list {
		if elements[i], err = readScalar(item); err != nil {
			return r0, fmt.Errorf("element %d: %w", i, err)
		}
	}
	return vm.ListValue(elements)
}

func isNull(text json.RawMessage) bool { return text == nil || string(text) == "null" }

func readScalar(text json.RawMessage) (vm.Value, error) {
	var (
		number float64
		truth  bool
		word   string
	)
	switch {
	case isNull(text):
		return vm.Value{}, nil
	case json.Unmarshal(text, &number) == nil:
		return toScalar(scripting.NumberValue(number))
	case json.Unmarshal(text, &truth) == nil:
		return toScalar(scripting.BoolValue(truth))
	case json.Unmarshal(text, &word) == nil:
		return toScalar(scripting.StringValue(word))
	}
	return vm.Value{}, fmt.Errorf("a minion holds a number, a boolean or a string here, not %s",
		wording.Clip(string(text), 40))
}
