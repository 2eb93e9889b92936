package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/arena/games"
)

// MaxEntries is how many files and folders of a workspace are listed and watched, shallowest first.
const MaxEntries = 10_000

// A Node is a file or folder of a workspace.
type Node struct {
	Path string
	Kind Kind
	// Children has folders first, those of games last among them, then files by name, with bot.lua leading.
	Children []*Node

	parent *Node
	// target is Path with every link followed, and stat is of that. Both are empty for a link to nothing.
	target string
	stat   os.FileInfo
}

// Name is the last part of the path.
func (n *Node) Name() string { return filepath.Base(n.Path) }

// A Tree is a workspace as it was when scanned.
type Tree struct {
	Root *Node
	// Nodes lists everything, shallowest first, but with what lies in linked folders last.
	Nodes []*Node
	// Truncated says that there was more than MaxEntries.
	Truncated bool
}

func (n *Node) rank() int {
	switch {
	case n.Kind == Folder && GameOf(filepath.Join(n.Name(), BotsFolder)) != games.All.Default():
		return 0
	case n.Kind == Folder:
		return -1
	case n.leadsFolder():
		return 1
	default:
		return 2
	}
}

// leadsFolder reports whether a file makes its whole folder one bot, in Lua or in Python.
func (n *Node) leadsFolder() bool {
	return botcode.LeadsFolder(n.Name()) || n.Name() == botcode.PythonEntry && botcode.HasKit(filepath.Dir(n.Path))
}

// Paths lists the files or folders of some kinds.
func (t *Tree) Paths(kinds ...Kind) (paths []string) {
	for _, node := range t.Nodes {
		if slices.Contains(kinds, node.Kind) {
			paths = append(paths, node.Path)
		}
	}
	return paths
}

// Bots lists the files that start a bot: each bot.lua, and any other Lua file that is no test, nor part of such a bot
// or of the lib folder.
// The copies of rivals that situations keep are not the user's, and are left out.
func (t *Tree) Bots() (entries []string) {
	var walk func(folder *Node, inBot bool)
	walk = func(folder *Node, inBot bool) {
		if folder != t.Root && holdsRivals(folder.Path) {
			return
		}
		inBot = inBot || folder.parent == t.Root && folder.Name() == botcode.SharedFolder ||
			slices.ContainsFunc(folder.Children, (*Node).leadsFolder)
		ofTests := folder.Name() == TestsFolder && // its other Lua is the tests' modules
			slices.ContainsFunc(folder.Children, func(n *Node) bool { return botcode.IsTest(n.Path) })
		for _, node := range folder.Children {
			isLone := node.Kind == Lua && !inBot && !ofTests && !botcode.IsTest(node.Path)
			if isLone || node.Kind != Folder && botcode.LeadsFolder(node.Name()) {
				entries = append(entries, node.Path)
			}
			walk(node, inBot && folder != t.Root)
		}
	}
	walk(t.Root, false)
	return entries
}

// Within reports whether a path is a folder or lies in it.
func Within(folder, path string) bool {
	rest, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rest)
}

// Moved returns where a path is once a file or folder has been renamed.
func Moved(path, from, to string) string {
	if !Within(from, path) {
		return path
	}
	return to + path[len(from):]
}

// Shorten leaves a folder out of every path in a message.
func Shorten(folder, message string) string {
	return strings.ReplaceAll(message, folder+string(filepath.Separator), "")
}

// Relative shortens a path within a folder, and leaves any other alone.
func Relative(folder, path string) string {
	if rest, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(rest) {
		return rest
	}
	return path
}
