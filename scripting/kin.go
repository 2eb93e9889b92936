package scripting

import (
	"slices"

	"grimoire/scripting/internal/inside"
)

// Kin are sandboxes that run the same code on one goroutine. Those whose globals have the same names share one list
// of them, which then stays in the processor's cache. Lua cannot tell.
type Kin struct{ shapes []*inside.Shape }

// Join is for a sandbox that has defined its globals. One that defines another goes back to a list of its own.
func (k *Kin) Join(s *Sandbox) {
	const mostShapes = 32
	globals := inside.TableOf(s.globals)
	if slices.Contains(k.shapes, globals.Shape) || slices.ContainsFunc(k.shapes, globals.Adopt) {
		return
	}
	if len(k.shapes) < mostShapes && globals.Share() {
		k.shapes = append(k.shapes, globals.Shape)
	}
}
