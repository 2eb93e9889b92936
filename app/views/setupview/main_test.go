package setupview

import (
	"os"
	"testing"

	"grimoire/assets/testhome"
)

func TestMain(m *testing.M) { os.Exit(testhome.Run(m)) }
