package source

// A Meaning is one thing that a word stands for in some files, such as one variable, with each place where it does.
type Meaning struct {
	Uses []Use
	// Scope says how far it reaches.
	Scope Scope
	// Owner, unless empty, says whose it is, and so why it cannot be renamed: "the game's".
	Owner string
	// LookedUp, if it has a line, is where a field's table is read by a key that is not written out.
	LookedUp Place
}

// A Use is the bytes of a file at which a word starts.
type Use struct {
	File   string
	Offset int
	// Defines is set where the word is declared or given a value.
	Defines bool
}

// A Scope is a kind of Meaning.
type Scope uint8

// The scopes. The last two are for a use that cannot be followed, and so may belong to any global or field.
const (
	Local Scope = iota
	Global
	Field
	UnknownField
	PlainText
)
