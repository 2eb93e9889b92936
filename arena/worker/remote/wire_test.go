package remote

import (
	"errors"
	"reflect"
	"runtime/debug"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/botcode"
	"grimoire/arena/games"
)

func TestABotArrivesByteForByteAndDamageIsSurvived(t *testing.T) {
	text := rapid.Map(rapid.SliceOf(rapid.Byte()), func(data []byte) string { return string(data) })
	rapid.Check(t, func(t *rapid.T) {
		bot := botcode.Bot{
			Name: text.Draw(t, "name"), Entry: botcode.EntryFile,
			Files: rapid.MapOfN(text, text, 0, 9).Draw(t, "files"),
		}
		if rapid.Bool().Draw(t, "tuned") {
			bot.Params = map[string]float64{"A": rapid.Float64Range(-1e9, 1e9).Draw(t, "value"), "b_2": 1}
		}
		bot.Files[bot.Entry] = text.Draw(t, "code")
		data := encodeBot(bot)
		if got, err := decodeBot(data); err != nil || !reflect.DeepEqual(got, bot) {
			t.Fatalf("%+v, %v", got, err)
		}
		data[rapid.IntRange(0, len(data)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "damage")
		if got, err := decodeBot(data); err == nil && checkLua(got) != nil {
			t.Fatalf("%+v", got)
		}
	})
}

func TestOnlyLuaThatIsAtHandTravels(t *testing.T) {
	onDisk := idle
	onDisk.Folder = t.TempDir()
	for _, bot := range []botcode.Bot{
		{Name: "outside"}, {Name: "python", Entry: "bot.py", Files: map[string]string{"bot.py": ""}}, onDisk,
	} {
		_, err := new(Coordinator).Score(t.Context(), shortMatch(games.All.Default(), 1, idle, bot))
		if err == nil || !strings.HasPrefix(err.Error(), bot.Name+": ") {
			t.Errorf("%s: %v", bot.Name, err)
		}
		if got, err := decodeBot(encodeBot(bot)); got.Folder != "" || err == nil && bot.Folder == "" {
			t.Errorf("%+v arrived", got)
		}
	}
}

func TestAMalformedJobIsRefused(t *testing.T) {
	w := &remoteWorker{link: &link{build: build{ID: "b"}}}
	for _, data := range []string{
		"", "[]", "{}", `{"Build":"b","Map":{"Inline":"e30="}}`, strings.Repeat(" ", maxJobBytes) + "{}",
	} {
		if _, err := w.unpack(t.Context(), []byte(data)); err == nil {
			t.Errorf("%.40q passed", data)
		}
	}
}

func TestABuildIsItsCommitOnlyWhenNothingWasChanged(t *testing.T) {
	id := func(commit, modified, program string) string {
		info := &debug.BuildInfo{
			Settings: []debug.BuildSetting{
				{Key: "vcs.revision", Value: commit}, {Key: "vcs.modified", Value: modified},
			},
		}
		return must(identify(games.All, info, func() (string, error) { return program, nil })).ID
	}
	if id("a", "false", "window") != id("a", "false", "headless") || id("a", "false", "x") == id("b", "false", "x") ||
		id("a", "true", "x") == id("a", "true", "y") || id("", "", "x") == id("", "", "y") {
		t.Error("builds are told apart wrongly")
	}
}

func TestTheCacheKeepsTheLatestAndNoFailure(t *testing.T) {
	var kept cache[int]
	var fetched []string
	half := make([]byte, cacheBytes/2)
	for _, digest := range strings.Fields("a b a c a b bad bad") {
		_, _ = kept.get(digest, func() ([]byte, error) {
			fetched = append(fetched, digest)
			if digest == "bad" {
				return nil, errors.New("missing")
			}
			return half, nil
		}, func(data []byte) (int, error) { return len(data), nil })
	}
	if got := strings.Join(fetched, " "); got != "a b c b bad bad" {
		t.Error(got)
	}
}
