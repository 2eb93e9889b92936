package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// Limits. Packages compile and pattern hold those of source code and patterns.
const (
	// DefaultBudget is how many instructions one call may run.
	DefaultBudget = 1_000_000
	// DefaultMemory is how many bytes one bot may hold.
	DefaultMemory = 256 << 20
	// MaxStringBytes is the length limit of a string that Lua builds.
	MaxStringBytes = 4 << 20
	// MaxLineBytes is where a printed line or an error message is cut.
	MaxLineBytes = 4096
	// MaxCallDepth is how many calls may be under way in one coroutine.
	MaxCallDepth = 20_000
	// MaxStackValues is how many locals and temporaries those calls may hold.
	MaxStackValues = 1 << 18
	// MaxNesting is how many pcalls and coroutines may be inside one another.
	MaxNesting = 200
	// MaxResults is how many values unpack and string.byte may give.
	MaxResults = 8000
	// MaxListLength is the last index that # and the table library count to.
	// gopher-lua fills every slot below a key in this range, so it bounds t[huge] = 1.
	MaxListLength = 1 << 21
)

// Library work is priced in instructions, each worth roughly 20 ns.
const (
	bytesCopiedPerInstruction  = 128
	bytesScannedPerInstruction = 16
	bytesHashedPerInstruction  = 128
	slotsFilledPerInstruction  = 8
	slotsScannedPerInstruction = 16
	valuesMovedPerInstruction  = 8
	patternStepsPerInstruction = 4

	registersClearedPerInstruction = 32

	numberTextCost     = 2
	formatItemCost     = 10
	transcendentalCost = 10
	protectedCallCost  = 10
	switchCost         = 10
	printCost          = 50
	errorCost          = 200
	coroutineCost      = 200
	threadCost         = 300
	newKeyCost         = 4
	newMapCost         = 10
	fileCost           = 1000
	overflowCost       = 100_000
	explainedByteCost  = 30 // explaining a syntax error parses the code several times
	loadedByteCost     = 10
)

// Memory is counted by a fixed model, close to what Go needs on a 64-bit machine.
const (
	slotBytes     = 16
	numberBytes   = 8
	stringBytes   = 16
	tableBytes    = 144
	mapBytes      = 512 // a table's first key outside its list
	keyBytes      = 32  // each of a few such keys
	manyKeysBytes = 128 // each of many
	functionBytes = 64
	upvalueBytes  = 48
	userDataBytes = 64
	identityBytes = 48
	routineBytes  = 160
	threadBytes   = 32 << 10
	frameBytes    = 320
	protoBytes    = 512
	wordBytes     = 16
	noteBytes     = 48
	patternBytes  = 64 // for each byte of a pattern

	// shortStringBytes is the length up to which a string counts each time that it is held.
	shortStringBytes = inside.LongestName
	// callBytes is a guess at what a game builds for one call.
	callBytes  = 4 << 10
	probeBytes = 64 << 20
)

//nolint:gochecknoinits // the setting is global in gopher-lua and must precede every table
func init() { lua.MaxArrayIndex = MaxListLength + 1 }
