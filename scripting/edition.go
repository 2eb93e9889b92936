package scripting

// An Edition is a version of what the sandbox offers. A bot can see every name there, so a stored bot keeps the
// edition that it played with.
type Edition int

const (
	// FirstEdition is that of every bot that was stored without one.
	FirstEdition Edition = iota
	// LibraryEdition adds what ordinary libraries expect: package, module, os, io, debug and bit.
	LibraryEdition

	// CurrentEdition is for a bot that is read from its files.
	CurrentEdition = LibraryEdition
)
