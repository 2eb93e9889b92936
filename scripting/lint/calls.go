package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"grimoire/assets/wording"
)

func (r *reporter) checkCall(call *node) {
	if call.isStatement {
		r.checkDropped(call)
	}
	if call.left.op == opGlobal && call.left.text == "require" {
		r.checkModule(required(call))
	}
	if len(call.left.value) != 1 {
		return
	}
	switch callee := call.left.value[0]; callee.kind {
	case kindBuiltin:
		if r.checkCount(call, callee) && callee.builtin.kind != nil {
			r.checkArguments(call, callee)
		}
	case kindFunction:
		r.checkOwnCount(call, callee.function)
	case kindUnknown, kindForeign:
	default:
		if call.file.playsGame && (callee.kind != kindTable || callee.table.origin == byGame) && !isGiven(call.left) ||
			r.isGameField(call.left) {
			r.warn(call, call.at, call.left.spelt("this")+" is "+describeThing(callee)+", not a function", "")
		}
	}
}

func (r *reporter) isGameField(n *node) bool {
	name, isNamed := n.field()
	return isNamed && len(n.left.value) == 1 && n.left.value[0].hasGameField(name)
}

// countOf gives the fewest arguments that a call passes, and says whether it may pass more.
func countOf(call *node) (count int, mayBeMore bool) {
	count = len(call.args)
	if count == 0 || !call.args[count-1].spreads {
		return count, false
	}
	return count - 1, true
}

// mostOf is how many arguments a call passes at most, or -1 if that is not known.
func mostOf(call *node) int {
	count, mayBeMore := countOf(call)
	if !mayBeMore {
		return count
	}
	last := call.args[count]
	if last.op == opCall && len(last.left.value) == 1 && last.left.value[0].kind == kindBuiltin {
		if kind := last.left.value[0].builtin.kind; kind != nil {
			return count + len(kind.Gives)
		}
	}
	return -1
}

// checkCount reports whether a builtin gets a right number of arguments.
func (r *reporter) checkCount(call *node, callee *thing) bool {
	b := callee.builtin
	given, _ := countOf(call)
	if call.isMethod && len(call.args[0].value) == 1 && call.args[0].value[0].kind == kindTable &&
		call.args[0].value[0].table.origin != byCode {
		r.warnOfSeparator(call, callee.name+" is called with a dot, not a colon", ".")
		return false
	}
	switch most := mostOf(call); {
	case !call.file.playsGame || callee.name == "assert":
		return true
	case most >= 0 && most < b.least():
		given = most
	case b.isVariadic || given <= len(b.names):
		return true
	}
	r.warn(call, call.at, countMessage(b.text, b.least(), len(b.names), b.isVariadic, given), "")
	return false
}

func countMessage(signature string, least, most int, isVariadic bool, given int) string {
	takes := wording.Count(most, "argument")
	switch {
	case isVariadic:
		takes = "at least " + wording.Count(least, "argument")
	case most == 0:
		takes = "no arguments"
	case least != most && given < least:
		takes = "at least " + wording.Count(least, "argument")
	case least != most:
		takes = "at most " + takes
	}
	return fmt.Sprintf("%s takes %s, not %d", signature, takes, given)
}

// warnOfSeparator offers a dot for a call's colon, or the reverse.
func (r *reporter) warnOfSeparator(call *node, message, separator string) {
	at, fix := call.at, ""
	if strings.ContainsAny(call.file.text[at.Start-1:at.Start], ".:") {
		fix = separator + call.source()
		at.Start--
	}
	r.warn(call, at, message, fix)
}

// isDirect reports whether an expression names one function. One that is passed about may be one of many, which
// need not all take the same.
func isDirect(n *node) bool {
	root := n.root()
	if root == nil || root.op == opGlobal {
		return root != nil
	}
	v := root.variable
	return !v.isLoop && !v.isLookedUp && (v.parameterOf == nil || n != root)
}

func (r *reporter) checkOwnCount(call *node, fn *function) {
	if !r.isWanted(call) || !isDirect(call.left) || len(fn.steps) == 0 || !call.file.playsGame && isGiven(call.left) {
		return
	}
	names, least := parametersOf(fn)
	name := call.left.spelt(call.source())
	given, _ := countOf(call)
	takesSelf := len(names) > 0 && names[0] == "self"
	switch most := mostOf(call); {
	case call.isMethod && !takesSelf && !fn.isVariadic && given == len(names)+1:
		r.warnOfSeparator(call, call.source()+" takes no self; call it with a dot, not a colon", ".")
		return
	case call.left.op == opIndex && !call.isMethod && takesSelf && most == len(names)-1 && least > most:
		r.warnOfSeparator(call, call.source()+" takes self; call it with a colon, not a dot", ":")
		return
	case most >= 0 && most < least:
		given = most
	case fn.isVariadic || given <= len(names) || !call.file.playsGame:
		return
	}
	if call.isMethod && len(names) > 0 {
		names = names[1:]
		least--
		given--
	}
	signature := name + "(" + strings.Join(names, ", ") + ")"
	if given > len(names) {
		least = len(names)
	}
	r.warn(call, call.at, countMessage(signature, least, len(names), fn.isVariadic, given), "")
}

// parametersOf also gives how many of them a call cannot leave out.
func parametersOf(fn *function) (names []string, least int) {
	for i, parameter := range fn.parameters {
		names = append(names, parameter.name)
		if isNeeded(parameter, 0) {
			least = i + 1
		}
	}
	return names, least
}

// isNeeded reports whether every call fails that leaves out a parameter.
func isNeeded(v *variable, depth int) bool {
	const deepest = 3
	if v.isTested || v.isReassigned || depth > deepest {
		return false
	}
	return v.isNeeded || slices.ContainsFunc(v.passedTo, func(to argument) bool {
		if len(to.call.left.value) != 1 {
			return false
		}
		switch callee := to.call.left.value[0]; callee.kind {
		case kindBuiltin:
			takesAny := callee.builtin.kind == nil && !strings.HasPrefix(callee.name, "math.") &&
				!strings.HasSuffix(callee.name, "pairs")
			return !takesAny && to.index < callee.builtin.least()
		case kindFunction:
			return to.index < len(callee.function.parameters) && isNeeded(callee.function.parameters[to.index], depth+1)
		default:
			return false
		}
	})
}

func (r *reporter) checkModule(name *node) {
	if name == nil || name.op != opString || !r.isWanted(name) || !r.absent[name.text] || r.Read == nil ||
		r.modules[name.text] != nil || r.api.modules[name.text] != nil || r.census.findsModules ||
		len(r.guestGlobals) > 0 || name.text == "_G" {
		return
	}
	known := slices.Sorted(maps.Keys(r.api.modules))
	for _, file := range r.Lua {
		if file != name.file.name {
			known = append(known, strings.ReplaceAll(stemOf(file), "/", "."))
		}
	}
	meant := misspelt(name.text, known)
	isInFolder := func(other string) bool { return strings.HasSuffix(other, "."+name.text) }
	if i := slices.IndexFunc(known, isInFolder); i >= 0 {
		meant = known[i]
	}
	if name.file.playsGame && !r.isOrphan || meant != "" && surelyMisspelt(name.text, known) != "" {
		r.warnOfWord(name, "there is no module "+quoted(name.text), meant, "")
	}
}
