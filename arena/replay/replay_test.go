package replay_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/render"
	"grimoire/arena/replay"
)

// sample was saved in format 1. It must open, whole, in every later Grimoire.
const sample = "testdata/format1.replay"

func contents(t testing.TB) []byte { return decompress(t, readFile(t, sample)) }

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decompress(t testing.TB, file []byte) []byte {
	t.Helper()
	decompressor, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(decompressor)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func compress(data []byte) *bytes.Buffer {
	var out bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = compressor.Write(data) // a buffer cannot fail
	_ = compressor.Close()
	return &out
}

func TestTheStoredSampleOpensVerifiesAndSavesUnchanged(t *testing.T) {
	r, err := replay.Load(games.All, sample)
	if err != nil {
		t.Fatal(err)
	}
	if err := r.Record.Verify(t.Context(), r.Game); err != nil {
		t.Error(err)
	}
	var saved bytes.Buffer
	if err := replay.Write(&saved, r.Game, r.Record); err != nil {
		t.Fatal(err)
	}
	faults := regexp.MustCompile(`,"faults":\d+`) // which the sample's header does not count
	if !bytes.Equal(faults.ReplaceAll(decompress(t, saved.Bytes()), nil), contents(t)) {
		t.Error("saving changed it")
	}
}

// The sample of format 2 is a hosted game, in which one guest left and another took its seat.
func TestTheStoredLiveSampleOpensWithItsGuests(t *testing.T) {
	r, err := replay.Load(games.All, "testdata/format2.replay")
	if err != nil {
		t.Fatal(err)
	}
	var guests []string
	for tick := range r.Timeline.Ticks() {
		if name, present := r.Timeline.Guest(1, tick); present {
			guests = slices.Compact(append(guests, name))
		}
	}
	if setup := r.Record.Setup; !setup.Hosted || setup.BotSeats() != 1 ||
		!slices.Equal(guests, []string{"unnamed coward", "ada", "bo"}) {
		t.Errorf("%d residents, and %q", setup.BotSeats(), guests)
	}
}

func TestAnEditedReplayIsRefusedOrFailsToVerify(t *testing.T) {
	for _, test := range []struct{ old, replacement, want string }{
		{`"format":1`, `"format":5,"bots":7`, "replay format 5 is newer"},
		{`"format":1`, `"format":1,"guests":1`, "it has 1 guests"},
		{`"format":1`, `"format":2,"live":true`, "cannot be played live"},
		{`grimoire replay`, `something else`, "not a Grimoire replay"},
		{`"place":1,"points":`, `"place":1,"points":9`, "its result is not what its events add up to"},
		{`"rules":1`, `"rules":0`, "can be watched but not re-run"},
		{`"wolf_life":30`, `"wolf_life":31`, "the orders lead to other events"},
		{`"wolf_life":30`, `"wolf_life":0`, "wolf_life must be a whole number from 1"},
		{`move down`, `push down`, "the orders lead to other events"},
		{`"hash":"`, `"hash":"0`, "re-running gives hash"},
	} {
		r, err := replay.Read(games.All,
			compress(bytes.Replace(contents(t), []byte(test.old), []byte(test.replacement), 1)))
		if err == nil {
			err = r.Record.Verify(t.Context(), r.Game)
		}
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.replacement, err, test.want)
		}
	}
}

func TestFilesThatAreNoReplayAreRefused(t *testing.T) {
	whole := compress(contents(t)).Bytes()
	for want, data := range map[string][]byte{
		"not a Grimoire replay": []byte("{}"),
		"it is cut short":       whole[:len(whole)/2],
	} {
		if _, err := replay.Read(games.All, bytes.NewReader(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFileThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("unpacks 256 MiB")
	}
	zeros := bytes.Repeat(compress(make([]byte, 1<<20)).Bytes(), replay.MaxBytes>>20)
	data := append(compress([]byte(`{"a":"`)).Bytes(), zeros...)
	if _, err := replay.Read(games.All, bytes.NewReader(data)); !strings.Contains(fmt.Sprint(err),
		"larger than the limit") {
		t.Errorf("got %v", err)
	}
}

func TestASmallFileThatWouldFillMemoryIsRefused(t *testing.T) {
	data, many := string(contents(t)), strings.Repeat("{},", 100_000)
	prints := strings.Repeat(string([]byte{byte(event.Printed), 0}), 1<<20+1)
	for text, want := range map[string]string{
		strings.Replace(data, `"bots":[`, `"bots":[`+many, 1):                  "lists more than a match can have",
		strings.Replace(data, `"seats":[`, `"seats":[`+many, 1):                "lists more than a match can have",
		data + string(binary.AppendUvarint(nil, uint64(len(prints)))) + prints: "more than 1048576 events in a tick",
		// A map's own keys, and a bot's code, may be as busy as they like.
		strings.Replace(data, `"grid":`, `"heights":[`+many+`0],"grid":`, 1):  "<nil>",
		strings.Replace(data, `"files":{`, `"files":{"a":"\"`+many+`\\",`, 1): "<nil>",
	} {
		if _, err := replay.Read(games.All, compress([]byte(text))); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// Whatever Read accepts must be safe to seek, tell and draw.
func TestDamagedEventsAreRefusedOrHarmless(t *testing.T) {
	data := contents(t)
	body := bytes.IndexByte(data, '\n') + 1
	rapid.Check(t, func(r *rapid.T) {
		damaged := bytes.Clone(data)
		damaged[rapid.IntRange(body, len(data)-1).Draw(r, "offset")] = rapid.Byte().Draw(r, "byte")
		opened, err := replay.Read(games.All, compress(damaged))
		if err != nil {
			if !strings.Contains(err.Error(), "damaged") {
				r.Fatal(err)
			}
			return
		}
		timeline, names := opened.Timeline, opened.Record.Setup.SeatNames()
		for _, entry := range timeline.Story {
			if timeline.Tell(timeline.Event(entry), names) == "" {
				r.Fatalf("%+v has no words", entry)
			}
		}
		if rapid.IntRange(0, 9).Draw(r, "draw") == 9 {
			seats := render.Seats{Names: names}
			if err := render.PNG(io.Discard, opened.Game.Art(), timeline, seats, timeline.Ticks()/2); err != nil {
				r.Fatal(err)
			}
		}
	})
}
