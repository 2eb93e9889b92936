package manual

import (
	"cmp"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestSearchFindsSectionsWithEveryWordAndPutsHeadingsFirst(t *testing.T) {
	pages := readPages(fstest.MapFS{
		"a.md": {
			Data: []byte(
				"# Wolves\n\nThey bite.\n\n## Cost\n\nFirst.\n\n| Kind | Gas |\n|---|---|\n| `wolf` | gas gas |\n"),
		},
		"b.md": {Data: []byte("# Gas\n\n```\nSummon Wolf\n```\n\n## Other\n\nNo more GAS.\n")},
	})
	for typed, want := range map[string][]result{
		"gas":      {{place{1, 0}, "Gas", 100}, {place{0, 4}, "Cost", 3}, {place{1, 3}, "Other", 1}},
		"wolf gas": {{place{1, 0}, "Gas", 101}, {place{0, 4}, "Cost", 4}},
		"bite gas": nil,
		"":         nil,
	} {
		if got := search(pages, strings.Fields(typed)); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", typed, got, want)
		}
	}
}

func TestEveryPageHasItsPlaceAndEveryLinkItsHeading(t *testing.T) {
	pages := readPages(os.DirFS("../../../docs"))
	anchors := map[string]bool{}
	for _, p := range pages {
		if !slices.Contains(readingOrder(), p.file) {
			t.Errorf("%s has no place in the order of reading", p.file)
		}
		for _, b := range p.blocks() {
			if b.isHeading {
				anchors[p.file+"#"+anchor(b.spans)] = true
			}
		}
	}
	for _, p := range pages {
		for _, b := range p.blocks() {
			for _, s := range slices.Concat(append(slices.Concat(b.table...), b.spans)...) {
				file, heading, leadsToOne := strings.Cut(path.Base(s.link), "#")
				if leadsToOne && !strings.Contains(s.link, "://") && !anchors[cmp.Or(file, p.file)+"#"+heading] {
					t.Errorf("%s links to %s, which is no heading", p.file, s.link)
				}
			}
		}
	}
}
