package cli_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestATickOfAReplayIsSavedAsASituationThatChecks(t *testing.T) {
	folder := t.TempDir()
	bot := write(t, folder, "mine.lua", `function tick() return move("up") end`)
	file, out := filepath.Join(folder, "m.replay"), filepath.Join(folder, "m.situation.json")
	succeed(t, "match", bot, "stalker", "--seed", "1", "--set", "max_ticks=9", "--replay", file)
	succeed(t, "replay", file, "--tick", "8", "--situation", out)
	text := read(t, out)
	if !strings.Contains(text, `"tick": 8,`) || !strings.Contains(text, `"bots": ["mine.lua", "stalker"],`) {
		t.Error(text)
	}
	succeed(t, "check", out)

	write(t, folder, "m.situation.json", strings.Replace(text, `"tick"`, `"tikc"`, 1))
	if got := grimoire(t, "check", out); got.status != 1 ||
		!strings.Contains(got.stdout, `json:5:11: unknown key "tikc"`) {
		t.Errorf("%+v", got)
	}
	for want, args := range map[string][]string{"needs --tick": nil, "ticks run from 0 to 8": {"--tick", "9"}} {
		got := grimoire(t, append([]string{"replay", file, "--situation", out}, args...)...)
		if got.status == 0 || !strings.Contains(got.stderr, want) {
			t.Errorf("%+v", got)
		}
	}
}
