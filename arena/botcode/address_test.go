package botcode_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/botcode"
)

func TestAnOutsideBotIsNamedAfterItsScriptImageProgramOrPort(t *testing.T) {
	for address, name := range map[botcode.Address]string{
		"exec:python3 -u /home/ada/wolves.py --fast":    "wolves",
		`exec:node "/my bots/imp.js"`:                   "imp",
		"exec:docker run -i --rm ghcr.io/ada/imp:2":     "imp",
		"exec:docker run -i --rm -e KEY=hunter2 imp":    "docker",
		"exec:KEY=hunter2 ./target/release/imp":         "imp",
		`exec:KEY="two words" imp`:                      "program",
		`exec:C:\Python\python.exe "D:\my bots\imp.py"`: "imp",
		`exec:"C:\Program Files\imp.exe" --fast`:        "imp",
		`exec:target\release\imp`:                       "imp",
		`exec:.\imp.bat`:                                "imp",
		"ws://ada:hunter2@127.0.0.1:8765/?key=secret":   "ws-8765",
	} {
		if got := address.Name(); got != name {
			t.Errorf("%s is called %q", address, got)
		}
	}
}

func TestANameHoldsNoFolderOrValue(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		words := rapid.SliceOfN(rapid.SampledFrom([]string{
			"KEY=SECRET", "--key=SECRET", "/SECRET/bot", "/SECRET/bot.py", "python3", "docker run -i --rm",
			`KEY="a SECRET b"`,
		}), 1, 5).Draw(r, "words")
		if name := botcode.Address("exec:" + strings.Join(words, " ")).Name(); strings.Contains(name, "SECRET") {
			r.Fatal(name)
		}
	})
}

func TestJSONNeitherHoldsNorGivesAnAddress(t *testing.T) {
	bot, _ := botcode.Address("exec:imp --key secret").Bot()
	if stored, _ := json.Marshal(bot); strings.Contains(string(stored), "secret") {
		t.Error(string(stored))
	}
	var forged botcode.Bot
	if err := json.Unmarshal([]byte(`{"outside":true,"address":"exec:imp","Address":"exec:imp","-":"exec:imp"}`),
		&forged); err != nil || forged.Address != "" {
		t.Error(forged, err)
	}
}
