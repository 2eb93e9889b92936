//go:build !unix

package outside

func launch(string, []string) transport {
	return newAbsent("exec: bots need Linux, macOS or another Unix")
}

// KeepIfKeeper has nothing to do where no program is started.
func KeepIfKeeper() {}
