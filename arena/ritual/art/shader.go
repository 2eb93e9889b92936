package art

import "grimoire/arena/render/paint"

var (
	sandLight, sandDark  = paint.Tone(0xd9bd8c), paint.Tone(0xc6a374)
	wetSand, scorched    = paint.Tone(0xa08662), paint.Tone(0x3d2a30)
	scree, turf          = paint.Tone(0x9a8580), paint.Tone(0x93a062)
	shallows, deeps      = paint.Tone(0x56b3bd), paint.Tone(0x2a6a9e)
	foam                 = paint.Tone(0xe2f5ee)
	crust, molten, blaze = paint.Tone(0x8c2420), paint.Tone(0xee5f1e), paint.Tone(0xffd060)
	uncharted            = paint.Tone(0x6f6a84)
)

// shoreline is the share of a liquid at its edge. It is under a half so that
// liquids join at corners, where nothing can step between them.
const shoreline = 0.46

// A shader colours the ground at one scale.
type shader struct {
	swells, clouds, cracks *paint.Texture
	// blur is the change in a soil across one pixel of an edge.
	blur float32
	// detail fades fine patterns out before they turn to noise.
	detail float32
}

func newShader(scale float64) *shader {
	return &shader{swells(), clouds(), cracks(), float32(0.8 / scale), float32(paint.Ramp(4, 28, scale))}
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
	// Roughness fades away from edges, so that it never floods a tile or drains one.
	rough := s.clouds.At(x*9, y*9)
	roughen := func(share float32) float32 { return share + 0.62*rough*share*(1-share) }
	water, lava := roughen(here.water), roughen(here.lava)
	var ground paint.RGB
	if water < shoreline+s.blur && lava < shoreline+s.blur {
		ground = s.land(here, x, y, rough, water, lava)
	} else {
		ground = scorched
	}
	if water > shoreline-s.blur {
		ground = ground.Mix(s.water(here.depth, water, x, y), s.edge(shoreline, water))
	}
	if lava > shoreline-s.blur {
		ground = ground.Mix(s.lava(here.heat, lava, rough, x, y), s.edge(shoreline, lava))
	}
	return ground
}

// edge is how much of a pixel lies where a share exceeds a level.
func (s *shader) edge(level, share float32) float32 {
	return paint.Ramp(level-s.blur, level+s.blur, share)
}

// sand has broad swells of tone, crossed by ripples that the wind has bent.
func (s *shader) sand(x, y float32) paint.RGB {
	swell := s.swells.At(x*2.3, y*3.1)
	phase := y*2.1 + x*0.7 + swell*2.6 + 64
	phase -= float32(int(phase))
	ripple := phase*(1-phase*phase*phase*phase)*1.9 - 0.6
	return sandLight.Mix(sandDark, 0.45+0.42*swell+ripple*(0.05+0.3*s.detail)*(0.75-swell*swell))
}

func (s *shader) land(here *soil, x, y, rough, water, lava float32) paint.RGB {
	ground := s.sand(x, y)
	if here.unknown > 0 {
		ground = ground.Mix(uncharted.Times(1+0.04*rough), s.edge(0.5, here.unknown))
	}
	if here.green > 0 {
		ground = ground.Mix(turf, 0.8*paint.Ramp(0.12, 0.6, here.green*(1+0.7*rough)))
	}
	if here.rock > 0 {
		ground = ground.Mix(scree, 0.9*paint.Ramp(0.1, 0.6, here.rock*(1+0.7*rough)))
	}
	if water > 0 {
		ground = ground.Mix(wetSand, 0.35*paint.Ramp(0, 0.3, water)+0.45*s.edge(0.27, water))
	}
	if here.heat > 0 {
		ground = ground.Mix(paint.Tone(0xf5823c), 0.6*paint.Ramp(0, 0.45, here.heat))
		ground = ground.Mix(scorched, 0.3*paint.Ramp(0, 0.2, lava)+0.6*s.edge(0.2, lava))
	}
	return ground
}

func (s *shader) water(depth, share, x, y float32) paint.RGB {
	ground := shallows.Mix(deeps, paint.Ramp(0.1, 1, depth*0.75+0.25*paint.Ramp(shoreline, 1, share)))
	sway := s.swells.At(x*11, y*11)
	glint := paint.Ramp(0.16, 0, s.cracks.At(x*17+sway*4, y*27+sway*5)) * paint.Ramp(-0.5, 0.7, sway)
	return ground.Mix(foam, glint*(0.1+0.22*s.detail)+0.7*(1-s.edge(shoreline+0.09, share)))
}

func (s *shader) lava(heat, share, rough, x, y float32) paint.RGB {
	plate := s.cracks.At(x*21+rough*3, y*24-rough*3)
	// Crust forms in the open, and breaks up against the shore.
	cooled := paint.Ramp(0.08, 0.42, plate) * paint.Ramp(0.55, 0.95, share) * (0.45 + 0.2*s.detail + 0.35*heat)
	return blaze.Mix(molten, paint.Ramp(-0.08, 0.16, plate+0.1*rough+0.1*(1-s.detail))).Mix(crust, cooled)
}
