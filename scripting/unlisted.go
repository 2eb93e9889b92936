package scripting

import lua "github.com/yuin/gopher-lua"

// An unlisted is a field that only indexing finds. It lies where its table's metatable would.
type unlisted struct {
	name  string
	value lua.LValue
}

func (*unlisted) Type() lua.LValueType { return lua.LTUserData }

func (*unlisted) String() string { return "unlisted" }

// SetUnlisted gives a table with no metatable one field that pairs does not visit, and that takes none of a bot's
// memory. So a function can join an old part of an API, and every stored match still takes the same course.
// The field goes if Lua gives the table a metatable.
func (t Table) SetUnlisted(name string, value Value) {
	t.table.Metatable = &unlisted{name, value.open()}
}

// unlistedOf is nil if a table has no such field.
func unlistedOf(table *lua.LTable) *unlisted {
	field, _ := table.Metatable.(*unlisted)
	return field
}
