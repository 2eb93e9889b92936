package botcode_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"grimoire/arena/botcode"
)

const (
	scout       = "scout.minion.lua"
	scoutStored = scout + ".compiled"
)

func frozenScout(t *testing.T) botcode.Bot {
	t.Helper()
	bot, err := botcode.Freeze("ritual", folderOf(t, map[string]string{
		"bot.lua": "", scout: "move_to(1, 2)", scoutStored: `{"message": "planted"}`,
	}))
	if err != nil {
		t.Fatal(err)
	}
	return bot
}

func TestACompilationIsNoFileAndNoChangeOfCode(t *testing.T) {
	bot := frozenScout(t)
	if _, err := bot.Program(scout); err != nil {
		t.Errorf("the one in its folder was used: %v", err)
	}
	if _, err := bot.Read(scoutStored); err == nil {
		t.Error("it can be read")
	}
	if got := slices.Sorted(maps.Keys(bot.Sources())); !slices.Equal(got, []string{"bot.lua", scout}) {
		t.Errorf("its files are %q", got)
	}
	older := bot.Clone()
	older.Files[scoutStored] = strings.Replace(older.Files[scoutStored], "MoveTo", "MOVETO", 1)
	if older.Digest() != bot.Digest() {
		t.Error("another compiler makes another player")
	}
	if !bot.Repeats(new(frozenScout(t))) || bot.Repeats(&older) {
		t.Error("only the same instructions can repeat a match's past")
	}
}

func TestAStoredCompilationThatIsDamagedIsRefused(t *testing.T) {
	for _, change := range [][2]string{
		{"{", "["}, {"MoveTo", "Fly"}, {"MoveTo", `DoNothing\nMoveTo`}, {`"line":1`, `"line":-1`},
		{`"line":1`, `"line":1,"frame":9`}, {`"file":"`, `"file":"../`},
	} {
		bot := frozenScout(t)
		bot.Files[scoutStored] = strings.ReplaceAll(bot.Files[scoutStored], change[0], change[1])
		if _, err := bot.Program(scout); err == nil || !strings.Contains(err.Error(), "stored instructions are damaged") {
			t.Errorf("%q: got %v", change, err)
		}
	}
}
