//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
)

var thinkingSuite = suite{"scripting", "^BenchmarkThinking$", "1x", 3, true}

// matchRows has the goals for what users wait for: matches between bots like their own.
func matchRows(m *meter) (rows []row) {
	league := func(game string, goal float64) func(string) row {
		return func(what string) row { return countRow(what, m.leagueTicks(game), goal) }
	}
	for _, c := range []struct {
		what    string
		measure func(what string) row
	}{
		{"Ticks in a yardstick, in a league of the Ritual", league("ritual", 2000)},
		{"The same in Treasure War", league("treasure", 8500)},
		{"The same in Power Nodes", league("nodes", 5600)},
		{"The same in the Game of Death", league("death", 760)},
		{"The cost of ten times the units", func(what string) row {
			const goal = 12
			growth := m.armies(500) / m.armies(50)
			return row{what, fmt.Sprintf("%.1f×", growth), fmt.Sprint(goal, "×"), versus(goal / growth)}
		}},
		{"The speed of bots' Lua over Lua 5.1", func(what string) row { return timesRow(what, m.thinkingLead(), 0.8) }},
		{"Minion code's speed over Lua 5.1, in its slowest kernel", func(what string) row {
			return timesRow(what, m.leastLead("lua5.1"), 1.5)
		}},
	} {
		if holds(c.what, m.onlyRows) {
			rows = append(rows, c.measure(c.what))
		}
	}
	return rows
}

// onOneCore runs a command, and all that it starts, on one core. It gives the run that took the least processor
// time, of three, or of as many as start within five seconds of it.
func (m *meter) onOneCore(program string, args ...string) cost {
	const patience = 5000
	args = append([]string{"--cpu-list", "0", program}, args...)
	best := m.once("taskset", args...)
	for runs := 1.0; runs < 3 && runs*best.processor < patience; runs++ {
		if next := m.once("taskset", args...); next.processor < best.processor {
			best = next
		}
	}
	return best
}

// leagueTicks is how many ticks a league of a game's bundled bots plays in a yardstick of processor time.
func (m *meter) leagueTicks(game string) float64 {
	kernel, err := filepath.Abs("vm/testdata/kernels/arithmetic.lua")
	if err != nil {
		return m.fail("yardstick", err.Error())
	}
	league := m.onOneCore(m.grimoire(), "tournament", "--seed", "1", "--jobs", "1", "--json", "--game", game)
	var report struct{ Ticks float64 }
	if err := json.Unmarshal(league.output, &report); err != nil {
		return m.fail("a league of "+game, err.Error())
	}
	return report.Ticks * m.onOneCore("lua5.1", kernel).processor / league.processor
}

// armies is the processor time of the opening of a Game of Death between four teams of a size.
func (m *meter) armies(teamSize int) float64 {
	line := fmt.Sprintf("match --game death --seed 1 --set team_size=%d --set field_size=1024 --set max_ticks=300 "+
		"swarm legion jackals swarm", teamSize)
	return m.onOneCore(m.grimoire(), strings.Fields(line)...).processor
}

// thinkingScripts names the files of BenchmarkThinking.
func thinkingScripts() []string {
	paths, _ := filepath.Glob("scripting/testdata/thinking/*.lua") // the pattern is sound
	for i, path := range paths {
		paths[i] = filepath.Base(path)
	}
	return paths
}

func (m *meter) thinking(script, runner string) float64 {
	return m.time(thinkingSuite, "Thinking/"+script+"/"+runner)
}

// thinkingLead is how many times as fast as Lua 5.1 the sandbox is.
func (m *meter) thinkingLead() float64 {
	return geometricMean(thinkingScripts(), func(script string) float64 {
		return m.thinking(script, "lua5.1") / m.thinking(script, "sandbox")
	})
}

func thinkingRows(m *meter) (rows []row) {
	for _, script := range thinkingScripts() {
		here, peer := m.thinking(script, "sandbox"), m.thinking(script, "lua5.1")
		rows = append(rows, row{"`" + script + "`", ms(here), ms(peer), fmt.Sprintf("%.2f×", peer/here)})
	}
	return rows
}

// leastLead is the minion machine's lead over a peer in the kernel where that is least.
func (m *meter) leastLead(peer string) float64 {
	least := math.Inf(1)
	for _, name := range slices.Concat(kernels, otherKernels) {
		least = min(least, m.lead(peer, []string{name}))
	}
	return least
}
