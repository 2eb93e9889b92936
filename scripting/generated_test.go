package scripting

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

var generatedSeeds = flag.Int("generated", 2,
	"how many batches of each kind of generated program to compare with lua5.1")

const programsPerBatch = 400

// A rule lists what a <symbol> may become. Its first choices end the recursion.
type rule struct {
	ending  int
	choices []string
}

type grammar map[string]*rule

func parseGrammar(text string) grammar {
	g := grammar{"nothing": {choices: []string{""}}, "space": {choices: []string{" "}}}
	var current *rule
	for line := range strings.Lines(text) {
		switch content := strings.TrimSpace(line); {
		case content == "" || line[0] == '#':
		case line[0] != ' ':
			current = &rule{}
			g[strings.TrimSuffix(content, ":")] = current
		case content == "deeper":
			current.ending = len(current.choices)
		default:
			current.choices = append(current.choices, strings.Split(content, " | ")...)
		}
	}
	return g
}

var symbolPattern = regexp.MustCompile(`<[a-zA-Z]+>`)

func (g grammar) expand(random *rand.Rand, text string, depth int) string {
	return symbolPattern.ReplaceAllStringFunc(text, func(symbol string) string {
		r := g[strings.Trim(symbol, "<>")]
		count := len(r.choices)
		if depth <= 0 && r.ending > 0 {
			count = r.ending
		}
		return g.expand(random, r.choices[random.IntN(count)], depth-1)
	})
}

func TestGeneratedProgramsAgreeWithLua(t *testing.T) {
	g, prelude := parseGrammar(readText(t, "testdata/generated/grammar.txt")), readText(t,
		"testdata/generated/prelude.lua")
	for name := range g {
		if !strings.HasSuffix(name, "Program") {
			continue
		}
		for seed := range uint64(*generatedSeeds) {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				random, programs := rand.New(rand.NewPCG(seed, 0)), make([]string, programsPerBatch)
				for i := range programs {
					programs[i] = g.expand(random, "<"+name+">", 3+i%5)
				}
				comparePrograms(t, prelude, programs)
			})
		}
	}
}

// comparePrograms runs many in one file, since starting lua5.1 takes longer than any of them.
func comparePrograms(t *testing.T, prelude string, programs []string) {
	const separator, mostReported = "(end of program)", 10
	code := prelude
	for _, program := range programs {
		code += fmt.Sprintf("%s print(%q)\n", program, separator)
	}
	expectNoTraceOfShortcuts(t, code, ampleBudget)
	got, want := strings.Split(runInSandbox(t, "bot.lua", code),
		separator), strings.Split(runInReference(t, "bot.lua", code), separator)
	if len(got) != len(programs)+1 || len(want) != len(got) {
		t.Fatalf("%d programs ended here, and %d in lua5.1", len(got)-1, len(want)-1)
	}
	for i, reported := 0, 0; i < len(programs) && reported < mostReported; i++ {
		if got[i] != want[i] {
			t.Error(programs[i])
			compareLines(t, got[i], want[i])
			reported++
		}
	}
}
