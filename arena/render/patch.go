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
	// patchesInAFrame is how many a core paints in about four milliseconds.
	patchesInAFrame = 40
)

// outOfSight darkens what a bot cannot see.
var outOfSight = paint.Fade(paint.Hex(0x141430), 0.66)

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

// paintAll shares patches among the cores. With allowCoarse and too many blank ones,
// it fills them all coarsely, and later calls refine a few at a time.
func (l *layer) paintAll(due []*patch, allowCoarse bool) (finished bool) {
	cores := runtime.GOMAXPROCS(0)
	budget, blanks := patchesInAFrame*cores, 0
	for _, p := range due {
		if p.quality == blank {
			blanks++
		}
	}
	block, refinements := 1, len(due)
	if allowCoarse {
		refinements = budget - blanks
		for block < 4 && blanks > budget*block {
			block *= 2
		}
	}
	var next atomic.Int64
	var painters sync.WaitGroup
	for range min(cores, len(due)) {
		painters.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(due); i = int(next.Add(1)) - 1 {
				p := due[i]
				if p.quality == blank || p.quality == coarse && i < refinements {
					l.paint(p, block)
				}
				if p.wantsVeil && !p.hasVeil {
					l.veil(p, block)
				}
			}
		})
	}
	painters.Wait()
	return block == 1 && !anyCoarse(due)
}

func anyCoarse(patches []*patch) bool {
	for _, p := range patches {
		if p.quality == coarse {
			return true
		}
	}
	return false
}

func (l *layer) paint(p *patch, block int) {
	if block > 1 && l.former.stretchInto(&p.plain, l.scale) {
		p.quality, p.hasVeil = coarse, false
		return
	}
	clear(p.plain.Pix)
	l.drawInBlocks(&p.plain, block, func(c *paint.Canvas) {
		l.art.PaintTerrain(c, l.painted)
		if l.dim {
			c.Fill(c.View(), outOfSight)
		}
	})
	p.quality, p.hasVeil = fine, false
	if block > 1 {
		p.quality = coarse
	}
}

func (l *layer) veil(p *patch, block int) {
	p.veiled = image.RGBA{Pix: append(p.veiled.Pix[:0], p.plain.Pix...), Stride: p.plain.Stride, Rect: p.plain.Rect}
	if zone := l.art.Abilities().Zone; zone != nil {
		l.drawInBlocks(&p.veiled, block, zone.Veil)
	}
	p.hasVeil = true
	if block > 1 {
		p.quality = coarse
	}
}

// drawInBlocks draws on a patch as though each square of block pixels a side were one.
func (l *layer) drawInBlocks(img *image.RGBA, block int, draw func(*paint.Canvas)) {
	if block == 1 {
		draw(&paint.Canvas{Image: img, Scale: l.scale, Density: 1})
		return
	}
	// The small picture is the top left corner of the patch itself.
	small := &image.RGBA{
		Pix: img.Pix, Stride: img.Stride,
		Rect: image.Rectangle{Min: img.Rect.Min.Div(block), Max: img.Rect.Max.Div(block)},
	}
	side := patchSide / block
	for y := range side {
		dst, src := img.Pix[y*img.Stride:], img.Pix[y*block*img.Stride:]
		for x := range side {
			binary.LittleEndian.PutUint32(dst[4*x:], binary.LittleEndian.Uint32(src[4*x*block:]))
		}
	}
	draw(&paint.Canvas{Image: small, Scale: l.scale / float64(block), Density: 1})
	for y := side - 1; y >= 0; y-- {
		dst, src := img.Pix[y*block*img.Stride:][:img.Stride], img.Pix[y*img.Stride:]
		for x := side - 1; x >= 0; x-- {
			pixel := binary.LittleEndian.Uint32(src[4*x:])
			for i := range block {
				binary.LittleEndian.PutUint32(dst[4*(x*block+i):], pixel)
			}
		}
		for i := 1; i < block; i++ {
			copy(img.Pix[(y*block+i)*img.Stride:], dst)
		}
	}
}
