package mapeditor

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/assets/wording"
	"grimoire/mapeditor/tools"
)

// fits reports whether the findings are of a map the size of the one on show.
func (s *survey) fits() bool {
	of, shown := s.found.of, s.painter.Shown().Terrain
	return of != nil && of.Terrain.Width == shown.Width && of.Terrain.Height == shown.Height
}

func (s *survey) hasField() bool {
	return s.fits() && s.found.field != nil && s.found.overlay == s.overlay
}

func (s *survey) drawProblems(c *paint.Canvas) {
	if !s.fits() || s.found.flagged == nil {
		return
	}
	terrain := s.found.of.Terrain
	tints := [...]color.NRGBA{1: paint.Fade(warningColour, 0.45), 2: paint.Fade(errorColour, 0.6)}
	wash(c, terrain, terrain.Bounds(), func(index int) color.NRGBA { return tints[s.found.flagged[index]] })
	for _, problem := range s.found.problems {
		if at, found := problem.Focus(s.found.of); found {
			ink := map[bool]color.NRGBA{true: warningColour, false: errorColour}[problem.Warning]
			radius := max(1, c.Points(14))
			if s.painter.Hand.Grain() > 1 { // a tile of many squares needs no margin
				radius = max(0, c.Points(14)-0.5)
			}
			drawFrame(c, paint.Square(paint.Middle(at), radius), ink)
		}
	}
}

// nearToFar runs from yellow to violet, by lightness, so it reads with any colour vision.
func nearToFar(share float64) color.NRGBA {
	if share < 0.5 {
		return paint.Mix(paint.Hex(0xfde725), paint.Hex(0x21918c), 2*share)
	}
	return paint.Mix(paint.Hex(0x21918c), paint.Hex(0x440154), 2*share-1)
}

func (s *survey) drawOverlay(c *paint.Canvas) {
	if !s.hasField() {
		return
	}
	terrain, field := s.found.of.Terrain, s.found.field
	if s.overlay == territoryOverlay {
		wash(c, terrain, terrain.Bounds(), func(index int) color.NRGBA {
			switch owner := field[index]; owner {
			case grid.Unreachable:
				return color.NRGBA{}
			case tools.Contested:
				return paint.Fade(paint.White, 0.85)
			default:
				return paint.Fade(render.SeatColor(int(owner)), 0.55)
			}
		})
		return
	}
	const bands = 12
	width := s.found.most/bands + 1
	var tints [bands + 1]color.NRGBA
	for band := range bands {
		tints[band+1] = paint.Fade(nearToFar(float64(int32(band)*width)/float64(max(s.found.most, 1))), 0.65)
	}
	wash(c, terrain, terrain.Bounds(), func(index int) color.NRGBA { return tints[(field[index]+width)/width] })
	if view := c.Tiles(terrain, 0); c.Points(22) <= 1 {
		for y := view.Min.Y; y < view.Max.Y; y++ {
			for x := view.Min.X; x < view.Max.X; x++ {
				if at := (grid.Point{X: x, Y: y}); field[terrain.Index(at)] >= 0 {
					c.Text(strconv.Itoa(int(field[terrain.Index(at)])), paint.Middle(at),
						paint.Lettering{Size: max(c.Points(10), 0.3), Ink: paint.White, Halo: paint.Ink})
				}
			}
		}
	}
}

// describe says what the overlay shows of a tile.
func (s *survey) describe(at grid.Point) []string {
	if !s.hasField() || s.painter.page != MapPage {
		return nil
	}
	switch value := int(s.found.field[s.found.of.Terrain.Index(at)]); {
	case value == grid.Unreachable:
		return []string{"out of reach"}
	case s.overlay == distanceOverlay:
		return []string{wording.Count(value, "step")}
	case value == tools.Contested:
		return []string{"contested"}
	default:
		return []string{fmt.Sprintf("spawn %d is first", value+1)}
	}
}

func (f findings) legend() string {
	switch {
	case f.field == nil:
		return ""
	case f.overlay == distanceOverlay:
		return fmt.Sprintf("From yellow, near, to violet, %s away.", wording.Count(int(f.most), "step"))
	}
	counts := make([]string, f.seats)
	tiles := make([]int, len(counts))
	for _, owner := range f.field {
		if owner >= 0 {
			tiles[owner]++
		}
	}
	for spawn, count := range tiles {
		counts[spawn] = fmt.Sprintf("%d:\u00a0%d", spawn+1, count)
	}
	return "White is contested. Tiles by spawn: " + cmp.Or(strings.Join(counts, ",  "), "none") + "."
}
