package lint

import (
	"cmp"
	"slices"
	"strings"

	"grimoire/assets/wording"
	"grimoire/scripting/internal/compile"
)

// A search is for a field in all that a value may be.
type search struct {
	name string
	// tables are those that lack it, and known has their fields.
	tables []*table
	known  []string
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
	}
	s.tables = append(s.tables, tables...)
	return !isOpen
}

func fieldsOf(tables []*table) (names []string) {
	isListed := map[string]bool{}
	for _, t := range tables {
		for _, name := range t.names {
			if !strings.HasPrefix(name, "__") && !isListed[name] {
				isListed[name] = true
				names = append(names, name)
			}
		}
	}
	return names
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
	s.known = fieldsOf(s.tables)
	r.work += workOfSuggesting * len(s.known)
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
	case meant != "":
	case mayVary && n.isCompared && !n.file.isEntry, r.copiesFields && r.census.fieldsSet[s.name]:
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
