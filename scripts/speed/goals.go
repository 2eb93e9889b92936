//go:build linux

package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
)

var (
	machineSuite  = suite{"vm", "^BenchmarkKernels$", "1x", 3, true}
	ritualSuite   = suite{"arena/games/ritual", "^BenchmarkMatch$/marchers", "20x", 3, true}
	treasureSuite = suite{"arena/games/treasure", "EightPlayers", "3x", 3, true}
	explainSuite  = suite{"arena/tournament", "^BenchmarkExplain$", "3x", 1, false}
	gatherSuite   = suite{"arena/explain", "^BenchmarkGather$", "50x", 1, true}
	windowSuite   = suite{"app/shell", "Seek|StepBack", "300x", 1, false}
	waitingSuite  = suite{"app/shell", "Start|SaveToRerun", "5x", 1, false}
	debuggerSuite = suite{"arena/worker", "LuaDebugger", "100x", 1, false}
	editorSuite   = suite{"editor", "Keystroke", "200x", 2, false}
	painterSuite  = suite{"mapeditor", "Stroke", "50x", 2, false}
	armySuite     = suite{"arena/games/death/art", "Frame", "30x", 2, false}
	frameSuite    = suite{"arena/render", "Frame/^(playback|zoom|2000)/1800", "50x", 2, false}
)

// The goal is for kernels. otherKernels show whether it carries over.
var kernels, otherKernels = []string{"arithmetic", "sieve", "collatz"}, []string{"sort", "orbit", "flood"}

func (m *meter) kernel(name, runner string) float64 {
	return m.time(machineSuite, "Kernels/"+name+"/"+runner)
}

// lead is how many times as fast as a peer the minion machine is, by geometric mean.
func (m *meter) lead(peer string, kernels []string) float64 {
	return geometricMean(kernels, func(name string) float64 {
		return m.kernel(name, peer) / m.kernel(name, "grimoire")
	})
}

func geometricMean(names []string, ratio func(name string) float64) float64 {
	product := 1.0
	for _, name := range names {
		product *= ratio(name)
	}
	return math.Pow(product, 1/float64(len(names)))
}

func timesRow(what string, value, goal float64) row {
	return row{what, fmt.Sprintf("%.2f×", value), fmt.Sprint(goal, "×"), versus(value / goal)}
}

func countRow(what string, value, goal float64) row {
	return row{what, figure(value), figure(goal), versus(value / goal)}
}

func kernelRows(m *meter) (rows []row) {
	for _, group := range [][]string{kernels, otherKernels} {
		for _, name := range group {
			rows = append(rows,
				row{name, ms(m.kernel(name, "grimoire")), ms(m.kernel(name, "lua5.1")), ms(m.kernel(name, "luajit"))})
		}
		lead := func(peer string) string { return fmt.Sprintf("%.2f×", m.lead(peer, group)) }
		rows = append(rows,
			row{"**Grimoire's speed over the peer on these three**", "", lead("lua5.1"), lead("luajit")})
	}
	return rows
}

