package workspace

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"grimoire/arena/challenge"
	"grimoire/arena/games"
)

// The folders of the path from the first lesson to the top of the ladder. Their bots and maps are not the user's.
const (
	LessonsFolder = "lessons"
	// ChallengesFolder holds the user's answers, and a folder for each challenge that is not a bundled one.
	ChallengesFolder = "challenges"
	// LadderFolder lies in each game's folder.
	LadderFolder = "ladder"
)

// isOfThePath reports whether a file belongs to a lesson or a challenge.
func (t *Tree) isOfThePath(path string) bool {
	return Within(filepath.Join(t.Root.Path, LessonsFolder), path) ||
		Within(filepath.Join(t.Root.Path, ChallengesFolder), path)
}

var bundledChallenges = sync.OnceValues(func() ([]*challenge.Challenge, error) { return challenge.Bundled(games.All) })

// Challenges lists the bundled challenges, and then those of a workspace, unless root is empty. The error tells of
// any that had to be left out.
func Challenges(root string) ([]*challenge.Challenge, error) {
	all, err := bundledChallenges()
	if root == "" {
		return all, err
	}
	all = slices.Clone(all)
	entries, _ := os.ReadDir(filepath.Join(root, ChallengesFolder)) // most workspaces have none
	for _, entry := range entries {
		folder := filepath.Join(root, ChallengesFolder, entry.Name())
		if !exists(filepath.Join(folder, challenge.File)) {
			continue
		}
		c, mistake := challenge.Load(games.All, folder)
		if slices.ContainsFunc(all, func(other *challenge.Challenge) bool { return other.Name == entry.Name() }) {
			mistake = fmt.Errorf("%s: a bundled challenge has that name; rename the folder", folder)
		}
		if mistake == nil {
			all = append(all, c)
		}
		err = errors.Join(err, mistake)
	}
	return all, err
}

// AnswerPath is where a workspace keeps its answer to a challenge. The two languages have different names, since a
// program in Lua hides one in assembly.
func AnswerPath(root string, c *challenge.Challenge, language challenge.Language) string {
	name := c.Name
	if language == challenge.Assembly {
		name += "-assembly"
	}
	return filepath.Join(root, ChallengesFolder, name+language.Extension)
}

// LatestLanguage is that of the answer that was saved last. With no answer it is Lua.
func LatestLanguage(root string, c *challenge.Challenge) challenge.Language {
	assembly, err := os.Stat(AnswerPath(root, c, challenge.Assembly))
	if err != nil {
		return challenge.Lua
	}
	lua, err := os.Stat(AnswerPath(root, c, challenge.Lua))
	if err == nil && lua.ModTime().After(assembly.ModTime()) {
		return challenge.Lua
	}
	return challenge.Assembly
}

// StartAnswer writes a challenge's starter, unless there is an answer in that language already.
func StartAnswer(root string, c *challenge.Challenge, language challenge.Language) (path string, err error) {
	path = AnswerPath(root, c, language)
	if err := CheckInside(root, path); err != nil || exists(path) {
		return path, err
	}
	return path, CreateFile(path, []byte(c.Starter(language)))
}

// bestFile lies with the answers, so that the scores go wherever the workspace does.
const bestFile = ".best"

// BestScores holds the best of each score that an answer has reached, by the challenge's name and edition.
type BestScores map[string]challenge.Scores

func bestKey(c *challenge.Challenge) string { return c.Name + " " + c.Edition() }

// Of gives a challenge's, if it has been solved.
func (b BestScores) Of(c *challenge.Challenge) (best challenge.Scores, isSolved bool) {
	best, isSolved = b[bestKey(c)]
	return best, isSolved
}

func bestStore(root string) Store { return Store(filepath.Join(root, ChallengesFolder)) }

// ReadBest returns a workspace's best scores.
func ReadBest(root string) (BestScores, error) {
	best := BestScores{}
	err := Load(bestStore(root), bestFile, &best)
	if best == nil { // the file said null
		best = BestScores{}
	}
	return best, err
}

// KeepBest adds the scores of an answer that has solved a challenge. It leaves alone a file that it cannot read.
func KeepBest(root string, c *challenge.Challenge, scores challenge.Scores) (BestScores, error) {
	all, err := ReadBest(root)
	if err == nil {
		err = CheckInside(root, bestStore(root).path(bestFile))
	}
	old, wasSolved := all.Of(c)
	if wasSolved {
		scores = scores.Least(old)
	}
	if err != nil || wasSolved && scores == old {
		return all, err
	}
	all[bestKey(c)] = scores
	return all, Save(bestStore(root), bestFile, all)
}
