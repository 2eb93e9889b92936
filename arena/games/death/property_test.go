package death

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

const brawler = `
	move(({"forward", "forward", "leftward", "rightward", "backward"})[math.random(5)])
	local ex, ey = nearest_enemy()
	local base = bases[team == "a" and "b" or "a"]
	fire(ex and aim(ex, ey) or aim(base.x, base.y), math.random(12))
	if math.random(5) == 1 then broadcast(('"x!'):sub(1, setting("message_bytes"))) end
	if math.random(150) == 1 then die() end`

func drawSetup(t *testing.T, r *rapid.T) *arena.Setup {
	settings := arena.Settings{
		"max_ticks": 40, "field_size": 64, "base_distance": 8, "damage": 300,
		"team_size": rapid.IntRange(1, 12).Draw(r, "units"),
	}
	for _, setting := range rapid.SliceOfN(rapid.SampledFrom(settingTable), 0, 4).Draw(r, "changed") {
		if _, fixed := settings[setting.Name]; !fixed {
			settings[setting.Name] = rapid.IntRange(setting.Min, setting.Max).Draw(r, setting.Name)
		}
	}
	setup := &arena.Setup{Settings: settings, Seed: rapid.Int64Range(0, 999).Draw(r, "seed")}
	shapes := rapid.SampledFrom([]string{"@", "#@#", "#.# #@#", "@#### ....# #####", "########@"})
	for seat := range rapid.IntRange(2, 4).Draw(r, "teams") {
		setup.Bots = append(setup.Bots, botOf(string(rune('a'+seat)), piece{shape: shapes.Draw(r, "shape"),
			life: brawler}, piece{shape: shapes.Draw(r, "shape"), life: brawler}))
	}
	if err := setup.Complete(Rules{}); err != nil {
		t.Fatal(err)
	}
	return setup
}

// checkScene compares what the events tell with the match itself, and sees that no square is filled twice.
func checkScene(r *rapid.T, m *match, scene *timeline.Scene) {
	filled := map[grid.Point]bool{}
	for i := range scene.Entities {
		e := &scene.Entities[i]
		b := m.field.at(e.At)
		for square := range e.Squares() {
			p := e.At.Add(square)
			if b == nil || filled[p] || m.field.at(p) != b || scene.Terrain.At(scene.TileOf(p)) != Open {
				r.Fatalf("%+v does not have %v to itself", e, p)
			}
			filled[p] = true
		}
		kind, stats := KindCorpse, [gameinfo.MaxStats]int32{}
		if b.isBase() {
			kind = KindBase
			stats[StatHP] = int32(m.sides[b.seat].living)
		} else if u := b.unit; !u.dead {
			kind, stats = KindUnit, [gameinfo.MaxStats]int32{int32(u.hp), int32(u.power), int32(u.flag)}
		}
		if e.Kind != kind || e.Stats != stats || e.Seat != b.seat || e.At != b.at ||
			kind == KindUnit && (stats[StatHP] <= 0 || stats[StatPower] < 0 || slices.Max(stats[:]) > one) {
			r.Fatalf("the scene has %+v, and the match kind %d with %v", e, kind, stats)
		}
	}
	squares := 0
	for _, patch := range m.field.patches {
		squares += patch.filled
	}
	if squares != len(filled) {
		r.Fatalf("the field has %d squares filled, and the scene %d", squares, len(filled))
	}
}

// playChecked checks every tick, and then that the record verifies.
func playChecked(t *testing.T, r *rapid.T, s *scenario) {
	timeline := timeline.New(&info, s.setup.Map.Terrain, len(s.sides))
	record := &arena.Record{Setup: *s.setup, Rules: info.Rules}
	var err error
	record.Result, err = s.run.Play(t.Context(), s.players, func(chunk event.Chunk) error {
		record.Chunks = append(record.Chunks, chunk)
		if err := timeline.Append(chunk); err != nil {
			return err
		}
		checkScene(r, s.match, timeline.Last())
		return nil
	})
	if err == nil {
		err = record.Verify(t.Context(), Rules{})
	}
	if err != nil || slices.Contains(s.places(), 0) {
		r.Fatal(err, s.places())
	}
}

func TestBodiesNeverOverlapTheSceneIsTheMatchAndReplaysVerify(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) { playChecked(t, r, begin(t, drawSetup(t, r))) })
}

type noise []string

func (n noise) Turn(tick, seat int) control.Order { return control.Order(n[(tick*3+seat)%len(n)]) }

