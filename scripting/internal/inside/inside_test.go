package inside

import (
	"reflect"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestTheMirrorsMatchTheLibrary(t *testing.T) {
	for mirror, original := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[Frame]():    stateField("currentFrame").Type.Elem(),
		reflect.TypeFor[upvalue]():  reflect.TypeFor[lua.Upvalue](),
		reflect.TypeFor[Registry](): stateField("reg").Type.Elem(),
	} {
		for i := range mirror.NumField() {
			ours, theirs := mirror.Field(i), original.Field(i)
			sameType := ours.Type == theirs.Type || theirs.Type == stateField("reg").Type ||
				ours.Type == reflect.PointerTo(mirror) && theirs.Type == reflect.PointerTo(original)
			if !strings.EqualFold(ours.Name, theirs.Name) || ours.Offset != theirs.Offset || !sameType {
				t.Errorf("%v has %s %v, but %v has %s %v", mirror, ours.Name, ours.Type, original,
					theirs.Name, theirs.Type)
			}
		}
	}
	if reflect.TypeFor[lua.Debug]().Field(0).Type != stateField("currentFrame").Type {
		t.Error("a Debug does not start with its frame")
	}
}

func TestATableHasTheLayoutOfTheLibrarys(t *testing.T) {
	mirror, original := reflect.TypeFor[Table](), reflect.TypeFor[lua.LTable]()
	if mirror.Size() != original.Size() {
		t.Fatal("a table has parts that its mirror lacks")
	}
	for i, name := range []string{"Metatable", "array", "dict", "strdict", "keys", "k2i"} {
		ours, theirs := mirror.Field(i), original.Field(i)
		// To the garbage collector, a map is a pointer.
		sameType := ours.Type == theirs.Type || ours.Name == "Shape" && theirs.Type.Kind() == reflect.Map
		if theirs.Name != name || ours.Offset != theirs.Offset || !sameType {
			t.Errorf("the mirror has %s %v, but the library %s %v", ours.Name, ours.Type, theirs.Name, theirs.Type)
		}
	}
}

func TestTheFrameStackMatchesTheLibrary(t *testing.T) {
	L := lua.NewState(lua.Options{SkipOpenLibs: true, MinimizeStackMemory: true})
	mirror, original := reflect.TypeFor[Frames](), reflect.ValueOf(L).Elem().FieldByName("stack").
		Elem().Type().Elem()
	for i := range mirror.NumField() {
		if ours, theirs := mirror.Field(i), original.Field(i); ours.Name != theirs.Name ||
			ours.Offset != theirs.Offset || ours.Type.Kind() != theirs.Type.Kind() {
			t.Errorf("the mirror has %s %v, but the library %s %v", ours.Name, ours.Type, theirs.Name, theirs.Type)
		}
	}
	for opcode, operation := range Operations {
		if operation == nil {
			t.Errorf("opcode %d has no operation", opcode)
		}
	}
}
