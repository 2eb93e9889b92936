package ir

import "slices"

// maxThreaded is how many operations may be repeated to spare a test.
const maxThreaded = 12

// thread leads each jump past the tests whose outcome is known on its way.
func (a *analysis) thread() (changed bool) {
	type shortcut struct {
		from *Block
		way  int
		via  *Block
	}
	var shortcuts []shortcut
	for _, b := range a.order {
		for way := range b.Next {
			if via := a.shortcut(b, way); via != nil {
				shortcuts = append(shortcuts, shortcut{b, way, via})
			}
		}
	}
	added := map[*Block][]*Block{}
	for _, s := range shortcuts {
		added[s.from.Next[s.way]] = append(added[s.from.Next[s.way]], s.via)
		s.from.Next[s.way] = s.via
	}
	a.program.insertBefore(added)
	return len(shortcuts) > 0
}

// shortcut returns a block that does what lies between one way out of a block and the last test known there, or nil.
func (a *analysis) shortcut(from *Block, wanted int) (via *Block) {
	if !a.isReached(from) || !from.Next[wanted].onlyCopies() {
		return nil
	}
	a.eachWayOut(from, func(way int) {
		if way != wanted {
			return
		}
		var passed []*Instr
		for at := from.Next[way]; at.onlyCopies() && len(passed) < maxThreaded; {
			trial := &Block{Next: at.Next}
			for _, in := range at.Code {
				trial.Code = append(trial.Code, in.clone())
			}
			at = a.onlyWayOut(trial)
			if at == nil {
				return
			}
			passed = append(passed, trial.Code[:len(trial.Code)-1]...)
			if len(trial.Next) == 2 {
				jump := &Instr{Op: Jump, At: from.End().At}
				via = &Block{Code: append(slices.Clone(passed), jump), Next: []*Block{at}}
			}
		}
	})
	return via
}

// onlyCopies reports whether a block does no more than copy, before it tests or jumps. A loop's head never is.
func (b *Block) onlyCopies() bool {
	return len(b.Next) > 0 && len(b.Code) <= maxThreaded && !b.isHead() &&
		!slices.ContainsFunc(b.Code, func(in *Instr) bool { return in.Op != Copy && in.Op != Ghost && in.Op < Jump })
}

func (in *Instr) clone() *Instr {
	twin := *in
	twin.In = slices.Clone(in.In)
	twin.Results = slices.Clone(in.Results)
	return &twin
}

// onlyWayOut follows a block from the present facts, and returns where it must lead, or nil.
func (a *analysis) onlyWayOut(b *Block) *Block {
	for _, in := range b.Code {
		if !a.step(in) || in.mayFault() {
			return nil
		}
	}
	var possible []int
	var assumed assumption
	for way := range b.Next {
		if a.assume(b, way, &assumed) {
			possible = append(possible, way)
			a.undo(&assumed)
		}
	}
	if len(possible) != 1 {
		return nil
	}
	a.assume(b, possible[0], &assumed)
	return b.Next[possible[0]]
}
