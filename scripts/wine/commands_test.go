//go:build wine

package wine

import (
	"debug/pe"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"grimoire/app/cli"
	"grimoire/arena/games"
	"grimoire/assets/testhome"
)

func TestOnlyTheCommandLineHasAConsoleAndBothHaveTheirResources(t *testing.T) {
	u := user{t, `C:\`}
	release, _, _ := strings.Cut(cli.Version(), " ")
	release, _, _ = strings.Cut(release, "+")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(release)
	for path, subsystem := range map[string]uint16{
		commandLine: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI, window: pe.IMAGE_SUBSYSTEM_WINDOWS_GUI,
	} {
		program, err := pe.Open(onLinux(path))
		u.check(err)
		if got := program.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != subsystem {
			t.Errorf("%s is for subsystem %d", path, got)
		}
		resources, err := program.Section(".rsrc").Data()
		u.check(err)
		u.want(string(resources), "\x89PNG", "asInvoker", wide)
		u.check(program.Close())
	}
}

func TestEveryGamePlaysAsOnLinux(t *testing.T) {
	u := user{t, `C:\`}
	for _, game := range games.All {
		args := []string{"match", "--seed", "7", "--json", "--game", game.Info().Name}
		u.wantSame(u.run(args...), u.native(args...))
	}
}

func TestFilesMayLieOnAnyDriveAndHaveSpaces(t *testing.T) {
	u := newUser(t)
	u.check(os.CopyFS(onLinux(`D:\far away\my bot`), os.DirFS(u.path("bots/apprentice"))))
	played := u.run("match", "--seed", "3", "--json", "--map", u.folder+`\maps\warren.map.json`,
		`d:\far away\my bot`, "bots/stalker/bot.lua", "--replay", `D:\far away\a match.replay`)
	u.wantSame(played, u.native("match", "--seed", "3", "--json", "--map", u.path("maps/warren.map.json"),
		onLinux(`D:\far away\my bot`), u.path("bots/stalker")))
	u.native("replay", "--verify", onLinux(`D:\far away\a match.replay`))

	cup := []string{"tournament", "--seed", "1", "--rounds", "1", "--out", "cup #1.tournament", "--csv", "/dev/stdout",
		`D:\far away\my bot`, `bots\*er`}
	standings := u.run(cup...)
	u.want(standings, ",my bot,", ",cinder,", ",stalker,")
	_, table, _ := strings.Cut(standings, "RANK")
	u.want(u.run(cup...), "RANK"+table)
	if strings.Contains(u.read("cup #1.tournament"), "far away") {
		t.Error("the tournament tells of a folder outside its workspace")
	}
	u.want(u.run("test"), "tests passed")
}

func TestAFileInAnotherLetterCaseIsMissingAsOnLinux(t *testing.T) {
	u := newUser(t)
	u.write(u.path("mine/util.lua"), "return {}")
	u.write(u.path("mine/bot.lua"), `print(pcall(require, "Util")) function tick() end`)
	args := []string{"match", "--seed", "1", "--set", "max_ticks=3", "--log", "stalker"}
	u.wantSame(u.run(append(args, "mine")...), u.native(append(args, u.path("mine"))...))
}

func TestAKilledTournamentContinuesToTheResultsOfLinux(t *testing.T) {
	u := newUser(t)
	cup := []string{"tournament", "--seed", "5", "--rounds", "100", "--json", "stalker", "wyvern", "cinder"}
	kept := slices.Concat(cup, []string{"--out", `D:\the cup.tournament`})
	// It is killed later and later, until it has saved something.
	saved := 0
	for wait := 100 * time.Millisecond; saved == 0; wait += wait / 2 {
		kill := u.start(commandLine, kept...)
		u.await("a worker", func() bool { return u.running("grimoire-worker") > 0 })
		time.Sleep(wait)
		kill()
		u.awaitNone("grimoire-worker")
		saved = strings.Count(u.run("results", "--list", "--json", `D:\the cup.tournament`), `"match"`)
	}
	if saved >= 300 {
		t.Error("it had ended before it was killed")
	}

	u.wantSame(u.run(kept...), u.native(cup...))
	u.wantSame(u.run("results", "--list", `D:\the cup.tournament`),
		u.native("results", "--list", onLinux(`D:\the cup.tournament`)))
}

func matchWith(arguments string) []string {
	return []string{"match", "--game", "nodes", "--seed", "1", "--log", "--set", "move_timeout_ms=60000",
		`exec:"` + bot + `" ` + arguments, "conductor"}
}

func TestAnOutsideBotPlaysAndEndsWithItsChildren(t *testing.T) {
	u := user{t, `C:\`}
	for arguments, parts := range map[string][]string{
		`polite "a & b" é`: {`given ["a & b" "é"]; a console shows: false`, "thinking in 0\n", "thinking in 5\n"},
		"deaf":             {"thinking in 5\n"},
		"fail":             {"last words", "it exited with status 7"},
	} {
		u.want(u.run(matchWith(arguments)...), append(parts, "waiter")...)
		u.awaitNone("waiter.exe")
	}
}

func TestBotsAndWorkersEndWhenGrimoireIsKilled(t *testing.T) {
	u := user{t, `C:\`}
	kill := u.start(commandLine, matchWith("stuck")...)
	u.await("the bot's child", func() bool { return u.running("waiter.exe\x00child") > 0 })
	u.await("a worker", func() bool { return u.running("grimoire-worker") > 0 })
	kill()
	u.awaitNone("waiter.exe", "grimoire-worker")
}

func TestThePackagesOwnTestsOfWindows(t *testing.T) {
	for _, chosen := range []string{"../../assets/win32", "../../app/workspace -run OnWindows"} {
		environment := append(testhome.Outer(), wineVariables()...)
		command := "../go-windows test -vet=off -count 1 -timeout 2m -exec wine " + chosen
		if err := shell(command, environment); err != nil {
			t.Error(err)
		}
	}
}
