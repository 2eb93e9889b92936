package grid

import "math/rand/v2"

const noiseRange = 1 << 12

// Noise is a smooth random height, below noiseRange, for each tile of a square.
// It uses only integers, so a seed gives the same map on every machine.
type Noise struct {
	size    int
	heights []int32
}

// NewNoise returns hills about scale tiles wide, with smaller ones on them.
func NewNoise(random *rand.Rand, size, scale int) Noise {
	n := Noise{size, make([]int32, size*size)}
	n.addHills(random, scale, noiseRange*3/4)
	n.addHills(random, max(scale/2, 1), noiseRange/4)
	return n
}

func (n Noise) addHills(random *rand.Rand, scale int, height int32) {
	side := n.size/scale + 3
	lattice := make([]int32, side*side)
	for i := range lattice {
		lattice[i] = random.Int32N(height)
	}
	eased := make([]int32, scale) // smoothstep, in 256ths
	for t := range eased {
		eased[t] = int32(256 * t * t * (3*scale - 2*t) / (scale * scale * scale))
	}
	blend := func(a, b int32, t int) int32 { return a + (b-a)*eased[t]/256 }
	shift := Point{random.IntN(scale), random.IntN(scale)}
	for y := range n.size {
		row, dy := (y+shift.Y)/scale, (y+shift.Y)%scale
		for x := range n.size {
			corner, dx := row*side+(x+shift.X)/scale, (x+shift.X)%scale
			top, bottom := blend(lattice[corner], lattice[corner+1], dx), blend(lattice[corner+side],
				lattice[corner+side+1], dx)
			n.heights[y*n.size+x] += blend(top, bottom, dy)
		}
	}
}

// MakeSymmetric gives the noise a symmetry. Mirrors copy one part to the
// rest; turns average the parts, since copying would leave seams.
func (n Noise) MakeSymmetric(s Symmetry) {
	done, motions := make([]bool, len(n.heights)), s.Motions()
	for x := range n.size {
		for y := range n.size {
			if done[y*n.size+x] {
				continue
			}
			var indexes [8]int
			var sum int32
			for i, motion := range motions {
				p := motion.Apply(Point{x, y}, n.size, n.size)
				indexes[i] = p.Y*n.size + p.X
				sum += n.heights[indexes[i]]
			}
			height := n.heights[indexes[0]]
			if s == HalfTurns || s == QuarterTurns {
				height = sum / int32(len(motions))
			}
			for _, index := range indexes[:len(motions)] {
				n.heights[index], done[index] = height, true
			}
		}
	}
}

// KeepRidges makes the noise highest along its middle contour, which winds
// like a range, and lowers it where gaps is low, which leaves passes.
func (n Noise) KeepRidges(gaps Noise) {
	middle := n.threshold(500)
	for i, height := range n.heights {
		ridge := max(noiseRange-1-5*max(height-middle, middle-height), 0)
		n.heights[i] = (ridge + 2*gaps.heights[i]) / 3
	}
}

// Paint sets the highest tiles, a share of the grid given in thousandths.
func (n Noise) Paint(g *Grid, tile byte, permille int) {
	threshold := n.threshold(permille)
	for i, height := range n.heights {
		if height > threshold {
			g.Tiles[i] = tile
		}
	}
}

// threshold is the height that at most a share of the tiles lie above.
func (n Noise) threshold(permille int) int32 {
	var counts [noiseRange]int
	for _, height := range n.heights {
		counts[height]++
	}
	height := noiseRange - 1
	for above := counts[height]; height > 0 && above <= len(n.heights)*permille/1000; above += counts[height] {
		height--
	}
	return int32(height)
}
