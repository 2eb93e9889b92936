// Package replay reads and writes *.replay files.
//
// [Write] stores an arena.Record. [Load] and [Read] give it back as a [Replay], with its game and timeline.
// Load also takes the replays of other engines, through a game's arena.Importer.
//
// A replay is gzip. Inside is one line of JSON, the header, and then the
// opening and each tick as a varint length and an event.Chunk.
//
// A replay may come from anyone, and a small file may unpack to a great deal, so reading checks all of it before
// keeping any. Every format that was ever written must open for ever: never regenerate the files in testdata.
package replay

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/mapfile"
	"grimoire/arena/timeline"
	"grimoire/assets/source"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
)

const (
	// Extension ends the name of a replay file.
	Extension = ".replay"
	// Format is the newest version of the format. It is for a match in which a bot has other values than its usual
	// ones. Each other match is written in the oldest format that can hold it.
	Format = 4
	// midwayFormat is for a match that starts from a situation, or plays on from another.
	midwayFormat = 3
	liveFormat   = 2
	plainFormat  = 1
	// MaxBytes limits a replay once decompressed. It leaves room for the bots and map of the largest record.
	MaxBytes = 2 * event.MaxRecordBytes

	magic = "grimoire replay"
)

type header struct {
	File      string          `json:"file"`
	Format    int             `json:"format"`
	Rules     int             `json:"rules"`
	Map       json.RawMessage `json:"map"`
	Settings  arena.Settings  `json:"settings"`
	Bots      []botcode.Bot   `json:"bots"`
	Result    arena.Result    `json:"result"`
	Live      bool            `json:"live,omitempty"`
	Guests    int             `json:"guests,omitempty"`
	RawFiles  []rawFile       `json:"raw_files,omitempty"`
	Past      *storedPast     `json:"past,omitempty"`
	Situation string          `json:"situation,omitempty"`
	NoCode    bool            `json:"without_code,omitempty"`
}

// A Replay is a record that has been checked and indexed.
type Replay struct {
	Game     arena.Game
	Record   *arena.Record
	Timeline *timeline.Timeline
}

// Write stores a record. The same record always gives the same bytes.
func Write(w io.Writer, game arena.Rules, record *arena.Record) error {
	compressor := gzip.NewWriter(w)
	out := bufio.NewWriter(compressor) // keeps its first error for Flush
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	setup, format := record.Setup, plainFormat
	if setup.Hosted {
		format = liveFormat
	}
	past := storePast(setup.Past)
	m, start := storeStart(game, &setup)
	if past != nil || start != "" {
		format = midwayFormat
	}
	if setup.HasParams() {
		format = Format
	}
	bots, rawFiles := separateRawFiles(setup.Bots)
	err := encoder.Encode(header{
		File: magic, Format: format, Rules: record.Rules, Map: []byte(mapfile.Text(game, m)),
		Settings: setup.Settings,
		Bots:     bots, Result: record.Result, Live: setup.Hosted, Guests: setup.Guests, RawFiles: rawFiles,
		Past: past, Situation: start, NoCode: record.HasNoCode,
	})
	for _, chunk := range record.Chunks {
		_, _ = out.Write(binary.AppendUvarint(out.AvailableBuffer(), uint64(len(chunk))))
		_, _ = out.Write(chunk)
	}
	if err == nil {
		err = out.Flush()
	}
	if err == nil {
		err = compressor.Close()
	}
	return err
}

// Load reads a replay file: ours, or one that a game imports.
func Load(catalog arena.Catalog, path string) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, source.FileError(path, err)
	}
	defer file.Close()
	in := bufio.NewReaderSize(file, startBytes)
	start, _ := in.Peek(startBytes) // any error comes again when it is read
	if game := foreignGame(catalog, path, start); game != nil {
		return readForeign(game, path, in)
	}
	replay, err := Read(catalog, in)
	if err != nil {
		return nil, source.FileError(path, err)
	}
	return replay, nil
}

var errNotReplay = errors.New("not a Grimoire replay")

