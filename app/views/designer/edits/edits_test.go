package edits

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
)

func pair() *Document {
	return New(&team.Team{
		Types: []team.Type{{Name: "hook", Code: "hook.lua", Count: 2, Shape: []string{"", ".@#", "..#"}}},
	})
}

func edit(t *rapid.T, d *Document) {
	at := grid.Point{X: rapid.IntRange(-9, 9).Draw(t, "x"), Y: rapid.IntRange(-9, 9).Draw(t, "y")}
	mirror, units := rapid.Bool().Draw(t, "mirror"), d.Formation()
	switch kind := rapid.IntRange(0, 7).Draw(t, "edit"); {
	case kind == 0 || d.Type() == nil:
		if name := rapid.StringMatching("[a-c]").Draw(t, "name"); d.CheckName(name, -1) == nil {
			d.Add(team.Type{Name: name, Code: "unit.lua", Count: 3, Shape: []string{"@"}})
		}
	case kind == 1:
		d.Remove()
	case kind == 2:
		d.SetCount(at.X)
	case kind == 3:
		_ = d.Place(at, mirror)
	case kind == 4:
		sheet := d.Sheet().Terrain
		sheet.Set(grid.Point{X: (at.X + 9) / 3, Y: (at.Y + 9) / 3},
			map[bool]byte{true: team.Square, false: team.Blank}[mirror])
		d.SetShape(sheet, sheet.Centre())
	case kind == 5 || len(units) == 0:
		d.MoveAll(rapid.SampledFrom([]grid.Motion{grid.FlipAcross, grid.FlipDown, grid.Clockwise}).Draw(t, "motion"))
	case kind == 6:
		d.Move(rapid.SampledFrom(units).Draw(t, "unit"), at, mirror)
	default:
		d.Dismiss(rapid.SampledFrom(units).Draw(t, "unit"), mirror)
	}
	d.Commit()
}

func TestEveryEditCanBeReadBackAndUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := pair()
		first := d.Text()
		for range rapid.IntRange(1, 15).Draw(t, "edits") {
			edit(t, d)
			if read, err := team.Parse("team.json", d.Text()); read == nil || New(read).Text() != d.Text() {
				t.Fatalf("it does not read back: %v\n%s", err, d.Text())
			}
		}
		last := d.Text()
		for d.CanUndo() {
			d.Undo()
		}
		if d.Text() != first || d.Modified() {
			t.Fatalf("undoing it all leaves %s", d.Text())
		}
		for d.CanRedo() {
			d.Redo()
		}
		if d.Text() != last {
			t.Fatalf("redoing it all leaves %s, want %s", d.Text(), last)
		}
	})
}

func TestTheMirrorKeepsLopsidedUnitsOpposite(t *testing.T) {
	d := pair()
	expect := func(count int, want ...grid.Point) {
		t.Helper()
		if got := d.Type(); got.Count != count || !slices.Equal(got.At, want) {
			t.Fatalf("%d units, at %v; want %d, at %v", got.Count, got.At, count, want)
		}
	}
	for _, at := range []grid.Point{{X: 5, Y: -5}, {X: 0, Y: -9}} {
		if err := d.Place(at, true); err != nil {
			t.Fatal(err)
		}
	}
	expect(3, grid.Point{X: 5, Y: -5}, grid.Point{X: -6, Y: -5}, grid.Point{X: 0, Y: -9})
	d.Move(d.Formation()[1], grid.Point{X: -9, Y: 2}, true)
	expect(3, grid.Point{X: 8, Y: 2}, grid.Point{X: -9, Y: 2}, grid.Point{X: 0, Y: -9})
	d.Dismiss(d.Formation()[0], true)
	expect(1, grid.Point{X: 0, Y: -9})
	if err := d.Place(grid.Point{X: 1, Y: -8}, false); err != nil || d.Formation()[0].Overlaps() ||
		!d.Formation()[1].Overlaps() {
		t.Errorf("only the second of two units on one square should overlap: %v %+v", err, d.Formation())
	}
}

// BenchmarkFormation is what each square of a drag costs, with the most units, all gathering.
func BenchmarkFormation(b *testing.B) {
	for name, shape := range map[string][]string{
		"small": {".@.", "###"}, "large": append(slices.Repeat([]string{"#######"}, 6), "###@###"),
	} {
		d := New(&team.Team{Types: []team.Type{{Name: name, Count: team.MaxUnits, Shape: shape}}})
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				d.Formation()
			}
		})
	}
}

func TestARandomFormationKeepsThePlacesAndCanBeUndone(t *testing.T) {
	d := pair()
	place := grid.Point{X: 40, Y: 40}
	if err := d.Place(place, false); err != nil {
		t.Fatal(err)
	}
	d.Commit()
	placed := d.Text()
	d.Team.Random = true
	d.Commit()
	if units := d.Formation(); len(units) != 2 || units[0].Placed || units[0].Overlaps() || units[0].At == place {
		t.Errorf("%+v", units)
	}
	saved, err := team.Parse("team.json", d.Text())
	if err != nil || !saved.Random || !slices.Equal(saved.Types[0].At, []grid.Point{place}) {
		t.Errorf("%v: %s", err, d.Text())
	}
	d.Undo()
	if d.Text() != placed {
		t.Error(d.Text())
	}
}
