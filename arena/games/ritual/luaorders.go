package ritual

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/vm"
)

// What summon costs in Lua instructions.
const (
	costPerElement     = 4
	costPerProgramRead = 20_000
)

const longestProgramName = 255

// addOrders defines the functions that make orders. An order is a userdata that holds its notation.
func (p *luaPlayer) addOrders(state *lua.LState) {
	for _, verb := range []string{verbMove, verbPunch, verbPush} {
		var orders [4]*lua.LUserData
		for direction := range orders {
			orders[direction] = control.WrapOrder(state,
				order{verb: verb, direction: grid.Direction(direction)}.notation())
		}
		state.SetGlobal(verb, state.NewFunction(func(L *lua.LState) int {
			if verb == verbMove && L.Get(1) == lua.LNil {
				L.Push(lua.LNil)
			} else {
				L.Push(orders[control.CheckName(L, 1, verb, "direction", grid.DirectionNames)])
			}
			return 1
		}))
	}
	state.SetGlobal(verbSummon, state.NewFunction(func(L *lua.LState) int {
		notation := p.checkSummon(L).notation()
		p.sandbox.Charge(L, len(notation)/costPerElement)
		p.sandbox.Allocate(L, len(notation))
		L.Push(control.WrapOrder(state, notation))
		return 1
	}))
}

func (p *luaPlayer) checkSummon(L *lua.LState) order {
	o := order{
		verb:      verbSummon,
		kind:      firstMinion + Kind(control.CheckName(L, 1, verbSummon, "kind of minion", minionNames)),
		direction: grid.Direction(control.CheckName(L, 2, verbSummon, "direction", grid.DirectionNames)),
	}
	name := wording.Clip(L.CheckString(3), longestProgramName)
	var err error
	o.program = p.programs[name]
	if o.program == "" {
		p.sandbox.Charge(L, min(costPerProgramRead, p.match.luaBudget/8))
		if o.program, err = p.findProgram(name); err != nil {
			L.RaiseError("summon: %s", err)
		}
		if !p.sandbox.Probing() { // the bot has yet to pay for it
			p.programs[name] = o.program
		}
	}
	if o.r0, err = p.toValue(L, L.Get(4)); err != nil {
		L.RaiseError("summon: bad r0: %s", err)
	}
	return o
}

// findProgram returns the file that a name stands for, once it is known to assemble.
func (p *luaPlayer) findProgram(name string) (string, error) {
	files := []string{name}
	if !slices.Contains(vm.Extensions, strings.ToLower(path.Ext(name))) {
		files = files[:0]
		for _, extension := range vm.Extensions {
			files = append(files, name+extension)
		}
	}
	for _, file := range files {
		file = path.Clean(file)
		err := p.assemble(file)
		if problems, ok := errors.AsType[source.Diagnostics](err); ok {
			p.broken = problems[0]
			return "", p.broken
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	return "", fmt.Errorf("there is no %s beside %s", files[0], p.script.Seat.Bot.Entry)
}

// assemble remembers its failures, since each may take far longer than summon is charged for.
func (p *luaPlayer) assemble(file string) error {
	err := p.refused[file]
	if err == nil {
		if _, err = p.match.machine(p.script.Seat.Number, file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			p.refused[file] = err
		}
	}
	return err
}

func (p *luaPlayer) toValue(L *lua.LState, value lua.LValue) (vm.Value, error) {
	list, isTable := value.(*lua.LTable)
	if !isTable {
		return toScalar(value)
	}
	count := 0
	list.ForEach(func(_, _ lua.LValue) { count++ })
	p.sandbox.Charge(L, costPerElement*count)
	p.sandbox.ChargeWalk(L, list)
	elements := make([]vm.Value, count)
	for i := range elements {
		element := list.RawGetInt(i + 1)
		if element == lua.LNil {
			return vm.Value{}, errors.New("a table must be a list, with the keys 1, 2, 3 and so on")
		}
		var err error
		if elements[i], err = toScalar(element); err != nil {
			return vm.Value{}, fmt.Errorf("element %d: %w", i+1, err)
		}
	}
	return vm.ListValue(elements)
}

func toScalar(value lua.LValue) (vm.Value, error) {
	switch value := value.(type) {
	case *lua.LNilType:
		return vm.Value{}, nil
	case lua.LBool:
		return vm.BooleanValue(bool(value)), nil
	case lua.LNumber:
		if n := float64(value); n == math.Trunc(n) && n >= math.MinInt32 && n <= math.MaxInt32 {
			return vm.IntegerValue(int32(n)), nil
		}
		return vm.FloatValue(float32(value)), nil
	case lua.LString:
		if len(value) > vm.MaxStringBytes {
			return vm.Value{}, fmt.Errorf("a string may hold at most %d bytes", vm.MaxStringBytes)
		}
		return vm.StringValue(string(value)), nil
	default:
		return vm.Value{}, fmt.Errorf("a minion cannot hold a %s here", value.Type())
	}
}
