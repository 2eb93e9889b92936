package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/scripting"
)

// findPlayers tells the bot's own files from libraries, which may be written for any Lua and any values.
func (r *reporter) findPlayers() {
	const enoughFields = 3
	for _, f := range r.files {
		fields := map[string]bool{}
		for n := range f.nodes {
			if n.op == opGlobal && r.api.ofGame[n.text] && !r.census.globalsSet[n.text] {
				f.playsGame = true
			}
			name, isNamed := n.field()
			if isNamed && slices.ContainsFunc(n.left.value, func(t *thing) bool { return t.hasGameField(name) }) {
				fields[name] = true
			}
		}
		f.isEntry = r.api.entries.isDefinedBy(f)
		f.playsGame = f.playsGame || f.isEntry || len(fields) >= enoughFields
	}
}

func (t *thing) hasGameField(name string) bool {
	return t.kind == kindTable && t.table.origin == byGame && t.table.hasField(name)
}

func (r *reporter) isGlobal(name string) bool {
	return r.globals.table.hasField(name) || r.census.globalsSet[name] || r.guestGlobals[name] || r.setSomewhere[name]
}

func (r *reporter) checkGlobal(n *node) {
	if !r.isWanted(n) || r.checkWithheld(n, n.text) || r.isGlobal(n.text) || n.file.setsEnvironment {
		return
	}
	isTested := r.census.globalsTested[n.text]
	if ofOtherLuas[n.text] {
		if n.file.playsGame && !isTested {
			r.warn(n, n.at, "the sandbox has no "+n.text, "")
		}
		return
	}
	r.work += len(n.file.variables) + len(r.census.strings) + workOfSuggesting*len(r.globals.table.names)
	local := localCalled(n)
	if r.census.isInLoadedText(n.text) || local != nil && isCopy(local, n) {
		return
	}
	message := "nothing sets " + quoted(n.text)
	known := slices.Concat(localsAt(n), r.globals.table.names)
	known = slices.DeleteFunc(known, func(name string) bool {
		return name == n.text || slices.ContainsFunc(r.api.callbacks, func(c callback) bool { return c.name == name })
	})
	mayBeSet := r.isPartial || r.globals.table.hasAnyField || r.isOrphan && r.IsShared
	switch {
	case local != nil && !mayBeSet && (!isTested || n.file.playsGame):
		meant := cmp.Or(r.fieldCalled(n.text, known), surelyMisspelt(n.text, known))
		r.warnOfWord(n, message, meant, whyUnseen(local, n))
	case !mayBeSet && !isTested:
		meant := cmp.Or(r.fieldCalled(n.text, known), suggest(n.text, append(known, "nil", "true", "false")))
		r.warnOfWord(n, message, meant, "")
	case n.file.playsGame:
		isAlike := func(name string) bool { return isCapitals(name) == isCapitals(n.text) } // DEBUG is not debug
		if meant := surelyMisspelt(n.text, known); meant != "" && isAlike(meant) {
			r.warnOfWord(n, message, meant, "")
		}
	}
}

func isCapitals(name string) bool { return name == strings.ToUpper(name) }

// checkWithheld warns of a part of Lua's library that only raises an error, and reports whether a name is one.
func (r *reporter) checkWithheld(n *node, name string) bool {
	i := slices.IndexFunc(scripting.Withheld, func(e scripting.Entry) bool { return e.Name == name })
	if i >= 0 && n.file.playsGame && !n.isTested && len(n.value) <= 2 && n.value.has(kindBuiltin) {
		r.warn(n, n.path(), scripting.Withheld[i].Doc, "")
	}
	return i >= 0
}

// fieldCalled gives math.floor for "floor", and world.me for "me", if the table is among some names.
func (r *reporter) fieldCalled(name string, known []string) string {
	for _, e := range slices.Concat(r.api.entries, scripting.Library) {
		if owner, field, _ := strings.Cut(e.Name, "."); field == name && slices.Contains(known, owner) {
			return e.Name
		}
	}
	return ""
}

func whyUnseen(local *variable, global *node) string {
	line := source.PlaceAt("", global.file.text, local.declared.at.Start).Line
	if local.declared.at.Start > global.at.Start {
		return fmt.Sprintf("; the local of that name is declared later, on line %d", line)
	}
	return fmt.Sprintf("; the local of line %d cannot be seen from here", line)
}

// localsAt names the locals that a node can see, innermost first.
func localsAt(n *node) (names []string) {
	for _, v := range slices.Backward(n.file.variables) {
		if v.declared.at.End <= n.at.Start && n.at.End <= v.scopeEnd {
			names = append(names, v.name)
		}
	}
	return names
}

// localCalled finds the nearest local with a global's name.
func localCalled(n *node) (nearest *variable) {
	distance := func(v *variable) int { return max(v.declared.at.Start-n.at.Start, n.at.Start-v.declared.at.Start) }
	for _, v := range n.file.variables {
		if v.name == n.text && v.parameterOf == nil && (nearest == nil || distance(v) < distance(nearest)) {
			nearest = v
		}
	}
	return nearest
}

// isCopy reports whether a local takes over a global that may be missing, as in local jit = jit.
func isCopy(local *variable, global *node) bool {
	end := local.declared.at.End
	return !global.isCalled && end < global.at.Start && global.at.End <= local.scopeEnd &&
		!strings.Contains(global.file.text[end:global.at.Start], "\n")
}

// checkAssignments finds a global that is set and never read, in place of a local.
func (r *reporter) checkAssignments() {
	f := r.checked
	if !f.playsGame || f.setsEnvironment || r.isOrphan || r.isPartial {
		return
	}
	for n := range f.nodes {
		isUnread := n.op == opGlobal && n.isWritten && !r.census.globalsRead[n.text] && !r.census.fieldsRead[n.text]
		if !isUnread || !r.isWanted(n) || r.globals.table.field(n.text).value.has(kindFunction) {
			continue
		}
		r.work += len(f.variables)
		if meant := surelyMisspelt(n.text, localsAt(n)); meant != "" && !strings.EqualFold(meant, n.text) {
			r.warnOfWord(n, "nothing reads "+quoted(n.text), meant, "")
		}
	}
}

// checkCallbacks finds one that the game will not call, since it is misspelt or local.
func (r *reporter) checkCallbacks() {
	for _, c := range r.api.callbacks {
		own := r.globals.table.field(c.name).value
		r.checkResults(c, own)
		if len(own) > 0 || r.checked.givesResult() || r.checked.setsEnvironment {
			continue
		}
		for _, n := range r.checked.main.steps {
			if n.op == opAssign && len(n.args) == 1 && n.args[0].op == opFunction {
				r.checkCallbackName(n.targets[0], c.name)
			}
		}
	}
}

func (r *reporter) checkCallbackName(n *node, name string) {
	switch {
	case n.op == opLocal && n.text == name && !n.variable.isRead:
		const lead = "local function "
		message, at, fix := "the game calls only a global "+name+`; leave out "local"`, n.at, ""
		if strings.HasSuffix(n.file.text[:at.Start], lead) {
			at.Start -= len(lead)
			fix = "function " + name
		}
		r.warn(n, at, message, fix)
	case n.op == opGlobal && !r.census.globalsRead[n.text] && misspelt(n.text, []string{name}) != "":
		r.warnOfWord(n, "nothing calls "+quoted(n.text), name, "")
	}
}
