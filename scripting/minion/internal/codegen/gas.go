package codegen

import (
	"fmt"
	"math"
	"slices"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// warnOfGas finds the loops that cost more than a tick allows, even if each round takes its cheapest way.
func warnOfGas(p *ir.Program, registers allocation) {
	// extra is what the later rounds of the loop that starts at a block cost.
	extra := map[*block]int64{}
	for _, head := range slices.Backward(p.Order()) {
		loop, found := p.LoopAt(head)
		if !found || head.Rounds == 0 {
			continue
		}
		round := cheapestRound(loop, registers, extra)
		extra[head] = min((head.Rounds-1)*round, math.MaxInt32)
		isWorse := func(inner *block) bool { return extra[inner] > vm.DefaultGas }
		switch {
		case head.Rounds == ir.Forever:
			p.Warn(loop.Origin(), "this loop never ends, so it is certain to run out of gas")
		case isWorse(head) && !slices.ContainsFunc(loop.Blocks[1:], isWorse):
			message := fmt.Sprintf("this loop is certain to run out of gas: at least %d rounds of %d each, "+
				"and a tick allows %d", head.Rounds, round, vm.DefaultGas)
			if head.OnUsualMap {
				message = "on a map of the usual size, " + message
			}
			p.Warn(loop.Origin(), message)
		}
	}
}

func cheapestRound(loop ir.Loop, registers allocation, extra map[*block]int64) int64 {
	head, cheapest := loop.Blocks[0], int64(math.MaxInt32)
	before := map[*block]int64{head: 0}
	for _, b := range loop.Blocks {
		spent := before[b] + gasOf(b, registers) + extra[b]
		for _, next := range b.Next {
			if known, isKnown := before[next]; next == head {
				cheapest = min(cheapest, spent)
			} else if next.Index() > b.Index() && (!isKnown || spent < known) {
				before[next] = spent
			}
		}
	}
	return cheapest
}

func gasOf(b *block, registers allocation) (gas int64) {
	for _, in := range b.Code {
		if in.Op == ir.IfMachine {
			gas += int64(vm.Instructions[vm.CMP].Gas + vm.Instructions[in.Opcode].Gas)
		} else if in.Op == ir.Machine && !registers.isIdle(in) {
			gas += int64(vm.Instructions[in.Opcode].Gas)
		}
	}
	return gas
}
