package minion_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"grimoire/scripting/minion"
	"grimoire/vm"
)

const manual = "../../docs/minion-lua.md"

var gasRow = regexp.MustCompile("(?m)^\\| [^|]+ \\| `([^|]+)` \\| (\\d+) \\|$")

// gasOf is what a tick costs that runs some statements.
func gasOf(t *testing.T, statements string) int {
	text := "local x, y = me() local a, b, list = y + 1, x + 2, { x, [12] = y } print(a)\n" + statements +
		"\nprint(a) print(b) print(x) print(y) if list[y] == 99 then wait() end"
	_, m := runTicks(t, build(t, text, minion.Options{}), vm.Contents{"kept": vm.IntegerValue(1)}, 1)
	if fault := m.Outcome().Fault; fault != "" {
		t.Fatalf("%s: %s", statements, fault)
	}
	return m.GasUsed()
}

func TestTheManualsTableOfGas(t *testing.T) {
	rows := gasRow.FindAllStringSubmatch(textOf(manual), -1)
	if len(rows) < 10 {
		t.Fatalf("it has %d rows", len(rows))
	}
	for _, row := range rows {
		if got := gasOf(t, row[1]) - gasOf(t, ""); strconv.Itoa(got) != row[2] {
			t.Errorf("%s costs %d, not %s", row[1], got, row[2])
		}
	}
}

func TestTheManualsLimits(t *testing.T) {
	for _, limit := range []struct {
		row, first, each string
		most             int
	}{
		{"| Tables in use at once | %d,", "local t# = { x }", "print(t#[x])", 30},
		{"| Different strings in one field of memory | %d |", "", `if x == # then memory.s = "s#" end`, 32},
	} {
		if !strings.Contains(textOf(manual), fmt.Sprintf(limit.row, limit.most)) {
			t.Errorf("the manual lacks "+limit.row, limit.most)
		}
		for count := limit.most; count <= limit.most+1; count++ {
			text := "local x = me() " + numbered(limit.first, count) + numbered(limit.each, count)
			compiled, problems := minion.Compile(file, text, minion.Options{})
			if (compiled != nil) != (count == limit.most) {
				t.Errorf("%d of %s give %v", count, limit.each, problems)
			}
		}
	}
}

// numbered repeats a line, with 1, 2 and so on in place of #.
func numbered(line string, count int) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.ReplaceAll(line, "#", strconv.Itoa(i+1)) + "\n")
	}
	return text.String()
}

func longProgram(lines int) string {
	return `local x, y = me() local list = { 1, x } local function mix(a, b) return (a * 3 + b) % 1009 end ` +
		strings.Repeat("if x > y then x = mix(x, y) else y = y + #list end print(x)\n", lines)
}

func BenchmarkCompile(b *testing.B) {
	texts := map[string]string{"wolf": textOf("testdata/gas/hunter.minion.lua")}
	for _, lines := range []int{125, 250, 500} {
		texts[fmt.Sprint(lines, " lines")] = longProgram(lines)
	}
	for name, text := range texts {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				build(b, text, minion.Options{})
			}
		})
	}
}
