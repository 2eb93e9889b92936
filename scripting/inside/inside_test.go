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
		reflect.TypeFor[Table]():    reflect.TypeFor[lua.LTable](),
		reflect.TypeFor[registry](): stateField("reg").Type.Elem(),
	} {
		for i := range mirror.NumField() {
			ours, theirs := mirror.Field(i), original.Field(i)
			sameType := ours.Type == theirs.Type || ours.Type == reflect.PointerTo(mirror) && theirs.Type == reflect.PointerTo(original)
			if !strings.EqualFold(ours.Name, theirs.Name) || ours.Offset != theirs.Offset || !sameType {
				t.Errorf("%v has %s %v, but %v has %s %v", mirror, ours.Name, ours.Type, original, theirs.Name, theirs.Type)
			}
		}
	}
	if reflect.TypeFor[lua.Debug]().Field(0).Type != stateField("currentFrame").Type {
		t.Error("a Debug does not start with its frame")
	}
	if reflect.TypeFor[Table]().Size() != reflect.TypeFor[lua.LTable]().Size() {
		t.Error("a table has parts that its mirror lacks")
	}
}
