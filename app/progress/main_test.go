package progress_test

import (
	"os"
	"testing"

	"grimoire/app/apptest"
)

func TestMain(m *testing.M) { os.Exit(apptest.Run(m)) }
