package debug

import (
	"slices"

	"grimoire/assets/source"
	"grimoire/vm"
)

// The machine has no calls: a function is written out in place, and calls itself by a jump. This file works out,
// from the instructions that run, which calls are under way and when each of them begins a line.

// A visit is the line that one call is running.
type visit struct {
	site *site
	// first is the instruction at which the visit began, and began the step.
	first, began int
	// since is the step at which the call began, or the latest round of a loop in it.
	since int
}

// A suspension is calls that wait for a recursive call: from the function that was called again to the one that did so.
type suspension []visit

type callTracker struct {
	table *LineTable
	// visits has one for each call that the instruction lies in, the outermost first.
	visits    []visit
	suspended []suspension
	// waiting is how many visits the suspensions hold.
	waiting int
	// begun is how many of the innermost visits begin at this instruction.
	begun int
	// visited has, for each site, the step at which it was last begun.
	visited []int
}

func newCallTracker(table *LineTable) callTracker {
	return callTracker{table: table, visited: make([]int, len(table.sites))}
}

const never = -1

func (t *callTracker) start() {
	t.visits = t.visits[:0]
	t.suspended = t.suspended[:0]
	t.waiting = 0
	for i := range t.visited {
		t.visited[i] = never
	}
	t.begin(0, 0, 0)
}

// begin starts a visit of each line that an instruction lies in, from some depth inward.
func (t *callTracker) begin(depth, instruction, step int) {
	at := t.table.instructions[instruction].site
	t.visits = slices.Grow(t.visits[:depth], at.depth+1-depth)[:at.depth+1]
	t.begun = at.depth + 1 - depth
	for ; at != nil && at.depth >= depth; at = at.caller {
		t.visits[at.depth] = visit{at, instruction, step, step}
		t.visited[at.index] = step
	}
}

// follow takes the visits from one instruction to the next that runs.
func (t *callTracker) follow(from, to, step int) {
	last, next := &t.table.instructions[from], &t.table.instructions[to]
	isBack := to <= from
	switch {
	case last.reenters != 0 && (isBack || next.reenters == 0) && t.suspend(from, to, step):
	case next.resumes && (isBack || !last.resumes) && t.resume(to, step):
	case last.site != next.site || isBack || next.loopDepth != noLoop:
		t.move(to, step, isBack)
	}
}

// move begins a line unless it only goes on with one. An expression over several lines comes back to its first, and so
// may a jump that the optimiser has made: a line begins only once in a call, or in a round of a loop.
func (t *callTracker) move(to, step int, isBack bool) {
	next := &t.table.instructions[to]
	depth := sharedDepth(t.visits[len(t.visits)-1].site, next.site)
	for n := len(t.suspended); n > 0 && t.suspended[n-1][0].site.depth > depth; n-- {
		t.dropSuspension() // the optimiser found no need to return to it
	}
	at := next.site
	for at.depth > depth {
		at = at.caller
	}
	shared := &t.visits[depth]
	if isBack || next.loopDepth <= depth {
		shared.since = step
	}
	begins := t.visited[at.index] < shared.since || t.table.program.Compiled == nil
	if at == shared.site {
		begins = isBack && to >= shared.first // a loop on one line
	}
	if begins {
		shared.first, shared.began = to, step
		t.visited[at.index] = step
	}
	shared.site = at
	t.begin(depth+1, to, step)
	if begins {
		t.begun++
	}
}

// suspend starts a recursive call. It reports whether the tables make sense, which a stranger's may not.
func (t *callTracker) suspend(from, to, step int) bool {
	frame := t.table.instructions[from].reenters
	depth := slices.IndexFunc(t.visits, func(v visit) bool { return v.site.frame == frame })
	if depth < 0 || sharedDepth(t.visits[depth].site, t.table.instructions[to].site) != depth {
		return false
	}
	t.suspended = append(t.suspended, slices.Clone(t.visits[depth:]))
	t.waiting += len(t.visits) - depth
	t.begin(depth, to, step)
	return true
}

// resume goes back to the line that made a recursive call, if there is one.
func (t *callTracker) resume(to, step int) bool {
	if len(t.suspended) == 0 {
		return false
	}
	waiting := t.suspended[len(t.suspended)-1]
	t.dropSuspension()
	t.visits = append(t.visits[:waiting[0].site.depth], waiting...)
	for i := waiting[0].site.depth; i < len(t.visits); i++ {
		t.visits[i].since = step // the inner call has been over the same sites
		t.visited[t.visits[i].site.index] = step
	}
	t.move(to, step, false)
	return true
}

func (t *callTracker) dropSuspension() {
	last := len(t.suspended) - 1
	t.waiting -= len(t.suspended[last])
	t.suspended = t.suspended[:last]
}

// innermost is the index of the visit that the cursor stands in. Those beyond begin here, and are yet to be entered.
func (c *Cursor) innermost() int { return len(c.calls.visits) - max(c.calls.begun, 1) + c.at.Entered }

// Place is the line about to run, or the one that ended the turn.
func (c *Cursor) Place() source.Place { return c.calls.visits[c.innermost()].site.Place }

// Depth is how many calls are under way, the program itself being the first.
func (c *Cursor) Depth() int { return c.innermost() + 1 + c.calls.waiting }

// A Call is a function that is under way.
type Call struct {
	// Function is "" for the program itself.
	Function string
	// Place is the line that it is running.
	source.Place
	// IsSuspended says that it waits for a recursive call, which now has its registers.
	IsSuspended bool

	// step is the one at which its variables are to be read.
	depth, step int
}

// Stack lists the calls under way, the innermost first.
func (c *Cursor) Stack() (stack []Call) {
	add := func(visits []visit, isSuspended bool, step int) {
		for _, v := range slices.Backward(visits) {
			call := Call{"", v.site.Place, isSuspended, v.site.depth, step}
			if v.site.frame != 0 {
				call.Function = c.calls.table.frame(v.site.frame).Function
			}
			stack = append(stack, call)
		}
	}
	running := c.calls.visits[:c.innermost()+1]
	for _, s := range slices.Backward(c.calls.suspended) {
		depth := min(s[0].site.depth, len(running))
		add(running[depth:], false, c.at.Step)
		add(s, true, s[len(s)-1].began)
		running = running[:depth]
	}
	add(running, false, c.at.Step)
	return stack
}

// originAt is an instruction's origin as the call at some depth sees it.
func (t *LineTable) originAt(instruction, depth int) vm.Origin {
	origin := t.program.Origin(instruction)
	for range t.instructions[instruction].site.depth - depth {
		origin = t.frame(origin.Frame).Call
	}
	return origin
}
