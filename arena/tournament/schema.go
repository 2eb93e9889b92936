package tournament

import (
	"context"
	"fmt"
)

// addedToSeats are the columns that format 2 added. Faults are null in a match that was stored without them.
var addedToSeats = []string{`faults INTEGER`, `late INTEGER NOT NULL DEFAULT 0`, `broken INTEGER NOT NULL DEFAULT 0`}

// factsTable is what format 3 added. A match that was stored before has no row until it is played again.
const factsTable = `CREATE TABLE facts (match INTEGER PRIMARY KEY, version INTEGER NOT NULL, data BLOB NOT NULL) STRICT`

// schemaOf is compared with a file's own, so a change to its text is a new format. Numbers count from 0.
func schemaOf(format int) []string {
	added := ""
	if format >= 2 {
		for _, column := range addedToSeats {
			added += ", " + column
		}
	}
	tables := []string{
		`CREATE TABLE tournament (spec TEXT NOT NULL) STRICT`,
		`CREATE TABLE entrants (entrant INTEGER PRIMARY KEY, name TEXT NOT NULL, origin TEXT NOT NULL) STRICT`,
		`CREATE TABLE players (player INTEGER PRIMARY KEY, entrant INTEGER NOT NULL, name TEXT NOT NULL, ` +
			`since INTEGER NOT NULL, entry TEXT NOT NULL) STRICT`,
		`CREATE TABLE files (player INTEGER NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL) STRICT`,
		`CREATE TABLE maps (map INTEGER PRIMARY KEY, name TEXT NOT NULL, origin TEXT NOT NULL, text TEXT NOT NULL) STRICT`,
		`CREATE TABLE generated_maps (round INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT`,
		`CREATE TABLE matches (match INTEGER PRIMARY KEY, round INTEGER NOT NULL, map INTEGER NOT NULL, ` +
			`seed INTEGER NOT NULL, ticks INTEGER NOT NULL, hash TEXT NOT NULL) STRICT`,
		`CREATE TABLE seats (match INTEGER, seat INTEGER, player INTEGER NOT NULL, place INTEGER NOT NULL, ` +
			`points INTEGER NOT NULL, kills INTEGER NOT NULL, errors INTEGER NOT NULL, first_error TEXT NOT NULL` +
			added + `, PRIMARY KEY (match, seat)) STRICT, WITHOUT ROWID`,
		`CREATE TABLE replays (match INTEGER, part INTEGER, data BLOB NOT NULL, PRIMARY KEY (match, part)) STRICT`,
	}
	if format >= 3 {
		tables = append(tables, factsTable)
	}
	if format >= 5 {
		tables = append(tables,
			`CREATE TABLE trials (trial INTEGER PRIMARY KEY, points INTEGER, params TEXT NOT NULL) STRICT`)
	}
	return tables
}

// seats is the table of that name as the newest format has it. Merely reading a file never changes it.
func (s *store) seats() string {
	if s.format.Load() < 2 {
		return `(SELECT *, NULL AS faults, 0 AS late, 0 AS broken FROM seats)`
	}
	return `seats`
}

// facts is the same for the table of that name.
func (s *store) facts() string {
	if s.format.Load() < 3 {
		return `(SELECT NULL AS match, NULL AS version, NULL AS data)`
	}
	return `facts`
}

// upgradeIfAlone leaves alone a file that is being played, since an older Grimoire could not go on with it.
func (s *store) upgradeIfAlone(ctx context.Context) error {
	s.preparing.Lock()
	defer s.preparing.Unlock()
	if s.format.Load() >= plainFormat {
		return nil
	}
	// Only the last program to have a file open can end its log.
	if err := s.withoutWaiting(ctx, `PRAGMA journal_mode = DELETE`); isBusy(err) {
		return errInUse
	} else if err != nil {
		return err
	}
	return s.upgrade(ctx)
}

func (s *store) upgrade(ctx context.Context) error {
	if s.format.Load() >= plainFormat {
		return nil
	}
	err := s.transact(ctx, func(w *writer) {
		var format int
		w.err = w.tx.QueryRowContext(w.ctx, `PRAGMA user_version`).Scan(&format)
		if format >= plainFormat { // another Grimoire was quicker
			return
		}
		for _, column := range addedToSeats {
			if format < 2 {
				w.exec(`ALTER TABLE seats ADD COLUMN ` + column)
			}
		}
		w.exec(factsTable)
		w.exec(fmt.Sprint("PRAGMA user_version = ", plainFormat))
	})
	if err == nil {
		s.format.Store(plainFormat)
	}
	return err
}
