package workspace

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/bottest"
	"grimoire/arena/situation"
	"grimoire/assets/source"
)

// Tests lists the files of tests in order of their paths, but for those kept with earlier versions of bots.
func (t *Tree) Tests() (paths []string) {
	for _, node := range t.Nodes {
		if node.Kind == Lua && botcode.IsTest(node.Path) && !node.isKept() {
			paths = append(paths, node.Path)
		}
	}
	slices.Sort(paths)
	return paths
}

// isKept reports whether a node lies in a KeptFolder below the tree's root.
func (n *Node) isKept() bool {
	return n.parent != nil && (n.Name() == KeptFolder && exists(filepath.Join(n.parent.Path, BotsFolder)) ||
		n.parent.isKept())
}

// FindTests lists the files of tests that some files and folders are or hold, each once.
func FindTests(paths []string) (files []bottest.File, err error) {
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := testsAt(path)
		if err != nil {
			return nil, err
		}
		for _, test := range found {
			if !seen[test] {
				seen[test] = true
				files = append(files, bottest.File{Path: test, Root: reachOf(test)})
			}
		}
	}
	return files, nil
}

func testsAt(path string) ([]string, error) {
	stat, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, source.FileError(path, err)
	case !stat.IsDir() && !botcode.IsTest(path):
		return nil, fmt.Errorf("%s: the name of a file of tests ends in %s", path, botcode.TestSuffix)
	case !stat.IsDir():
		return []string{absolute(path)}, nil
	}
	tree, err := Scan(absolute(path))
	if err == nil && tree.Truncated {
		err = fmt.Errorf("%s: it holds more than %d files; name the folders that hold the tests", path, MaxEntries)
	}
	return tree.Tests(), err
}

// reachOf is the folder in which a test may find situations and bots: its workspace. For one in no workspace it is
// the folder above its own, or the current folder if that holds both.
func reachOf(test string) string {
	for inner := test; inner != filepath.Dir(inner); inner = filepath.Dir(inner) {
		if root, found := RootOf(inner); found {
			return root
		}
	}
	above := filepath.Dir(filepath.Dir(test))
	if current := absolute("."); Within(current, above) {
		return current
	}
	return above
}

// TestsOf is the folder of a game's tests.
func TestsOf(root string, game arena.Rules) string {
	return filepath.Join(GameFolder(root, game), TestsFolder)
}

// KeepTest writes a proposed test of the bot that some file starts, and its situation. It replaces nothing,
// and returns the test's path.
func KeepTest(root, name string, proposal *bottest.Proposal, bot string) (string, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return "", errors.New("type a name")
	}
	folder, first := TestsOf(root, proposal.Situation.Game), strings.ToLower(PlainName(name))
	stem := filepath.Join(folder, first)
	for number := 2; exists(stem+botcode.TestSuffix) || exists(stem+situation.Extension); number++ {
		stem = filepath.Join(folder, fmt.Sprintf("%s-%d", first, number))
	}
	test, played := stem+botcode.TestSuffix, stem+situation.Extension
	err := SaveSituation(root, played, proposal.Situation.Clone(), proposal.From, map[int]string{proposal.Seat: bot})
	if err != nil {
		return "", err
	}
	if err := CreateFile(test, []byte(proposal.Lua(name, filepath.Base(played)))); err != nil {
		_ = os.Remove(played) // alone it would only be clutter
		return "", err
	}
	return test, nil
}
