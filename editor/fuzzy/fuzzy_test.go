package fuzzy

import (
	"slices"
	"strings"
	"testing"
)

func TestEachRuleKeepsWhatFitsBestFirst(t *testing.T) {
	names := []string{"reptile", "GetTileInformation", "Tiles", "tiles", "Tile", "tile", "wall"}
	commands := []string{"Go to file File", "Save all File", "File a bug Help", "wolf.minion bots/stalker"}
	for _, c := range []struct {
		rule        func(text, typed string) Rank
		texts       []string
		typed, want string
	}{
		{Abbreviation, names, "tile", "tile,Tile,tiles,Tiles,GetTileInformation"},
		{Abbreviation, names, "gti", "GetTileInformation"},
		{Substring, names, "tile", "tile,Tile,tiles,Tiles,GetTileInformation,reptile"},
		{Words, commands, " FILE", "File a bug Help,Go to file File,Save all File"},
		{Words, commands, "stalker/wolf", "wolf.minion bots/stalker"},
		{Words, commands, "save bug", ""},
	} {
		got := Filter(c.texts, func(text string) Rank { return c.rule(text, c.typed) })
		if strings.Join(got, ",") != c.want {
			t.Errorf("%q finds %q, want %s", c.typed, got, c.want)
		}
	}
}

func TestMatchGivesTheOffsetsToUnderline(t *testing.T) {
	if got := Match("GetTileInformation", "gtin"); !slices.Equal(got, []int{0, 3, 7, 8}) {
		t.Errorf("got %v", got)
	}
}

func TestATitleTypedInFullComesBeforeALongerOne(t *testing.T) {
	titles := []string{"Keep this version with a note…", "Save all", "Keep this version"}
	got := Filter(titles, func(title string) Rank { return Titled(title, "Run", "keep this version ") })
	if !slices.Equal(got, []string{titles[2], titles[0]}) {
		t.Error(got)
	}
}
