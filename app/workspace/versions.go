package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"grimoire/arena/botcode"
	"grimoire/assets/source"
)

// NoteFile holds the note on a kept version, in its folder. It is no code, so it changes no version.
const NoteFile = "note.md"

const maxNoteBytes = 16 << 10

// A Version is a kept copy of a bot.
type Version struct {
	Folder string
	// Note is on one line.
	Note   string
	When   time.Time
	number int
}

// Versions lists those of a bot, newest first.
func Versions(root, entry string) (versions []Version) {
	kept := filepath.Join(root, KeptFolder)
	entries, _ := os.ReadDir(kept) // with no folder there are none
	for _, found := range entries {
		rest, isNamed := strings.CutPrefix(found.Name(), botcode.NameOf(entry)+"-")
		number, err := strconv.Atoi(rest)
		if !isNamed || err != nil || number < 1 {
			continue
		}
		v := Version{Folder: filepath.Join(kept, found.Name()), number: number}
		for _, first := range []string{botcode.TeamFile, botcode.EntryFile} { // the folder's time changes with its note
			if stat, err := os.Stat(filepath.Join(v.Folder, first)); err == nil {
				v.When = stat.ModTime()
			}
		}
		v.Note = noteOn(v.Folder)
		versions = append(versions, v)
	}
	slices.SortFunc(versions, func(a, b Version) int { return b.number - a.number })
	return versions
}

func noteOn(folder string) string {
	path := filepath.Join(folder, NoteFile)
	if stat, err := os.Lstat(path); err != nil || !stat.Mode().IsRegular() {
		return ""
	}
	note, _ := source.ReadFile(path, maxNoteBytes) // then it has none
	return strings.Join(strings.Fields(note), " ")
}

// AddNote is SetNote, but goes on from any note that is there.
func AddNote(root, folder, note string) error {
	return SetNote(root, folder, strings.TrimPrefix(noteOn(folder)+" · "+note, " · "))
}

// SetNote replaces the note on the version in a folder.
func SetNote(root, folder, note string) error {
	path := filepath.Join(folder, NoteFile)
	if err := CheckInside(root, folder); err != nil {
		return err
	}
	note = strings.TrimSpace(note)
	if err := writeAnew(path, bytesOf([]byte(note[:min(len(note), maxNoteBytes-1)]+"\n"))); err != nil {
		return source.FileError(path, err)
	}
	return nil
}

// RecordFolderOf names the folder of kept versions or of rivals' copies that a file lies in, or is "".
// The path is from the workspace.
func RecordFolderOf(relative string) string {
	for folder := filepath.Dir(relative); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		above := filepath.Dir(folder)
		isAtTop := above == "." || filepath.Dir(above) == "." && isGameFolder(above)
		if holdsRivals(folder) || filepath.Base(folder) == KeptFolder && isAtTop {
			return filepath.Base(folder)
		}
	}
	return ""
}
