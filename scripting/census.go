package scripting

import (
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// A census adds up what sandboxes can reach. Its sums do not depend on the order
// of its visits. On the way it lets go of what gopher-lua keeps beyond that.
type census struct {
	bytes int
	// work is the time taken, in instructions.
	work    int
	seen    inside.AddressSet
	texts   map[inside.TextIdentity]struct{}
	waiting []lua.LValue
}

// What a visit costs, in instructions.
const (
	objectWork = 4
	keyWork    = 2
)

func (m *Memory) count() (bytes, work int) {
	c := census{texts: map[inside.TextIdentity]struct{}{}}
	for _, file := range m.files {
		c.proto(file.proto)
	}
	for _, s := range m.sandboxes {
		c.roots(s)
		for len(c.waiting) > 0 {
			last := len(c.waiting) - 1
			object := c.waiting[last]
			c.waiting = c.waiting[:last]
			c.contents(object)
		}
		c.dropUnreached(s)
	}
	return c.bytes, c.work
}

func (c *census) roots(s *Sandbox) {
	s.drained, s.buffer = position{}, nil
	s.idle = slices.DeleteFunc(s.idle, func(thread *lua.LState) bool { return thread != s.state })
	c.thread(s.state)
	for _, thread := range s.calls {
		c.thread(thread)
	}
	c.value(s.state.G.Global)
	c.value(inside.StringMetatable(s.state))
	c.values(s.kept)
	for _, module := range s.modules {
		c.value(module)
	}
	if s.packages.table != nil {
		c.values([]lua.LValue{s.packages.table, s.packages.loaded})
		c.values(s.packages.standard)
	}
	for expression := range s.patterns {
		c.bytes += len(expression) * patternBytes
	}
	c.bytes += len(s.identities) * identityBytes
	c.work += len(s.identities) * keyWork
}

// dropUnreached ends lost coroutines, and frees the objects that only tostring remembers.
func (c *census) dropUnreached(s *Sandbox) {
	s.coroutines.abandon(func(r *routine) bool { return !c.seen.Has(inside.AddressOf(r)) })
	for object, number := range s.identities {
		if address := addressOf(object); address != 0 && !c.seen.Has(address) {
			delete(s.identities, object)
			s.identities[lua.LNumber(number)] = number // the count of entries gives the next number
		}
	}
}

// addressOf is 0 for a value that is not an object.
func addressOf(value lua.LValue) inside.Address {
	switch object := value.(type) {
	case *lua.LTable:
		return inside.AddressOf(object)
	case *lua.LFunction:
		return inside.AddressOf(object)
	case *lua.LUserData:
		return inside.AddressOf(object)
	case *routine:
		return inside.AddressOf(object)
	}
	return 0
}

func (c *census) value(value lua.LValue) {
	switch v := value.(type) {
	case nil, *lua.LNilType, lua.LBool:
	case lua.LNumber:
		c.bytes += numberBytes
	case lua.LString:
		c.text(string(v))
	case ballast:
		c.bytes += int(v)
	default:
		if address := addressOf(value); address != 0 && c.seen.Add(address) {
			c.waiting = append(c.waiting, value)
		}
	}
}

func (c *census) values(values []lua.LValue) {
	c.work += len(values) / 4
	for _, value := range values {
		c.value(value)
	}
}

func (c *census) text(text string) {
	if len(text) > shortStringBytes {
		c.work += objectWork
		identity := inside.IdentityOf(text)
		if _, seen := c.texts[identity]; seen {
			return
		}
		c.texts[identity] = struct{}{}
	}
	c.bytes += stringBytes + len(text)
}

func (c *census) contents(object lua.LValue) {
	c.work += objectWork
	switch v := object.(type) {
	case *lua.LTable:
		c.table(inside.TableOf(v))
	case *lua.LFunction:
		c.function(v)
	case *lua.LUserData:
		c.bytes += userDataBytes
		c.value(v.Env)
		c.value(v.Metatable)
		if held, isHeld := v.Value.(Held); isHeld {
			c.bytes += held.Bytes()
		}
		if held := reflect.ValueOf(v.Value); held.Kind() == reflect.String {
			c.text(held.String())
		}
	case *routine:
		c.bytes += routineBytes + len(v.values)*slotBytes
		c.value(v.body)
		v.values = tightened(v.values)
		c.values(v.values)
		if v.failed != nil {
			c.value(v.failed.value)
		}
		c.thread(v.thread)
	}
}

func (c *census) table(t *inside.Table) {
	c.bytes += tableBytes + len(t.Array)*slotBytes + keysBytes(len(t.Values))
	c.work += len(t.Values) * keyWork
	c.value(t.Metatable)
	t.Array = tightened(t.Array)
	inside.RepackNumbers(t.Array)
	inside.RepackNumbers(t.Values)
	c.values(t.Array)
	c.values(t.Values)
	for i, key := range t.Keys() {
		c.value(key.Value)
		if text, _ := key.Value.(lua.LString); len(text) > shortStringBytes && !isNil(t.Values[i]) {
			c.text(t.LatestCopy(i))
		}
	}
}

func (c *census) function(f *lua.LFunction) {
	c.bytes += functionBytes + len(f.Upvalues)*numberBytes
	c.work += len(f.Upvalues)
	c.value(f.Env)
	c.proto(f.Proto)
	for _, upvalue := range f.Upvalues {
		if c.seen.Add(inside.AddressOf(upvalue)) {
			value := upvalue.Value()
			if upvalue.IsClosed() { // it still points at the thread that it came from
				*upvalue = lua.Upvalue{}
				upvalue.SetValue(value)
			}
			c.bytes += upvalueBytes
			c.value(value)
		}
	}
}

func (c *census) proto(p *lua.FunctionProto) {
	if p == nil || !c.seen.Add(inside.AddressOf(p)) {
		return
	}
	c.bytes += protoBytes + len(p.Code)*wordBytes + (len(p.DbgCalls)+len(p.DbgLocals))*noteBytes
	c.work += objectWork + len(p.DbgCalls)/valuesMovedPerInstruction
	for _, note := range p.DbgCalls {
		c.bytes += len(note.Name)
	}
	for _, local := range p.DbgLocals {
		c.bytes += len(local.Name)
	}
	for _, name := range inside.Names(p) {
		c.text(name)
	}
	c.values(p.Constants)
	for _, inner := range p.FunctionPrototypes {
		c.proto(inner)
	}
}

// thread also visits the threads of the protected calls that it waits for.
func (c *census) thread(L *lua.LState) {
	for ; L != nil && c.seen.Add(inside.AddressOf(L)); L = runnerOf(L).awaited {
		r := runnerOf(L)
		c.bytes += threadBytes + r.stackBytes()
		c.values(r.registers.Array)
		r.frames.ForgetReturned()
		for f := inside.Running(L); f != nil; f = f.Parent {
			c.value(f.Fn)
		}
	}
}

// tightened drops a slice's spare room if there is much, and whatever lingers there.
func tightened(values []lua.LValue) []lua.LValue {
	const spare = 8
	if cap(values) > 2*len(values)+spare {
		return append([]lua.LValue{}, values...)
	}
	clear(values[len(values):cap(values)])
	return values
}
