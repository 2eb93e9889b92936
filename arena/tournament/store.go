package tournament

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"grimoire/arena"
	"grimoire/arena/mapfile"
)

const (
	// FileFormat is the newest version of the format, which SQLite keeps as user_version. It adds a tuning's trials.
	// Format 4 adds only Params to the Spec, which an older Grimoire would pass over. A file is written in the oldest
	// of these three that can hold it.
	FileFormat   = 5
	searchFormat = 5
	valuesFormat = 4
	plainFormat  = 3
	// applicationID spells GRIM.
	applicationID = 0x4752494d
	// maxValueBytes keeps a stranger's file from filling memory with one row. The largest map is smaller.
	maxValueBytes = 16 << 20
	// primaryCode masks the details out of one of SQLite's codes.
	primaryCode = 0xff
)

var (
	errNotTournament = errors.New("not a Grimoire tournament")
	errInUse         = errors.New("another Grimoire is playing this tournament")
	errGone          = errors.New("it has been moved or deleted")
)

// A store never lets SQLite see a cancellation: the driver would drop the connection, and with it the limits and a
// temporary database.
type store struct {
	db     *sql.DB
	format atomic.Int32
	// path is empty for a temporary database. While it is played, shared is the file that was found there.
	path   string
	shared os.FileInfo
	// preparing is held while the journal or the format is changed.
	preparing sync.Mutex
}

// openStore with no path makes a database that SQLite removes when it is closed.
func openStore(ctx context.Context, path string) (_ *store, isEmpty bool, err error) {
	if path != "" {
		if path, err = filepath.Abs(path); err != nil {
			return nil, false, err
		}
		// SQLite would take it for empty, and overwrite it.
		if stat, err := os.Stat(path); err == nil && stat.Size() == 1 {
			return nil, false, errNotTournament
		}
	}
	s := &store{path: path}
	s.format.Store(plainFormat)
	if filepath.VolumeName(path) != "" { // so that SQLite takes neither C: nor a server's name for a host
		path = "///" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	}
	name := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_txlock=immediate&_pragma=" +
		waitForLocks + "&_pragma=trusted_schema(off)"
	db, err := sql.Open("sqlite", name)
	if err != nil {
		return nil, false, err
	}
	db.SetMaxOpenConns(1) // a second would have another temporary database
	s.db = db
	if err = s.limit(context.WithoutCancel(ctx)); err == nil {
		isEmpty, err = s.check(ctx)
	}
	if err != nil {
		_ = db.Close() // nothing was written
	}
	return s, isEmpty, err
}

func (s *store) limit(ctx context.Context) error {
	connection, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	_, err = sqlite.Limit(connection, codes.SQLITE_LIMIT_LENGTH, maxValueBytes)
	return errors.Join(err, connection.Close())
}

// snapshot hides from read what another Grimoire writes meanwhile.
func (s *store) snapshot(ctx context.Context, read func() error) error {
	ctx = context.WithoutCancel(ctx)
	if _, err := s.db.ExecContext(ctx, `BEGIN`); err != nil {
		return err
	}
	err := read()
	_, _ = s.db.ExecContext(ctx, `ROLLBACK`) // it fails only if an error has ended the transaction
	return err
}

// check refuses any schema but ours, which rules out views and triggers that a stranger has added.
func (s *store) check(ctx context.Context) (isEmpty bool, err error) {
	var id, format int
	var found []string
	const objects = `SELECT sql FROM sqlite_schema WHERE type != 'index' AND NOT (type = 'table' AND name GLOB 'sqlite_stat[1-4]') LIMIT ?`
	err = s.snapshot(ctx, func() error {
		if err := s.row(ctx, `SELECT * FROM pragma_application_id, pragma_user_version`).
			Scan(&id, &format); err != nil {
			return err
		}
		return s.each(ctx, objects, func(rows *sql.Rows) error {
			found = append(found, "")
			return rows.Scan(&found[len(found)-1])
		}, len(schemaOf(FileFormat))+1)
	})
	switch {
	case err != nil || id == 0 && len(found) == 0:
		return true, err
	case id != applicationID:
		return false, errNotTournament
	case format > FileFormat:
		return false, fmt.Errorf("tournament format %d is newer than this Grimoire, which reads format %d",
			format, FileFormat)
	case !slices.Equal(slices.Sorted(slices.Values(found)), slices.Sorted(slices.Values(schemaOf(format)))):
		return false, damaged("its tables have been changed")
	}
	s.format.Store(int32(format))
	return false, nil
}

func damaged(cause string) error { return errors.New("the tournament is damaged: " + cause) }

// rewordSQLite rewords SQLite's errors.
func rewordSQLite(err error) error {
	failed, isSQLite := errors.AsType[*sqlite.Error](err)
	if !isSQLite {
		return err
	}
	if failed.Code() == codes.SQLITE_IOERR_DELETE_NOENT { // the journal went first
		return errGone
	}
	switch failed.Code() & primaryCode {
	case codes.SQLITE_NOTADB:
		return errNotTournament
	case codes.SQLITE_CORRUPT:
		return damaged("it is cut short, or part of it has been overwritten")
	case codes.SQLITE_CONSTRAINT:
		return errInUse
	case codes.SQLITE_BUSY:
		return errors.New("another program has it locked; close it there, and try again")
	case codes.SQLITE_TOOBIG:
		return damaged(fmt.Sprintf("it holds a value of more than %d MiB", maxValueBytes>>20))
	case codes.SQLITE_IOERR:
		return errors.New("the disk failed to read or write it, and may be full; the matches saved so far are safe")
	case codes.SQLITE_FULL:
		return errors.New("the disk is full; the matches saved so far are safe")
	case codes.SQLITE_CANTOPEN:
		return errors.New("it cannot be opened; is it a file, in a folder that exists and can be written to?")
	case codes.SQLITE_READONLY:
		return errors.New("it is read-only, or has been moved or deleted")
	}
	return err
}

