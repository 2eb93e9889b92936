package render

import (
	"encoding/binary"
	"image"
	"runtime"
	"sync"
	"sync/atomic"

	"grimoire/arena/render/paint"
)

const (
	patchShift = 6
	patchSide  = 1 << patchShift
	// patchesInAHurry is how many a core paints in about four milliseconds.
	patchesInAHurry = 40
)

// A patch is a square of painted terrain, without and with the zone's veil.
type patch struct {
	plain, veiled      image.RGBA
	quality            quality
	wantsVeil, hasVeil bool
}

type quality uint8

const (
	blank quality = iota
	coarse
	fine
)

// patchesOver returns the indexes of the patches that cover some pixels.
func patchesOver(pixels image.Rectangle) image.Rectangle {
	if pixels.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(pixels.Min.X>>patchShift, pixels.Min.Y>>patchShift, (pixels.Max.X-1)>>patchShift+1,
		(pixels.Max.Y-1)>>patchShift+1)
}

func pixelsOf(patches image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: patches.Min.Mul(patchSide), Max: patches.Max.Mul(patchSide)}
}

// paintAll shares patches among the cores. In a hurry, too many blank ones are
// all painted coarsely, and later calls refine a few at a time.
func (l *layer) paintAll(due []*patch, hurry bool) (finished bool) {
	cores := runtime.GOMAXPROCS(0)
	budget, blanks := patchesInAHurry*cores, 0
	for _, p := range due {
		if p.quality == blank {
			blanks++
		}
	}
	grain, refinements := 1, len(due)
	if hurry {
		refinements = budget - blanks
		for grain < 4 && blanks > budget*grain {
			grain *= 2
		}
	}
	var next atomic.Int64
	var painters sync.WaitGroup
	for range min(cores, len(due)) {
		painters.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(due); i = int(next.Add(1)) - 1 {
				p := due[i]
				if p.quality == blank || p.quality == coarse && i < refinements {
					l.paint(p, grain)
				}
				if p.wantsVeil && !p.hasVeil {
					l.veil(p, grain)
				}
			}
		})
	}
	painters.Wait()
	return grain == 1 && !anyCoarse(due)
}

func anyCoarse(patches []*patch) bool {
	for _, p := range patches {
		if p.quality == coarse {
			return true
		}
	}
	return false
}

func (l *layer) paint(p *patch, grain int) {
	clear(p.plain.Pix)
	l.atGrain(&p.plain, grain, func(c *paint.Canvas) {
		l.art.PaintTerrain(c, l.painted)
		if l.dim {
			c.Fill(c.View(), paint.Fade(paint.Hex(0x141430), 0.66))
		}
	})
	p.quality, p.hasVeil = fine, false
	if grain > 1 {
		p.quality = coarse
	}
}

func (l *layer) veil(p *patch, grain int) {
	p.veiled = image.RGBA{Pix: append(p.veiled.Pix[:0], p.plain.Pix...), Stride: p.plain.Stride, Rect: p.plain.Rect}
	if zone := l.art.Abilities().Zone; zone != nil {
		l.atGrain(&p.veiled, grain, zone.Veil)
	}
	p.hasVeil = true
	if grain > 1 {
		p.quality = coarse
	}
}

// atGrain draws on a patch as though each square of grain pixels a side were one.
func (l *layer) atGrain(img *image.RGBA, grain int, draw func(*paint.Canvas)) {
	if grain == 1 {
		draw(&paint.Canvas{Image: img, Scale: l.scale, Density: 1})
		return
	}
	// The small picture is the top left corner of the patch itself.
	small := &image.RGBA{
		Pix: img.Pix, Stride: img.Stride,
		Rect: image.Rectangle{Min: img.Rect.Min.Div(grain), Max: img.Rect.Max.Div(grain)},
	}
	side := patchSide / grain
	for y := range side {
		dst, src := img.Pix[y*img.Stride:], img.Pix[y*grain*img.Stride:]
		for x := range side {
			binary.LittleEndian.PutUint32(dst[4*x:], binary.LittleEndian.Uint32(src[4*x*grain:]))
		}
	}
	draw(&paint.Canvas{Image: small, Scale: l.scale / float64(grain), Density: 1})
	for y := side - 1; y >= 0; y-- {
		dst, src := img.Pix[y*grain*img.Stride:][:img.Stride], img.Pix[y*img.Stride:]
		for x := side - 1; x >= 0; x-- {
			pixel := binary.LittleEndian.Uint32(src[4*x:])
			for i := range grain {
				binary.LittleEndian.PutUint32(dst[4*(x*grain+i):], pixel)
			}
		}
		for i := 1; i < grain; i++ {
			copy(img.Pix[(y*grain+i)*img.Stride:], dst)
		}
	}
}