// Read reads a replay from anyone: all that it returns is safe to draw.
// A small file may unpack to a great deal, so it is read twice: once to check it, and only then to keep it.
func Read(catalog arena.Catalog, r io.Reader) (*Replay, error) {
	var packed bytes.Buffer
	audit, headerBytes, err := checkWhole(catalog, io.TeeReader(io.LimitReader(r, MaxBytes), &packed))
	if err != nil {
		return nil, err
	}
	in, err := unpack(&packed)
	if err != nil {
		return nil, err
	}
	line := make([]byte, headerBytes)
	if _, err := io.ReadFull(in, line); err != nil {
		return nil, err
	}
	record, game, err := parseHeader(catalog, line)
	if err != nil {
		return nil, err
	}
	err = in.eachChunk(func(chunk event.Chunk) error {
		record.Chunks = append(record.Chunks, chunk)
		return nil
	})
	if err != nil {
		return nil, err
	}
	timeline, err := record.Fill(audit.NewTimeline(record.Setup.Map.Terrain))
	if err != nil {
		return nil, damaged(err)
	}
	for seat, state := range timeline.Last().Seats {
		record.Result.Seats[seat].Faults = state.Faults // the header need not have them
	}
	return &Replay{game, record, timeline}, nil
}

// checkWhole checks a whole replay, holding one tick of it at a time.
func checkWhole(catalog arena.Catalog, r io.Reader) (audit *timeline.Audit, headerBytes int, err error) {
	in, err := unpack(r)
	if err != nil {
		return nil, 0, err
	}
	outline, err := readOutline(in)
	if err != nil {
		return nil, 0, err
	}
	headerBytes = in.offset()
	record, game, err := parseHeader(catalog, outline)
	if err != nil {
		return nil, 0, err
	}
	audit = timeline.NewAudit(game.Info(), record.Setup.Map.Terrain, len(record.Setup.Bots))
	if err := in.eachChunk(audit.Add); err != nil {
		return nil, 0, err
	}
	if err := record.CheckResult(audit.Last()); err != nil {
		return nil, 0, damaged(err)
	}
	return audit, headerBytes, nil
}

// parseHeader returns a record that lacks its chunks.
func parseHeader(catalog arena.Catalog, line []byte) (*arena.Record, arena.Game, error) {
	var h header
	err := json.Unmarshal(line, &h)
	switch {
	case h.File != magic:
		return nil, nil, errNotReplay
	case h.Format > Format:
		return nil, nil, fmt.Errorf("replay format %d is newer than this Grimoire, which reads format %d",
			h.Format, Format)
	case err != nil:
		return nil, nil, damaged(err)
	}
	m, game, err := mapfile.Parse(catalog, "its map", string(h.Map))
	if err != nil {
		return nil, nil, err
	}
	if err := h.checkBots(game.Info()); err != nil {
		return nil, nil, damaged(err)
	}
	setup := arena.Setup{
		Map: m, Settings: h.Settings, Seed: h.Result.Seed, Bots: h.Bots, Hosted: h.Live, Guests: h.Guests,
	}
	if err := restoreStart(catalog, h.Situation, &setup); err != nil {
		return nil, nil, damaged(err)
	}
	if setup.Past, err = h.Past.restore(h.Result); err != nil {
		return nil, nil, damaged(err)
	}
	return &arena.Record{Setup: setup, Rules: h.Rules, Result: h.Result, HasNoCode: h.NoCode}, game, nil
}

func damaged(cause error) error { return fmt.Errorf("the replay is damaged: %w", cause) }

func (h *header) checkBots(info *gameinfo.Info) error {
	seats, guests := info.MaxSeats, 0
	if h.Live {
		seats = arena.MaxHostedSeats
		guests = len(h.Bots)
	}
	if h.Guests < 0 || h.Guests > guests {
		return fmt.Errorf("it has %d guests", h.Guests)
	}
	if len(h.Bots) == 0 || len(h.Bots) > seats || len(h.Bots) != len(h.Result.Seats) {
		return fmt.Errorf("it has %s and %s", wording.Count(len(h.Bots), "bot"),
			wording.Count(len(h.Result.Seats), "result"))
	}
	for seat, bot := range h.Bots {
		if bot.Name != h.Result.Seats[seat].Bot {
			return fmt.Errorf("seat %d has two names", seat)
		}
		if err := tunable.CheckValues(bot.Params); err != nil {
			return err
		}
	}
	return restoreRawFiles(h.Bots, h.RawFiles)
}
