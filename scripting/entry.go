package scripting

// An Entry is one row of an API table.
type Entry struct {
	Name string
	// Signature names a function's parameters, with the optional ones last, in
	// brackets. It starts with "function " if the bot is to define the function.
	Signature string
	Doc       string
	// Type is nil in the Library, which outside editors know already.
	Type Type
	// Module, unless empty, is the name by which the bot must require the table that this is a field of.
	Module string
}

// A Type says what a value of a game's API may be.
type Type interface{ isType() }

// A Basic is a type of Lua's own.
type Basic string

// The Basic types. An Integer is a number with no fraction.
const (
	Nil      Basic = "nil"
	False    Basic = "false"
	Boolean  Basic = "boolean"
	Integer  Basic = "integer"
	Number   Basic = "number"
	String   Basic = "string"
	AnyTable Basic = "table"
)

// A Choice is one of a few strings.
type Choice struct {
	Name  string
	Words []string
}

// A Record is a table with known fields or, with none, a value to pass on unopened.
type Record struct {
	Name   string
	Fields []Field
}

// A Field is a part of a Record, or a function's result.
type Field struct {
	Name string
	Type Type
	Doc  string
}

// A Handed table is one that the game passes to the bot. Its fields are the
// entries whose names start with its own and a dot; other such tables are globals.
type Handed string

// A List has the keys 1, 2, 3 and so on.
type List struct{ Of Type }

// A Keyed table has values of one type under any keys of another.
type Keyed struct{ By, Of Type }

// A Union is any one of its types.
type Union []Type

// A Function takes one type for each parameter in its Entry's Signature.
type Function struct {
	Takes []Type
	Gives []Field
}

// An Iterator gives a for loop one value of each type.
type Iterator []Type

func (Iterator) isType() {}
func (Basic) isType()    {}
func (Choice) isType()   {}
func (Record) isType()   {}
func (Handed) isType()   {}
func (List) isType()     {}
func (Keyed) isType()    {}
func (Union) isType()    {}
func (Function) isType() {}
