package buffer

import (
	"slices"
	"testing"
)

func TestTheCaretStepsOverWholeCharacters(t *testing.T) {
	b := New("a\te\u0301日👩‍👩‍👧\u200bz")
	var columns []int
	for p := (Position{}); p != b.End(); p = b.Right(p) {
		columns = append(columns, b.Column(b.Right(p)))
		if back := b.Left(b.Right(p)); back != p {
			t.Errorf("right then left from %v reaches %v", p, back)
		}
	}
	if want := []int{1, 4, 5, 7, 9, 10, 11}; !slices.Equal(columns, want) {
		t.Errorf("columns are %v, want %v", columns, want)
	}
}

func TestPointingAtAWideCharacter(t *testing.T) {
	b := New("a日b")
	for column, want := range map[float64][2]int{-3: {0, 0}, 1.9: {1, 1}, 2.1: {4, 1}, 99: {5, 5}} {
		if got := [2]int{OffsetNearest(b.Line(0), column), OffsetUnder(b.Line(0), column)}; got != want {
			t.Errorf("at column %v, Nearest and Under give %v, want %v", column, got, want)
		}
	}
}

func TestMotions(t *testing.T) {
	for _, test := range []struct {
		motion        func(*Buffer, Position) Position
		before, after string
	}{
		{(*Buffer).WordRight, "|  größe_2, x", "  größe_2|, x"},
		{(*Buffer).WordRight, "a| ~= b", "a ~=| b"},
		{(*Buffer).WordRight, "a|\nb", "a\n|b"},
		{(*Buffer).WordLeft, "world.me  |", "world.|me  "},
		{(*Buffer).Home, "  ab|", "  |ab"},
		{(*Buffer).Home, "  |ab", "|  ab"},
	} {
		b := parse(test.before)
		b.MoveTo(test.motion(b, b.Caret()))
		expect(t, b, test.after)
	}
}

func TestFind(t *testing.T) {
	b := New("İ Élan élan élans\naaa")
	for query, want := range map[Query][]Range{
		{Text: "ÉLAN"}:                  {Span(0, 3, 8), Span(0, 9, 14), Span(0, 15, 20)},
		{Text: "Élan", MatchCase: true}: {Span(0, 3, 8)},
		{Text: "élan", WholeWord: true}: {Span(0, 3, 8), Span(0, 9, 14)},
		{Text: "aa"}:                    {Span(1, 0, 2)},
		{}:                              nil,
	} {
		if got := b.Find(query); !slices.Equal(got, want) {
			t.Errorf("%+v finds %v, want %v", query, got, want)
		}
	}
}
