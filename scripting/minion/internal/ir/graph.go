package ir

import "slices"

// Order drops the blocks that nothing reaches, and returns the rest with each after all that lead to it, loops aside.
func (p *Program) Order() []*Block {
	const unseen = -1
	for _, b := range p.Blocks {
		b.index = unseen
		b.previous = b.previous[:0]
	}
	var order []*Block
	var visit func(*Block)
	visit = func(b *Block) {
		b.index = 0
		for _, next := range slices.Backward(b.Next) {
			next.previous = append(next.previous, b)
			if next.index == unseen {
				visit(next)
			}
		}
		order = append(order, b)
	}
	visit(p.Blocks[0])
	p.Blocks = slices.DeleteFunc(p.Blocks, func(b *Block) bool { return b.index == unseen })
	slices.Reverse(order)
	for i, b := range order {
		b.index = i
	}
	return order
}

// isHead reports whether a loop comes back to the block.
func (b *Block) isHead() bool {
	return slices.ContainsFunc(b.previous, func(from *Block) bool { return from.index >= b.index })
}

// A Loop is the blocks that lead back to a head.
type Loop struct {
	// Blocks are in order, the head first.
	Blocks []*Block
	has    map[*Block]bool
}

// Has reports whether a block is in the loop.
func (l Loop) Has(b *Block) bool { return l.has[b] }

// LoopAt returns the loop that starts at a block. There is none if it can also be entered elsewhere.
func (p *Program) LoopAt(head *Block) (loop Loop, found bool) {
	if !head.isHead() {
		return loop, false
	}
	loop = Loop{[]*Block{head}, map[*Block]bool{head: true}}
	for i := 0; i < len(loop.Blocks); i++ {
		for _, from := range loop.Blocks[i].previous {
			switch {
			case from.index < head.index && i > 0:
				return loop, false
			case from.index >= head.index && !loop.has[from]:
				loop.has[from] = true
				loop.Blocks = append(loop.Blocks, from)
			}
		}
	}
	p.Spend(len(loop.Blocks))
	slices.SortFunc(loop.Blocks, func(a, b *Block) int { return a.index - b.index })
	return loop, true
}

// everyRound returns the blocks that each round of the loop passes through.
func (l Loop) everyRound() map[*Block]bool {
	passed, reach, hasTurned := map[*Block]bool{}, 0, false
	for _, b := range l.Blocks {
		passed[b] = b.index >= reach && !hasTurned
		for _, next := range b.Next {
			hasTurned = hasTurned || next == l.Blocks[0]
			if l.has[next] {
				reach = max(reach, next.index)
			}
		}
	}
	return passed
}

// exits returns the blocks from which the loop can be left, other than by a fault.
func (l Loop) exits() (from []*Block) {
	for _, b := range l.Blocks {
		if slices.ContainsFunc(b.Next, func(next *Block) bool { return !l.has[next] && next.End().Op != Fail }) {
			from = append(from, b)
		}
	}
	return from
}

// writes lists the operations of the loop that assign each register.
func (l Loop) writes() map[Reg][]*Instr {
	writes := map[Reg][]*Instr{}
	for _, b := range l.Blocks {
		for _, in := range b.Code {
			for _, out := range in.Out {
				writes[out] = append(writes[out], in)
			}
		}
	}
	return writes
}

// tidy skips blocks that only jump, and joins each block to the one before it if nothing else leads there.
func (p *Program) tidy() {
	for _, b := range p.Order() {
		for i := range b.Next {
			for hops := 0; len(b.Next[i].Code) == 1 && b.Next[i].End().Op == Jump && hops < len(p.Blocks); hops++ {
				b.Next[i] = b.Next[i].Next[0]
			}
		}
	}
	for _, b := range p.Order() {
		for len(b.Next) == 1 && len(b.Next[0].previous) == 1 && b.Next[0] != b {
			next := b.Next[0]
			b.Code = append(b.Code[:len(b.Code)-1], next.Code...)
			b.Next, next.Next = next.Next, nil
		}
	}
	p.Order()
}

// insertBefore places each block of some lists just before the block that is its key.
func (p *Program) insertBefore(added map[*Block][]*Block) {
	var blocks []*Block
	for _, b := range p.Blocks {
		blocks = append(append(blocks, added[b]...), b)
	}
	p.Blocks = blocks
}
