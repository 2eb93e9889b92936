// Package challenge is the small scored tasks for minion code.
//
// A challenge is a folder of plain files: its [File], a [GoalFile] in Lua, and a situation for each layout. [Load]
// reads one, and [Bundled] gives those that come with Grimoire. [Challenge.Judge] plays an answer on every layout, in
// workers, and scores it. [Challenge.Setup] gives the match of one layout, to be watched or debugged.
//
// A challenge may come from anyone. It reaches only the files of its own folder, and its goal runs in a sandbox.
package challenge

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/situation"
	"grimoire/assets"
	"grimoire/assets/source"
	"grimoire/scripting"
)

// The files of a challenge's folder, besides its layouts.
const (
	File     = "challenge.json"
	GoalFile = "goal.lua"
)

// The limits on a challenge.
const (
	MaxFiles = 100
	MaxTicks = 2000
)

// A Challenge is a task, and the layouts on which an answer must do it. It never changes.
type Challenge struct {
	Description
	// Name is that of its folder.
	Name    string
	Layouts []Layout

	// folder is only for messages, since files holds all its text.
	folder string
	files  map[string]string
}

// Bundled returns the challenges that come with Grimoire, easiest first.
func Bundled(catalog arena.Catalog) (all []*Challenge, err error) {
	for _, name := range assets.ChallengeNames() {
		c, err := parse(catalog, name, assets.ChallengeFiles(name))
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, nil
}

// Load reads the challenge in a folder, and checks that each layout can be played.
func Load(catalog arena.Catalog, folder string) (*Challenge, error) {
	files, err := readFolder(folder)
	if err != nil {
		return nil, err
	}
	c, err := parse(catalog, folder, files)
	if err != nil {
		return nil, err
	}
	return c, c.Check()
}

// readFolder follows no link, so that a stranger's challenge brings in nothing from elsewhere.
func readFolder(folder string) (map[string]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, source.FileError(folder, err)
	}
	files := map[string]string{}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		isText := botcode.IsProgram(name) || strings.EqualFold(filepath.Ext(name), ".lua")
		switch {
		case !isText || entry.IsDir() || strings.HasPrefix(name, "."):
			continue
		case !entry.Type().IsRegular():
			return nil, fmt.Errorf("%s: a challenge may hold only plain files, and no links", path)
		case len(files) == MaxFiles:
			return nil, fmt.Errorf("%s: a challenge may hold at most %d files", folder, MaxFiles)
		}
		if lower := strings.ToLower(name); lower == File || lower == GoalFile {
			name = lower
		}
		if files[name], err = source.ReadFile(path, source.MaxCodeBytes); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func parse(catalog arena.Catalog, folder string, files map[string]string) (c *Challenge, err error) {
	absolute, _ := filepath.Abs(folder) // only its last part is wanted
	c = &Challenge{Name: filepath.Base(absolute), folder: folder, files: files}
	for _, name := range []string{File, GoalFile} {
		if _, found := files[name]; !found {
			return nil, source.FileError(c.pathOf(name), fs.ErrNotExist)
		}
	}
	if c.Description, err = ParseDescription(c.pathOf(File), files[File]); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !situation.IsFile(name) {
			continue
		}
		layout, err := parseLayout(catalog, c.pathOf(name), files[name])
		if err != nil {
			return nil, err
		}
		c.Layouts = append(c.Layouts, layout)
	}
	if len(c.Layouts) == 0 {
		return nil, fmt.Errorf("%s: a challenge needs a layout, which is a file called NAME%s", folder,
			situation.Extension)
	}
	return c, nil
}

func (c *Challenge) pathOf(name string) string { return filepath.Join(c.folder, name) }

// Check finds what is wrong with the challenge itself, short of running its goal.
func (c *Challenge) Check() error {
	if err := scripting.Check(c.pathOf(GoalFile), c.files[GoalFile]).Err(); err != nil {
		return err
	}
	for layout := range c.Layouts {
		for _, language := range Languages {
			if _, err := c.Setup(layout, language.EmptyAnswer()); err != nil {
				return err
			}
		}
	}
	return nil
}

// Game is the one that it is played in.
func (c *Challenge) Game() arena.Game { return c.Layouts[0].Game }

// Edition changes whenever scores made before could not be compared with those made after.
func (c *Challenge) Edition() string {
	hash := sha256.New()
	fmt.Fprintln(hash, c.Hold)
	for _, name := range slices.Sorted(maps.Keys(c.files)) {
		if name != File && botcode.ProgramName(name) != AnswerProgram {
			fmt.Fprintf(hash, "%q %q\n", name, strings.Fields(c.files[name]))
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
