package scripting

import (
	"fmt"
	"slices"
	"testing"

	"grimoire/assets/source"
	"grimoire/scripting/internal/inside"
)

func TestASurveyLeavesNoTrace(t *testing.T) {
	const code = `
		local zero, turn = 0, 0
		local like = { x = 1, [0] = 2 }
		local signed = { [id == 2 and -zero or zero] = true }
		local odd = { [{}] = 1, [("k"):rep(40)] = 2 }
		local many = {}
		for i = 1, 100 do many["k" .. i] = i end
		function life()
			turn = turn + 1
			for key in pairs(many) do many[key] = key == "k1" or nil end
			many["new" .. turn] = id
			like[id == 1 and "y" or "z"], like.x = turn, nil
			for _, t in ipairs({ like, signed, many }) do
				for key, value in pairs(t) do print(key, value, type(key) == "number" and 1 / key) end
			end
			print(odd.x, ("a"):upper())
		end`
	life := NewName("life")
	play := func(surveyed bool) (entries []string) {
		var survey Survey
		var bots []*bot
		for id := range 3 {
			note := func(text string, _ source.Place) {
				entries = append(entries, fmt.Sprintln(text, bots[id].left, bots[id].memory.credit))
			}
			bots = append(bots, newBot(t, Config{Print: note}, files{"bot.lua": code}))
			bots[id].Globals().Set("id", IntValue(id))
			if err := bots[id].Load("bot.lua"); err != nil {
				t.Fatal(err)
			}
		}
		for _, b := range slices.Repeat(bots, 3) {
			if surveyed {
				survey.Finish(b.Sandbox, life).Prefetch()
			}
			err := b.CallName(life)
			held, work := b.memory.count()
			entries = append(entries, fmt.Sprintln(err, held, work))
		}
		shared := inside.TableOf(bots[0].globals).Shape == inside.TableOf(bots[2].globals).Shape
		if shared != surveyed {
			t.Errorf("surveyed is %v, but shared is %v", surveyed, shared)
		}
		return entries
	}
	if with, without := play(true), play(false); !slices.Equal(with, without) {
		t.Errorf("with a survey:\n%v\nwithout:\n%v", with, without)
	}
}
