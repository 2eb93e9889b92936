package situation_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/situation"
	"grimoire/arena/timeline"
)

const cornered = `{"format": 1, "game": "ritual", "seed": 1, "tick": 0,
 "grid": ["......", "..^...", "......"],
 "settings": {"gas": 500},
 "bots": ["../bots/mine", null],
 "entities": [
   {"kind": "summoner", "seat": 0, "x": 0, "y": 0, "life": 40, "mana": 30},
   {"kind": "summoner", "seat": 1, "x": 5, "y": 2},
   {"kind": "wolf", "seat": 0, "x": 3, "y": 1, "program": "hunter", "r0": [5, 2]}]}`

const hunter = "GetFromArray r0, 0, r1\nGetFromArray r0, 1, r2\nMoveTo r1, r2\n"

// workspace returns the path for a situation, among some bots and some things that are none.
func workspace(t *testing.T) string {
	root := t.TempDir()
	for name, text := range map[string]string{
		"bots/mine/bot.lua": "function tick() end", "bots/mine/hunter.minion": hunter, "bots/mine/bad.minion": "Fly\n",
		"bots/lone.lua": "function tick() end", "secret.lua": "password = 1", ".hidden/bot.lua": "function tick() end",
		"situations/beside.minion": hunter, "situations/notes.txt": "my password", "situations/code.lua": "x = 1",
	} {
		path := filepath.Join(root, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		check(t, os.WriteFile(path, []byte(text), 0o666))
	}
	check(t, os.Symlink("../secret.lua", filepath.Join(root, "situations/link.lua")))
	check(t, os.Symlink("../.hidden", filepath.Join(root, "situations/linked")))
	check(t, os.Symlink("../bots/mine/hunter.minion", filepath.Join(root, "situations/away.minion")))
	return filepath.Join(root, "situations/s.situation.json")
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// play plays a situation's text with no orders.
func play(t *testing.T, file, text string) (*arena.Record, *timeline.Timeline) {
	t.Helper()
	opened, problems := situation.Check(games.All, file, text)
	check(t, problems.Err())
	record, err := arena.Start(opened.Game, &opened.Setup).Record(t.Context(), control.Idle{})
	check(t, err)
	course, err := record.Timeline(opened.Game.Info())
	check(t, err)
	return record, course
}

func entitiesAt(course *timeline.Timeline, tick int) string {
	state := situation.StateOf(course.Info, course.Playhead().Seek(float64(tick)).Scene, nil, nil)
	text, _ := json.Marshal(state.Entities)
	return strings.ReplaceAll(string(text), `"`, "")
}

func TestAWolfRunsItsProgramFromItsR0(t *testing.T) {
	_, course := play(t, workspace(t), cornered)
	const want = "[{kind:summoner,seat:0,x:0,y:0,life:40,mana:33},{kind:summoner,seat:1,x:5,y:2,life:75,mana:100},"
	if got := entitiesAt(course, 3); !strings.HasPrefix(got, want) {
		t.Error(got)
	}
}

func TestTheTickIsTheGamesOwnClock(t *testing.T) {
	record, course := play(t, workspace(t), strings.Replace(cornered, `"tick": 0`, `"tick": 97`, 1))
	// The fog has long since taken the outer ring, where 40 life lasts for two turns.
	if course.First() != 97 || course.Playhead().Seek(97).Scene.Zone != 1 || record.Result.Ticks != 99 {
		t.Errorf("it runs from %d: %+v", course.First(), record.Result)
	}
}

func TestItNamesTheFilesThatItDependsOn(t *testing.T) {
	file := workspace(t)
	text := strings.NewReplacer(`"wolf", "seat": 0`, `"wolf", "seat": 1`, "hunter", "beside").Replace(cornered)
	check(t, os.WriteFile(file, []byte("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")), 0o666))
	opened, err := situation.Load(games.All, file)
	check(t, err)
	want := []string{filepath.Join(file, "../../bots/mine"), filepath.Join(file, "../beside.minion")}
	if !slices.Equal(opened.Files(), want) || !opened.Setup.Bots[1].Idle {
		t.Error(opened.Files())
	}
}

func TestOtherSpellingsPlayAlike(t *testing.T) {
	file := workspace(t)
	plain, _ := play(t, file, cornered)
	for _, change := range [][2]string{
		{`"kind": "wolf"`, `"Kind": "WOLF"`}, {`"life": 40`, `"LIFE": 40.0`}, {`"ritual"`, `"Ritual"`},
		{`"y": 2}`, `"y": 2, "life": 100, "mana": null}`}, {`{"format"`, "\n\n {\"state\": [], \"format\""},
		{`"hunter"`, `"hunter.minion", "facing": "Down"`}, {`../bots/mine`, `..\\bots\\mine\\bot.lua`},
		{`[5, 2]`, `{"1": 2, "0": 5}`},
	} {
		record, _ := play(t, file, strings.Replace(cornered, change[0], change[1], 1))
		if record.Result.Hash != plain.Result.Hash {
			t.Errorf("%s plays differently", change[1])
		}
	}
}

// A mistake is a change to a sound situation, and the start of what is then said of it.
type mistake struct{ old, replacement, want string }

func checkMistakes(t *testing.T, sound string, mistakes []mistake) {
	t.Helper()
	file := workspace(t)
	if _, problems := situation.Check(games.All, file, sound); len(problems) > 0 {
		t.Fatal(problems)
	}
	for _, m := range mistakes {
		_, problems := situation.Check(games.All, file, strings.Replace(sound, m.old, m.replacement, 1))
		got := strings.TrimPrefix(problems.Error(), file+":")
		if !strings.HasPrefix(got, m.want) || strings.Contains(got, "password") {
			t.Errorf("%.60s: got %s\nwant %s", m.replacement, got, m.want)
		}
	}
}

func TestAMistakeIsNamedWithItsPlace(t *testing.T) {
	crowd := strings.Repeat("{},", timeline.MaxEntities)
	checkMistakes(t, cornered, []mistake{
		{`"format": 1`, `"format": 2, "grid2": 7`, "1:12: situation format 2 is newer"},
		{`"format": 1,`, ``, `1:1: a situation needs "format": 1`},
		{`"ritual"`, `"chess"`, `1:23: unknown game "chess"`},
		{`"seed"`, `"sead"`, `1:41: unknown key "sead"; did you mean "seed"?`},
		{`"seed": 1`, `"seed": 1, "Seed": 2`, `1:52: a situation has the key "seed" twice`},
		{`"tick": 0`, `"tick": 500`, `1:52: "tick" must be from 0 to 499, since max_ticks is 500`},
		{`..^...`, `..?...`, `2:24: row 1, column 2: character '?' is not a tile`},
		{`..^...`, `..^..`, `2:21: row 1 has 5 tiles, but row 0 has 6`},
		{`"gas"`, `"gaz"`, `3:22: The Ritual has no setting "gaz"; did you mean "gas"?`},
		{`500`, `0`, `3:22: gas must be a whole number from 1`},
		{`, null]`, `]`, `4:10: The Ritual takes 2 to 8 players, not 1`},
		{`null]`, `"stalkr"]`, `4:27: stalkr: no such file, folder or bundled bot; did you mean "stalker"?`},
		{`"life"`, `"lfie"`, `6:60: the summoner at (0, 0): unknown key "lfie"; did you mean "life"?`},
		{`40`, `101`, `6:60: the summoner at (0, 0): "life" must be a whole number from 1 to 100, not 101`},
		{`40`, `"40"`, `6:60: the summoner at (0, 0): "life" must be a whole number`},
		{`"wolf"`, `"wolfe"`, `8:13: The Ritual has no kind "wolfe"; did you mean "wolf"?`},
		{`"x": 3, `, ``, `8:4: this entity lacks "x"`},
		{`"wolf", "seat"`, `"wolf", "saet"`, `8:29: unknown key "saet"; did you mean "seat"?`},
		{`"x": 3`, `"x": 2`, `8:4: the wolf at (2, 1) cannot be on that tile, which is mountain (^)`},
		{`"x": 3`, `"x": 6`, `8:4: the wolf at (6, 1) is off the grid, where x runs from 0 to 5 and y from 0 to 2`},
		{`"x": 3, "y": 1`, `"x": 5, "y": 2`, `8:4: the wolf at (5, 2) is on the same tile as an earlier summoner`},
		{`"seat": 1`, `"seat": 2`, `7:33: the summoner at (5, 2) has seat 2, but "bots" has only seats 0 to 1`},
		{`"seat": 1`, `"seat": 0`, `7:4: the summoner at (5, 2) is one too many`},
		{`"summoner", "seat": 1`, `"cat", "seat": 1`, `7:28: the cat at (5, 2) needs a summoner in seat 1`},
		{`"hunter"`, `"hunted"`, `8:59: the wolf at (3, 1): the bot mine has no hunted.minion`},
		{`"hunter"`, `"bad"`, `8:59: the wolf at (3, 1): bad.minion:1:1: `},
		{`[5, 2]`, `[5, "a"]`, `8:75: the wolf at (3, 1): "r0": an array holds one type`},
		{`[5, 2]`, `[[5]]`, `8:75: the wolf at (3, 1): "r0": an array cannot hold another`},
		{`"seed": 1`, `"seats": [{"pionts": 1}]`, `1:54: seat 0: unknown key "pionts"; did you mean "points"?`},
		{`2]}]}`, `2]},]}`, `8:83: not valid JSON: no comma`},
		{`"entities": [`, `"entities": [` + crowd, `6:4: "entities" may have at most 16384 elements`},
	})
}

func TestAStrangersSituationReachesOnlyBotsAndPrograms(t *testing.T) {
	sound := strings.NewReplacer(`"../bots/mine", null`, `null, "../bots/lone.lua"`, "hunter",
		"beside").Replace(cornered)
	const bot, wolf = "../bots/lone.lua", "8:59: the wolf at (3, 1): "
	checkMistakes(t, sound, []mistake{
		{bot, "exec:true", "4:17: a file cannot name an outside bot"},
		{bot, "ws://example.invalid", "4:17: a file cannot name an outside bot"},
		{bot, "/bots/lone.lua", "4:17: /bots/lone.lua: give the bot's path from this file"},
		{bot, "../secret.lua", "4:17: ../secret.lua: this Lua is no bot"},
		{bot, "link.lua", "4:17: link.lua: it is a link to Lua that is no bot"},
		{bot, "../.hidden", "4:17: ../.hidden: a bot cannot be a hidden file"},
		{bot, "linked", "4:17: linked: a bot cannot be a hidden file"},
		{bot, "notes.txt", "4:17: notes.txt: a bot is a .lua file"},
		{"beside", "../bots/mine/hunter", wolf + "../bots/mine/hunter.minion: outside the bot's folder"},
		{"beside", "away", wolf + "away.minion: path escapes"},
		{"beside", "notes", wolf + "notes.txt: not a program"},
		{"beside", "code.lua", wolf + "there is no code.lua.minion beside the situation"},
	})
}

const dungeon = `{"format": 1, "game": "treasure", "grid": ["...#.", "...#."], "bots": [null, null, null],
"entities": [
{"kind": "player", "seat": 0, "x": 0, "y": 0, "laden": 1},
{"kind": "stash", "seat": 1, "x": 1, "y": 1, "hoard": 3},
{"kind": "treasure", "x": 2, "y": 0}]}`

func TestTreasureWarMakesUpWhatASeatLacks(t *testing.T) {
	_, course := play(t, "s", dungeon)
	const want = "[{kind:player,seat:0,x:0,y:0,health:100,laden:1},{kind:stash,seat:1,x:1,y:1,hoard:3}," +
		"{kind:treasure,seat:0,x:2,y:0},{kind:stash,seat:0,x:0,y:0,hoard:0}," +
		"{kind:player,seat:1,x:1,y:1,health:100,laden:0}]"
	if got := entitiesAt(course, 0); got != want || course.Playhead().Seek(0).Scene.Seats[2].Place != 3 {
		t.Error(got)
	}
	checkMistakes(t, dungeon, []mistake{
		{`"x": 2`, `"x": 0`, "3:1: the player at (0, 0) needs a stash of its own"},
		{`"seat": 1, "x": 1`, `"seat": 0, "x": 4`, "3:1: the player at (0, 0) is walled off from its stash"},
		{`"x": 2, "y": 0`, `"x": 1, "y": 1`, "5:1: the treasure at (1, 1) is on the same tile as an earlier stash"},
	})
}

const skirmish = `{"format": 1, "game": "death", "tick": 5, "grid": ["..", ".#"], "bots": ["swarm", null],
"entities": [
{"kind": "base", "seat": 0, "x": 1, "y": 1}, {"kind": "base", "seat": 1, "x": 14, "y": 1},
{"kind": "unit", "seat": 0, "x": 4, "y": 4, "type": "guard"},
{"kind": "unit", "seat": 1, "x": 10, "y": 7, "hp": 1}],
"state": {"shots": [{"seat": 0, "slot": 1, "x": 10, "y": 4, "along": [0, 1], "strength": 5}]}}`

func TestAShotInFlightStrikesAUnitThatHasNoTeam(t *testing.T) {
	if record, _ := play(t, "s", skirmish); record.Result.Ticks != 6 || record.Result.Seats[0].Kills != 1 {
		t.Errorf("%+v", record.Result)
	}
	checkMistakes(t, skirmish, []mistake{
		{`"guard"`, `"sentry"`, `4:53: the unit at (4, 4): "type" must be `},
		{`"hp": 1`, `"shape": ["#", "@", "#"]`, "5:1: the unit at (10, 7) does not fit"},
		{`"hp": 1`, `"shape": ["##"]`, "5:55: the unit at (10, 7): its shape needs one firing origin"},
		{`"hp": 1`, `"flag": 2`, "5:54: the unit at (10, 7) cannot carry its own team's flag"},
		{`"base", "seat": 1`, `"corpse", "seat": 1`, "1:83: seat 1 needs a base"},
		{`"unit", "seat": 1`, `"unit", "seat": 0`, "1:83: warning: this seat has no units"},
		{`[0, 1]`, `[0, 0]`, `6:20: in "state": "shots" has a 1st element that is out of range`},
	})
}

// Each was saved from a match when its format was new. Never make them again.
func TestEveryFormatStillPlays(t *testing.T) {
	for game, hash := range map[string]string{
		"ritual": "b9aa4d4c50a97db5f73901aa20a56209", "treasure": "a194ea170034c4e92d7819beec68072b",
		"nodes": "7f66258f2212f309e120938a3a1ae8a6", "death": "e773e55f6d8fb1aa833d8a635b42bb88",
	} {
		file := fmt.Sprintf("testdata/format1-%s.situation.json", game)
		text, err := os.ReadFile(file)
		check(t, err)
		if record, _ := play(t, file, string(text)); record.Result.Hash != hash {
			t.Errorf("%s gives %s", game, record.Result.Hash)
		}
		s, err := situation.Parse(games.All, file, string(text))
		if err != nil || s.Text() != string(text) {
			t.Errorf("%s is written differently: %v", game, err)
		}
	}
}

func TestAHostedGameAndAnotherEnginesMatchCanBeCaptured(t *testing.T) {
	for _, file := range []string{
		"../replay/testdata/format2.replay", "../games/ritual/contest/testdata/made-up.json",
	} {
		r, err := replay.Load(games.All, file)
		check(t, err)
		tick := r.Timeline.Ticks() / 2
		s, err := situation.Capture(t.Context(), r.Game, r.Record, tick)
		check(t, err)
		_, course := play(t, "s", s.Text())
		// Another engine counts no gas.
		if got, want := strings.ReplaceAll(entitiesAt(course, tick), ",gas:0", ""), entitiesAt(r.Timeline,
			tick); got != want {
			t.Errorf("%s: got %s\nwant %s", file, got, want)
		}
	}
}

func FuzzWhateverIsAcceptedPlaysAndIsWrittenBack(f *testing.F) {
	samples, _ := filepath.Glob("testdata/*" + situation.Extension)
	for _, file := range samples {
		text, _ := os.ReadFile(file)
		f.Add(string(text))
	}
	for _, text := range []string{cornered, dungeon, skirmish} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := situation.Parse(games.All, "s", text)
		if err != nil || s.Position.Tick > 1000 {
			return
		}
		bots := make([]botcode.Bot, len(s.Bots)) // nothing on disk is read
		for seat, name := range s.Bots {
			var found bool
			bots[seat], found = botcode.Bundled(s.Game.Info().Name, name)
			if !found {
				bots[seat] = botcode.Nobody("")
				bots[seat].Files["hunter.minion"] = hunter
			}
		}
		again, err := situation.Parse(games.All, "s", s.Text())
		check(t, err)
		if setup := s.SetupWith(bots); setup.Check(s.Game) == nil && hashOf(t, s, bots) != hashOf(t, again, bots) {
			t.Errorf("it plays differently as\n%s", s.Text())
		}
	})
}

// hashOf plays a few ticks, whose events must be fit to show, and which must capture.
func hashOf(t *testing.T, s *situation.Situation, bots []botcode.Bot) string {
	setup := s.SetupWith(bots)
	setup.Settings[arena.MaxTicksSetting] = s.Position.Tick + 4
	check(t, setup.Check(s.Game))
	record, err := arena.Start(s.Game, &setup).Record(t.Context(), control.Idle{})
	check(t, err)
	_, err = record.Timeline(s.Game.Info())
	check(t, err)
	captured, err := situation.Capture(t.Context(), s.Game, record, record.Result.Ticks-1)
	check(t, err)
	resumed := captured.SetupWith(bots)
	check(t, resumed.Check(s.Game))
	return record.Result.Hash
}
