package lint

import "slices"

// An analysis finds all that each expression of a program may be. It takes no account of the order of statements, or
// of who calls a function, so it finds too much rather than too little. A warning needs all of it to be wrong.
type analysis struct {
	*program
	census census
	api    api
	// globals and strings are the tables _G and string.
	globals, strings *thing
	// setSomewhere has the fields that are set in tables which are not followed.
	setSomewhere map[string]bool
	// copiesFields says that such a table is given keys that are not written out.
	copiesFields bool
	suggestions  map[slip]string

	queue   []*function
	present *function
	// nesting counts the builtins that are calling others, and work all that has been done.
	nesting, work int
}

// Work is counted in nodes. mostWork is about a second's, and workOfSuggesting is that of comparing two words.
const (
	mostWork         = 20_000_000
	workOfSuggesting = 10
)

// analyse returns nil for a program that would take too long.
func analyse(p *program, entries gameAPI) *analysis {
	a := &analysis{program: p, census: p.count(), setSomewhere: map[string]bool{}, suggestions: map[slip]string{}}
	a.install(entries)
	for _, f := range p.files {
		for _, fn := range f.functions {
			a.enqueue(fn)
		}
	}
	if p.isOrphan {
		for _, parameter := range a.seeminglyHanded(p.checked) {
			parameter.isPinned = true
		}
	}
	for _, f := range p.exposed {
		a.escapeResults(f.main)
	}
	game := &function{}
	for a.settle() {
		a.present = game
		a.callBack()
		a.present = nil
		if len(a.queue) == 0 && !a.callTheRest() {
			return a
		}
	}
	return nil
}

func (a *analysis) enqueue(fn *function) {
	if !fn.isQueued {
		fn.isQueued = true
		a.queue = append(a.queue, fn)
	}
}

// settle evaluates functions until no cell grows, and reports whether it got that far.
func (a *analysis) settle() bool {
	for len(a.queue) > 0 && a.work < mostWork {
		a.present = a.queue[0]
		a.queue = a.queue[1:]
		a.present.isQueued = false
		a.work += len(a.present.steps)
		for _, n := range a.present.steps {
			if !n.isWritten {
				a.evaluate(n)
			}
		}
	}
	return len(a.queue) == 0
}

// callBack calls the functions that the bot defines for the game.
func (a *analysis) callBack() {
	for _, callback := range a.api.callbacks {
		var arguments tuple
		for _, taken := range callback.kind.Takes {
			arguments.values = append(arguments.values, a.valueOf(taken))
		}
		a.call(nil, a.read(&a.globals.table.field(callback.name).cell), arguments)
	}
}

// callTheRest gives arguments to the functions that nothing calls, and reports whether there were any.
func (a *analysis) callTheRest() (found bool) {
	for _, f := range a.files {
		handed := a.seeminglyHanded(f)
		for _, fn := range f.functions {
			if fn.isCalled {
				continue
			}
			found = true
			fn.isCalled = true
			for _, parameter := range fn.parameters {
				if a.api.handed[parameter.name] != nil && slices.Contains(handed, parameter) {
					a.add(&parameter.cell, value{a.api.handed[parameter.name]})
				} else {
					a.add(&parameter.cell, unknown)
				}
			}
		}
	}
	return found
}

// seeminglyHanded lists a file's parameters that have the name of the game's table, if they are used like it. So a
// function is checked before anything calls it.
func (a *analysis) seeminglyHanded(f *file) (parameters []*variable) {
	isNamed := func(v *variable) bool { return v != nil && v.parameterOf != nil && a.api.handed[v.name] != nil }
	seen, balance := map[string]bool{}, 0
	for n := range f.nodes {
		name, isField := n.field()
		if !isField || !isNamed(n.left.variable) || seen[name] {
			continue
		}
		seen[name] = true
		if t := a.api.handed[n.left.text].table; t.hasField(name) || surelyMisspelt(name, t.names) != "" {
			balance++
		} else {
			balance--
		}
	}
	if balance <= 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(f.variables), func(v *variable) bool { return !isNamed(v) })
}

