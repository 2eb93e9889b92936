package webpage_test

import (
	"compress/gzip"
	"encoding/base64"
	"io"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"grimoire/app/cli"
	"grimoire/arena/event"
)

func gunzip(t *testing.T, packed io.Reader) string {
	t.Helper()
	unpacker, err := gzip.NewReader(packed)
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(unpacker)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

var packedData = regexp.MustCompile(`<script id="data" type="text/plain">([^<]+)`)

// contents is all the text that a replay or a page holds, once unpacked.
func contents(t *testing.T, path string) string {
	t.Helper()
	text := read(t, path)
	if data := packedData.FindStringSubmatch(text); data != nil {
		return text + gunzip(t, base64.NewDecoder(base64.StdEncoding, strings.NewReader(data[1])))
	}
	return gunzip(t, strings.NewReader(text))
}

// secretive is a bot with a secret in each place from which code could get into a record.
var secretive = map[string]string{
	"bot.lua": `-- secret_comment
local STRIKE = param("secret_param", 9, 1, 20)
local directions = {"up", "down", "left", "right"}
function tick(world)
  local tick = world.tick
  print("said aloud")
  if tick == 30 then secret_function() end
  return summon("mouse", directions[tick % 4 + 1], ({"good", "broken", "faulty"})[tick % 3 + 1])
end`,
	"good.minion":       "; secret_remark\n",
	"broken.minion":     "Secret_instruction r1\n",
	"faulty.minion.lua": "error('secret_fault')",
}

func TestNoSecretOfABotIsShared(t *testing.T) {
	folder := t.TempDir()
	at := func(name string) string { return filepath.Join(folder, name) }
	for name, text := range secretive {
		write(t, at("mine/"+name), text)
	}
	grimoire(t, "match", at("mine"), "apprentice", "--seed", "7", "--set", "max_ticks=40", "--param", "secret_param=3",
		"--replay", at("first.replay"))
	// This one holds the bot as a replaced one.
	grimoire(t, "match", "--from", at("first.replay"), "--at", "35", "--with", "1=cinder",
		"--replay", at("full.replay"))
	quoting := map[event.Type]bool{}
	for _, chunk := range load(t, at("full.replay")).Record.Chunks {
		for e := range chunk.Events() {
			quoting[e.Type] = quoting[e.Type] || strings.Contains(strings.ToLower(e.Text), "secret_")
		}
	}
	if !quoting[event.Failed] || !quoting[event.Faulted] {
		t.Fatalf("the match quotes the code only in %v", quoting)
	}
	for _, logs := range []bool{false, true} {
		grimoire(t, "replay", at("full.replay"), "--html", at("out.html"), "--without-code", at("out.replay"),
			"--logs="+strconv.FormatBool(logs))
		for _, name := range []string{"out.html", "out.replay"} {
			text := contents(t, at(name))
			if leak := regexp.MustCompile(`(?i).{0,60}secret_.{0,30}`).FindString(text); leak != "" {
				t.Errorf("%s holds %q", name, leak)
			}
			if strings.Contains(text, "said aloud") != logs {
				t.Errorf("%s: its log should be there only if asked for, which is %t", name, logs)
			}
		}
	}
}

func TestAReplayWithoutCodeShowsTheSameMatchAndSaysWhatItCannotDo(t *testing.T) {
	folder := t.TempDir()
	bare := filepath.Join(folder, "bare.replay")
	for _, file := range storedReplays(t) {
		grimoire(t, "replay", file, "--without-code", bare)
		whole, got, text := load(t, file), load(t, bare), contents(t, bare)
		if tick := whole.Timeline.FirstDifference(got.Timeline); tick >= 0 ||
			got.Timeline.First() != whole.Timeline.First() {
			t.Errorf("%s differs from tick %d", file, tick)
		}
		for _, bot := range whole.Record.Setup.Bots {
			for name, code := range bot.Files {
				for line := range strings.Lines(code) {
					line = strings.TrimSpace(line)
					if len(line) > 16 && strings.Contains(text, line) {
						t.Errorf("%s still holds %q of %s", file, line, name)
					}
				}
			}
		}
		tick := strconv.Itoa(got.Timeline.First())
		for _, args := range [][]string{
			{"replay", bare, "--verify"}, {"match", "--from", bare},
			{"replay", bare, "--tick", tick, "--situation", filepath.Join(folder, "a.situation.json")},
		} {
			var stderr strings.Builder
			status := cli.Run(t.Context(), cli.Config{Args: args, Stdout: io.Discard, Stderr: &stderr})
			if status != 1 || !regexp.MustCompile("saved without code|hosted game").MatchString(stderr.String()) {
				t.Errorf("%s: %q: status %d, %s", file, args, status, &stderr)
			}
		}
	}
}
