package cli

import (
	"fmt"
	"os"
	"strings"

	"grimoire/arena/botcode"
)

// checkGlobs refuses a file whose name reads as a flag with an outside bot, such as --bot=exec:COMMAND.
// A shell's * would list it.
func checkGlobs(args []string) error {
	for _, arg := range args {
		if _, value, _ := strings.Cut(arg, "="); strings.HasPrefix(arg, "-") && botcode.IsAddress(value) {
			if _, err := os.Lstat(arg); err == nil {
				return fmt.Errorf("%s: a file has this name, so it is not taken for a flag; rename the file", arg)
			}
		}
	}
	return nil
}
