package scripting

import lua "github.com/yuin/gopher-lua"

// An unlisted is a field that only indexing finds. It lies where its table's metatable would.
// If Lua gives the table a real one, the sandbox holds the field instead.
type unlisted struct {
	table *lua.LTable
	name  string
	value lua.LValue
}

func (*unlisted) Type() lua.LValueType { return lua.LTUserData }

func (*unlisted) String() string { return "unlisted" }

// SetUnlisted gives a table with no metatable one field that pairs does not visit, and that takes none of a bot's
// memory. So a function can join an old part of an API, and every stored match still takes the same course.
// A sandbox may have one such field.
func (t Table) SetUnlisted(name string, value Value) {
	t.table.Metatable = &unlisted{t.table, name, value.open()}
}

// unlistedOf is nil if a table has no such field.
func unlistedOf(table *lua.LTable) *unlisted {
	field, _ := table.Metatable.(*unlisted)
	return field
}

// unlistedIn is unlistedOf for a table that may have been given a metatable since.
func (s *Sandbox) unlistedIn(table *lua.LTable) *unlisted {
	if s.displaced != nil && s.displaced.table == table {
		return s.displaced
	}
	return unlistedOf(table)
}

// setMetatable takes a table or nil, and keeps any unlisted field.
func (s *Sandbox) setMetatable(table *lua.LTable, metatable lua.LValue) {
	field := s.unlistedIn(table)
	if field != nil {
		s.displaced = field
		if isNil(metatable) {
			metatable = field
		}
	}
	s.noteChange(table, setsMetatable, nil, metatable)
	table.Metatable = metatable
}
