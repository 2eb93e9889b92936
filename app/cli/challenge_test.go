package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/assets"
)

func inNewWorkspace(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "new", ".")
}

func TestAChallengeIsStartedSolvedAndItsBestKept(t *testing.T) {
	inNewWorkspace(t)
	const answer = "challenges/01-go-there.minion.lua"
	wantInOrder(t, succeed(t, "challenge", "1"), "Go there.", "x is memory.x", "Write your answer in "+answer)
	if got := grimoire(t, "challenge", "Go-There", "--replay", "failed.replay"); got.status != 1 ||
		!strings.Contains(got.stdout, "layout 4: The wolf is not on the bush.") {
		t.Errorf("the starter: %+v", got)
	}
	succeed(t, "replay", "failed.replay", "--verify")

	write(t, ".", answer, "move_to(memory.x, memory.y)")
	wantInOrder(t, succeed(t, "challenge", "1"), "solves 4 layouts", "length       3   par 3  *")
	write(t, ".", answer, "print(1) move_to(memory.x, memory.y)")
	wantInOrder(t, succeed(t, "challenge", "1"), "length       4   par 3, your best 3\n")
	write(t, ".", "pupil.minion.lua", "for x = 0, 10 do if look(x, 0) == BUSH then move_to(x, 0) end end")
	succeed(t, "challenge", "2", "pupil.minion.lua")
	wantInOrder(t, succeed(t, "challenge"), "Go there", "yes ***", "3/3", "A first loop", " no ", "-/9")
}

func TestBestScoresThatCannotBeReadAreLeftAlone(t *testing.T) {
	inNewWorkspace(t)
	succeed(t, "challenge", "1")
	write(t, "challenges", "01-go-there.minion.lua", "move_to(memory.x, memory.y)")
	best := write(t, "challenges", ".best.json", `{"format": 1, "data": {`)
	got := grimoire(t, "challenge", "1")
	if got.status != 1 || !strings.Contains(got.stderr, ".best.json:1:") || read(t, best) != `{"format": 1, "data": {` {
		t.Errorf("%+v", got)
	}
}

func TestATeacherMarksAClassOnTheirOwnChallenge(t *testing.T) {
	inNewWorkspace(t)
	folder := filepath.Join("challenges", "homework")
	if err := os.MkdirAll(folder, 0o777); err != nil {
		t.Fatal(err)
	}
	for name, text := range assets.ChallengeFiles("01-go-there") {
		write(t, folder, name, strings.Replace(text, "Go there", "Homework", 1))
	}
	succeed(t, "check", filepath.Join(folder, "challenge.json"))
	wantInOrder(t, succeed(t, "challenge"), "The hunt", "21 ", "Homework")
	got := grimoire(t, "challenge", "--json", "homework", write(t, ".", "a.minion.lua", "move_to("),
		write(t, ".", "b.minion.lua", "move_to(memory.x, memory.y)"), "missing.minion")
	if got.status != 1 {
		t.Errorf("%+v", got)
	}
	wantInOrder(t, got.stdout, `"solved":false`, `"error":"a.minion.lua:1:`, `"solved":true,"scores":{"gas":196`,
		`"error":"missing.minion: `)
}
