package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// A Footprint is a guess at the memory that a call will use. When hundreds of sandboxes take turns, each has left
// the processor's cache by its next, and would spend most of it waiting. Nothing but speed depends on the guess.
type Footprint struct{ lines inside.Lines }

// Prefetch starts to bring the memory into the cache. Call it a little before the call, with other work to do.
func (f Footprint) Prefetch() { inside.Prefetch(f.lines) }

// A Survey makes the Footprints of sandboxes that run like code on one goroutine. It also makes them smaller: tables
// that have the same keys get one list of them, which Lua cannot tell. The zero Survey is ready.
type Survey struct {
	shapes  []*inside.Shape
	lines   inside.Lines
	visited []lua.LValue
	// lookups is how many names have been looked up.
	lookups int
}

// A survey is not charged for, so it is kept short.
const (
	mostSurveyedObjects = 48
	mostSurveyedNames   = 1024
	mostSurveyedItems   = 16
	mostSurveyedShapes  = 64
)

// SurveyObject adds one of the game's own objects.
func SurveyObject[T any](v *Survey, object *T) { inside.AddObject(&v.lines, object) }

// Finish adds a sandbox, and what one of its global functions can reach by the names in its code.
func (v *Survey) Finish(s *Sandbox, function *Name) Footprint {
	SurveyObject(v, &s.meter)
	SurveyObject(v, &s.config.Budget)
	SurveyObject(v, &s.observer)
	SurveyObject(v, &s.globals)
	SurveyObject(v, &s.calls)
	SurveyObject(v, &s.memory.credit)
	SurveyObject(v, &s.memory.exhausted)
	SurveyObject(v, &s.state.G.MainThread)
	SurveyObject(v, runnerOf(s.state))
	v.lines.AddThread(s.state)
	inside.AddItems(&v.lines, s.idle, 1)
	inside.AddItems(&v.lines, s.calls[:cap(s.calls)], 1)

	globals := inside.TableOf(s.globals)
	v.value(s.globals)
	afterLibrary := globals.Values[min(len(modulesIn[s.config.Edition][0].values), len(globals.Values)):]
	inside.AddItems(&v.lines, afterLibrary, inside.MostSharedKeys)
	if metatable := tableIn(inside.StringMetatable(s.state)); metatable != nil {
		v.share(metatable)
	}
	for _, value := range s.kept {
		v.value(value)
	}
	v.value(globals.Get(&function.key))

	footprint := Footprint{v.lines.Tidied()}
	clear(v.visited)
	*v = Survey{shapes: v.shapes, lines: v.lines[:0], visited: v.visited[:0]}
	return footprint
}

func (v *Survey) value(value lua.LValue) {
	function, _ := value.(*lua.LFunction)
	table := tableIn(value)
	isOwn := table != nil || function != nil && function.Env != nil // the library's functions are shared
	if !isOwn || len(v.visited) == mostSurveyedObjects || slices.Contains(v.visited, value) {
		return
	}
	v.visited = append(v.visited, value)
	switch {
	case table != nil:
		v.share(table)
		SurveyObject(v, table)
		inside.AddItems(&v.lines, table.Array, mostSurveyedItems)
	case function.IsG:
		SurveyObject(v, function)
		v.lines.AddClosure(function.GFunction)
	default:
		v.function(function)
	}
}

func (v *Survey) share(table *inside.Table) {
	if !table.OwnsShape() || slices.ContainsFunc(v.shapes, table.Adopt) {
		return
	}
	if len(v.shapes) < mostSurveyedShapes && table.Share() {
		v.shapes = append(v.shapes, table.Shape)
	}
}

func (v *Survey) function(f *lua.LFunction) {
	SurveyObject(v, f)
	inside.AddItems(&v.lines, f.Upvalues, mostSurveyedItems)
	v.fields(f, inside.TableOf(f.Env), 1)
	for _, upvalue := range f.Upvalues[:min(len(f.Upvalues), mostSurveyedItems)] {
		SurveyObject(v, upvalue)
		v.lines.AddBox(upvalue.Value())
		v.value(upvalue.Value())
		v.fields(f, tableIn(upvalue.Value()), 1)
	}
}

// fields adds those of a table, or of nil, that a function names. It goes so many tables deeper.
func (v *Survey) fields(f *lua.LFunction, table *inside.Table, deeper int) {
	keys := inside.ProtoOf(f.Proto).Keys
	if table == nil || len(table.Values) == 0 || v.lookups+len(keys) > mostSurveyedNames {
		return
	}
	v.lookups += len(keys)
	for i := range keys {
		position := table.Find(&keys[i])
		if position < 0 {
			continue
		}
		SurveyObject(v, &table.Values[position])
		v.value(table.Values[position])
		if deeper > 0 {
			v.fields(f, tableIn(table.Values[position]), deeper-1)
		}
	}
}
