package tools_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
	"grimoire/mapeditor/tools"
)

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

func handOn(terrain *grid.Grid, spawns ...grid.Point) *tools.Hand {
	return tools.NewHand(
		tools.NewDocument(games.All.Default().Info(), &gamemap.Map{Game: "ritual", Terrain: terrain, Spawns: spawns}))
}

func blank(width, height int, spawns ...grid.Point) *tools.Hand {
	return handOn(grid.New(width, height, '.'), spawns...)
}

func drawn(picture string, spawns ...grid.Point) *tools.Hand {
	h := handOn(grid.FromRows(strings.Fields(picture)), spawns...)
	h.Symmetry = grid.NoSymmetry
	return h
}

func stroke(h *tools.Hand, tool tools.Tool, from grid.Point, through ...grid.Point) error {
	h.Tool = tool
	err := h.Press(from, false)
	for _, p := range through {
		h.Drag(p)
	}
	h.Release()
	return err
}

func want(t *testing.T, h *tools.Hand, picture string, spawns ...grid.Point) {
	t.Helper()
	if got := strings.Join(h.Map.Terrain.Rows(), " "); got != picture || !slices.Equal(h.Map.Spawns, spawns) {
		t.Errorf("got  %s %v\nwant %s %v", got, h.Map.Spawns, picture, spawns)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEachToolLeavesItsShape(t *testing.T) {
	for _, test := range []struct {
		tool     tools.Tool
		brush    tools.Brush
		filled   bool
		from, to grid.Point
		want     string
	}{
		{tools.Paint, tools.Brush{Size: 3}, false, at(2, 2), at(2, 2), "..... ..^.. .^^^. ..^.. ....."},
		{tools.Paint, tools.Brush{Size: 2, Square: true}, false, at(3, 3), at(9, 3), "..... ..... ..... ...^^ ...^^"},
		{tools.Line, tools.Brush{Size: 1}, false, at(0, 0), at(4, 2), "^^... .^^^. ...^^ ..... ....."},
		{tools.Rectangle, tools.Brush{Size: 1}, false, at(4, 3), at(1, 0), ".^^^^ .^..^ .^..^ .^^^^ ....."},
		{tools.Ellipse, tools.Brush{Size: 1}, true, at(0, 0), at(4, 4), ".^^^. ^^^^^ ^^^^^ ^^^^^ .^^^."},
		{tools.Ellipse, tools.Brush{Size: 1}, false, at(0, 0), at(4, 4), ".^^^. ^^.^^ ^...^ ^^.^^ .^^^."},
		{tools.Ellipse, tools.Brush{Size: 1}, true, at(0, 1), at(4, 1), "..... ^^^^^ ..... ..... ....."},
	} {
		h := blank(5, 5)
		h.Brush, h.Filled = test.brush, test.filled
		detour := test.from
		if test.tool != tools.Paint {
			detour = at(0, 4) // a shape forgets where the pointer has been
		}
		must(t, stroke(h, test.tool, test.from, detour, test.to))
		want(t, h, test.want)
	}
}

func TestFillPickAndErase(t *testing.T) {
	h := drawn("..^. .^.. ~^..")
	must(t, stroke(h, tools.Pick, at(0, 2)))
	must(t, stroke(h, tools.Fill, at(0, 0)))
	want(t, h, "~~^. ~^.. ~^..")
	must(t, stroke(h, tools.Erase, at(0, 2), at(1, 2)))
	want(t, h, "~~^. ~^.. ....")
}

func TestAFillTakesExactlyThePatchUnderIt(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		terrain := &grid.Grid{
			Width: 8, Height: 6, Tiles: rapid.SliceOfN(rapid.SampledFrom([]byte("..^")), 48, 48).Draw(r, "tiles"),
		}
		start, h := terrain.Point(rapid.IntRange(0, 47).Draw(r, "start")), handOn(terrain.Clone())
		h.Tile, h.Symmetry = '!', grid.NoSymmetry
		_ = stroke(h, tools.Fill, start)
		for i, steps := range grid.Distances(terrain, grid.NewTileSet(terrain.At(start)), start) {
			if (steps != grid.Unreachable) != (h.Map.Terrain.Tiles[i] == '!') {
				r.Fatalf("%q became %q", terrain.Rows(), h.Map.Terrain.Rows())
			}
		}
	})
}

