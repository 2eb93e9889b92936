package cli_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnExplanationLeadsToTheEventsOfItsMatches(t *testing.T) {
	folder := t.TempDir()
	cup, saved := filepath.Join(folder, "cup.tournament"), filepath.Join(folder, "lost.replay")
	mine := write(t, folder, "mine.lua", "function tick(world)\nassert(world.tick ~= 3)\nreturn punch('up') end")
	grimoire(t, "tournament", "--seed", "1", "--rounds", "2", "--out", cup, mine, "stalker")
	type figure struct {
		Cause, Killer, File, Reason string
		Line, Count                 int
		Matches, Ticks, Seats       []int
	}
	output := succeed(t, "results", cup, "--explain", "Mine", "--json")
	report := decode[struct {
		Bot                        string
		Matches                    int
		Deaths, Errors, Impossible []figure
	}](t, output)
	if report.Bot != "mine" || report.Matches != 4 || report.Errors[0].Line != 2 ||
		fmt.Sprint(report.Errors[0].Matches) != "[1 2 3 4]" || !strings.Contains(output, `"faults":[]`) ||
		report.Impossible[0].Reason != "could not punch: nobody is there" {
		t.Errorf("%+v", report)
	}

	death := report.Deaths[0]
	grimoire(t, "results", cup, "--match", fmt.Sprint(death.Matches[0]), "--replay", saved)
	hit := fmt.Sprintf(`"target_seat":%d,"text"`, death.Seats[0])
	found := false
	for line := range strings.Lines(succeed(t, "replay", saved, "--events")) {
		found = found || strings.HasPrefix(line, fmt.Sprintf(`{"tick":%d,"type":"hit","seat":`, death.Ticks[0])) &&
			strings.Contains(line, hit) && strings.Contains(line, `"cause":"`+death.Cause)
	}
	if !found {
		t.Errorf("no hit for %+v", death)
	}
	if early := succeed(t, "replay", saved, "--events", "--tick", "3"); strings.Contains(early, `"error"`) {
		t.Errorf("the first three ticks have %s", early)
	}

	if text := succeed(t, "results", cup, "--explain", mine); !strings.Contains(text,
		" 1. It gave the same impossible") {
		t.Error(text)
	}
	if got := grimoire(t, "results", cup, "--explain", "stalkr"); got.status != 1 ||
		!strings.Contains(got.stderr, `did you mean "stalker"`) {
		t.Errorf("%+v", got)
	}
}
