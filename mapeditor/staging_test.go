package mapeditor

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/situation"
	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
	"grimoire/mapeditor/tools"
)

func paintSituation(t testing.TB, s *situation.Situation) *Painter {
	folder := t.TempDir()
	p := NewSituation(s, Host{Changed: func() {}, Refuse: func(error) {}, Library: Library{
		Folder: func() string { return folder }, Programs: func(botcode.Bot) []string { return nil },
		MySeat: func([]botcode.Bot) int { return -1 },
	}})
	t.Cleanup(p.Close)
	return p
}

func TestASituationFullOfMistakesOpensAndItsStrayEntityCanBeReachedAndRemoved(t *testing.T) {
	for _, game := range games.All {
		t.Run(game.Info().Name, func(t *testing.T) {
			info := game.Info()
			row, kind := strings.Repeat(string(info.Tiles[0].Symbol), 4), info.Kinds[0].Name
			s, err := situation.Parse(games.All, "a.situation.json", fmt.Sprintf(`{"format": 1, "game": %q,
				"grid": [%[2]q, %[2]q], "bots": [null, null], "seats": [{}, {"kills": "many"}], "entities": [
				{"kind": %[3]q, "seat": 0, "x": -40, "y": 900}, {"kind": %[3]q, "seat": 99, "x": 1, "y": 1},
				{"kind": %[3]q, "seat": -1, "x": 0, "y": 0, %[4]q: -7, "facing": 3}]}`,
				info.Name, row, kind, info.Stats[0].Name))
			if err != nil {
				t.Fatal(err)
			}
			screen := uitest.New(t)
			p := paintSituation(t, s)
			screen.Show(p.Content, p.Side)
			screen.Until(func() bool { return len(p.Problems()) >= 3 })
			for problem := 2; problem >= 0; problem-- {
				p.survey.zoomTo(problem, p.Problems()[problem].Tiles[0])
			}
			screen.See("off the map")
			p.Delete()
			uitest.Equal(t, "entities left", len(p.Hand.Situation.Position.Entities), 2)
			uitest.Equal(t, "the first one's seat", p.Hand.Situation.Position.Entities[0].Seat, 99)
		})
	}
}

func TestARegisterIsTypedAsInMinionCodeOrAsInTheFile(t *testing.T) {
	field := position.Field{Type: position.Register}
	for typed, want := range map[string]string{
		"{5, 2}": "[5,2]", "[5, 2]": "[5,2]", "{0=3, 9=4}": `{"0":3,"9":4}`, `"hi"`: `"hi"`, "1.5": "1.5",
	} {
		json, err := parseTyped(field, typed)
		again, _ := parseTyped(field, typedText(field, json))
		if err != nil || json != want || again != want {
			t.Errorf("%s became %s, and then %s: %v", typed, json, again, err)
		}
	}
	if _, err := parseTyped(field, "{5, oops}"); err == nil {
		t.Error("an unknown name was accepted")
	}
}

// BenchmarkDragEntity times one pointer event in the opening of each game's usual match: the edit and the panels.
func BenchmarkDragEntity(b *testing.B) {
	test.NewTempApp(b).Settings().SetTheme(ui.Theme{FontSize: ui.DefaultFontSize})
	for _, game := range games.All {
		b.Run(game.Info().Name, func(b *testing.B) {
			setup := arena.Setup{Seed: 1}
			if err := setup.Complete(game); err != nil {
				b.Fatal(err)
			}
			s, err := situation.OnMap(game, setup.Map, setup.Bots)
			if err != nil {
				b.Fatal(err)
			}
			p, from := paintSituation(b, s), s.Position.Entities[0].At
			pointer{p}.Press(from, 0)
			for i := 0; b.Loop(); i++ {
				pointer{p}.Drag(from.Add(grid.Point{X: i % 2}))
				p.survey.stop()
			}
		})
	}
}

func TestAMinionInLuaHasMemoryInPlaceOfItsRegister(t *testing.T) {
	s, err := situation.Parse(games.All, "a.situation.json", `{"format": 1, "game": "ritual", "grid": ["..", ".."],
		"entities": [{"kind": "wolf", "seat": 0, "x": 1, "y": 0, "program": "a.minion", "r0": 3}]}`)
	if err != nil {
		t.Fatal(err)
	}
	screen := uitest.New(t)
	p := paintSituation(t, s)
	screen.Show(p.Content, p.Side)
	p.set(func(h *tools.Hand) { h.Chosen = 0 })
	screen.See("r0")
	controls := p.staging.entities
	controls.valueOf(controls.built, "program").set(`"a.minion.lua"`)
	screen.See("memory")
	uitest.Equal(t, "r0", p.Hand.ChosenEntity().Values["r0"], "")

	field := position.Field{Type: position.Memory}
	json, _ := parseTyped(field, `{x=3, mood="bored", 7}`)
	uitest.Equal(t, "the file's text", json, `{"mood":"bored","x":3,"1":7}`)
	uitest.Equal(t, "the form's text", typedText(field, json), `{mood="bored", x=3, 1=7}`)
}
