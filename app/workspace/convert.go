package workspace

import (
	"grimoire/arena/botcode"
	"grimoire/scripting/minion"
)

// ConvertProgram turns a minion's program into assembly or, for the kind Bytecode, into the contest's JSON. Either
// runs with no summoner to prepare its r0. read gives the files that it requires, or is nil for those on disk.
func ConvertProgram(file, text string, read func(string) (string, error), to Kind) (string, error) {
	program, problems := botcode.CheckProgram(file, text, minion.Options{Read: read, Standalone: true})
	if err := problems.Err(); err != nil {
		return "", err
	}
	if to == Bytecode {
		return program.Bytecode()
	}
	return program.Assembly(), nil
}
