package challenge_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/arena/challenge"
	"grimoire/arena/games"
	"grimoire/assets"
)

// here runs attempts in the test's own process, since all their Lua is ours.
type here struct{}

func (here) RunAttempt(_ context.Context, attempt challenge.Attempt) (challenge.Outcome, error) {
	return attempt.RunHere(games.All)
}

func bundled(t *testing.T) []*challenge.Challenge {
	t.Helper()
	all, err := challenge.Bundled(games.All)
	if err != nil || len(all) != 20 {
		t.Fatalf("%d challenges, %v", len(all), err)
	}
	return all
}

func judge(t *testing.T, c *challenge.Challenge, file string) *challenge.Result {
	t.Helper()
	result, err := c.Judge(t.Context(), here{}, file)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func write(t *testing.T, files map[string]string) (folder string) {
	t.Helper()
	folder = t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func judgeText(t *testing.T, c *challenge.Challenge, name, text string) *challenge.Result {
	t.Helper()
	return judge(t, c, filepath.Join(write(t, map[string]string{name: text}), name))
}

func TestOurSolutionsReachEveryPar(t *testing.T) {
	for _, c := range bundled(t) {
		if err := c.Check(); err != nil || len(c.Layouts) < 4 || c.Hint == "" {
			t.Errorf("%s: %d layouts, hint %q, %v", c.Name, len(c.Layouts), c.Hint, err)
		}
		result := judge(t, c, "testdata/solutions/"+c.Name+".minion.lua")
		if !result.Solved() {
			t.Errorf("%s is not solved: %v %+v", c.Name, result.Mistake, result.Layouts)
		}
		for i, par := range c.Par.List() {
			if score := result.Scores.List()[i]; score > par || 5*score < 4*par {
				t.Errorf("%s: our %s is %d, and par %d", c.Name, challenge.Measures[i], score, par)
			}
		}
	}
}

func TestAnEmptyProgramFailsEveryLayout(t *testing.T) {
	for _, c := range bundled(t) {
		for name, text := range map[string]string{
			"empty.minion.lua": "", "a.minion.lua": c.Starter(challenge.Lua), "a.minion": c.Starter(challenge.Assembly),
		} {
			result := judgeText(t, c, name, text)
			if result.Mistake != nil {
				t.Errorf("%s, %s: %v", c.Name, name, result.Mistake)
			}
			for i, outcome := range result.Layouts {
				if outcome.Solved() {
					t.Errorf("%s solves layout %d of %s", name, i+1, c.Name)
				}
			}
		}
	}
}

func TestNoFixedPlaceIsAnAnswer(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays hundreds of matches")
	}
	for _, c := range bundled(t)[:5] {
		for x := range 11 {
			if judgeText(t, c, "a.minion", fmt.Sprintf("MoveTo %d, %d\n", x, x%2*5)).Solved() {
				t.Errorf("%s is solved by going to column %d", c.Name, x)
			}
		}
	}
}

func TestAssemblyFindsItsInputInR0(t *testing.T) {
	all := bundled(t)
	result := judgeText(t, all[0], "a.minion", "GetFromArray r0, 0, r1\nGetFromArray r0, 1, r2\nMoveTo r1, r2\n")
	// Each tick reads twice, for 2 gas each time.
	want := challenge.Scores{Gas: 4 * all[0].Par.Ticks, Length: 3, Ticks: all[0].Par.Ticks}
	if result.Scores != want {
		t.Errorf("scores %+v, want %+v", result.Scores, want)
	}
	if result := judge(t, all[5], "testdata/solutions/06-patrol.minion"); !result.Solved() {
		t.Errorf("the patrol in assembly: %v %+v", result.Mistake, result.Layouts)
	}
}

func TestAFailureSaysWhy(t *testing.T) {
	all := bundled(t)
	for _, test := range []struct {
		challenge  int
		text, want string
	}{
		{1, "move_to(memory.x, 99)", "The wolf is not on the bush."},
		{2, "\nif look(11, 0) == BUSH then wait() end", "a.minion.lua:2: tile (11, 0) is off the map"},
		{2, "move_to(1 + math.random(2) * 8 - 8, 0)", "The wolf is not on the bush."},
		{12, "move_to(5, 4)", "stepped off the trail"},
	} {
		result := judgeText(t, all[test.challenge-1], "a.minion.lua", test.text)
		if result.Solved() || !strings.Contains(fmt.Sprint(result.Layouts), test.want) {
			t.Errorf("%q: %+v lacks %q", test.text, result.Layouts, test.want)
		}
	}
	mistake := judgeText(t, all[0], "a.minion.lua", "\nmove_to(").Mistake
	if mistake == nil || mistake.Line != 2 || !filepath.IsAbs(mistake.File) {
		t.Errorf("the mistake is %v", mistake)
	}
}

// teachers writes the first challenge as a teacher's own, with one change.
func teachers(t *testing.T, file, old, changed string) string {
	t.Helper()
	files := assets.ChallengeFiles("01-go-there")
	if !strings.Contains(files[file], old) {
		t.Fatalf("%s has no %s", file, old)
	}
	files[file] = strings.Replace(files[file], old, changed, 1)
	return write(t, files)
}

func TestAMistakeInAChallengeNamesItsPlace(t *testing.T) {
	const layout = "2.situation.json"
	for _, test := range []struct{ file, old, changed, want string }{
		{challenge.File, `"brief"`, `"briefe"`, `challenge.json:4:13: unknown key "briefe"; did you mean`},
		{challenge.File, `"gas"`, `"fuel"`, `unknown key "fuel"`},
		{challenge.File, `"format": 1`, `"format": 2`, "format 2 is newer"},
		{challenge.File, `"ticks": 25`, `"ticks": 2001`, "challenge.json:6:12: "},
		{challenge.GoalFile, "return tile", "return return", "goal.lua:7:"},
		{challenge.GoalFile, "wolf.x", "wolf.x.y", "goal.lua:7:"},
		{challenge.GoalFile, "  return tile", "  while true do end return tile", "goal.lua:7:"},
		{challenge.GoalFile, "function goal", "function gaol", "goal"},
		{layout, `"answer"`, `"other"`, layout + `: seat 0 must have no bot, and a minion with "program": "answer"`},
		{layout, `"memory": {"x": 2, "y": 1}`, `"r0": [2, 1]`, `give the answer "memory"`},
		{layout, `"x": 2, "y": 1}`, `"x": "far"}`, `only whole numbers, and "x" is not one`},
		{layout, `[null, null]`, `[null, "../secret.lua"]`, "neither a bundled bot nor a Lua file of the challenge"},
		{layout, `[null, null]`, `[null, "exec:true"]`, "neither a bundled bot"},
		{layout, `"x": 9`, `"x": 99`, layout + ": "},
	} {
		c, err := challenge.Load(games.All, teachers(t, test.file, test.old, test.changed))
		if err == nil {
			_, err = c.Judge(t.Context(), here{}, "testdata/solutions/01-go-there.minion.lua")
		}
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %s: %v, want %s", test.changed, err, test.want)
		}
	}
}

func TestAChallengeFollowsNoLink(t *testing.T) {
	folder := teachers(t, challenge.File, "Go", "Run")
	private := filepath.Join(write(t, map[string]string{"private.lua": "return 1"}), "private.lua")
	if err := os.Symlink(private, filepath.Join(folder, "notes.lua")); err != nil {
		t.Fatal(err)
	}
	if _, err := challenge.Load(games.All, folder); err == nil || !strings.Contains(err.Error(), "no links") {
		t.Errorf("got %v", err)
	}
}

func TestTheEditionChangesOnlyWithWhatIsJudged(t *testing.T) {
	files := assets.ChallengeFiles("01-go-there")
	saved := maps.Clone(files)
	for name, text := range saved {
		saved[name] = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
	}
	for folder, isSame := range map[string]bool{
		write(t, saved): true, teachers(t, challenge.File, "Go", "Run"): true,
		teachers(t, "2.situation.json", `"x": 9`, `"x": 10`): false,
	} {
		c, err := challenge.Load(games.All, folder)
		if err != nil {
			t.Fatal(err)
		}
		if got := c.Edition() == bundled(t)[0].Edition(); got != isSame {
			t.Errorf("%s: the edition is the same: %v", c.Title, got)
		}
	}
}
