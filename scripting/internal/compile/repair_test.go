package compile_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/assets"
	"grimoire/assets/source"
	"grimoire/scripting/internal/compile"
)

func TestEverySyntaxErrorIsFoundOnce(t *testing.T) {
	for _, test := range [][2]string{
		{"if a != b && !c then x += 1 end\nif a = b then end", "1:6 ~=|1:11 and|1:14 not |1:24 |2:6 =="},
		{"if a\n  f()\nend\nfor i = 1, 2\n  g()\nend\nreturn {1 2}", "2:3 |5:3 |7:11 "},
		{
			"fucntion f()\n  if a then\n  elif b then\n    retrun 1\n  end\nend\nx = =", //nolint:misspell // on purpose
			"1:1 function|3:3 elseif|4:5 return|7:5 ",
		},
		{"print(\"a)\nlocal = 1\nfunction f()\n  g()\n", "1:7 |2:7 |3:1 "},
		{"x = a&&b\nx = [[\nif != ", "1:6  and |2:5 "},
		{"while a do\n  continue\nend\nend\ny = 1 +\nlocal z", "2:3 |4:1 |6:1 "},
		{"if x == 2 print(x) end\nx += 1\ny = = 2", "1:11 |2:3 |3:5 "},
		{"x = 1", ""},
	} {
		text, want := test[0], test[1]
		var got []string
		for _, d := range compile.Mistakes("f", text) {
			got = append(got, fmt.Sprintf("%d:%d %s", d.Line, d.Column, d.Fix))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %q\n%v", text, strings.Join(got, "|"), want, compile.Mistakes("f", text))
		}
	}
}

func TestSyntaxErrorsAreLimited(t *testing.T) {
	if found := compile.Mistakes("f", strings.Repeat("x += 1\n", 1000)); len(found) != compile.MostMistakes {
		t.Errorf("%d mistakes", len(found))
	}
}

var slips = [][2]string{
	{" then", ""}, {" do", ""}, {"==", "="}, {"~=", "!="}, {" and ", " && "}, {")", ""}, {"(", ""}, {", ", " "},
	{"local ", "locl "}, {"return ", "retrun "}, {`",`, ","}, {" = ", " "}, {"}", ""}, {" + ", " + * "},
}

// Each of three slips is an error by itself. Together they should give just those three.
func TestSlipsInBundledBotsDoNotHideOrBreedErrors(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	files, exact := 0, 0
	for _, bot := range assets.BundledNames("ritual") {
		all := assets.BotFiles("ritual", bot)
		for _, name := range slices.Sorted(maps.Keys(all)) {
			lines := strings.Split(all[name], "\n")
			for round := 0; round < 5 && strings.HasSuffix(name, ".lua") && len(lines) > 40; round++ {
				text, want := withSlips(random, lines)
				var got []int
				for _, d := range compile.Mistakes(name, text) {
					got = append(got, d.Line)
				}
				files++
				if got[0] != want[0] {
					t.Errorf("%s: the first is on line %d, and for Parse on %d", name, got[0], want[0])
				}
				if slices.Equal(got, want) {
					exact++
				}
			}
		}
	}
	t.Logf("%d of %d files give just their three errors", exact, files)
	if exact < files*9/10 {
		t.Error("that is too few")
	}
}

// withSlips makes one in each third of a file, and gives the line on which Parse would report each.
func withSlips(random *rand.Rand, sound []string) (text string, lines []int) {
	const count = 3
	wrong, share := slices.Clone(sound), len(sound)/count
	for len(lines) < count {
		at, slip := len(lines)*share+random.IntN(share-3), slips[random.IntN(len(slips))]
		alone := slices.Clone(sound)
		alone[at] = strings.Replace(alone[at], slip[0], slip[1], 1)
		_, mistake := compile.Parse("", strings.Join(alone, "\n"))
		if mistake != nil && mistake.Line-at <= 2 && mistake.Line > at {
			wrong[at] = alone[at]
			lines = append(lines, mistake.Line)
		}
	}
	return strings.Join(wrong, "\n"), lines
}

func TestAnyWordsGiveErrorsInOrderThatStartWithThatOfParse(t *testing.T) {
	words := append(strings.Fields(`if then else elif end for do function local retrun return continue goto repeat until
		x f = == != && ! += ( ) { } [ ] [[ ]] -- --[[ , . : :: ; " ' "s" 1 1x é \`), "\n", "\n", " ", " ", " ", "\n\n\n\n")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 40).Draw(t, "words"), " ")
		_, first := compile.Parse("f", text)
		found := compile.Mistakes("f", text)
		if (first == nil) != (found == nil) || first != nil && first.Place != found[0].Place {
			t.Fatalf("Parse gives %v, and Mistakes %v", first, found)
		}
		if !slices.IsSortedFunc(found, func(a, b source.Diagnostic) int { return a.Line - b.Line }) {
			t.Fatal(found)
		}
	})
}
