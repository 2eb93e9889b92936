//go:build linux

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"grimoire/arena"
	"grimoire/arena/games"
)

// A reader has a new workspace, the files that the manual supposes, and grimoire on PATH.
type reader struct {
	*testing.T
	folder, path string
}

func newReader(t *testing.T, binary string) reader {
	r := reader{t, t.TempDir(), filepath.Dir(binary) + ":" + os.Getenv("PATH")}
	r.run(`grimoire new . && cp -r bots/apprentice my-bot && cp -r death/bots/swarm my-team`)
	r.write("old.lua", "function tick() end")
	r.write("mine.lua", "function tick(world) return move(world.step_to(25, 25)) end")
	return r
}

func (r reader) command(script string) *exec.Cmd {
	ctx, stop := context.WithTimeout(r.Context(), 5*time.Minute) // so that a wait in vain ends
	r.Cleanup(stop)
	command := exec.CommandContext(ctx, "sh", "-ec", script)
	command.Dir = r.folder
	command.Env = append(os.Environ(), "PATH="+r.path)
	return command
}

func (r reader) run(script string) string {
	r.Helper()
	var stderr strings.Builder
	command := r.command(script)
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		r.Errorf("%s: %v\n%s%s", script, err, output, &stderr)
	}
	return string(output)
}

func (r reader) write(name, text string) {
	if err := os.WriteFile(filepath.Join(r.folder, name), []byte(text), 0o666); err != nil {
		r.Fatal(err)
	}
}

// await starts a program, which the test's end stops, and returns the first of its output that fits a pattern.
func (r reader) await(script, pattern string) string {
	command := r.command("exec " + script + " 2>&1")
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _ = command.Wait() }) // it was killed, so it reports a failure
	lines := bufio.NewScanner(output)
	var said []string
	for wanted := regexp.MustCompile(pattern); lines.Scan(); said = append(said, lines.Text()) {
		if found := wanted.FindString(lines.Text()); found != "" {
			return found
		}
	}
	r.Fatalf("%s ended without %q, after %q", script, pattern, said)
	return ""
}

func (r reader) serve(line string) (address string) {
	return r.await(line+" --listen 127.0.0.1:0", `127\.0\.0\.1:\d+`)
}

func TestTheManualsExamplesRun(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the program")
	}
	binary, tried := build(t, "0"), map[string]int{}
	eachPage(t, func(path, text string) {
		page := strings.TrimSuffix(filepath.Base(path), ".md")
		if !codeBlocks.MatchString(text) || page == "adding-a-game" { // whose game has its own test
			return
		}
		game := games.All.Default().Info().Name
		if _, err := games.All.Find(page); err == nil {
			game = page
		}
		t.Run(page, func(t *testing.T) {
			r := newReader(t, binary)
			for _, block := range codeBlocks.FindAllStringSubmatch(text, -1) {
				tried[r.try(game, block[1], block[2])]++
			}
		})
	})
	for _, kind := range []string{"lua", "minion", "js", "map", "situation", "team", "transcript", "commands"} {
		if tried[kind] == 0 {
			t.Errorf("no example of the kind %q was found", kind)
		}
	}
}

// try returns what it took an example for.
func (r reader) try(game, language, code string) string {
	switch isFile := strings.HasPrefix(code, "{\n"); {
	case strings.HasSuffix(r.Name(), "/challenges") && language != "":
		r.setChallenge(code)
	case language == "lua" && strings.HasPrefix(code, "test("):
		r.write("tests/example_test.lua", code)
		r.run("grimoire test tests/example_test.lua")
		if warnings := r.run("grimoire check tests/example_test.lua"); warnings != "" {
			r.Errorf("%s\ngives %s", code, warnings)
		}
	case language == "lua" && strings.HasSuffix(r.Name(), "minion-lua"):
		r.write("hunter.minion.lua", code)
		r.run("grimoire exec hunter.minion.lua --ticks 3")
	case language == "lua":
		r.playLua(game, code)
	case language == "minion":
		r.write("example.minion", code)
		r.run("grimoire exec example.minion --ticks 3")
	case language == "python":
		r.playPython(code)
	case language == "js":
		r.joinWith(code)
	case isFile && strings.Contains(code, `"entities"`):
		r.run("mkdir -p situations")
		r.write("situations/example.situation.json", code)
		r.run("grimoire check situations/example.situation.json")
		return "situation"
	case isFile && strings.Contains(code, `"grid"`):
		r.write("example.map.json", code)
		r.run("grimoire match --map example.map.json --set max_ticks=5")
		return "map"
	case isFile && strings.Contains(code, `"units"`):
		r.write("team.json", code)
		r.write("scout.lua", "function life() end")
		r.run("grimoire check team.json")
		return "team"
	case strings.HasPrefix(code, "$ "):
		line, want, _ := strings.Cut(code[2:], "\n")
		if got := r.run(line); got != want {
			r.Errorf("%s prints\n%s", line, got)
		}
		return "transcript"
	case language == "":
		return r.runCommands(code)
	}
	return language
}

