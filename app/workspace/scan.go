package workspace

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/assets/source"
)

// Scan lists a workspace, leaving out hidden files. A link is listed as what it leads to.
func Scan(root string) (*Tree, error) { return scan(root, nil) }

// A listing holds nodes by their paths.
type listing map[string]*Node

// scan takes the kinds of unchanged files from an earlier listing, and so need not read them.
func scan(root string, earlier listing) (*Tree, error) {
	tree := &Tree{Root: newFolder(root)}
	tree.Nodes = []*Node{tree.Root}
	// Linked folders wait for the workspace's own, so that a huge one cannot crowd those out.
	var folders, linked []*Node
	for folders = append(folders, tree.Root); len(folders)+len(linked) > 0 && !tree.Truncated; {
		if len(folders) == 0 {
			folders, linked = linked, nil
		}
		folder := folders[0]
		folders = folders[1:]
		var err error
		tree.Truncated, err = folder.list(MaxEntries+1-len(tree.Nodes), earlier)
		if err != nil && folder == tree.Root { // a folder within that cannot be read shows as empty
			return tree, source.FileError(root, err)
		}
		tree.Nodes = append(tree.Nodes, folder.Children...)
		for _, node := range folder.Children {
			switch {
			case node.Kind != Folder || node.isLoop():
			case node.isLink():
				linked = append(linked, node)
			default:
				folders = append(folders, node)
			}
		}
	}
	return tree, nil
}

func newFolder(path string) *Node {
	folder := &Node{Path: path, Kind: Folder}
	folder.follow()
	return folder
}

// follow finds what the node's path leads to, if anything.
func (n *Node) follow() {
	absolute, _ := filepath.Abs(n.Path) // with no working folder, it leads nowhere
	n.target, _ = filepath.EvalSymlinks(absolute)
	n.stat, _ = os.Stat(n.target)
}

// list finds a folder's children, up to some number.
func (n *Node) list(room int, earlier listing) (truncated bool, err error) {
	entries, err := os.ReadDir(n.Path)
	for _, entry := range entries {
		if isUnlisted(entry.Name()) {
			continue
		}
		if len(n.Children) == room {
			truncated = true
			break
		}
		n.Children = append(n.Children, n.newChild(entry, earlier))
	}
	slices.SortStableFunc(n.Children, func(a, b *Node) int {
		return cmp.Or(a.rank()-b.rank(), strings.Compare(strings.ToLower(a.Path), strings.ToLower(b.Path)))
	})
	return truncated, err
}

func isUnlisted(name string) bool {
	return isHidden(name) || isJournal(name) || strings.HasSuffix(name, "~") || name == "__pycache__"
}

func (n *Node) newChild(entry os.DirEntry, earlier listing) *Node {
	child := &Node{Path: filepath.Join(n.Path, entry.Name()), parent: n}
	if entry.Type()&os.ModeSymlink != 0 {
		child.follow()
	} else {
		child.target = filepath.Join(n.target, entry.Name())
		child.stat, _ = entry.Info() // it may have gone already
	}
	switch before := earlier[child.Path]; {
	case entry.IsDir() || child.stat != nil && child.stat.IsDir():
		child.Kind = Folder
	case before != nil && child.isUnchanged(before):
		child.Kind = before.Kind
	default:
		child.Kind = KindOfFile(child.Path)
	}
	return child
}

func (n *Node) isLink() bool {
	return n.parent != nil && n.target != filepath.Join(n.parent.target, n.Name())
}

// isLoop reports whether a node is a link to a folder that holds it. Such a one is listed as empty.
func (n *Node) isLoop() bool {
	if !n.isLink() {
		return false
	}
	for above := n.parent; above != nil; above = above.parent {
		if Within(n.target, above.target) {
			return true
		}
	}
	return false
}

// isUnchanged does not count what a folder holds, or a tournament's further results.
func (n *Node) isUnchanged(before *Node) bool {
	if n.stat == nil || before.stat == nil {
		return n.stat == nil && before.stat == nil
	}
	if n.target != before.target || n.stat.IsDir() != before.stat.IsDir() || !os.SameFile(n.stat, before.stat) {
		return false
	}
	return n.stat.IsDir() || KindOf(n.Path) == Tournament ||
		n.stat.Size() == before.stat.Size() && n.stat.ModTime().Equal(before.stat.ModTime())
}

// changesSince lists the paths that have come, gone or changed.
func (l listing) changesSince(earlier listing) (paths []string) {
	for path, node := range l {
		if before := earlier[path]; before == nil || !node.isUnchanged(before) {
			paths = append(paths, path)
		}
	}
	for path := range earlier {
		if l[path] == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

func (l listing) add(nodes []*Node) {
	for _, node := range nodes {
		l[node.Path] = node
	}
}