func (a *analysis) evaluate(n *node) {
	switch n.op {
	case opNil, opBoolean:
	case opNumber, opLength:
		n.value = anyNumber
	case opString:
		n.makeOnce(thing{kind: kindLiteral, literal: n})
	case opFunction:
		n.makeOnce(thing{kind: kindFunction, function: n.function})
	case opTable:
		a.construct(n)
	case opVarargs:
		n.value = unknown
		n.results = anything
	case opLocal:
		n.value = a.read(&n.variable.cell)
		if n.variable.isPinned {
			n.value = value{a.api.handed[n.text]}
		}
	case opGlobal:
		n.value = a.global(n)
	case opIndex:
		n.value = a.get(n.left.value, n.right)
	case opCall:
		n.results = a.call(n, n.left.value, listOf(n.args))
		n.value = n.results.at(0)
	case opAnd:
		n.value = a.join(n.right.value, foreignIn(n.left.value))
	case opOr:
		n.value = a.join(n.left.value, n.right.value)
	case opNot, opEquals, opOrdered:
		n.value = foreignIn(n.left.value, n.right.value)
	case opArithmetic:
		n.value = a.operate(n, anyNumber)
	case opConcat:
		n.value = a.operate(n, anyString)
	case opAssign:
		a.assign(n.targets, listOf(n.args))
	case opLoop:
		list := listOf(n.args)
		a.assign(n.targets, a.call(nil, list.at(0), tupleOf(list.at(1), unknown)))
	case opReturn:
		a.give(listOf(n.args))
	}
}

func (n *node) makeOnce(t thing) {
	if n.made == nil {
		n.made = new(t)
		n.value = value{n.made}
	}
}

func foreignIn(values ...value) value {
	for _, v := range values {
		if v.has(kindForeign) {
			return foreign
		}
	}
	return nil
}

// listOf gives the values of expressions with commas between them.
func listOf(nodes []*node) tuple {
	list := tuple{values: make([]value, 0, len(nodes))}
	for i, n := range nodes {
		if n.spreads && i == len(nodes)-1 {
			return tuple{append(list.values, n.results.values...), n.results.isOpen}
		}
		list.values = append(list.values, n.value)
	}
	return list
}

func (a *analysis) global(n *node) value {
	v := a.read(&a.globals.table.field(n.text).cell)
	switch {
	case a.api.globals[n.text] && !n.file.setsEnvironment:
		return v
	case ofOtherLuas[n.text]:
		return a.join(v, foreign)
	case n.file.setsEnvironment || !a.census.globalsSet[n.text]:
		return a.join(v, unknown)
	default:
		return v
	}
}

// operate allows for metamethods.
func (a *analysis) operate(n *node, usual value) value {
	v := a.join(usual, foreignIn(n.left.value, n.right.value))
	for _, operand := range []value{n.left.value, n.right.value} {
		if operand.has(kindTable) || operand.has(kindUnknown) {
			a.escape(operand)
			v = a.join(v, unknown)
		}
	}
	return v
}

func (a *analysis) assign(targets []*node, values tuple) {
	for i, target := range targets {
		switch v := values.at(i); target.op {
		case opLocal:
			a.store(&target.variable.cell, v)
		case opGlobal:
			a.setGlobal(target, v)
		default:
			a.set(target.left.value, target.right, v)
		}
	}
}

func (a *analysis) setGlobal(target *node, v value) {
	switch {
	case target.file.setsEnvironment:
		a.escape(v)
	case target.isUpdated:
		a.store(&a.globals.table.field(target.text).cell, v)
	default:
		a.setField(a.globals.table, target.text, v)
	}
}

func (a *analysis) give(results tuple) {
	for i := range a.present.results {
		a.add(&a.present.results[i], results.at(i))
	}
	a.escapeAll(results.from(mostResults))
}

// call gives what a call may return. The site is nil if the call is not written out.
func (a *analysis) call(site *node, callee value, arguments tuple) (results tuple) {
	for i, t := range callee {
		var more tuple
		switch t.kind {
		case kindFunction:
			more = a.callOwn(t.function, arguments)
		case kindBuiltin:
			more = a.callBuiltin(site, t, arguments)
		case kindUnknown, kindTable:
			a.escape(value{t})
			a.escapeAll(arguments)
			more = anything
		case kindForeign:
			a.escapeAll(arguments)
			more = tuple{[]value{foreign, foreign}, true}
		default:
		}
		if i == 0 {
			results = more
		} else {
			results = a.joinTuples(results, more)
		}
	}
	return results
}

func (a *analysis) callOwn(fn *function, arguments tuple) tuple {
	fn.isCalled = true
	for i, parameter := range fn.parameters {
		a.store(&parameter.cell, arguments.at(i))
	}
	if fn.isVariadic {
		a.escapeAll(arguments.from(len(fn.parameters)))
	}
	results := tuple{values: make([]value, mostResults), isOpen: true}
	for i := range fn.results {
		results.values[i] = a.read(&fn.results[i])
	}
	return results
}
