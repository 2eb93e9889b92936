package diff

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestBothTextsCanBeReadFromTheirDifference(t *testing.T) {
	lines := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b é", "b c", "", "end"}), 1, 300)
	rapid.Check(t, func(t *rapid.T) {
		before, after := lines.Draw(t, "before"), lines.Draw(t, "after")
		var old, fresh []string
		for _, line := range Of(strings.Join(before, "\n")+"\n", strings.Join(after, "\n")+"\n") {
			if line.Old == len(old)+1 {
				old = append(old, line.Text)
			}
			if line.New == len(fresh)+1 {
				fresh = append(fresh, line.Text)
			}
		}
		if !slices.Equal(old, before) || !slices.Equal(fresh, after) {
			t.Fatalf("read %q and %q", old, fresh)
		}
	})
}

func TestTheWordsThatChangedAreMarked(t *testing.T) {
	want := []Line{{"x = 10 + y", 1, 0, []Span{{4, 6}}}, {"x = 125 + y", 0, 1, []Span{{4, 7}}}, {"end", 2, 2, nil}}
	if got := Of("x = 10 + y\nend", "x = 125 + y\nend"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAChangeIsCarriedOverEditsToOtherLines(t *testing.T) {
	if got, fits := Carry("a\nb\nc\n", "A\nb\nc\n", "a\nb\nc\nd\n"); !fits || got != "A\nb\nc\nd\n" {
		t.Errorf("got %q, %v", got, fits)
	}
	if got, fits := Carry("a\nb\n", "A\nb\n", "mine\nb\n"); fits {
		t.Errorf("an edit was overwritten: %q", got)
	}
}
