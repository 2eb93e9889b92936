package games_test

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games/race"
	"grimoire/assets"
	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/vm"
)

func TestBundledBotsPassTheCheckersAndPlayWithoutErrors(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		info := game.Info()
		names := assets.BotNames(info.Name)
		if game.Game != race.Game && (len(names) < 3 || !slices.Contains(names, info.Starter)) {
			t.Errorf("the bots are %v, and the starter is %q", names, info.Starter)
		}
		for _, name := range names {
			for file, text := range assets.BotFiles(info.Name, name) {
				var problems source.Diagnostics
				switch path.Ext(file) {
				case ".lua":
					problems = scripting.Check(file, text)
				case ".minion":
					_, problems = vm.Check(file, text)
				default:
					bot, _ := botcode.Bundled(info.Name, name)
					problems = game.Abilities().TeamFormat.Check(file, text, bot.Read)
				}
				if len(problems) > 0 {
					t.Errorf("%s: %v", name, problems)
				}
			}
		}
		wantNoErrors(t, game.sample(t).Result)
	})
}

func wantNoErrors(t *testing.T, result arena.Result) {
	t.Helper()
	for _, seat := range result.Seats {
		if seat.Errors > 0 || seat.Faults > 0 {
			t.Errorf("%+v", seat)
		}
	}
}

func TestABrokenBotResignsAndLoses(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		for code, complaint := range map[string]string{
			"(": "bot.lua:1", `error("oops")`: "oops", "while true do end": "instructions",
		} {
			setup := game.setup(1, control.TrialTurns+5, game.luaBot(code), game.luaBot(""))
			setup.Forfeits = true
			record := game.play(t, setup)
			broken, sound := record.Result.Seats[0], record.Result.Seats[1]
			if !slices.Equal(texts(record, event.Ordered, 0), []string{string(control.Resign)}) || !broken.Broken ||
				broken.Place != 2 || sound.Place != 1 || !strings.Contains(broken.FirstError, complaint) {
				t.Errorf("%s: %+v", code, record.Result)
			}
		}
	})
}

// texts lists what one type of event says of a seat, all through a match.
func texts(record *arena.Record, kind event.Type, seat int) (found []string) {
	for _, chunk := range record.Chunks {
		for e := range chunk.Events() {
			if e.Type == kind && e.Seat == seat {
				found = append(found, e.Text)
			}
		}
	}
	return found
}

func TestABotCannotLeaveAMarkThatAnotherSees(t *testing.T) {
	// Both seats run the same text, so they share its compiled form too.
	const turn = `if done then return end
		done = true
		local places, marks = {string, math, getmetatable(""), getfenv(print), getfenv(1)}, 0
		local function visit(t, depth)
			places[#places + 1] = t
			for _, inner in pairs(t) do
				if type(inner) == "table" and depth > 0 then visit(inner, depth - 1) end
			end
		end
		visit(world or {}, 2)
		for _, t in ipairs(places) do marks = marks + (t.mark and 1 or 0) end
		for _, t in ipairs(places) do pcall(function() t.mark = true end) end
		print(marks)`
	eachGame(t, func(t *testing.T, game subject) {
		game.small = nil // which may give a team more units
		bot := game.luaBot(turn)
		record := game.play(t, game.setup(1, 3, bot, bot.Clone()))
		wantNoErrors(t, record.Result)
		for seat := range 2 {
			if got := texts(record, event.Printed, seat); !slices.Equal(got, []string{"0"}) {
				t.Errorf("seat %d counted the marks %q", seat, got)
			}
		}
	})
}

func TestEachSeatHasItsOwnRandomNumbers(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		heard := func(other string) (first, second []string) {
			record := game.play(t, game.setup(1, 3, game.luaBot("print(math.random(1e9))"), game.luaBot(other)))
			return texts(record, event.Printed, 0), texts(record, event.Printed, 1)
		}
		mine, theirs := heard("print(math.random(1e9))")
		undisturbed, _ := heard("")
		if len(mine) == 0 || slices.Equal(mine, theirs) || !slices.Equal(mine, undisturbed) {
			t.Errorf("%q beside %q, and %q alone", mine, theirs, undisturbed)
		}
	})
}

func TestAnOutsideBotIsGreetedOnceAndAskedInLinesOfJSON(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		setup := game.setup(1, 3, botcode.Bot{Name: "program", Outside: true}, game.luaBot(""))
		var greetings, requests int
		run, lineup := arena.StartBots(game, &setup, func(_ int, call control.Call) control.Response {
			messages := [][]byte{call.Request}
			if call.Greeting != nil {
				greetings++
				messages = append(messages, call.Greeting)
			}
			for _, message := range messages {
				var object map[string]json.RawMessage
				if err := json.Unmarshal(message, &object); err != nil || slices.Contains(message, '\n') {
					t.Errorf("%v: %q", err, message)
				}
			}
			if call.Tick < 0 { // an Enroller's invitation
				return control.Response{Reply: []byte(game.luaBot("").Files[botcode.TeamFile])}
			}
			requests++
			return control.Response{Reply: []byte("[")}
		})
		defer lineup.Close()
		result := must(run.Record(t.Context(), lineup)).Result
		if greetings != 1 || requests == 0 || result.Seats[0].Errors != requests {
			t.Errorf("%d greetings and %d requests, whose replies were bad: %+v", greetings, requests, result)
		}
	})
}