// setChallenge writes one of a challenge's files. After the last, it solves that.
func (r reader) setChallenge(code string) {
	r.run("mkdir -p east")
	switch {
	case strings.Contains(code, `"brief"`):
		r.write("east/challenge.json", code)
	case strings.Contains(code, `"grid"`):
		r.write("east/1.situation.json", code)
	default:
		r.write("east/goal.lua", code)
		r.write("east.minion.lua", "move_to(memory.x, 0)")
		r.run("grimoire check east/challenge.json && grimoire challenge east east.minion.lua")
	}
}

func (r reader) playLua(game, code string) {
	bot := "example.lua"
	switch {
	case game == "death":
		bot = "."
		r.write("team.json", `{"format":1,"units":[{"name":"example","shape":["@"]}]}`)
	case strings.Contains(code, "local function inward"): // which is only part of a bot
		code += "function tick(world) return move(inward(world)) end"
	}
	r.write("example.lua", code)
	r.run("cp bots/apprentice/wolf.minion hunter.minion")
	if warnings := r.run("grimoire check --game " + game + " example.lua"); warnings != "" {
		r.Errorf("%s\ngives %s", code, warnings)
	}
	var result arena.Result
	output := r.run("grimoire match --json --seed 1 --set max_ticks=200 --game " + game + " " + bot + " " + bot)
	if json.Unmarshal([]byte(output), &result) != nil ||
		slices.ContainsFunc(result.Seats, func(s arena.SeatResult) bool { return s.Errors > 0 }) {
		r.Errorf("%s\ngives %s", code, output)
	}
}

func (r reader) playPython(code string) {
	game := regexp.MustCompile(`from grimoire\.(\w+)`).FindStringSubmatch(code)[1]
	r.run("grimoire python --game " + game + " example")
	r.write("example/bot.py", code)
	bot := ` "exec:python3 example/bot.py"`
	var result arena.Result
	output := r.run("grimoire match --json --seed 1 --stop-clock --set max_ticks=50 --game " + game + bot + bot)
	if json.Unmarshal([]byte(output), &result) != nil || result.Seats[0].Errors > 0 {
		r.Errorf("%s\ngives %s", code, output)
	}
}

func (r reader) joinWith(code string) {
	// It fails only with no working folder.
	client, _ := filepath.Abs("arena/games/treasure/live/testdata/client/node_modules")
	address := r.serve("grimoire serve --tick 20ms")
	r.write("example.js", strings.ReplaceAll(code, "127.0.0.1:8000", address)+
		`let ticks = 0; socket.on("tick", ({ you }) => { if (++ticks > 5) console.log("played as " + you.name); });`)
	r.await("env NODE_PATH="+client+" node example.js", "played as wanderer")
}

func (r reader) runCommands(code string) (kind string) {
	ours := regexp.MustCompile(`(?m)^(?:bin/)?(grimoire (\S+).*?)(?: +#.*)?$`)
	for _, found := range ours.FindAllStringSubmatch(strings.ReplaceAll(code, "\\\n", ""), -1) {
		switch line, verb := found[1], found[2]; {
		case strings.Contains(line, "://") || strings.Contains(line, "docker"):
			r.run(line + " --help")
		case verb == "serve":
			r.serve(line)
		case verb == "tournament" && !strings.Contains(line, "--rounds"):
			r.run(line + " --set max_ticks=5 --rounds 1")
		case verb == "tune":
			r.run(line + " --set max_ticks=5 --matches 8")
		case verb == "match" && strings.Contains(code, "--from"): // its tick must lie in the match
			r.run(line)
		case verb == "match" || verb == "tournament" || verb == "compare":
			r.run(line + " --set max_ticks=5")
		case strings.ContainsAny(verb, "./"): // which the window would open
			r.run("test -d " + verb + " || grimoire check " + verb)
		default:
			r.run(line)
		}
		kind = "commands"
	}
	return kind
}
