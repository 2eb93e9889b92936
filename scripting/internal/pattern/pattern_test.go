package pattern

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAgreesWithRegexpWhereTheyOverlap(t *testing.T) {
	classes := [][2]string{{"a", "a"}, {"b", "b"}, {".", "."}, {"%d", `\d`}, {"[^a]", "[^a]"}, {"[a-b]", "[a-b]"}}
	repeats := [][2]string{{"", ""}, {"*", "*"}, {"+", "+"}, {"?", "?"}, {"-", "*?"}}
	rapid.Check(t, func(t *rapid.T) {
		var ours, theirs string
		for range rapid.IntRange(0, 5).Draw(t, "items") {
			class, repeat := rapid.SampledFrom(classes).Draw(t, "class"), rapid.SampledFrom(repeats).Draw(t, "repeat")
			ours, theirs = ours+"("+class[0]+repeat[0]+")", theirs+"("+class[1]+repeat[1]+")"
		}
		text := rapid.StringMatching("[ab1]{0,8}").Draw(t, "text")
		p, err := Compile(ours)
		if err != nil {
			t.Fatal(err)
		}
		search, want := p.Search(text), regexp.MustCompile(theirs).FindStringSubmatchIndex(text)
		if found, _ := search.Find(0, 1e6); found != (want != nil) {
			t.Fatalf("found is %v", found)
		}
		for i, span := range append([]Span{search.Whole}, search.Captures...)[:len(want)/2] {
			if span.Start != want[2*i] || span.End != want[2*i+1] {
				t.Fatalf("capture %d is %v, want %v", i, span, want)
			}
		}
	})
}

func TestFindGivesUp(t *testing.T) {
	const allowed = 1000
	p, err := Compile(strings.Repeat("a*", 30) + "b")
	if err != nil {
		t.Fatal(err)
	}
	if found, steps := p.Search(strings.Repeat("a", 30)).Find(0, allowed); found || steps <= allowed ||
		steps > 2*allowed {
		t.Errorf("found is %v after %d steps", found, steps)
	}
}

func TestMalformedPatternsAreRefused(t *testing.T) {
	for _, text := range []string{
		"(", ")", "%", "[", "[]", "[^]", "[a%]", "%b(", "%fa", "%1", "(%1)", "%0", strings.Repeat("()", MaxCaptures+1),
	} {
		if _, err := Compile(text); err == nil {
			t.Errorf("%q compiled", text)
		}
	}
}

func FuzzAMatchLiesWithinItsText(f *testing.F) {
	f.Add("^(%a+)%s-()%b()%1$", "ab (c)ab", uint8(0))
	f.Add("%f[%w_][^]a-c%d]*.?", "x y_1", uint8(1))
	f.Fuzz(func(t *testing.T, pattern, text string, start uint8) {
		p, err := Compile(pattern)
		if err != nil {
			return
		}
		search, from := p.Search(text), min(int(start), len(text))
		found, _ := search.Find(from, 1e5)
		if IsPlain(pattern) && len(text) < 100 && found != strings.Contains(text[from:], pattern) {
			t.Fatalf("found is %v", found)
		}
		for _, span := range append([]Span{search.Whole}, search.Captures...) {
			if found && (span.Start < from || !span.IsPosition && span.End < span.Start ||
				max(span.Start, span.End) > search.Whole.End || span.End > len(text)) {
				t.Errorf("%+v in %+v", span, search.Whole)
			}
		}
	})
}
