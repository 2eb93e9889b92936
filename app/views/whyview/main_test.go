package whyview

import (
	"os"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/assets/testhome"
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	os.Exit(testhome.Run(m))
}
