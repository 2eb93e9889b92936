package art

import "grimoire/arena/render/paint"

var (
	sandLight, sandDark   = paint.Tone(0xdcc192), paint.Tone(0xc6a476)
	wetSand, basalt, glow = paint.Tone(0x9d8563), paint.Tone(0x54383e), paint.Tone(0xf08a48)
	scree, turf           = paint.Tone(0x94807e), paint.Tone(0x8c9c5c)
	shallows, deeps, foam = paint.Tone(0x5ab5bb), paint.Tone(0x2b6c9e), paint.Tone(0xe2f5ee)
	crust, molten, blaze  = paint.Tone(0x6e2428), paint.Tone(0xdc4e1e), paint.Tone(0xffc24e)
	uncharted             = paint.Tone(0x84809c)
)

// shoreline is the share of a liquid at its edge. It is under a half so that
// liquids join at corners, where nothing can step between them.
const shoreline = 0.46

// A shader colours the ground at one scale.
type shader struct {
	swells, clouds, cracks *paint.Texture
	// blur is the change in a soil across half a pixel of an edge; sharpness is pixels per unit of change.
	blur, sharpness float32
	// detail fades fine patterns out before they turn to noise.
	detail float32
}

func newShader(scale float64) *shader {
	return &shader{
		swells(), clouds(), cracks(), float32(0.8 / scale), float32(scale / 1.6), float32(paint.Ramp(4, 28, scale)),
	}
}

func (s *shader) paintRow(row []byte, columns []column, soils []soil, y, rowSeam float32) {
	var here soil
	for i := range columns {
		column := &columns[i]
		left, right := &soils[column.cell], &soils[column.cell+1]
		here.blend(left, right, column.within)
		s.color(&here, column.x, y).Times(column.seam * rowSeam).Put(row[4*i:])
	}
}

func (s *shader) color(here *soil, x, y float32) paint.RGB {
	if here.depth+here.heat+here.rock+here.green+here.unknown == 0 {
		return s.sand(x, y)
	}
	rough := s.clouds.At(x*13, y*13)
	water, lava := roughen(here.water, 0.7*rough), roughen(here.lava, rough)
	ground := basalt
	if water < shoreline+s.blur && lava < shoreline+s.blur {
		ground = s.land(here, x, y, rough)
	}
	if water > shoreline-s.blur {
		ground = ground.Mix(s.water(here.depth, water, x, y), s.edge(shoreline, water))
	}
	if lava > shoreline-s.blur {
		ground = ground.Mix(s.lava(lava, rough, x, y), s.edge(shoreline, lava))
	}
	return ground
}

// roughen frays a shape's edge. It fades away from the edge, so it never floods a tile or drains one.
func roughen(share, rough float32) float32 { return share + rough*share*(1-share) }

// edge is how much of a pixel lies where a share exceeds a level.
func (s *shader) edge(level, share float32) float32 {
	return paint.Ramp(0, 1, (share-level)*s.sharpness+0.5)
}

// fringe is edge for a level so low that blurring it would reach a share of 0.
func (s *shader) fringe(level, share float32) float32 {
	return s.edge(level, share) * paint.Ramp(0, 1, share*12)
}

// sand has broad swells of tone, crossed by ripples that the wind has bent.
func (s *shader) sand(x, y float32) paint.RGB {
	swell := s.swells.At(x*2.3, y*3.1)
	phase := y*1.9 + x*0.6 + swell*3 + 64
	phase -= float32(int(phase))
	// A long slope darkens up to a crest, which is as sharp as the scale allows.
	ripple := phase*phase*paint.Ramp(0, 1, (1-phase)*s.sharpness*0.5) - 0.25
	return sandLight.Mix(sandDark, 0.45+0.42*swell+ripple*(0.15+0.4*s.detail)*(0.75-swell*swell))
}

func (s *shader) land(here *soil, x, y, rough float32) paint.RGB {
	ground := s.sand(x, y)
	if here.green > 0 {
		green := roughen(here.green, 1.5*rough)
		ground = ground.Mix(turf, 0.25*s.fringe(0.17, green)+0.55*s.edge(0.38, green))
	}
	if here.rock > 0 {
		rock := roughen(here.rock, 1.5*rough)
		ground = ground.Mix(scree, 0.25*s.fringe(0.15, rock)+0.55*s.edge(0.36, rock))
	}
	if here.water > 0 {
		wet := roughen(here.water, rough)
		ground = ground.Mix(wetSand, 0.2*s.fringe(0.08, wet)+0.45*s.fringe(0.27, wet))
	}
	if here.unknown > 0 {
		ground = ground.Mix(uncharted, paint.Ramp(0, 0.2, here.unknown))
	}
	if here.heat > 0 {
		ground = ground.Mix(glow, 0.55*paint.Ramp(0, 0.45, here.heat))
	}
	if here.lava > 0 {
		ground = s.scorch(ground, here.lava, x, y, rough)
	}
	return ground
}

// scorch rings lava with broken black rock, which glows where it is near the melt.
func (s *shader) scorch(ground paint.RGB, lava, x, y, rough float32) paint.RGB {
	stone := s.cracks.At(x*58, y*66)
	burnt := roughen(lava, rough+1.3*paint.Ramp(0, 0.4, stone)-0.8)
	rock := basalt.Times(0.8+0.7*stone).Mix(molten, 0.5*paint.Ramp(0.25, 0.6, lava))
	return ground.Mix(basalt, 0.3*paint.Ramp(0, 0.25, lava)).Mix(rock, (0.6+0.4*s.detail)*s.fringe(0.2, burnt))
}

func (s *shader) water(depth, share, x, y float32) paint.RGB {
	ground := shallows.Mix(deeps, paint.Ramp(0.1, 1, depth*0.75+0.25*paint.Ramp(shoreline, 1, share)))
	sway := s.swells.At(x*11, y*11)
	glint := paint.Ramp(0.14, 0, s.cracks.At(x*17+sway*4, y*27+sway*5)) * paint.Ramp(-0.5, 0.7, sway)
	surf := 0.6*(1-s.edge(shoreline+0.08, share)) + 0.13*(1-s.edge(0.8+0.12*sway, share))
	return ground.Mix(foam, glint*(0.1+0.2*s.detail)+surf)
}

// lava is plates of crust adrift on the melt, which has drowned them in places.
func (s *shader) lava(share, rough, x, y float32) paint.RGB {
	plate, current := s.cracks.At(x*24+rough*2, y*29-rough*2), s.swells.At(x*7, y*7)
	gap := 0.2 + 0.24*current + 0.5*paint.Ramp(0.85, shoreline, share)
	melt := molten.Mix(blaze, paint.Ramp(0.3, -0.1, plate)*(0.3+0.5*s.detail)*paint.Ramp(-0.9, 0.5,
		current)+0.35*paint.Ramp(0.75, shoreline, share))
	cooled := paint.Ramp(0, 1, (plate-gap)*s.sharpness*0.45+0.5)
	return melt.Mix(crust, (0.35*paint.Ramp(gap-0.2, gap, plate)+0.6*cooled)*(0.65+0.35*s.detail))
}