func TestShrinkingAndUndoingBringsBackTheFarCornerAndItsSpawn(t *testing.T) {
	h := blank(4, 3, at(0, 0), at(3, 1))
	must(t, stroke(h, tools.Paint, at(3, 2)))
	must(t, h.Resize(2, 2, tools.Anchor{}))
	must(t, stroke(h, tools.Paint, at(1, 1)))
	want(t, h, ".. .^", at(0, 0))
	h.Undo()
	h.Undo()
	want(t, h, ".... .... ...^", at(0, 0), at(3, 1))
	h.Undo()
	want(t, h, ".... .... ....", at(0, 0), at(3, 1))
	if h.Modified() || h.Resize(1025, 2, tools.Anchor{}) == nil {
		t.Error("it is still modified, or grew past the limit")
	}
	must(t, h.Resize(6, 2, tools.Anchor{X: 1, Y: 2}))
	want(t, h, "...... ......", at(4, 0))
}

func TestADragWithTwoEventsIsOneUnbrokenLineAndOneStep(t *testing.T) {
	h := blank(21, 8)
	must(t, stroke(h, tools.Paint, at(0, 0), at(20, 7)))
	if steps := grid.Distances(h.Map.Terrain, grid.NewTileSet('^'), at(0, 0))[h.Map.Terrain.Index(at(20, 7))]; steps !=
		27 {
		t.Errorf("along the line, its ends are %d steps apart", steps)
	}
	h.Undo()
	if slices.Contains(h.Map.Terrain.Tiles, '^') || h.CanUndo() {
		t.Error("one undo did not remove it")
	}
}

func TestMarkersArePlacedDraggedAndRemovedWithTheirPartners(t *testing.T) {
	h := blank(5, 4)
	h.Symmetry = grid.BothMirrors
	must(t, stroke(h, tools.Mark, at(0, 0), at(2, 1), at(1, 1)))
	must(t, stroke(h, tools.Mark, at(2, 0)))
	must(t, stroke(h, tools.Mark, at(3, 2), at(4, 2), at(2, 2))) // on the axis two would meet, so it stays behind
	empty := "..... ..... ..... ....."
	want(t, h, empty, at(0, 1), at(4, 1), at(4, 2), at(0, 2), at(2, 0), at(2, 3))
	if err := stroke(h, tools.Mark, at(0, 0)); err == nil || !h.RemoveMarker(at(4, 2)) {
		t.Errorf("ten spawns were allowed (%v), or none was removed", err)
	}
	want(t, h, empty, at(2, 0), at(2, 3))
}

func TestASelectionMovesTurnsAndGivesBackWhatItCovered(t *testing.T) {
	h := drawn("^~.. ..!. ....", at(1, 0))
	must(t, stroke(h, tools.Select, at(0, 0), at(1, 0)))
	must(t, stroke(h, tools.Select, at(0, 0), at(2, 2), at(1, 1)))
	want(t, h, ".... .^~. ....", at(2, 1))
	h.Nudge(grid.Down)
	h.Nudge(grid.Down) // it stops at the edge
	want(t, h, ".... ..!. .^~.", at(2, 2))
	h.Transform(grid.FlipAcross)
	want(t, h, ".... ..!. .~^.", at(1, 2))

	must(t, h.Paste(h.Copy()))
	h.Transform(grid.Clockwise)
	must(t, stroke(h, tools.Stamp, at(0, 1)))
	want(t, h, "~... ^.!. .~^.", at(1, 2))
	h.Tool = tools.Select
	h.Transform(grid.Clockwise)
	want(t, h, ".^~ ~.. ^!. ...", at(0, 1))
	h.Selection = image.Rect(0, 0, 3, 2)
	h.Delete()
	want(t, h, "... ... ^!. ...", at(0, 1))
}

