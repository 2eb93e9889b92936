package remote

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/explain"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
	"grimoire/scripting"
)

// wireFormat changes with anything in this file.
const wireFormat = 4

const (
	maxJobBytes = 64 << 10
	// maxPartBytes leaves room for the names of the largest bot's files.
	maxPartBytes = botcode.MaxBytes + 2<<20
	// maxInlineBytes is the largest map that travels in its job.
	// Most are generated for one round, and fetching one would cost more.
	maxInlineBytes = 8 << 10
	// maxErrorBytes is the longest error that a tournament's file may hold.
	maxErrorBytes = 16 << 10
)

// A job is all that a worker learns of a match. It is kept apart from arena.Setup, so that nothing added there travels.
type job struct {
	Build    string
	Seed     int64
	Settings arena.Settings
	Forfeits bool
	Map      reference
	Bots     []reference
}

// A reference names a part in the object store, or holds it.
type reference struct {
	Name, Digest string `json:",omitempty"`
	Inline       []byte `json:",omitempty"`
}

func digestOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// checkLua refuses a bot that is anything but Lua, all of it at hand.
func checkLua(bot botcode.Bot) error {
	_, hasEntry := bot.Files[bot.Entry]
	if !hasEntry || bot.Entry != botcode.TeamFile && !strings.EqualFold(path.Ext(bot.Entry), ".lua") {
		return fmt.Errorf("%s: only Lua bots can play on other machines, and this one has no Lua files",
			wording.Clip(bot.Name, 80))
	}
	if bot.Folder != "" {
		return fmt.Errorf("%s: it may still load files from this disk, which other machines cannot",
			wording.Clip(bot.Name, 80))
	}
	return bot.CheckFiles()
}

// encodeBot writes the name, the entry, the values, the edition, and each file's name and text, all after their
// lengths. JSON would alter bytes that are not UTF-8.
func encodeBot(bot botcode.Bot) (data []byte) {
	fields := []string{bot.Name, bot.Entry, tunable.Describe(bot.Params), strconv.Itoa(int(bot.Edition))}
	for _, name := range slices.Sorted(maps.Keys(bot.Files)) {
		fields = append(fields, name, bot.Files[name])
	}
	for _, field := range fields {
		data = append(binary.AppendUvarint(data, uint64(len(field))), field...)
	}
	return data
}

var errDamagedBot = errors.New("a bot is damaged")

func decodeBot(data []byte) (botcode.Bot, error) {
	var fields []string
	for len(data) > 0 {
		length, n := binary.Uvarint(data)
		if n <= 0 || length > uint64(len(data)-n) || len(fields) == 4+2*botcode.MaxFiles {
			return botcode.Bot{}, errDamagedBot
		}
		fields = append(fields, string(data[n:n+int(length)]))
		data = data[n+int(length):]
	}
	if len(fields) < 4 || len(fields)%2 != 0 {
		return botcode.Bot{}, errDamagedBot
	}
	values, err := tunable.ParseValues(strings.Fields(fields[2]))
	edition, notANumber := strconv.Atoi(fields[3])
	if err != nil || notANumber != nil {
		return botcode.Bot{}, errDamagedBot
	}
	bot := botcode.Bot{
		Name: fields[0], Entry: fields[1], Params: values, Edition: scripting.Edition(edition),
		Files: map[string]string{},
	}
	for file := range slices.Chunk(fields[4:], 2) {
		bot.Files[file[0]] = file[1]
	}
	return bot, checkLua(bot)
}

// An empty message in place of a report asks whether the match is still wanted. These are the answers to both.
const (
	wanted   = "wanted"
	unwanted = "unwanted"
)

// A report holds either a failure or a result.
type report struct {
	Worker  string
	Failure string
	// Final says that another try would do harm.
	Final bool

	Seed  int64
	Ticks int
	Hash  string
	Seats []seat
	Facts []byte
}

type seat struct {
	Place, Points, Kills, Errors, Faults int
	Broken                               bool
	// FirstError need not be UTF-8.
	FirstError []byte
}

func reportOf(result arena.Result) report {
	r := report{Seed: result.Seed, Ticks: result.Ticks, Hash: result.Hash, Facts: result.Facts}
	for _, s := range result.Seats {
		r.Seats = append(r.Seats, seat{s.Place, s.Points, s.Kills, s.Errors, s.Faults, s.Broken, []byte(s.FirstError)})
	}
	return r
}

var errImpossible = errors.New("its result is not one that the match could have")

// result refuses what no match from the setup could give.
func (r *report) result(setup arena.Setup) (arena.Result, error) {
	if r.Failure != "" {
		return arena.Result{}, errors.New(wording.Clip(r.Failure, 500))
	}
	const hashBytes = 16
	hash, err := hex.DecodeString(r.Hash)
	if err != nil || len(hash) != hashBytes || r.Seed != setup.Seed || !within(r.Ticks, 0, arena.MaxTicks) ||
		len(r.Seats) != len(setup.Bots) || len(r.Facts) > explain.MaxBytes {
		return arena.Result{}, errImpossible
	}
	result := arena.Result{Seed: r.Seed, Ticks: r.Ticks, Hash: r.Hash, Facts: r.Facts}
	for i, s := range r.Seats {
		const most = min(1<<40, math.MaxInt) // so that a tournament's totals cannot overflow
		if !within(s.Place, 1, len(r.Seats)) || !within(s.Points, -most, most) || !within(s.Kills, 0, most) ||
			!within(s.Errors, 0, most) || !within(s.Faults, 0, most) || len(s.FirstError) > maxErrorBytes {
			return arena.Result{}, errImpossible
		}
		result.Seats = append(result.Seats, arena.SeatResult{
			Bot: setup.Bots[i].Name, Place: s.Place, Points: s.Points, Kills: s.Kills,
			Errors: s.Errors, Faults: s.Faults, Broken: s.Broken, FirstError: string(s.FirstError),
		})
	}
	return result, nil
}

func within(n, least, most int) bool { return n >= least && n <= most }
