package grid

// A frontier gives tiles back by their estimates, least first. No estimate may be below the last one taken.
// Most are at most two above it, and those wait on stacks, which is far quicker than a heap.
type frontier struct {
	least   int
	stacks  [4][]spot
	stacked int
	// heap holds the others: an estimate in the high half, and a tile in the low.
	heap []uint64
	// sifts counts the steps taken in the heap.
	sifts int
}

func (f *frontier) stack(estimate int) *[]spot { return &f.stacks[estimate&(len(f.stacks)-1)] }

func (f *frontier) push(p Point, estimate int) {
	if estimate-f.least < len(f.stacks) {
		stack := f.stack(estimate)
		*stack = append(*stack, spotOf(p))
		f.stacked++
		return
	}
	f.heap = append(f.heap, uint64(estimate)<<32|uint64(p.Y)<<16|uint64(p.X))
	for i := len(f.heap) - 1; i > 0 && f.heap[i] < f.heap[(i-1)/2]; i = (i - 1) / 2 {
		f.heap[i], f.heap[(i-1)/2] = f.heap[(i-1)/2], f.heap[i]
		f.sifts++
	}
}

// pop takes a tile whose estimate is then in least.
func (f *frontier) pop() (p Point, found bool) {
	for {
		stack := f.stack(f.least)
		switch last := len(*stack) - 1; {
		case last >= 0:
			p = (*stack)[last].point()
			*stack = (*stack)[:last]
			f.stacked--
			return p, true
		case len(f.heap) > 0 && (f.stacked == 0 || int(f.heap[0]>>32) == f.least):
			return f.popHeap(), true
		case f.stacked == 0:
			return Point{}, false
		}
		f.least++
	}
}

func (f *frontier) popHeap() Point {
	top, last := f.heap[0], len(f.heap)-1
	f.least = int(top >> 32)
	f.heap[0] = f.heap[last]
	f.heap = f.heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && f.heap[child+1] < f.heap[child] {
			child++
		}
		f.sifts++
		if f.heap[i] <= f.heap[child] {
			break
		}
		f.heap[i], f.heap[child] = f.heap[child], f.heap[i]
	}
	return Point{int(uint16(top)), int(uint16(top >> 16))}
}
