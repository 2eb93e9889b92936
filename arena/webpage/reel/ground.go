package reel

import (
	"context"
	"errors"
	"image"
	"math"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// A Ground is all that lies under what moves.
type Ground struct {
	Night *Photo `json:"night"`
	Day   *Photo `json:"day"`
	// Terrain is as the film begins. Its left and top lie at Corner, and it has Scale pixels a unit.
	Terrain *Photo     `json:"terrain"`
	Corner  [2]float64 `json:"corner"`
	Scale   float64    `json:"scale"`
	// Patches are laid on it, in order, from Sheet.
	Patches []Patch `json:"patches"`
	Sheet   *Photo  `json:"sheet,omitempty"`
	// Veil covers the board, and shows on as many of its outer rings as Zone says.
	Veil *Photo `json:"veil,omitempty"`
	Zone Series `json:"zone"`

	tileScale float64
}

const (
	terrainQuality, skyQuality = 74, 84
	// Plain terrain shows a JPEG's flaws most, and has room for a finer one.
	fineQuality, mostFineBytes = 90, 600_000
	// usualPixels is what the terrain and its patches take, unless that would leave a tile under leastScale.
	usualPixels           = 4_600_000
	leastScale, mostScale = 12, 96
	// longestSide is what every phone's browser allows a canvas.
	longestSide = 4096
)

func paintGround(ctx context.Context, film Film) (ground *Ground, err error) {
	ground = &Ground{}
	if err := ground.paintTerrainUpTo(ctx, film, film.terrainScale()); err != nil {
		return nil, err
	}
	if ground.Night, err = film.sky(false); err != nil {
		return nil, err
	}
	if ground.Day, err = film.sky(true); err != nil {
		return nil, err
	}
	return ground, ground.paintVeil(film)
}

// Lighten paints the terrain less sharply, to save about so many bytes of base64.
// It reports false, and changes nothing, if that would spoil it.
func (g *Ground) Lighten(ctx context.Context, film Film, bytes int) (bool, error) {
	const sharpEnough, bytesByScale = 20, 1.5 // pixels a tile, and the power of that by which a JPEG grows
	weight := len(g.Terrain.Colour)
	if g.Sheet != nil {
		weight += len(g.Sheet.Colour)
	}
	share := max(1-float64(bytes)/float64(weight), 0)
	scale := math.Ceil(g.tileScale*math.Pow(share, 1/bytesByScale)) - 1
	if scale < sharpEnough {
		return false, nil
	}
	return true, g.paintTerrainUpTo(ctx, film, scale)
}

// paintTerrainUpTo takes a smaller scale if the patches would not fit their sheet.
func (g *Ground) paintTerrainUpTo(ctx context.Context, film Film, scale float64) error {
	for changes := film.changes(); ; scale *= 0.7 {
		if err := g.paintTerrain(ctx, film, changes, scale); !errors.Is(err, errSheetFull) || scale < 1 {
			return err
		}
	}
}

// A change is a tile that has a new symbol from some tick on.
type change struct {
	tick   int
	at     grid.Point
	symbol byte
}

func (f Film) changes() (changes []change) {
	for tick := f.From; tick < f.To; tick++ {
		for e := range f.Timeline.Chunk(tick).Events() {
			if e.Type == event.TileSet {
				changes = append(changes, change{tick + 1, e.At, byte(e.Code)})
			}
		}
	}
	return changes
}

// terrainScale is in pixels a tile.
func (f Film) terrainScale() float64 {
	const tilesInPatch = 12
	distinct := map[change]bool{}
	for _, c := range f.changes() {
		distinct[change{at: c.at, symbol: c.symbol}] = true
	}
	size := f.Art.Extent(f.Timeline.Last().Terrain).Size()
	scale := math.Floor(math.Sqrt(usualPixels / (size.X*size.Y + tilesInPatch*float64(len(distinct)))))
	return min(max(scale, leastScale), mostScale, (longestSide-2)/max(size.X, size.Y))
}

func (g *Ground) paintTerrain(ctx context.Context, film Film, changes []change, scale float64) (err error) {
	scene := film.Timeline.Playhead().Seek(float64(film.From)).Scene
	terrain, grain := scene.Terrain.Clone(), float64(max(scene.Grain, 1))
	c := &paint.Canvas{Scale: scale, Density: 1}
	bounds := c.Pixels(film.Art.Extent(terrain))
	c.Image = image.NewRGBA(bounds)
	film.Art.PaintTerrain(c, terrain)
	g.Scale, g.tileScale = scale/grain, scale
	g.Corner = [2]float64{float64(bounds.Min.X) / g.Scale, float64(bounds.Min.Y) / g.Scale}
	quality := fineQuality
	if g.Terrain, err = photoOf(c.Image, quality); err == nil && len(g.Terrain.Colour) > mostFineBytes {
		quality = terrainQuality
		g.Terrain, err = photoOf(c.Image, quality)
	}
	if err != nil {
		return err
	}
	patcher := newPatcher(film.Art, c)
	if err := patcher.follow(ctx, terrain, changes); err != nil {
		return err
	}
	g.Patches = patcher.patches
	if len(g.Patches) > 0 {
		g.Sheet, err = photoOf(patcher.sheet.picture(), quality)
	}
	return err
}

func (f Film) sky(light bool) (*Photo, error) {
	const side = 1024 // it repeats after so many pixels
	sky := image.NewRGBA(image.Rect(0, 0, side, side))
	render.New(f.Timeline.Info, f.Art).Draw(sky, timeline.Frame{}, render.Camera{}, render.Options{Light: light})
	return photoOf(sky, skyQuality)
}

func (g *Ground) paintVeil(film Film) (err error) {
	const usualScale, longest = 10, 1000
	look, playhead, rings := film.Art.Abilities().Zone, film.Timeline.Playhead(), 0
	if look == nil {
		return nil
	}
	for tick := film.From; tick <= film.To; tick++ {
		zone := playhead.Seek(float64(tick)).Scene.Zone
		g.Zone.Set(tick, zone)
		rings = max(rings, zone)
	}
	if rings == 0 {
		return nil
	}
	board := paint.Whole(film.Timeline.Last().Terrain)
	c := &paint.Canvas{Scale: min(usualScale, longest/max(board.Max.X, board.Max.Y)), Density: 1}
	c.Image = image.NewRGBA(c.Pixels(board))
	look.Veil(c)
	g.Veil, err = photoOf(c.Image, terrainQuality)
	return err
}