func TestPastingTakesRowsOfAMapFileAndNamesWhatIsNoTile(t *testing.T) {
	h := blank(3, 3)
	if err := h.Paste("  \".^\",\r\n  \"~!\"\r\n"); err != nil || !slices.Equal(h.Clip.Rows(), []string{".^", "~!"}) {
		t.Errorf("%v, %v", h.Clip, err)
	}
	if err := h.Paste("..\n.x"); err == nil || !strings.Contains(err.Error(), "row 1, column 1") {
		t.Errorf("got %v", err)
	}
}

func TestASymmetryThatAResizeBreaksGivesWayToOneThatIsLeft(t *testing.T) {
	h := handOn(grid.FromRows([]string{"^..^", "....", "^..^"}))
	before := h.Symmetry
	must(t, h.Resize(4, 4, tools.Anchor{}))
	if before != grid.BothMirrors || h.Symmetry != grid.LeftRight {
		t.Errorf("%v, then %v", before, h.Symmetry)
	}
}

func TestMirroringAHalf(t *testing.T) {
	h := drawn("^~! *..", at(0, 1), at(1, 1), at(2, 1))
	must(t, h.MirrorHalf(grid.Left, false))
	want(t, h, "^~^ *.*", at(0, 1), at(2, 1), at(1, 1))
	h.Undo()
	must(t, h.MirrorHalf(grid.Down, true))
	want(t, h, "..* *..", at(0, 1), at(2, 0), at(1, 1), at(1, 0), at(2, 1), at(0, 0))
}

// The painter takes its markers from the game, so a second kind needs no code.
func TestAFurtherKindOfMarkerIsPlacedAndSaved(t *testing.T) {
	info := games.All.Default().Info()
	spawnsOnly := info.Markers
	info.Markers = append(slices.Clone(spawnsOnly), gameinfo.Marker{Name: "flag", Most: 2})
	defer func() { info.Markers = spawnsOnly }()
	h := blank(4, 2, at(0, 0))
	h.Marker, h.Symmetry = 1, grid.HalfTurns
	must(t, stroke(h, tools.Mark, at(1, 0)))
	m, _, err := mapfile.Parse(games.All, "a", mapfile.Text(games.All.Default(), h.Map))
	if err != nil || !slices.Equal(m.Markers(1), []grid.Point{at(1, 0), at(2, 1)}) || len(m.Spawns) != 1 {
		t.Errorf("%+v, %v", m, err)
	}
}

// randomStroke uses any tool, anywhere.
func randomStroke(r *rapid.T, h *tools.Hand) {
	terrain := h.Map.Terrain
	anywhere := rapid.Custom(func(r *rapid.T) grid.Point {
		return at(rapid.IntRange(-2, terrain.Width+1).Draw(r, "x"), rapid.IntRange(-2, terrain.Height+1).Draw(r, "y"))
	})
	h.Tile = rapid.SampledFrom([]byte(".^~*!")).Draw(r, "tile")
	h.Filled = rapid.Bool().Draw(r, "filled")
	h.Brush = tools.Brush{Size: rapid.IntRange(1, 4).Draw(r, "size"), Square: rapid.Bool().Draw(r, "square")}
	h.Clip = grid.FromRows([]string{"^~.", "!**"})
	from := terrain.Point(rapid.IntRange(0, len(terrain.Tiles)-1).Draw(r, "from"))
	// Too many spawns changes nothing.
	_ = stroke(h, tools.Tool(rapid.IntRange(0, int(tools.Stamp)).Draw(r, "tool")), from,
		rapid.SliceOfN(anywhere, 0, 3).Draw(r, "through")...)
}

func TestPaintingKeepsEverySymmetryOnOddAndEvenSides(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		symmetry := grid.Symmetry(rapid.IntRange(1, int(grid.Eightfold)).Draw(r, "symmetry"))
		width, height := rapid.IntRange(2, 9).Draw(r, "width"), rapid.IntRange(2, 9).Draw(r, "height")
		if symmetry >= grid.QuarterTurns {
			height = width
		}
		h := blank(width, height)
		h.Symmetry = symmetry
		for range 10 {
			randomStroke(r, h)
			if !symmetry.Holds(h.Map.Terrain) {
				r.Fatalf("not symmetric: %q", h.Map.Terrain.Rows())
			}
			for _, spawn := range h.Map.Spawns {
				if images := symmetry.Images(spawn, h.Map.Terrain); slices.ContainsFunc(images,
					func(p grid.Point) bool { return !slices.Contains(h.Map.Spawns, p) }) {
					r.Fatalf("%v lacks a partner among %v", spawn, h.Map.Spawns)
				}
			}
		}
	})
}

