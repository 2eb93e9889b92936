package botcode_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/arena/botcode"
	"grimoire/scripting/minion"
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
		if _, err := bot.Program(scout); err == nil || !strings.Contains(err.Error(), "instructions are damaged") {
			t.Errorf("%q: got %v", change, err)
		}
	}
}

func TestIncludedFilesAreFrozenAndStayWithinTheBotsFolder(t *testing.T) {
	root := folderOf(t, map[string]string{
		"mine/me.lua": `summon("wolf", "up", "wolf")`, "mine/wolf.minion": ".include \"lib/a.minion\"\nrest",
		"mine/lib/a.minion": `.include "../b.minion"`, "mine/b.minion": ".macro rest\nDoNothing\n.endmacro",
		"mine/other.minion": "", "mine/.hidden.minion": "", "outside.minion": "",
	})
	bot, err := botcode.Freeze("ritual", filepath.Join(root, "mine/me.lua"))
	if err == nil {
		_, err = bot.Program("wolf.minion")
	}
	if got := strings.Join(slices.Sorted(maps.Keys(bot.Files)), " "); err != nil ||
		got != "b.minion lib/a.minion me.lua wolf.minion" || len(bot.FilesOf("wolf.minion")) != 3 {
		t.Errorf("it took %s: %v", got, err)
	}
	if err := os.Symlink("../outside.minion", filepath.Join(root, "mine/link.minion")); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"../outside.minion", "lib/../../outside.minion", ".hidden.minion", "link.minion"} {
		bot, text := botcode.Nobody(filepath.Join(root, "mine")), `.include "`+name+`"`
		bot.Files["a.minion"] = text
		_, err := bot.Program("a.minion")
		_, problems := botcode.CheckProgram(filepath.Join(bot.Folder, "a.minion"), text, minion.Options{})
		if err == nil || !strings.Contains(problems.Error(), "cannot include") || len(bot.Files) > 1 {
			t.Errorf("%s: a match says %v, and check %v", name, err, problems)
		}
	}
}

func TestBotsWithOneProgramEachGetTheirOwnIncludedFile(t *testing.T) {
	for _, included := range []string{"DoNothing", "DoNothing\nDoNothing", "DoNothing", ""} {
		files := map[string]string{"bot.lua": "", "wolf.minion": `.include "part.minion"`}
		if included != "" {
			files["part.minion"] = included
		}
		bot := botcode.Nobody(folderOf(t, files))
		program, err := bot.Program("wolf.minion")
		switch {
		case (err != nil) != (included == ""):
			t.Errorf("with %q, the error is %v", included, err)
		case err == nil && (program.Included["part.minion"].Text != included || bot.Files["part.minion"] != included):
			t.Errorf("with %q, it includes %+v and has read %q", included, program.Included, bot.Files)
		}
	}
}