func goalRows(m *meter) []row {
	ticks := func(what string, perSecond, goal float64) row {
		return countRow(what, perSecond*m.kernel("arithmetic", "lua5.1")/1000, goal)
	}
	within := func(what string, value, goal float64) row {
		return row{what, ms(value), fmt.Sprint(goal, " ms"), versus(goal / value)}
	}
	const treasureTicks = 17_000
	var gathering float64
	for _, game := range []string{"ritual", "treasure", "nodes", "death"} {
		gathering = max(gathering, m.values(gatherSuite, metric{"Gather/" + game, "%"})[0])
	}
	few, many := m.tournamentMemory(1000), m.tournamentMemory(100_000)
	return []row{
		timesRow("The minion machine's speed over Lua 5.1", m.lead("lua5.1", kernels), 2),
		ticks("Ritual ticks in a yardstick: eight marchers on `crossroads`, Lua included",
			m.ticksPerSecond(ritualSuite, "Match/marchers"), 1050),
		ticks("Treasure War ticks in a yardstick: eight players' views, without bots",
			treasureTicks*1000/m.time(treasureSuite, "EightPlayers"), 17_000),
		timesRow("A tournament's speed on two cores over one", m.secondCoreGain(), 1.8),
		{"Its memory at 1,000 matches, and at 100,000", figure(few) + ", " + figure(many) + " MiB", "Flat", ""},
		within("Explain a bot of 10,000 Rituals of eight, from the file", m.time(explainSuite, "Explain"), 1000),
		{"Gathering for that, as a share of a match's time, in the worst game", fmt.Sprintf("%.1f%%", gathering), "5%",
			versus(5 / gathering)},
		within("Save a bot, until the new match is on show", m.time(waitingSuite, "SaveToRerun"), 200),
		within("Seek to any tick, in the slowest game",
			m.slowest(windowSuite, "Seek", "ritual", "treasure", "nodes", "death"), 16),
		within("Step back in a minion", m.time(windowSuite, "StepBack"), 16),
		within("Step back in a heavy bot's Lua at tick 956, within a turn or to the one before",
			m.slowest(debuggerSuite, "LuaDebugger", "within_a_turn", "to_the_turn_before"), 50),
		within("A key in 5,000 lines of Lua or minion code",
			m.slowest(editorSuite, "Keystroke", "minion", "lua", "minion_in_lua"), 8),
		within("The same with 7,000 matches in the find bar, or in a line of 100 kB",
			m.slowest(editorSuite, "Keystroke", "lua_while_finding", "lua_while_checking",
				"lua_in_a_line_of_100_kB"), 8),
		within("A move of any brush or shape on 512×512, with eightfold symmetry",
			m.slowest(painterSuite, "Stroke", "brush", "widest_brush", "line", "ellipse"), 8),
		within("A flood fill of that map", m.time(painterSuite, "Stroke/fill"), 8),
		within("A frame of playback at 1,800×1,200", m.slowest(frameSuite, "Frame", "playback/1800x1200",
			"playback_close/1800x1200", "playback_with_sight/1800x1200"), 8),
		within("The same while zooming", m.time(frameSuite, "Frame/zoom/1800x1200"), 8),
		within("The same with 2,000 entities in view", m.time(frameSuite, "Frame/2000_entities/1800x1200"), 8),
		within("A frame of 2,000 units of the Game of Death at 900×600, at the slowest zoom",
			m.slowest(armySuite, "Frame", "0.14_pixels_a_square", "3_pixels_a_square", "8_pixels_a_square",
				"40_pixels_a_square"), 8),
		within("Launch, until the board is on screen", m.time(waitingSuite, "Start"), 500),
	}
}

// secondCoreGain holds a whole tournament to its cores, the main process included.
func (m *meter) secondCoreGain() float64 {
	on := func(cores string) float64 {
		return m.once("taskset", "--cpu-list", cores, m.grimoire(), "tournament", "--seed", "1", "--rounds",
			"20").milliseconds
	}
	one, two := math.Inf(1), math.Inf(1)
	for range 2 {
		one = min(one, on("0"))
		two = min(two, on("0,1"))
	}
	return one / two
}

func (m *meter) tournamentMemory(matches int) float64 {
	if err := os.WriteFile(filepath.Join(m.folder, "idle.lua"), []byte("function tick() end\n"), 0o666); err != nil {
		return m.fail("idle.lua", err.Error())
	}
	m.once(m.grimoire(), strings.Fields("map generate --seed 1 --size 16 --players 2 --out duel.map.json")...)
	line := fmt.Sprintf("tournament --seed 1 --map duel.map.json --set max_ticks=1 --rounds %d --out %d.tournament "+
		"idle.lua idle.lua", matches/2, matches)
	return m.once(m.grimoire(), strings.Fields(line)...).mebibytes
}
