package art

import (
	"sync"

	"grimoire/arena/games/treasure"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

var (
	flagstone, moss = paint.Tone(0x8b8794), paint.Tone(0x5f8460)
	brick, coping   = paint.Tone(0x77646a), paint.Tone(0x8f8aa6)
	rock, darkness  = paint.Tone(0x1b1826), paint.Tone(0x24202f)

	clouds = sync.OnceValue(func() *paint.Texture { return paint.Clouds(4, 41) })
	cracks = sync.OnceValue(func() *paint.Texture { return paint.Cracks(17) })
)

const (
	// faceTop is where, down a wall's tile, the bricks that face the viewer begin.
	faceTop = 0.42
	// copingWidth is that of the dressed stone along the top of a wall.
	copingWidth = 0.26
)

type dungeon struct{ *grid.Grid }

func (d dungeon) isFloor(x, y int) bool {
	at := grid.Point{X: x, Y: y}
	return d.Contains(at) && d.At(at) == treasure.Floor
}

// hasFace reports whether a tile is a wall whose front shows.
func (d dungeon) hasFace(x, y int) bool {
	at := grid.Point{X: x, Y: y}
	return d.Contains(at) && d.At(at) == treasure.Wall && d.isFloor(x, y+1)
}

// A mason colours the pixels of one tile, at positions u and v from 0 to 1 across and down it.
type mason struct {
	at grid.Point
	// floor and face describe the tile and its neighbours, by row and column.
	floor, face    [3][3]bool
	clouds, cracks *paint.Texture
	// pixel is a pixel's size in tiles; detail fades fine patterns out before they turn to noise.
	pixel, detail float32
}

func (d dungeon) paintStone(c *paint.Canvas, at grid.Point) {
	pixels := c.Pixels(paint.Square(paint.Middle(at), 0)).Intersect(c.Image.Rect)
	if pixels.Empty() {
		return
	}
	m := mason{
		at: at, clouds: clouds(), cracks: cracks(), pixel: float32(1 / c.Scale),
		detail: float32(paint.Ramp(3, 24, c.Scale)),
	}
	for i := range 9 {
		x, y := at.X+i%3-1, at.Y+i/3-1
		m.floor[i/3][i%3] = d.isFloor(x, y)
		m.face[i/3][i%3] = d.hasFace(x, y)
	}
	var light lighting
	if m.floor[1][1] || m.face[1][1] {
		light = d.lightingOf(at)
	}
	known := d.At(at) != 0
	for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
		row := paint.Row(c.Image, pixels.Min.X, pixels.Max.X, y)
		for i := range pixels.Dx() {
			p := c.Position(pixels.Min.X+i, y)
			u, v := paint.Ramp(0, 1, float32(p.X-float64(at.X))), paint.Ramp(0, 1, float32(p.Y-float64(at.Y)))
			switch {
			case !known:
				darkness.Times(1 + 0.15*m.noise(u, v, 3)).Put(row[4*i:])
			case m.floor[1][1]:
				light.on(m.paving(u, v), u, v).Put(row[4*i:])
			case m.face[1][1] && v > faceTop:
				light.on(m.bricks(u, v), u, v).Put(row[4*i:])
			default:
				m.top(u, v).Put(row[4*i:])
			}
		}
	}
}

func (m *mason) noise(u, v, frequency float32) float32 {
	return m.clouds.At((float32(m.at.X)+u)*frequency, (float32(m.at.Y)+v)*frequency)
}

// joint darkens the mortar, given the distance to it.
func (m *mason) joint(distance, depth float32) float32 {
	return 1 - depth*(0.3+0.7*m.detail)*paint.Ramp(0.022+m.pixel, 0.012, distance)
}

func fraction(x float32) float32 { return x - float32(int(x)) }

func toEdge(x float32) float32 { return min(x, 1-x) }

