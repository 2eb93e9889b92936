package tournament

import (
	"bytes"
	"context"
	"crypto/pbkdf2"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/outside"
	"grimoire/arena/replay"
)

// The file knows an outside bot only by a fingerprint of its address, so it can neither start one nor give one away.
// Nor can such a bot's matches be played again, so the file holds their replays.

// fingerprint is slow and salted, since an address may hold a password.
func (t *Tournament) fingerprint(address botcode.Address) string {
	const rounds, length = 20_000, 16
	// The length is valid.
	key, _ := pbkdf2.Key(sha256.New, string(address),
		fmt.Appendf(nil, "grimoire tournament %d", t.Spec.Seed), rounds, length)
	return fmt.Sprintf("outside %x", key)
}

// Allow lets the outside bots that the user names play, and no others. Begin allows those of its plan.
func (t *Tournament) Allow(names []string) {
	allowed := map[string]botcode.Address{}
	for _, name := range names {
		if address, isAddress := botcode.AddressOf(name); isAddress &&
			slices.ContainsFunc(t.Players(), Player.IsOutside) {
			allowed[t.fingerprint(address)] = address
		}
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.allowed = allowed
}

// IsOutside reports whether the player is another program.
func (p Player) IsOutside() bool { return p.bot.Outside }

// botOf gives an outside bot its address, if that is allowed.
func (t *Tournament) botOf(p Player) botcode.Bot {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if p.IsOutside() {
		p.bot = p.bot.At(t.allowed[t.entrants[p.Entrant].origin])
	}
	return p.bot
}

func (t *Tournament) checkAllowed() error {
	for _, p := range t.Players() {
		if p.IsOutside() && t.botOf(p).Address == "" {
			return fmt.Errorf("%s is an outside bot, which plays only when you name it again: by the same command, "+
				"or under Outside bots in the window", p.Name)
		}
	}
	return nil
}

// A recorder is a Scorer that can keep a match's events.
type recorder interface {
	PlayCounted(context.Context, arena.Rules, arena.Setup) (*arena.Record, error)
}

// playOutsiders plays a match that has an outside bot, and keeps its replay.
func (r *runner) playOutsiders(ctx context.Context, f *fixture) (arena.Result, error) {
	local, isLocal := r.Scorer.(recorder)
	if !isLocal {
		return arena.Result{}, errors.New("outside bots play only on this machine")
	}
	record, err := local.PlayCounted(ctx, r.Game, f.setup)
	if _, absent := errors.AsType[*outside.AbsentError](err); absent {
		return arena.Result{}, fmt.Errorf("%w. The match does not count; start the bot, and continue from here", err)
	}
	if err != nil {
		return arena.Result{}, err
	}
	for seat, bot := range record.Setup.Bots {
		if !bot.Outside {
			record.Setup.Bots[seat].Files = nil // the file has them already
		}
	}
	var packed bytes.Buffer
	err = replay.Write(&packed, r.Game, record)
	f.replay = packed.Bytes()
	return withFacts(r.Game, record), err
}

func (w *writer) addReplay(f *fixture) {
	for part, data := range slices.Collect(slices.Chunk(f.replay, maxValueBytes/4)) {
		w.exec(`INSERT INTO replays VALUES (?, ?, ?)`, f.Number, part, data)
	}
}

func (t *Tournament) hasOutsiders(m Match) bool {
	players := t.Players()
	return slices.ContainsFunc(m.Seats, func(s Seat) bool { return players[s.Player].IsOutside() })
}

// storedReplay reads a match that had an outside bot. It runs nothing.
func (t *Tournament) storedReplay(ctx context.Context, m Match) (*arena.Record, error) {
	var packed bytes.Buffer
	errMisfit := damaged(fmt.Sprintf("the replay of match %d is missing, or is not of that match", m.Number+1))
	err := t.store.each(ctx, `SELECT data FROM replays WHERE match = ? ORDER BY part`, func(rows *sql.Rows) error {
		var data sql.RawBytes
		err := rows.Scan(&data)
		packed.Write(data)
		if packed.Len() > replay.MaxBytes {
			return errMisfit
		}
		return err
	}, m.Number)
	if err != nil {
		return nil, t.fileError(err)
	}
	stored, err := replay.Read(t.catalog, &packed)
	if err != nil || stored.Game != t.Game || stored.Record.Result.Hash != m.Hash ||
		len(stored.Record.Setup.Bots) != len(m.Seats) {
		return nil, t.fileError(errMisfit)
	}
	for seat, s := range m.Seats {
		if p := t.Players()[s.Player]; !p.IsOutside() {
			stored.Record.Setup.Bots[seat] = p.bot.Clone()
		}
	}
	return stored.Record, nil
}
