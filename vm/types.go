package vm

import "grimoire/assets/wording"

// Types is a set of types.
type Types uint16

const (
	nullable     Types = 1 << 8
	integers           = Types(Integer)
	numbers            = Types(Integer | Float)
	bitwise            = Types(Integer | Boolean)
	scalarTypes        = Types(scalars)
	stringTypes        = Types(String)
	arrayTypes         = Types(IntegerArray | FloatArray | BooleanArray | StringArray)
	nonNullTypes       = scalarTypes | stringTypes | arrayTypes
	allTypes           = nonNullTypes | nullable
)

func (t Type) set() Types {
	if t == Null {
		return nullable
	}
	return Types(t)
}

// withArticle names the type as a message does: "an integer", "null".
func (t Type) withArticle() string {
	switch t {
	case Null:
		return "null"
	case Integer, IntegerArray:
		return "an " + t.String()
	default:
		return "a " + t.String()
	}
}

// String lists the set in words: "an integer or a float".
func (set Types) String() string {
	if set&allTypes == allTypes {
		return "anything"
	}
	var names []string
	for t := Integer; t != 0; t <<= 1 {
		if t == IntegerArray && set&arrayTypes == arrayTypes {
			names = append(names, "an array")
			break
		}
		if set&Types(t) != 0 {
			names = append(names, t.withArticle())
		}
	}
	if set&nullable != 0 {
		names = append(names, "null")
	}
	return wording.List(names, "or")
}
