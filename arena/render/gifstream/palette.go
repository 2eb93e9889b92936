package gifstream

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

const (
	// paletteSize leaves one of a GIF's 256 indexes for transparency.
	paletteSize = 255
	// Colours are counted and looked up in cells of six bits a channel.
	cells = 1 << 18
)

func cellOf(pix []byte) int { return int(pix[0]>>2)<<12 | int(pix[1]>>2)<<6 | int(pix[2]>>2) }

func middleOf(cell int) [3]int { return [3]int{cell>>12<<2 + 2, cell>>6&63<<2 + 2, cell&63<<2 + 2} }

// A Census counts the colours of sample frames. The zero value is ready to use.
type Census struct {
	counts   []int32
	reserved []color.NRGBA
}

// Count adds a picture's pixels.
func (c *Census) Count(picture *image.RGBA) {
	if c.counts == nil {
		c.counts = make([]int32, cells)
	}
	for pixel := range slices.Chunk(picture.Pix, 4) {
		c.counts[cellOf(pixel)]++
	}
}

// Reserve puts a few colours in the palette however rare they are.
func (c *Census) Reserve(colors ...color.NRGBA) { c.reserved = append(c.reserved, colors...) }

// Palette chooses colours by splitting, again and again, the group that is served worst.
func (c *Census) Palette() *Palette {
	var samples []sample
	for cell, count := range c.counts {
		if count > 0 {
			// The root keeps wide plains from crowding out small bright things.
			samples = append(samples, sample{middleOf(cell), math.Sqrt(float64(count))})
		}
	}
	groups := []group{newGroup(samples)}
	for len(groups)+len(c.reserved) < paletteSize {
		slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(b.spread, a.spread) })
		if groups[0].spread == 0 {
			break
		}
		low, high := groups[0].split()
		groups = append(groups[1:], low, high)
	}
	p := &Palette{colors: slices.Clone(c.reserved), known: slices.Repeat([]byte{unchanged}, cells)}
	for _, g := range groups {
		p.colors = append(p.colors,
			color.NRGBA{R: uint8(g.mean[0] + 0.5), G: uint8(g.mean[1] + 0.5), B: uint8(g.mean[2] + 0.5), A: 255})
	}
	return p
}

type sample struct {
	channels [3]int
	weight   float64
}

type group struct {
	samples []sample
	mean    [3]float64
	// spread is the squared error along the channel where it is widest.
	spread float64
	widest int
}

func newGroup(samples []sample) group {
	g := group{samples: samples}
	for channel := range g.mean {
		var weight, sum, spread float64
		for _, s := range samples {
			weight, sum = weight+s.weight, sum+s.weight*float64(s.channels[channel])
		}
		g.mean[channel] = sum / max(weight, 1)
		for _, s := range samples {
			off := float64(s.channels[channel]) - g.mean[channel]
			spread += s.weight * off * off
		}
		if len(samples) > 1 && spread > g.spread {
			g.spread, g.widest = spread, channel
		}
	}
	return g
}

func (g group) split() (low, high group) {
	below := 0
	for i, s := range g.samples {
		if float64(s.channels[g.widest]) < g.mean[g.widest] {
			g.samples[i], g.samples[below] = g.samples[below], s
			below++
		}
	}
	return newGroup(g.samples[:below]), newGroup(g.samples[below:])
}

// A Palette is the colours of one animation.
type Palette struct {
	colors []color.NRGBA
	// known remembers the index for each cell met so far.
	known []byte
}

func (p *Palette) nearest(pix []byte) byte {
	cell := cellOf(pix)
	if p.known[cell] == unchanged {
		want, least := middleOf(cell), math.MaxInt
		for i, c := range p.colors {
			r, g, b := int(c.R)-want[0], int(c.G)-want[1], int(c.B)-want[2]
			if distance := 2*r*r + 3*g*g + b*b; distance < least {
				least = distance
				p.known[cell] = byte(i)
			}
		}
	}
	return p.known[cell]
}
