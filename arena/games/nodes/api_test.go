package nodes

import (
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botapi"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/scripting"
	"grimoire/scripting/luals"
)

func TestOneEditAddsAFieldToLuaJSONCompletionAndTheManual(t *testing.T) {
	const doc = "Tells how lucky you are."
	before := world
	t.Cleanup(func() { world = before })
	world = world.With(botapi.Int("luck", doc, func(v *viewer) int { return 7 + v.seat }))

	bot := botcode.Bot{
		Entry: "bot.lua", Files: map[string]string{"bot.lua": "function get_actions(world) print(world.luck) end"},
	}
	setup := &arena.Setup{Seed: 1, Bots: []botcode.Bot{bot, bot}}
	if err := setup.Complete(Rules{}); err != nil {
		t.Fatal(err)
	}
	run := arena.Start(Rules{}, setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	var printed []string
	for e := range run.Tick(scripts).Events() {
		if e.Type == event.Printed {
			printed = append(printed, e.Text)
		}
	}
	if !slices.Equal(printed, []string{"7", "8"}) {
		t.Errorf("Lua printed %q", printed)
	}

	if request := (Protocol{}).Correspondent(run.Match, run.Seat(1)).
		Request(); !strings.HasSuffix(string(request), `,"luck":8}`) {
		t.Errorf("an outside bot is told %s", request)
	}

	api := Rules{}.API()
	const typed = "world.luc"
	document := language.NewDocument(typed, language.Lua("bot.lua", api))
	document.MoveTo(buffer.New(typed).End())
	if offered := document.Completions(); len(offered) != 1 || offered[0].Help.Doc != doc {
		t.Errorf("the editor offers %v", offered)
	}
	if !strings.Contains(luals.Definitions(luals.Game{Name: "nodes", API: api}),
		doc+"\n---@type integer\nworld.luck = nil") {
		t.Error("the language server's definitions lack it")
	}

	// The manual's table has a row of signature and doc for each entry.
	if !slices.ContainsFunc(api, func(e scripting.Entry) bool { return e.Signature == "world.luck" && e.Doc == doc }) {
		t.Error("the manual lacks it")
	}
}
