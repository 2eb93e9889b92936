package render

import (
	"encoding/binary"
	"image"
	"math"
)

// mostStretch is how many times larger or smaller terrain may be shown than it was painted.
const mostStretch = 4

// formerPatches are those of the last scale at which a layer was finished. While the user zooms, stretching them is
// several times quicker than painting even coarsely, and looks more like the result.
type formerPatches struct {
	scale   float64
	patches map[image.Point]*patch
}

// retire sets the layer's patches aside, before its scale changes.
func (l *layer) retire() {
	if !l.isFinished {
		l.keepOnly(image.Rectangle{})
		return
	}
	l.forgetFormer()
	l.former, l.patches = formerPatches{l.scale, l.patches}, l.former.patches
}

func (l *layer) forgetFormer() {
	for _, p := range l.former.patches {
		l.spare = append(l.spare, p)
	}
	clear(l.former.patches)
}

// stretchInto fills a patch of another scale. It reports false, and may leave it spoilt, if it lacks any part.
func (f *formerPatches) stretchInto(dst *image.RGBA, scale float64) bool {
	ratio := f.scale / scale
	if len(f.patches) == 0 || ratio > mostStretch || ratio < 1.0/mostStretch {
		return false
	}
	source := func(pixel int) int { return int(math.Floor((float64(pixel) + 0.5) * ratio)) }
	var columns [patchSide]int
	for x := range columns {
		columns[x] = source(dst.Rect.Min.X + x)
	}
	// across is the former patches that the row lies over.
	var across [mostStretch + 1]*patch
	first, last := columns[0]>>patchShift, columns[patchSide-1]>>patchShift
	above := 0
	for y := range patchSide {
		from, row := source(dst.Rect.Min.Y+y), dst.Pix[y*dst.Stride:][:4*patchSide]
		if y > 0 && from == above {
			copy(row, dst.Pix[(y-1)*dst.Stride:])
			continue
		}
		for i := first; i <= last && (y == 0 || from>>patchShift != above>>patchShift); i++ {
			p := f.patches[image.Pt(i, from>>patchShift)]
			if p == nil || p.quality != fine {
				return false
			}
			across[i-first] = p
		}
		above = from
		start := (from & (patchSide - 1)) * dst.Stride
		for x, column := range &columns {
			pixel := across[column>>patchShift-first].plain.Pix[start+4*(column&(patchSide-1)):]
			binary.LittleEndian.PutUint32(row[4*x:], binary.LittleEndian.Uint32(pixel))
		}
	}
	return true
}
