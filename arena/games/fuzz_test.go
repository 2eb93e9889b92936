package games_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/gamemap"
)

// The replies are one to a line, and both seats give them.
func FuzzAnOutsideBotsRepliesGiveAMatchThatVerifies(f *testing.F) {
	for _, replies := range []string{
		`{"type":"move","direction":1}` + "\n" + `{"type":"punch","to":[1,2]}` + "\n" + `{"type":"push","direction":0}`,
		`{"type":"summon","direction":2,"entityType":1,"code":[{"instruction":50,"params":[{"type":4,"value":"a"}]},{"instruction":49}]}`,
		`{"type":"move","dir":"ne"}` + "\n" + `{"type":"pick up"}` + "\n" + `{"type":"throw","dir":"s"}` + "\n" +
			`{"type":"attack","dir":"w"}`,
		`{"actions":[{"unit":1,"type":"move","direction":"down"},{"unit":2,"type":"attack"}]}` + "\n" +
			`{"actions":[{"unit":1,"type":"scan"}]}`,
		`{"format":1,"units":[{"name":"a","count":2,"shape":["@#"],"at":[[3,-4]]}]}` + "\n" +
			`{"actions":[{"unit":1,"move":"forward","broadcast":"hi","look":3},{"unit":2,"fire":{"angle":90.5,"strength":2}}]}` + "\n" + `{"actions":[{"unit":1,"die":true}]}`,
	} {
		for game := range catalog {
			f.Add(uint8(game), []byte(replies))
		}
	}
	maps := map[arena.Game]*gamemap.Map{}
	f.Fuzz(func(t *testing.T, number uint8, replies []byte) {
		game, lines := catalog[int(number)%len(catalog)], bytes.Split(replies, []byte("\n"))
		setup := arena.Setup{Map: maps[game], Settings: arena.Settings{"max_ticks": 4}}
		for range 2 {
			setup.Bots = append(setup.Bots, botcode.Bot{Name: "program", Outside: true, Files: map[string]string{}})
		}
		if err := setup.Complete(game); err != nil {
			t.Fatal(err)
		}
		maps[game] = setup.Map
		calls := map[int]int{}
		run, lineup := arena.StartBots(game, &setup, func(seat int, call control.Call) control.Response {
			if !json.Valid(call.Request) {
				t.Errorf("it was asked %q", call.Request)
			}
			calls[seat]++
			return control.Response{Reply: lines[(calls[seat]-1)%len(lines)]}
		})
		record, err := run.Record(t.Context(), lineup)
		if err != nil {
			t.Fatal(err)
		}
		_, err = record.Timeline(game.Info())
		if err = errors.Join(err, record.Verify(t.Context(), game)); err != nil {
			t.Error(err)
		}
	})
}
