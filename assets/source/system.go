package source

import (
	"io/fs"
	"time"
)

// IsPlain reports whether a file holds data, as a folder, pipe or device does not. Use it in place of IsRegular,
// which on Windows may be false for a file that OneDrive or the like looks after.
func IsPlain(stat fs.FileInfo) bool { return stat.Mode().Type()&^fs.ModeIrregular == 0 }

// Patiently tries a file operation again while the file is busy, for up to a second. That happens only on Windows,
// where an open file cannot be replaced or moved, and virus scanners open every file that is written.
func Patiently(try func() error) error {
	for pause := time.Millisecond; ; pause *= 2 {
		err := try()
		if !mayBeBusy(err) || pause > 3*time.Second/4 {
			return err
		}
		time.Sleep(pause)
	}
}
