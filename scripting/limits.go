package scripting

import lua "github.com/yuin/gopher-lua"

// Limits. Packages compile and pattern hold those of source code and patterns.
const (
	// DefaultBudget is how many instructions one call may run.
	DefaultBudget = 1_000_000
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
	valuesMovedPerInstruction  = 8
	patternStepsPerInstruction = 4

	numberTextCost     = 2
	formatItemCost     = 10
	transcendentalCost = 10
	protectedCallCost  = 10
	switchCost         = 10
	printCost          = 50
	errorCost          = 200
	coroutineCost      = 200
	fileCost           = 1000
	overflowCost       = 100_000
	loadedByteCost     = 10
)

//nolint:gochecknoinits // the setting is global in gopher-lua and must precede every table
func init() { lua.MaxArrayIndex = MaxListLength + 1 }
