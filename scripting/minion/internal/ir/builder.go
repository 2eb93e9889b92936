package ir

// A Builder adds operations to the end of a program.
type Builder struct {
	*Program
	// At is the origin that new operations get.
	At Origin
	// Size counts the operations so far.
	Size int
	// current is nil once a block has ended, until another starts.
	current *Block
}

// Start begins a block. If the last has not ended, it leads into this one.
func (b *Builder) Start(block *Block) {
	b.Jump(block)
	b.Blocks = append(b.Blocks, block)
	b.current = block
}

// StartReached is Start for a block that something yet to be added will lead to.
func (b *Builder) StartReached(block *Block) {
	block.isLedTo = true
	b.Start(block)
}

// Fill adds the operations of a block that has its place already. They must end it.
func (b *Builder) Fill(block *Block, add func()) {
	b.current = block
	add()
}

// IsReached reports whether anything so far leads to the next operation.
func (b *Builder) IsReached() bool {
	return b.current != nil && (b.current.isLedTo || b.current == b.Blocks[0])
}

// IsLast reports whether an operation is the latest of the block being built.
func (b *Builder) IsLast(in *Instr) bool {
	return b.current != nil && len(b.current.Code) > 0 && b.current.End() == in
}

// IsOpen reports whether the last block has yet to end.
func (b *Builder) IsOpen() bool { return b.current != nil }

// Put adds an operation as it is. After the end of a block it starts one that nothing reaches.
func (b *Builder) Put(in *Instr) *Instr {
	if b.current == nil {
		b.Start(&Block{})
	}
	b.current.Code = append(b.current.Code, in)
	b.Size++
	return in
}

// Do adds an operation that has no result.
func (b *Builder) Do(op Op, in ...Operand) *Instr { return b.Put(&Instr{Op: op, In: in, At: b.At}) }

// Assign adds an operation whose result goes in a register.
func (b *Builder) Assign(out Operand, op Op, in ...Operand) *Instr {
	return b.Put(&Instr{Op: op, In: in, Out: []Reg{out.Reg}, At: b.At})
}

// Compute adds an operation, and returns the new register that holds its result.
func (b *Builder) Compute(op Op, in ...Operand) Operand {
	out := b.NewReg("")
	b.Assign(out, op, in...)
	return out
}

// End ends the block with an operation that leads to some others.
func (b *Builder) End(in *Instr, next ...*Block) {
	b.Put(in)
	b.current.Next = next
	for _, block := range next {
		block.isLedTo = block.isLedTo || b.IsReached()
	}
	b.current = nil
}

// Jump ends the block, unless it has ended.
func (b *Builder) Jump(to *Block) {
	if b.current != nil {
		b.End(&Instr{Op: Jump, At: b.At}, to)
	}
}

// Test ends the block with one of the If operations.
func (b *Builder) Test(op Op, yes, no *Block, in ...Operand) {
	b.End(&Instr{Op: op, In: in, At: b.At}, yes, no)
}

// Fail ends the tick with a fault.
func (b *Builder) Fail(message string) { b.End(&Instr{Op: Fail, Message: message, At: b.At}) }

// Either adds a test, and what follows if it holds and if it does not. Either of those may be nil.
func (b *Builder) Either(test func(yes, no *Block), then, otherwise func()) {
	yes, no, done := &Block{}, &Block{}, &Block{}
	test(yes, no)
	b.Start(yes)
	if then != nil {
		then()
	}
	b.Jump(done)
	b.Start(no)
	if otherwise != nil {
		otherwise()
	}
	b.Start(done)
}

// Holds returns a test for Either.
func (b *Builder) Holds(op Op, in ...Operand) func(yes, no *Block) {
	return func(yes, no *Block) { b.Test(op, yes, no, in...) }
}

// Rewrite offers each operation to a function, which may add others in its place and return true.
// The function is given the blocks that the operation leads to, if it ends one.
func (p *Program) Rewrite(replace func(b *Builder, in *Instr, next []*Block) bool) {
	blocks, b := p.Blocks, &Builder{Program: p}
	p.Blocks = nil
	for _, block := range blocks {
		code, next := block.Code, block.Next
		block.Code = nil
		b.Start(block)
		for _, in := range code {
			b.At = in.At
			switch {
			case replace(b, in, next):
			case in.Op >= Jump:
				b.End(in, next...)
			default:
				b.Put(in)
			}
		}
		if b.IsOpen() { // nothing reaches what is left open
			b.Fail("")
		}
	}
	p.Order()
}
