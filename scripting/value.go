package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting/internal/sealed"
)

// A Value is a Lua value as Go sees it. The zero Value is nil.
// Sandboxes may share numbers, strings and booleans, but nothing else.
type Value sealed.Value

func seal(value lua.LValue) Value { return Value(sealed.Seal(value)) }

func (v Value) open() lua.LValue { return sealed.Open(sealed.Value(v)) }

func sealAll(values []lua.LValue) []Value {
	all := make([]Value, len(values))
	for i, value := range values {
		all[i] = seal(value)
	}
	return all
}

func appendOpened(opened []lua.LValue, values []Value) []lua.LValue {
	for _, value := range values {
		opened = append(opened, value.open())
	}
	return opened
}

// IntValue makes a number.
func IntValue(n int) Value { return seal(boxInt(n)) }

// NumberValue makes a number.
func NumberValue(x float64) Value { return seal(boxNumber(x)) }

// BoolValue makes a boolean.
func BoolValue(b bool) Value { return seal(lua.LBool(b)) }

// StringValue makes a string. That allocates, so make those that are often needed once, with StringValues.
func StringValue(text string) Value { return seal(lua.LString(text)) }

// StringValues makes a string of each text.
func StringValues(texts []string) []Value {
	values := make([]Value, len(texts))
	for i, text := range texts {
		values[i] = StringValue(text)
	}
	return values
}

// A token tells the text of NewToken's userdata from any other's.
type token string

// NewToken makes a value that stands for a text, such as an order.
// Lua can pass it on, but not read, change or forge it.
func (s *Sandbox) NewToken(text string) Value {
	data := s.state.NewUserData()
	data.Value = token(text)
	return seal(data)
}

// TypeName is what Lua's type gives.
func (v Value) TypeName() string { return v.open().Type().String() }

// IsNil reports whether the value is nil.
func (v Value) IsNil() bool { return sealed.IsNil(sealed.Value(v)) }

// IsTrue reports whether the value is neither nil nor false.
func (v Value) IsTrue() bool { return lua.LVAsBool(v.open()) }

// IsFunction reports whether the value is a function.
func (v Value) IsFunction() bool { return v.open().Type() == lua.LTFunction }

// AsBool reads a boolean. Like the other As methods, it converts nothing.
func (v Value) AsBool() (b, isBool bool) {
	held, isBool := v.open().(lua.LBool)
	return bool(held), isBool
}

// AsNumber reads a number.
func (v Value) AsNumber() (x float64, isNumber bool) {
	held, isNumber := v.open().(lua.LNumber)
	return float64(held), isNumber
}

// AsString reads a string.
func (v Value) AsString() (text string, isString bool) {
	held, isString := v.open().(lua.LString)
	return string(held), isString
}

// AsTable reads a table.
func (v Value) AsTable() (table Table, isTable bool) {
	held, isTable := v.open().(*lua.LTable)
	return Table{held}, isTable
}

// AsToken reads what NewToken made.
func (v Value) AsToken() (text string, isToken bool) {
	data, isData := v.open().(*lua.LUserData)
	if !isData {
		return "", false
	}
	held, isToken := data.Value.(token)
	return string(held), isToken
}

// DefinedAt is where a function written in Lua starts.
func (v Value) DefinedAt() (place source.Place, isLua bool) {
	function, isFunction := v.open().(*lua.LFunction)
	if !isFunction || function.Proto == nil {
		return source.Place{}, false
	}
	return source.Place{File: function.Proto.SourceName, Line: function.Proto.LineDefined}, true
}
