package live

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"grimoire/arena/games/treasure"
	"grimoire/arena/grid"
)

func TestATickHasWhatTheOriginalBotsRead(t *testing.T) {
	here, there := grid.Point{X: 1, Y: 2}, grid.Point{X: 3, Y: 4}
	home := treasure.StashView{Name: "me", At: here}
	view := treasure.View{
		You: treasure.PlayerView{Name: "me", At: here, Health: 90, Score: 1}, Stash: home,
		Tiles:    []treasure.TileView{{At: here}, {At: there, Wall: true}},
		Players:  []treasure.PlayerView{{Seat: 1, Name: `"`, At: there, Health: 5, InHand: 1}},
		Stashes:  []treasure.StashView{home, {Seat: 1, Name: `"`, At: there}},
		Items:    []treasure.ItemView{{At: there, Treasure: 1}},
		Messages: []treasure.Message{{Text: "a"}, {Text: "b", Error: true}},
	}
	item := fmt.Sprintf(`{"is_item":true,"is_treasure":true,"type":"treasure","name":%q,"x":3,"y":4}`,
		treasure.Treasure(1).Name())
	me := `"name":"me","health":90,"score":1,"carrying_treasure":false,"item_in_hand":null,"position":{"x":1,"y":2}`
	other := `{"type":"player","name":"\"","health":5,"score":0,"carry_treasure":true,"carrying_treasure":true,"item_in_hand":` + item + `,"x":3,"y":4,"position":{"x":3,"y":4}}`
	stash := `{"type":"stash","name":"\"","x":3,"y":4,"treasure":0,"treasures":[]}`
	wanted := `{"messages":[{"notice":"a"},{"error":"b"}],
		"you":{` + me + `,"stash":{"x":1,"y":2,"treasures":[]},"stash_location":{"x":1,"y":2}},
		"tiles":[{"x":1,"y":2,"type":"floor"},{"x":3,"y":4,"type":"wall"},` + item + `,
			{"type":"stash","name":"me","x":1,"y":2,"treasure":0,"treasures":[]},` + stash + `,` + other +
		`,{"type":"player","carry_treasure":false,` + me + `}],
		"nearby_players":[` + other + `],"nearby_stashes":[` + stash + `],"nearby_items":[` + item + `]}`
	decode := func(text []byte) (value any) {
		if err := json.Unmarshal(text, &value); err != nil {
			t.Fatal(err)
		}
		return value
	}
	var encoder tick
	if got := encoder.encode(&view); !reflect.DeepEqual(decode(got), decode([]byte(wanted))) {
		t.Errorf("%s", got)
	}
	empty := string(encoder.encode(&treasure.View{}))
	for _, list := range []string{"messages", "nearby_players", "nearby_stashes", "nearby_items"} {
		if !strings.Contains(empty, `"`+list+`":[]`) {
			t.Errorf("%s in %s", list, empty)
		}
	}
}
