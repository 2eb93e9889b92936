package position

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/vm"
)

// MemoryJSON writes the memory of a minion in Lua so that ParseMemory reads it back.
func MemoryJSON(contents vm.Contents) string {
	var members []string
	for _, key := range contents.Keys() {
		members = append(members, Encode(key)+":"+RegisterJSON(contents[key]))
	}
	return "{" + strings.Join(members, ",") + "}"
}

// ParseMemory reads an object of single values, each as ParseRegister does. A list gives the keys from 1.
func ParseMemory(text string) (vm.Contents, error) {
	contents := vm.Contents{}
	text = strings.TrimSpace(text)
	if text == "" {
		return contents, nil
	}
	if !json.Valid([]byte(text)) || text[0] != '{' && text[0] != '[' {
		return nil, errors.New(`expected its fields by name, such as {"goal_x": 3, "goal_y": 4}`)
	}
	for key, part := range (source.JSONValue{JSON: []byte(text)}).Parts() {
		if text[0] == '[' {
			key = strconv.Itoa(len(contents) + 1)
		}
		value, err := parseSingle(string(part.JSON))
		_, isRepeated := contents[key]
		switch name := wording.Clip(key, 40); {
		case isRepeated:
			return nil, fmt.Errorf("it has %q twice", name)
		case len(contents) == vm.MaxElements:
			return nil, fmt.Errorf("it may hold at most %d values", vm.MaxElements)
		case errors.Is(err, errNested) || value.Array() != nil:
			return nil, fmt.Errorf("%q must be a number, true, false or text, since memory holds no tables", name)
		case err != nil:
			return nil, fmt.Errorf("%q: %w", name, err)
		}
		contents[key] = value
	}
	return contents, nil
}
