package tournament

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// While a tournament plays, its file has a write-ahead log, so that other programs can read it and hold nothing up.
// At rest it is one plain file again, which can be sent, or opened on a read-only disk.

// lockWait is how long another program may keep the file locked.
const lockWait = 20 * time.Second

var waitForLocks = fmt.Sprintf("busy_timeout(%d)", lockWait.Milliseconds())

// startWriting readies the file for a run.
func (s *store) startWriting(ctx context.Context) error {
	s.preparing.Lock()
	defer s.preparing.Unlock()
	if s.path != "" {
		var err error
		if s.shared, err = os.Stat(s.path); err != nil {
			return errGone
		}
		if err := s.startLog(ctx); err != nil {
			return err
		}
	}
	return s.upgrade(ctx)
}

// startLog does its own waiting, since SQLite may refuse at once to change a journal that others are using.
func (s *store) startLog(ctx context.Context) error {
	for deadline := time.Now().Add(lockWait); ; time.Sleep(20 * time.Millisecond) {
		err := s.withoutWaiting(ctx, `PRAGMA journal_mode = WAL`)
		if !isBusy(err) || time.Now().After(deadline) {
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
}

func isBusy(err error) bool {
	failed, isSQLite := errors.AsType[*sqlite.Error](err)
	return isSQLite && failed.Code()&primaryCode == codes.SQLITE_BUSY
}

// checkpoint moves what has been logged into the file itself, as far as readers allow, so a kill leaves it whole.
func (s *store) checkpoint(ctx context.Context) error {
	if s.shared == nil {
		return nil
	}
	if !s.isInPlace() { // with a log, SQLite would write on to a file that has no name
		return errGone
	}
	if err := s.withoutWaiting(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`); !isBusy(err) {
		return err
	}
	return nil
}

func (s *store) isInPlace() bool {
	found, err := os.Stat(s.path)
	return err == nil && os.SameFile(found, s.shared)
}

// stopWriting ends the log. If another program is still reading, the log goes when that closes the file.
func (s *store) stopWriting(ctx context.Context) {
	if s.shared != nil {
		_ = s.withoutWaiting(ctx, `PRAGMA journal_mode = DELETE`) // either way, every match is saved
		s.shared = nil
	}
}

func (s *store) withoutWaiting(ctx context.Context, statement string) error {
	ctx = context.WithoutCancel(ctx)
	connection, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer connection.Close()
	if _, err := connection.ExecContext(ctx, `PRAGMA busy_timeout = 0`); err != nil {
		return err
	}
	_, err = connection.ExecContext(ctx, statement)
	_, restored := connection.ExecContext(ctx, `PRAGMA `+waitForLocks)
	return errors.Join(err, restored)
}
