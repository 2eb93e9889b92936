package manual

import "slices"

// FirstPage is where the manual opens.
const FirstPage = "tutorial.md"

// A group is some pages under one heading, in the order of reading.
type group struct {
	title string
	files []string
}

// contents is the manual's table of contents. The README has the same.
var contents = []group{
	{"Start here", []string{FirstPage, "install.md", "window.md"}},
	{"Tasks", []string{
		"summoners.md", "python.md", "designer.md", "editor.md", "challenges.md",
		"explaining.md", "debugger.md", "playing-on.md", "situations.md", "testing.md",
		"comparing.md", "tuning.md", "tournaments.md", "machines.md",
		"painter.md", "sharing.md", "hosting.md", "contest.md",
	}},
	{"Reference", []string{
		"ritual.md", "treasure.md", "nodes.md", "death.md", "bots.md",
		"minion-lua.md", "minions.md", "lua-sandbox.md", "paths.md", "outside-bots.md",
		"commands.md", "files.md", "situation-files.md", "ratings.md", "fairness.md",
		"performance.md", "development.md", "adding-a-game.md", "credits.md",
	}},
}

// readingOrder lists the files of every group.
func readingOrder() (files []string) {
	for _, g := range contents {
		files = append(files, g.files...)
	}
	return files
}

// An entry is a row of the list of pages: a page, or the heading of the group that starts with that page.
type entry struct {
	page    int
	heading string
}

func entriesOf(pages []*page) (entries []entry) {
	for i, p := range pages {
		if g := slices.IndexFunc(contents, func(g group) bool { return g.files[0] == p.file }); g >= 0 {
			entries = append(entries, entry{i, contents[g].title})
		}
		entries = append(entries, entry{page: i})
	}
	return entries
}
