package treasure_test

import (
	"io/fs"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/assets"
)

func TestBundledMapsSeatEightWithNoProblems(t *testing.T) {
	files, _ := fs.Glob(assets.Samples, "maps/treasure/*")
	if len(files) < 5 {
		t.Errorf("the maps are %v", files)
	}
	for _, file := range files {
		text, _ := assets.Samples.ReadFile(file)
		if m, _, problems := mapfile.Check(games.All, file, string(text)); len(problems) > 0 || len(m.Spawns) != 8 {
			t.Errorf("%s: %v", file, problems)
		}
	}
}
