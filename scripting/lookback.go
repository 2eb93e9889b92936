package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// A lookBack is a sandbox's visit to an earlier mark.
type lookBack struct {
	sameTurn bool
	// isWrong says that something was read which a history cannot put back.
	isWrong bool

	// The present, in the order in which it was set aside.
	tables       []setAside[inside.Table]
	variables    []setAside[lua.Upvalue]
	environments []setAside[*lua.LTable]
}

type setAside[T any] struct {
	place *T
	value T
}

func swap[T any](list *[]setAside[T], place *T, value T) {
	*list = append(*list, setAside[T]{place, *place})
	*place = value
}

func putBack[T any](list []setAside[T]) {
	for _, aside := range slices.Backward(list) {
		*aside.place = aside.value
	}
}

// Look calls a function while tables, captured variables and math.random are as they were at a mark. That may read
// them, and Probe. sameTurn says that the game has not moved on since, so its functions still give the same answers.
//
// Look gives false if what was seen may be wrong. Then only running the bot again can show it.
func (h *History) Look(mark int, sameTurn bool, look func()) (isRight bool) {
	s, back := h.sandbox, &lookBack{sameTurn: sameTurn, tables: h.aside}
	random := s.random
	s.lookBack = back
	defer func() {
		putBack(back.tables)
		clear(back.tables)
		h.aside = back.tables[:0]
		putBack(back.variables)
		putBack(back.environments)
		s.random = random
		s.lookBack = nil
	}()
	for _, e := range slices.Backward(h.eras) {
		back.undo(e, mark)
		if earlier, found := e.randoms.at(mark); found {
			s.random = earlier
		}
		if e.first <= mark {
			break
		}
	}
	if !back.isWrong {
		look()
	}
	return !back.isWrong
}

// undo takes back an era's changes that came after a mark.
func (b *lookBack) undo(e *era, mark int) {
	for table, log := range e.tables {
		if int(log.changes[len(log.changes)-1].mark) > mark {
			// A log does not tell when a deferred field was built.
			b.isWrong = b.isWrong || deferredOf(log.before.Lua()) != nil && deferredOf(table) == nil
			swap(&b.tables, inside.TableOf(table), log.at(mark))
		}
	}
	for variable, values := range e.variables {
		if value, found := values.at(mark); found {
			swap(&b.variables, variable, lua.Upvalue{}) // it may lie in a register
			variable.SetValue(value)
		}
	}
	for function, environments := range e.environments {
		if environment, found := environments.at(mark); found {
			swap(&b.environments, &function.Env, environment)
		}
	}
}

// readsPresent is called by a library function whose answer depends on more than a History notes.
func (s *Sandbox) readsPresent() {
	if s.lookBack != nil {
		s.lookBack.isWrong = true
	}
}

// readsGame is readsPresent for a game's function.
func (s *Sandbox) readsGame() {
	if s.lookBack != nil && !s.lookBack.sameTurn {
		s.lookBack.isWrong = true
	}
}
