package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
	"grimoire/scripting/internal/compile"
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
		r.warnOfWord(n, message, cmp.Or(r.fieldCalled(n.text, known), surelyMisspelt(n.text, known)), whyUnseen(local, n))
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

// A search is for a field in all that a value may be.
type search struct {
	name string
	// known are the fields that were found instead.
	known []string
	// origins says who made the tables.
	origins [byLibrary + 1]bool
	title   string
}

// lacks reports whether a thing surely has no such field.
func (r *reporter) lacks(t *thing, s *search) bool {
	if t.isString() {
		t = r.strings
	}
	switch {
	case t.kind == kindToken:
		s.origins[byGame] = true
		s.title = t.name
		return true
	case t.kind != kindTable:
		return t.kind > kindForeign
	}
	s.origins[t.table.origin] = true
	s.title = cmp.Or(s.title, t.table.title)
	tables, isOpen := r.lineage(t.table)
	for _, table := range tables {
		isOpen = isOpen || table.hasAnyField || table.hasField(s.name) || table == r.globals.table
		for _, name := range table.names {
			if !strings.HasPrefix(name, "__") && !slices.Contains(s.known, name) {
				s.known = append(s.known, name)
			}
		}
	}
	return !isOpen
}

func (r *reporter) checkField(n *node) {
	name, isNamed := n.field()
	if !isNamed || !r.isWanted(n) || !n.left.value.isKnown() || r.checkWithheld(n, n.spelt("")) {
		return
	}
	s := &search{name: name}
	if r.setSomewhere[name] || slices.ContainsFunc(n.left.value, func(t *thing) bool { return !r.lacks(t, s) }) {
		return
	}
	owner := "this table"
	if s.title != "" {
		owner = "this " + strings.ToLower(s.title)
	}
	message := n.left.spelt(owner) + " has no field " + quoted(name)
	switch {
	case s.origins[byGame]:
		r.checkGameField(n, s, message)
	case s.origins[byLibrary]:
		r.checkLibraryField(n, s, message)
	case s.origins[byCode]:
		r.checkOwnField(n, s, message)
	}
}

// isGiven reports whether an expression starts from a parameter.
func isGiven(n *node) bool {
	root := n.root()
	return root != nil && root.op == opLocal && root.variable.parameterOf != nil
}

func (r *reporter) checkGameField(n *node, s *search, message string) {
	// A function may be ready for other tables than those that it is given so far, and a module for other bots.
	mayVary := (isGiven(n) || s.origins[byCode]) && r.api.handed[s.title] == nil
	meant := suggest(s.name, s.known)
	switch {
	case mayVary && r.census.fieldsTested[s.name] || !n.file.playsGame || r.isOrphan || r.isPartial:
		meant = surelyMisspelt(s.name, s.known)
		if meant == "" {
			return
		}
	case mayVary && n.isCompared && !n.file.isEntry && meant == "":
		return
	}
	hint := listing("it has", s.known, "and")
	if s.title == listTitle && len(s.known) == 0 {
		hint = "; it is a list"
	}
	r.warnOfWord(n.right, message, meant, hint)
}

func (r *reporter) checkLibraryField(n *node, s *search, message string) {
	isStandard := ofOtherLuas[s.title+"."+s.name]
	meant := surelyMisspelt(s.name, s.known)
	switch {
	case n.left.value.isOnly(kindString, kindLiteral, kindChoice) && !n.isMethod && isGiven(n):
	case isStandard && (r.census.fieldsTested[s.name] || !n.file.playsGame):
	case isStandard && s.name == "unpack" && n.path() != compile.Span{}:
		r.warn(n, n.path(), message+" in Lua 5.1"+wording.Suggest(s.name), s.name)
	case isStandard:
		r.warnOfWord(n.right, message+" in Lua 5.1", "", "")
	case n.file.playsGame && !r.census.fieldsTested[s.name] && !r.isPartial:
		r.warnOfWord(n.right, message, misspelt(s.name, s.known), "")
	case meant != "":
		r.warnOfWord(n.right, message, meant, "")
	}
}

// checkOwnField is wary, since a table often lacks a field on purpose. It wants a name that nothing sets in any table.
func (r *reporter) checkOwnField(n *node, s *search, message string) {
	if r.census.strings[s.name] || r.isPartial || !n.file.playsGame && isGiven(n) {
		return
	}
	isSure := !r.census.fieldsTested[s.name] && n.isCalled && !isGiven(n)
	switch meant := surelyMisspelt(s.name, s.known); {
	case isSure:
		r.warnOfWord(n.right, message, misspelt(s.name, s.known), listing("it has", s.known, "and"))
	case meant != "" && !r.census.fieldsSet[s.name]:
		r.warnOfWord(n.right, message, meant, "")
	}
}
