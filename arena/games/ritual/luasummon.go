package ritual

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
	"grimoire/scripting/minion"
	"grimoire/vm"
)

// What summon costs in Lua instructions.
const (
	costPerElement     = 4
	costPerProgramRead = 20_000
)

func (p *luaPlayer) luaSummon(c scripting.Call) scripting.Results {
	notation := p.checkSummon(c).notation()
	c.Charge(len(notation) / costPerElement)
	c.Allocate(len(notation))
	return c.Return(c.Sandbox().NewToken(string(notation)))
}

func (p *luaPlayer) checkSummon(c scripting.Call) order {
	o := order{
		verb:      verbSummon,
		kind:      firstMinion + Kind(control.CheckName(c, 1, verbSummon, "kind of minion", minionNames)),
		direction: grid.Direction(control.CheckName(c, 2, verbSummon, "direction", grid.DirectionNames)),
	}
	name := wording.Clip(c.CheckString(3), longestProgramName)
	var err error
	o.program = p.programs[name]
	if o.program == "" {
		c.Charge(min(costPerProgramRead, p.match.luaBudget/8))
		if o.program, err = p.findProgram(name); err != nil {
			c.Raise("summon: " + err.Error())
		}
		if !c.Probing() { // the bot has yet to pay for it
			p.programs[name] = o.program
		}
	}
	if minion.IsSource(o.program) {
		if o.memory, err = p.toMemory(c, c.Arg(4), o.program); err != nil {
			c.Raise("summon: " + o.program + ": " + err.Error())
		}
	} else if o.r0, err = toValue(c, c.Arg(4)); err != nil {
		c.Raise("summon: bad r0: " + err.Error())
	}
	return o
}

// toMemory takes from a table the fields that a program in Lua names, and checks that they fit.
func (p *luaPlayer) toMemory(c scripting.Call, value scripting.Value, file string) (vm.Contents, error) {
	layout, contents := p.finder.layoutOf(file), vm.Contents{}
	table, isTable := value.AsTable()
	switch {
	case value.IsNil():
		return contents, nil
	case !isTable || !layout.HasList && !table.Item(1).IsNil():
		return nil, errors.New("it reads its memory by name, so give it a table such as { goal_x = 3, goal_y = 4 }")
	}
	given := map[string]scripting.Value{}
	for _, field := range layout.Fields {
		given[field.Name] = table.Get(field.Name)
	}
	for i := 1; i <= vm.MaxElements && !table.Item(i).IsNil(); i++ {
		given[strconv.Itoa(i)] = table.Item(i)
	}
	c.Charge(costPerElement * len(given))
	for _, key := range slices.Sorted(maps.Keys(given)) {
		scalar, err := toScalar(given[key])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
		if !given[key].IsNil() {
			contents[key] = scalar
		}
	}
	_, err := layout.Pack(contents, p.match.terrain.Width, p.match.terrain.Height)
	return contents, err
}

// findProgram notes a mistake in the program, so that the turn's error can be placed there.
func (p *luaPlayer) findProgram(name string) (string, error) {
	file, err := p.finder.find(name)
	if problems, ok := errors.AsType[source.Diagnostics](err); ok {
		p.broken = problems[0]
		return "", p.broken
	}
	return file, err
}

func toValue(c scripting.Call, value scripting.Value) (vm.Value, error) {
	list, isTable := value.AsTable()
	if !isTable {
		return toScalar(value)
	}
	count := c.Count(list)
	c.Charge(costPerElement * count)
	elements := make([]vm.Value, count)
	for i := range elements {
		element := list.Item(i + 1)
		if element.IsNil() {
			return vm.Value{}, errors.New("a table must be a list, with the keys 1, 2, 3 and so on")
		}
		var err error
		if elements[i], err = toScalar(element); err != nil {
			return vm.Value{}, fmt.Errorf("element %d: %w", i+1, err)
		}
	}
	return vm.ListValue(elements)
}

func toScalar(value scripting.Value) (vm.Value, error) {
	if b, isBool := value.AsBool(); isBool {
		return vm.BooleanValue(b), nil
	}
	if n, isNumber := value.AsNumber(); isNumber {
		if n == math.Trunc(n) && n >= math.MinInt32 && n <= math.MaxInt32 {
			return vm.IntegerValue(int32(n)), nil
		}
		return vm.FloatValue(float32(n)), nil
	}
	if text, isString := value.AsString(); isString {
		if len(text) > vm.MaxStringBytes {
			return vm.Value{}, fmt.Errorf("a string may hold at most %d bytes", vm.MaxStringBytes)
		}
		return vm.StringValue(text), nil
	}
	if value.IsNil() {
		return vm.Value{}, nil
	}
	return vm.Value{}, fmt.Errorf("a minion cannot hold a %s here", value.TypeName())
}