func TestMalformedOrdersDoNoHarm(t *testing.T) {
	orders := rapid.OneOf(rapid.String(),
		rapid.StringMatching(`([.frbl](![0-9]{0,6},[0-9]{0,6};?)?("-?[0-9]{0,3}:.{0,3})?x?){0,9}|resign`))
	rapid.Check(t, func(r *rapid.T) {
		s := begin(t, drawSetup(t, r))
		s.players = noise(rapid.SliceOfN(orders, 1, 9).Draw(r, "orders"))
		playChecked(t, r, s)
	})
}

func TestAnOrderReadsBackAsItWasWritten(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		in := intent{
			move: rapid.IntRange(0, 4).Draw(r, "move"), dies: rapid.Bool().Draw(r, "dies"),
			strength: rapid.IntRange(0, 100).Draw(r, "strength"),
		}
		if in.strength > 0 {
			in.angle = rapid.IntRange(0, fullTurn-1).Draw(r, "angle")
		}
		in.speaks = rapid.Bool().Draw(r, "speaks")
		if in.speaks {
			in.message = rapid.String().Draw(r, "message")
		}
		if read, rest := cutIntent(string(appendIntent(nil, &in)) + "f"); read != in || rest != "f" {
			r.Fatalf("read %+v and %q", read, rest)
		}
	})
}

func TestADamagedTeamFilePlaysOrSaysWhyNot(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		bot, _ := botcode.Bundled(info.Name, info.Starter)
		text := bot.Files[botcode.TeamFile]
		from := rapid.IntRange(0, len(text)-3).Draw(r, "from")
		insert := rapid.SampledFrom([]string{"", "@", "#", ".", "-", "9", "1e99", "null", `"`, "[", "é", "../"}).
			Draw(r, "insert")
		bot.Files[botcode.TeamFile] = text[:from] + insert + text[from+rapid.IntRange(0, 3).Draw(r, "cut"):]
		s := begin(t, setupOf(t, arena.Settings{"max_ticks": 2, "max_units": 9}, bot, botOf("b", piece{})))
		playChecked(t, r, s)
		if (len(s.sides[0].units) == 0) == (s.run.Result().Seats[0].FirstError == "") {
			r.Fatalf("%d units, and %+v", len(s.sides[0].units), s.run.Result())
		}
	})
}

func TestAShotIsClearJustWhenItWouldHit(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		near := rapid.Custom(func(r *rapid.T) grid.Point {
			return middle.Add(xy(rapid.IntRange(-6, 6).Draw(r, "x"), rapid.IntRange(1, 6).Draw(r, "y")))
		})
		places := rapid.SliceOfNDistinct(near, 8, 8, rapid.ID).Draw(r, "places")
		friends := []piece{
			{
				at: middle, life: at(1,
					fmt.Sprintf("print(clear_shot(%d, %d)) fire(aim(%[1]d, %[2]d), 4)", places[0].X, places[0].Y)),
			},
		}
		for _, place := range places[1:] {
			friends = append(friends, piece{at: place})
		}
		if s := stage(t, nil, friends, []piece{{at: places[0]}}).through(5); s.log() != fmt.Sprint(s.enemy().hp < one) {
			r.Fatalf("clear is %s, and hp %d", s.log(), s.enemy().hp)
		}
	})
}

func TestGeneratedBasesKeepTheirDistanceAndCloserOnesAreRefused(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		least := rapid.IntRange(0, 90).Draw(r, "distance")
		settings := arena.Settings{
			"base_distance": least, "field_size": rapid.IntRange(400, 700).Draw(r, "size"),
		}.WithDefaults(Rules{})
		m, err := arena.GenerateFor(Rules{}, settings, rapid.Int64().Draw(r, "seed"),
			rapid.IntRange(2, 8).Draw(r, "teams"))
		if err != nil || len(Rules{}.Check(m)) > 0 {
			r.Fatal(err, m)
		}
		for i, a := range m.Spawns {
			if slices.ContainsFunc(m.Spawns[:i], func(b grid.Point) bool {
				return baseSquare(a).DistanceSquared(baseSquare(b)) < max(least*least, 1)
			}) {
				r.Fatal(m.Spawns)
			}
		}
	})
	setup := setupOf(t, arena.Settings{"base_distance": 104}, botOf("a"), botOf("b"))
	setup.Settings["base_distance"]++
	wantIn(t, fmt.Sprint(setup.Check(Rules{})), "bases 1 and 2 are less than 105 squares apart")
}
