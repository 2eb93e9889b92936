//go:build linux

package main

import (
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestResultsAreReadWithEveryRepeatAndUnit(t *testing.T) {
	got := parseResults("goos: linux\nBenchmarkMatch/a_b-2 \t 20\t 28000 ns/op\t 8700 ticks/s\nBenchmarkMatch/a_b \t " +
		"20\t 27000.5 ns/op\nBenchmarkOther\n--- SKIP: BenchmarkOther\n")
	if want := (results{
		{"Match/a_b", "ns/op"}: {28000, 27000.5}, {"Match/a_b", "ticks/s"}: {8700},
	}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestFiguresAreRoundedAndANearMissIsAMiss(t *testing.T) {
	for value, want := range map[float64]string{
		0.1234: "0.12", 5.26: "5.3", 48.4: "48", 830.4: "830", 1234567: "1,230,000", math.NaN(): "failed",
	} {
		if got := figure(value); got != want {
			t.Errorf("%v gives %s", value, got)
		}
	}
	if got := versus(0.999); got != "**0.99, missed**" {
		t.Error(got)
	}
}

func TestEachTableReplacesItsOwnInTheManual(t *testing.T) {
	before, err := os.ReadFile("../../docs/performance.md")
	page := filepath.Join(t.TempDir(), "page.md")
	if err != nil || os.WriteFile(page, before, 0o666) != nil {
		t.Fatal("could not copy the page", err)
	}
	for _, each := range tables {
		if err := replaceTable(page, each.markdown([]row{{"new"}})); err != nil {
			t.Error(err)
		}
	}
	after, _ := os.ReadFile(page)
	if text := string(after); strings.Count(text, "|\n| new |\n\n") != len(tables) ||
		strings.Count(text, "\n\n") != strings.Count(string(before), "\n\n") {
		t.Error(text)
	}
}
