//go:build linux

package main

import "strings"

const matchesTitle = "Real matches"

var tables = []table{
	{"Goals", []string{"What", "Measured:", "Goal:", "Ratio:"}, goalRows},
	{matchesTitle, []string{"In real matches", "Measured:", "Goal:", "Ratio:"}, matchRows},
	{"Bots' Lua", []string{"Script", "Sandbox:", "Lua 5.1:", "Speed:"}, thinkingRows},
	{"The minion machine", []string{"Kernel", "Grimoire:", "Lua 5.1:", "LuaJIT `-joff`:"}, kernelRows},
	{"The Lua sandbox", []string{"Work", "Sandbox:", "Plain gopher-lua:"}, sandboxRows},
	{"Commands", []string{"Command", "Ritual:", "Treasure War:", "Nodes:", "Game of Death:"}, commandRows},
	{"Large work", []string{"Work", "Time:", "Benchmark"}, largeRows},
}

func sandboxRows(m *meter) (rows []row) {
	short, scripts := suite{
		"scripting", "^Benchmark(New|Call)$", "5000x", 2, true,
	}, suite{"scripting", "^BenchmarkKernels$", "1x", 3, true}
	for _, c := range [][2]string{{"Make a state and load an empty bot", "New"}, {"An empty call", "Call"}} {
		micros := func(runner string) string { return figure(1000*m.time(short, c[1]+runner)) + " µs" }
		rows = append(rows, row{c[0], micros("/sandbox"), micros("/plain")})
	}
	for _, c := range [][2]string{
		{"search.lua", "breadth-first search"}, {"calls.lua", "recursion"}, {"protected.lua", "100,000 `pcall`s"},
		{"generator.lua", "100,000 yields"},
	} {
		rows = append(rows, row{
			"`" + c[0] + "`: " + c[1], ms(m.time(scripts, "Kernels/"+c[0]+"/sandbox")),
			ms(m.time(scripts, "Kernels/"+c[0]+"/plain")),
		})
	}
	return rows
}

// commandRows runs its lines in order, because some read what others write.
func commandRows(m *meter) (rows []row) {
	for _, c := range []struct{ what, line string }{
		{"`match --replay`", "match --game GAME --seed 7 --replay GAME.replay"},
		{"`replay --json`", "replay GAME.replay --json"},
		{"`replay --verify`", "replay GAME.replay --verify"},
		{"`replay --png`", "replay GAME.replay --png GAME.png"},
		{"`replay --gif`", "replay GAME.replay --gif GAME.gif"},
		{"`map generate`", "map generate --game GAME --seed 7 --out GAME.map.json"},
		{"`check` of that map", "check GAME.map.json"},
	} {
		r := row{c.what}
		for _, game := range []string{"ritual", "treasure", "nodes", "death"} {
			r = append(r, ms(m.command(strings.ReplaceAll(c.line, "GAME", game))))
		}
		rows = append(rows, r)
	}
	return rows
}

func largeRows(m *meter) (rows []row) {
	file := suite{"arena/tournament", "LargeFile", "1x", 1, false}
	workspace := suite{"app/shell", "LargeWorkspace", "4x", 1, false}
	formation := suite{"app/views/designer/edits", "Formation", "10x", 2, false}
	for _, c := range []struct {
		what      string
		suite     suite
		benchmark string
	}{
		{"A match of the bundled bots on 1,024×1,024",
			suite{"arena/games/ritual", "^BenchmarkMatch$/largest", "4x", 1, false}, "Match/largest"},
		{"Open a workspace of 500 bots and five such maps", workspace, "LargeWorkspace/enter"},
		{"Follow a change to it on disk, with a tournament's set-up open", workspace, "LargeWorkspace/change_on_disk"},
		{"Open one of those maps", workspace, "LargeWorkspace/largest_map"},
		{"Open 5,000 lines of Lua", workspace, "LargeWorkspace/long_file"},
		{"Open a tournament of 100,000 matches of eight", file, "LargeFile/open"},
		{"Its standings, with ratings at 100 moments", file, "LargeFile/report"},
		{"Search all its matches for a cell's, and find none", file, "LargeFile/filter_that_finds_nothing"},
		{"Write them all as CSV", file, "LargeFile/csv"},
		{"Drag one of 1,000 small units a square, in the designer", formation, "Formation/small"},
		{"The same with units of 7×7", formation, "Formation/large"},
	} {
		name, _, _ := strings.Cut(c.benchmark, "/")
		rows = append(rows, row{c.what, ms(m.time(c.suite, c.benchmark)), "`" + name + "` in `" + c.suite.folder + "`"})
	}
	return rows
}