// paving is a flagstone a tile, some of them split in two or four, in the shadow of the walls.
func (m *mason) paving(u, v float32) paint.RGB {
	bits := paint.Hash(m.at.X, m.at.Y, 1)
	across, down := float32(1), float32(1)
	if bits&7 < 2 {
		across = 2
	}
	if bits&7 == 1 || bits&7 == 2 {
		down = 2
	}
	stone := paint.Hash(2*m.at.X+int(u*across*0.999), 2*m.at.Y+int(v*down*0.999), 2)
	su, sv := fraction(u*across), fraction(v*down)
	edge := min(toEdge(su)/across, toEdge(sv)/down)
	grain := m.noise(u, v, 30)
	tone := 0.9 + float32(stone&31)/190 + 0.05*grain*m.detail
	tone += 0.1 * m.detail * paint.Ramp(0.1, 0.04, min(su/across, sv/down))
	if bits>>8&7 == 0 {
		tone -= 0.3 * m.detail * paint.Ramp(0.07, 0, m.cracks.At((float32(m.at.X)+u)*21, (float32(m.at.Y)+v)*21))
	}
	damp := paint.Ramp(0.45, 0.9, m.noise(u, v, 2.5)+0.25*grain+0.3*paint.Ramp(0.15, 0, edge))
	return flagstone.Mix(moss, 0.6*damp).Times(tone * m.joint(edge+0.008*grain, 0.45) * m.shadow(u, v))
}

// away is the distance to the nearest neighbouring tile that is, or is not, floor.
func (m *mason) away(u, v float32, floor bool) float32 {
	nearest, dx, dy := float32(1), [3]float32{u, 0, 1 - u}, [3]float32{v, 0, 1 - v}
	for i := range 9 {
		if m.floor[i/3][i%3] == floor {
			nearest = min(nearest, max(dx[i%3], dy[i/3]))
		}
	}
	return nearest
}

func (m *mason) shadow(u, v float32) float32 {
	return 0.55 + 0.45*paint.Smooth(paint.Ramp(-0.1, 0.5, m.away(u, v, false)))
}

func (m *mason) bricks(u, v float32) paint.RGB {
	const courses = 3
	depth := (v - faceTop) / (1 - faceTop) * courses * 0.999
	along := 2*u + 0.5*float32(int(depth)&1)
	tone := 0.78 + float32(paint.Hash(2*m.at.X+int(along), courses*m.at.Y+int(depth), 3)&31)/110 +
		0.06*m.detail*m.noise(u, v, 36)
	edge := min(toEdge(fraction(along))/2, toEdge(fraction(depth))*(1-faceTop)/courses)
	return brick.Times(tone * m.joint(edge, 0.5) * (0.55 + 0.35*paint.Ramp(0, 0.8, depth) - 0.06*depth))
}

// top is rough rock, with a coping that runs unbroken round every room, above the faces.
func (m *mason) top(u, v float32) paint.RGB {
	distance, dx := m.away(u, v, true), [3]float32{u, 0, 1 - u}
	for column, across := range dx {
		if m.face[1][column] {
			distance = min(distance, max(across, faceTop-v))
		}
	}
	rough := m.cracks.At((float32(m.at.X)+u)*11, (float32(m.at.Y)+v)*11)
	ground := rock.Times(0.85 + 0.3*paint.Ramp(0, 0.35, rough)*(0.4+0.6*m.detail) + 0.12*m.noise(u, v, 4))
	if distance > 0.6 {
		return ground
	}
	ground = ground.Times(0.55 + 0.45*paint.Ramp(copingWidth, 0.6, distance))
	tone := 0.72 + 0.07*m.noise(u, v, 22) + 0.2*paint.Ramp(0.05+m.pixel, 0.03, distance)
	dressed := coping.Times(tone * m.joint(min(toEdge(u), toEdge(v)+paint.Ramp(0.1, 0, distance)), 0.3))
	return ground.Mix(dressed, paint.Ramp(copingWidth+m.pixel/2, copingWidth-m.pixel/2, distance))
}