func (s *store) row(ctx context.Context, query string, args ...any) *sql.Row {
	return s.db.QueryRowContext(context.WithoutCancel(ctx), query, args...)
}

func (s *store) each(ctx context.Context, query string, row func(*sql.Rows) error, args ...any) error {
	rows, err := s.db.QueryContext(context.WithoutCancel(ctx), query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := cmp.Or(ctx.Err(), row(rows)); err != nil {
			return err
		}
	}
	return rows.Err()
}

// An intScanner scans into an int, which database/sql would do by way of text.
type intScanner struct{ into *int }

func (w intScanner) Scan(value any) error {
	n, isWhole := value.(int64)
	*w.into = int(n)
	if !isWhole {
		return damaged("a number cannot be read")
	}
	return nil
}

// A writeError is a transaction that changed nothing.
type writeError struct{ error }

func (e writeError) Unwrap() error { return e.error }

// A writer is a transaction that keeps its first error.
type writer struct {
	ctx        context.Context
	tx         *sql.Tx
	statements map[string]*sql.Stmt
	err        error
}

func (w *writer) exec(query string, args ...any) {
	if w.err == nil && w.statements[query] == nil {
		w.statements[query], w.err = w.tx.PrepareContext(w.ctx, query)
	}
	if w.err == nil {
		_, w.err = w.statements[query].ExecContext(w.ctx, args...)
	}
}

// write is for the goroutine that plays the tournament.
func (s *store) write(ctx context.Context, fill func(*writer)) error {
	err := s.transact(ctx, fill)
	if err == nil {
		err = s.checkpoint(ctx)
	}
	if err != nil {
		return writeError{err}
	}
	return nil
}

func (s *store) transact(ctx context.Context, fill func(*writer)) error {
	ctx = context.WithoutCancel(ctx)
	tx, err := s.db.BeginTx(ctx, nil)
	if err == nil {
		w := &writer{ctx: ctx, tx: tx, statements: map[string]*sql.Stmt{}}
		fill(w)
		if w.err == nil {
			w.err = tx.Commit()
		}
		_ = tx.Rollback() // it fails only if the transaction has ended
		err = w.err
	}
	return err
}

func (s *store) create(ctx context.Context, t *Tournament) error {
	spec, _ := json.Marshal(t.Spec) // it holds only numbers and text
	switch {
	case t.Spec.Search != nil:
		s.format.Store(searchFormat)
	case len(t.Spec.Params) > 0:
		s.format.Store(valuesFormat)
	}
	return s.write(ctx, func(w *writer) {
		var tables int
		w.err = w.tx.QueryRowContext(w.ctx, `SELECT count(*) FROM sqlite_schema`).Scan(&tables)
		if tables > 0 {
			w.err = errInUse // it was empty a moment ago
		}
		w.exec(fmt.Sprint("PRAGMA application_id = ", applicationID))
		w.exec(fmt.Sprint("PRAGMA user_version = ", s.format.Load()))
		for _, table := range schemaOf(int(s.format.Load())) {
			w.exec(table)
		}
		w.exec(`INSERT INTO tournament VALUES (?)`, string(spec))
		for i, e := range t.entrants {
			w.exec(`INSERT INTO entrants VALUES (?, ?, ?)`, i, e.name, e.origin)
			w.addPlayer(i, t.players[i])
		}
		for i, m := range t.pool {
			w.exec(`INSERT INTO maps VALUES (?, ?, ?, ?)`, i, m.name, t.mapOrigins[i], mapfile.Text(t.Game, m.Map))
		}
	})
}

func (w *writer) addPlayer(number int, p Player) {
	w.exec(`INSERT INTO players VALUES (?, ?, ?, ?, ?)`, number, p.Entrant, p.Name, p.Since, p.bot.Entry)
	for _, name := range slices.Sorted(maps.Keys(p.bot.Files)) {
		w.exec(`INSERT INTO files VALUES (?, ?, ?)`, number, name, p.bot.Files[name])
	}
}

// addMatches fails on a match that the file holds already, so none can be counted twice.
func (s *store) addMatches(ctx context.Context, game arena.Rules, fixtures []*fixture) error {
	return s.write(ctx, func(w *writer) {
		for i, f := range fixtures {
			if f.Pool == Generated && (i == 0 || fixtures[i-1].Round != f.Round) {
				w.exec(`INSERT OR IGNORE INTO generated_maps VALUES (?, ?)`, f.Round, mapfile.Text(game, f.setup.Map))
			}
			w.exec(`INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?)`, f.Number, f.Round, f.Pool, f.Seed, f.Ticks, f.Hash)
			w.addReplay(f)
			w.addFacts(f.Number, f.facts)
			for number, seat := range f.Seats {
				w.exec(`INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
					f.Number, number, seat.Player, seat.Place, seat.Points, seat.Kills,
					seat.Errors, seat.FirstError, seat.Faults, seat.Late, seat.Broken)
			}
		}
	})
}