func TestAnyEditsFullyUndoneGiveTheFirstMap(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		blueprint := arena.UsualBlueprint(games.All.Default(), rapid.Int64().Draw(r, "seed"))
		blueprint.Size, blueprint.Players = 9, 4
		m, _ := arena.Generate(games.All.Default(), blueprint)
		first, h := mapfile.Text(games.All.Default(),
			m), tools.NewHand(tools.NewDocument(games.All.Default().Info(), m))
		side, direction := rapid.IntRange(2, 12), rapid.Map(rapid.IntRange(0, 3), func(n int) grid.Direction {
			return grid.Direction(n)
		})
		r.Repeat(map[string]func(*rapid.T){
			"stroke": func(r *rapid.T) { randomStroke(r, h) },
			"symmetry": func(r *rapid.T) {
				h.Symmetry = grid.Symmetry(rapid.IntRange(0, int(grid.Eightfold)).Draw(r, "symmetry"))
			},
			"resize": func(r *rapid.T) {
				_ = h.Resize(side.Draw(r, "width"), side.Draw(r, "height"),
					tools.Anchor{X: 1, Y: rapid.IntRange(0, 2).Draw(r, "anchor")})
			},
			"turn":    func(r *rapid.T) { h.Transform(rapid.SampledFrom(grid.Eightfold.Motions()).Draw(r, "motion")) },
			"mirror":  func(r *rapid.T) { _ = h.MirrorHalf(direction.Draw(r, "side"), rapid.Bool().Draw(r, "turn")) },
			"nudge":   func(r *rapid.T) { h.Nudge(direction.Draw(r, "direction")) },
			"delete":  func(*rapid.T) { h.Delete() },
			"replace": func(*rapid.T) { h.Replace(h.Map.Clone()) },
			"undo":    func(*rapid.T) { h.Undo() },
			"redo":    func(*rapid.T) { h.Redo() },
		})
		last, steps := mapfile.Text(games.All.Default(), h.Map), 0
		for ; h.CanUndo(); steps++ {
			h.Undo()
		}
		if got := mapfile.Text(games.All.Default(), h.Map); got != first || h.Modified() {
			r.Fatalf("undone:\n%s\nfirst:\n%s", got, first)
		}
		for range steps {
			h.Redo()
		}
		if got := mapfile.Text(games.All.Default(), h.Map); got != last {
			r.Fatalf("redone:\n%s\nlast:\n%s", got, last)
		}
	})
}

func TestTerritoriesGoToTheNearestSpawnOnFoot(t *testing.T) {
	m := &gamemap.Map{
		Terrain: grid.FromRows([]string{".....", ".^^^^", "...^."}), Spawns: []grid.Point{at(0, 0), at(4, 0)},
	}
	const both, none = tools.Contested, grid.Unreachable
	if got := tools.Territories(&gameinfo.Info{}, m, grid.NewTileSet('.')); !slices.Equal(got,
		[]int32{0, 0, both, 1, 1, 0, none, none, none, none, 0, 0, 0, none, none}) {
		t.Errorf("got %v", got)
	}
}

func TestThePreviewIsWhatAPressPaints(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		h := blank(9, 9)
		h.Symmetry = grid.Symmetry(rapid.IntRange(0, int(grid.Eightfold)).Draw(r, "symmetry"))
		randomStroke(r, h)
		h.Tile = '~'
		h.Clip = grid.FromRows([]string{"^!"})
		foretold, pressed := h.Map.Terrain.Clone(), h.Map.Terrain.Point(rapid.IntRange(0, 80).Draw(r, "tile"))
		h.Preview(pressed, foretold.Set)
		_ = stroke(h, h.Tool, pressed)
		if !slices.Equal(foretold.Tiles, h.Map.Terrain.Tiles) {
			r.Fatalf("previewed %q, painted %q", foretold.Rows(), h.Map.Terrain.Rows())
		}
	})
}
