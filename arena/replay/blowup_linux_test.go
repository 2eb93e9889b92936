package replay_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/replay"
)

const fileVariable = "GRIMOIRE_TEST_REPLAY"

// repeated is gzip that unpacks to some text, many times over.
func repeated(text string, times int) []byte {
	return bytes.Repeat(compress([]byte(text)).Bytes(), times)
}

func lengthOf(size int) string { return string(binary.AppendUvarint(nil, uint64(size))) }

// ticksOf repeats some events for a number of ticks, of about a MiB each.
func ticksOf(ticks int, events ...byte) []byte {
	chunk := strings.Repeat(string(events), 1<<20/len(events))
	return repeated(lengthOf(len(chunk))+chunk, ticks)
}

func blowUps(t *testing.T) map[string][]byte {
	const mebibyte, hasEntity, hasCode = 1 << 20, 1, 2
	whole := string(contents(t))
	header, body, _ := strings.Cut(whole, "\n")
	length, n := binary.Uvarint([]byte(body))
	opening := repeated(header+"\n"+body[:n+int(length)], 1)
	edited := func(old, replacement string) []byte { return repeated(strings.Replace(header, old, replacement, 1), 1) }
	fill := func(piece string, size int) string { return strings.Repeat(piece, (size-len(header))/len(piece)) }
	beforeFiles, afterFiles, _ := strings.Cut(header, `"files":{`)
	longPrint := string([]byte{byte(event.Printed), 0x80, 4}) + lengthOf(60*mebibyte)
	const column = `[{"background":0},{"background":0}]`
	const contestMap = `{"type":"fullMap","width":2,"height":2,"map":[` + column + `,` + column + `]}`
	contest := func(start, piece, end string) []byte {
		return []byte(start + fill(piece, replay.MaxImportedBytes) + end)
	}
	pieces := `[` + strings.Repeat(`{"entity":{}},`, 1023) + `{}],`
	return map[string][]byte{
		"prints":   slices.Concat(opening, ticksOf(250, byte(event.Printed), 0)),
		"seatings": slices.Concat(opening, ticksOf(250, byte(event.Seated), 0)),
		"tiles":    slices.Concat(opening, ticksOf(250, byte(event.TileSet), hasCode, '.'*2)),
		"spawns": slices.Concat(opening,
			ticksOf(250, byte(event.Spawned), hasEntity, 126, byte(event.Removed), hasEntity, 126)),
		"a wrong result": slices.Concat(opening, ticksOf(10, byte(event.Printed), 0)),
		"one long tick": slices.Concat(opening, repeated(lengthOf(2*(len(longPrint)+60*mebibyte)), 1),
			bytes.Repeat(slices.Concat(repeated(longPrint, 1), repeated(strings.Repeat("a", mebibyte), 60)), 2)),
		"one long file": slices.Concat(repeated(beforeFiles+`"files":{"a":"`, 1),
			repeated(strings.Repeat("a", mebibyte), 250), repeated(`",`+afterFiles, 1)),
		"nesting":        slices.Concat(repeated(`{"a":`, 1), repeated(strings.Repeat("[", mebibyte), 250)),
		"rows of a map":  edited(`"grid":[`, `"grid":[`+fill(`0,`, mapfile.MaxBytes)),
		"notes on a map": edited(`"grid":`, fill(`"":0,`, mapfile.MaxBytes)+`"grid":`),

		"a contest's columns": contest(`[{"type":"fullMap","map":[`, `[],`, `[]]}]`),
		"a contest's tiles":   contest(`[{"type":"fullMap","map":[[`, `0,`, `0]]}]`),
		"a contest's pieces":  []byte(`[{"type":"fullMap","map":[` + strings.Repeat(pieces, 1023) + `[]]}]`),
		"a contest's ticks":   contest(`[`+contestMap, `,{"type":"tick"}`, `]`),
		"a contest's events":  contest(`[`+contestMap, `,{"type":"vmDeath","data":{"entityID":""}}`, `]`),
		"a contest's members": manyMembers(`[` + contestMap + `,{"type":"move","data":{`),
	}
}

func manyMembers(start string) []byte {
	text := []byte(start)
	for i := int64(0); len(text) < replay.MaxImportedBytes-100; i++ {
		text = append(strconv.AppendInt(append(text, '"'), i, 36), `":0,`...)
	}
	return append(text, `"":0}}]`...)
}

// Each file is read by this test in a process of its own, whose peak of memory the system knows.
func TestAFileThatWouldBlowUpIsRefusedInLittleMemory(t *testing.T) {
	if path := os.Getenv(fileVariable); path != "" {
		_, err := replay.Load(games.All, path)
		fmt.Printf("%v\n%s", err, readFile(t, "/proc/self/status"))
		return
	}
	if testing.Short() {
		t.Skip("reads sixteen huge files")
	}
	const mostKB = 300_000_000 >> 10
	program, test := programWithoutRaceDetector(t), t.Name()
	for name, data := range blowUps(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "blowup")
			if err := os.WriteFile(path, data, 0o600); err != nil {
				t.Fatal(err)
			}
			reader := exec.CommandContext(t.Context(), program, "-test.run", test)
			reader.Env = []string{fileVariable + "=" + path}
			output, err := reader.CombinedOutput()
			found := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(output)
			if found == nil {
				t.Fatalf("%v\n%s", err, output)
			}
			peakKB, _ := strconv.Atoi(string(found[1]))
			refusal, _, _ := strings.Cut(string(output), "\n")
			t.Logf("%d KB peaks at %d MB: %s", len(data)>>10, peakKB>>10, strings.TrimPrefix(refusal, path))
			if !strings.HasPrefix(refusal, path) || peakKB > mostKB {
				t.Error("it is not refused in little memory")
			}
		})
	}
}

// programWithoutRaceDetector returns this test's program, built afresh if need be: the detector multiplies memory.
func programWithoutRaceDetector(t *testing.T) string {
	if info, _ := debug.ReadBuildInfo(); !slices.Contains(info.Settings,
		debug.BuildSetting{Key: "-race", Value: "true"}) {
		return os.Args[0]
	}
	program := filepath.Join(t.TempDir(), "reader")
	if output, err := exec.CommandContext(t.Context(), "go", "test", "-c", "-o", program).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return program
}
