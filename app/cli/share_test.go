package cli_test

import (
	"image/gif"
	"path/filepath"
	"strings"
	"testing"
)

func TestExportsForOthersCheckTheirFlags(t *testing.T) {
	folder := t.TempDir()
	file, out := filepath.Join(folder, "a.replay"), filepath.Join(folder, "out")
	succeed(t, "match", "--game", "nodes", "--seed", "7", "--replay", file)
	before := read(t, file)
	for want, args := range map[string][]string{
		"--logs needs":         {"--logs"},
		"--start needs":        {"--start", "2"},
		"--view needs":         {"--view", "0,0,3,3", "--html", out},
		"two opposite corners": {"--gif", out, "--view", "1,2,x,3"},
		"nothing of the board": {"--gif", out, "--view", "90,90,99,99"},
		"from 0 to 4":          {"--html", out, "--start", "5", "--tick", "4"},
		"the replay itself":    {"--without-code", file},
	} {
		if got := grimoire(t, append([]string{"replay", file}, args...)...); got.status == 0 ||
			!strings.Contains(got.stderr, want) || read(t, file) != before {
			t.Errorf("%q: %+v", args, got)
		}
	}

	succeed(t, "replay", file, "--gif", out, "--start", "3", "--tick", "5", "--view", "9,4,0,0")
	if got, err := gif.DecodeAll(strings.NewReader(read(t, out))); err != nil || len(got.Image) != 9 ||
		got.Config.Height != 330 {
		t.Errorf("%v, or the GIF is not two ticks of 10 tiles by 5", err)
	}

	// A page of ours is replaced in silence, and any other is kept.
	page := write(t, folder, "index.html", "<p>mine</p>")
	if got := grimoire(t, "replay", file, "--html", page); !strings.Contains(got.stderr, "is kept as") {
		t.Errorf("%+v", got)
	}
	succeed(t, "replay", file, "--html", page, "--tick", "1")
}
