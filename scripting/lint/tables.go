package lint

import (
	"slices"
	"strings"
)

// setField gives a table a field by name.
func (a *analysis) setField(t *table, name string, v value) {
	f := t.field(name)
	if !f.isSet {
		f.isSet = true
		t.names = append(t.names, name)
	}
	a.store(&f.cell, v)
	if t != a.globals.table { // there are too many globals to follow together
		a.store(&t.all, v)
	}
	if t.origin == byCode && strings.HasPrefix(name, "__") {
		a.escape(slices.DeleteFunc(slices.Clone(v), func(t *thing) bool { return t.kind != kindFunction }))
	}
}

// setKey is for a key that is not written out.
func (a *analysis) setKey(t *table, key, v value) {
	if t == a.globals.table {
		t.hasAnyField = true
		a.escape(v)
		return
	}
	a.store(&t.keys, key)
	a.store(&t.all, v)
	a.store(&t.numbered, v)
	if !isIndex(key) {
		t.hasAnyField = true
		a.store(&t.keyed, v)
	}
}

func isIndex(key value) bool { return len(key) == 0 || key.isOnly(kindNumber) }

// set is tables[key] = v.
func (a *analysis) set(tables value, key *node, v value) {
	for _, t := range tables {
		switch {
		case t.kind <= kindForeign:
			a.escape(key.value)
			a.escape(v)
			if key.op == opString {
				a.setSomewhere[key.text] = true
			} else if !isIndex(key.value) {
				a.copiesFields = true
			}
		case t.kind != kindTable:
		case key.op == opString:
			a.setField(t.table, key.text, v)
			a.store(&t.table.keys, key.value)
		default:
			a.setKey(t.table, key.value, v)
		}
	}
}

// lineage lists a table and those that its metatables lend fields from. It is open if there may be others.
func (a *analysis) lineage(first *table) (tables []*table, isOpen bool) {
	tables = []*table{first}
	for i := 0; i < len(tables); i++ {
		for _, meta := range a.read(&tables[i].metatables) {
			if meta.kind != kindTable {
				isOpen = true
				continue
			}
			unnamed, setter := a.read(&meta.table.keyed), a.read(&meta.table.field("__newindex").cell)
			isOpen = isOpen || len(unnamed)+len(setter) > 0
			for _, lender := range a.read(&meta.table.field("__index").cell) {
				a.work++
				if lender.kind != kindTable || len(tables) > mostThings {
					isOpen = true
				} else if !slices.Contains(tables, lender.table) {
					tables = append(tables, lender.table)
				}
			}
		}
	}
	return tables, isOpen
}

// get is what tables[key] may be.
func (a *analysis) get(tables value, key *node) (v value) {
	for _, t := range tables {
		if t.isString() {
			t = a.strings
		}
		switch {
		case t.kind <= kindForeign:
			v = a.join(v, value{t})
		case t == a.globals && key.op == opString && !t.table.hasField(key.text):
			v = a.join(a.join(v, foreign), a.read(&t.table.field(key.text).cell))
		case t == a.globals && key.op != opString:
			v = a.join(v, unknown)
		case t.kind == kindTable:
			v = a.join(v, a.getFrom(t.table, key))
		}
	}
	return v
}

func (a *analysis) getFrom(first *table, key *node) (v value) {
	tables, isOpen := a.lineage(first)
	if isOpen {
		v = unknown
	}
	for _, t := range tables {
		switch {
		case key.op == opString:
			v = a.join(a.join(v, a.read(&t.field(key.text).cell)), a.read(&t.keyed))
		case isIndex(key.value):
			v = a.join(v, a.read(&t.numbered))
		default:
			v = a.join(v, a.read(&t.all))
		}
	}
	if key.op != opString || first.origin == byCode || first.hasField(key.text) {
		return v
	}
	return a.join(v, a.missing(first, key.text))
}

// missing stands in for a field that the API lacks. It is the field that was meant, so that one slip hides no other.
func (a *analysis) missing(t *table, name string) value {
	switch {
	case t.origin == byLibrary && (ofOtherLuas[t.title+"."+name] || a.census.fieldsTested[name]):
		return foreign
	case t.origin == byLibrary:
		return unknown
	case t.hasAnyField:
		return nil
	case a.census.fieldsSet[name] && a.setSomewhere[name]:
		return unknown
	case a.census.fieldsSet[name]:
		return nil
	}
	if meant := a.suggestField(t, name); meant != "" {
		return a.read(&t.field(meant).cell)
	}
	return unknown
}

// construct fills the table of a constructor.
func (a *analysis) construct(n *node) {
	if n.made == nil {
		n.made = newTable(byCode, "")
		n.made.table.made = n
		n.value = value{n.made}
	}
	for i, key := range n.targets {
		switch item := n.args[i]; {
		case key != nil:
			a.set(n.value, key, item.value)
		case item.spreads && i == len(n.args)-1:
			a.setKey(n.made.table, anyNumber, a.anyOf(item.results))
		default:
			a.setKey(n.made.table, anyNumber, item.value)
		}
	}
}

func (a *analysis) anyOf(t tuple) (v value) {
	for i := range len(t.values) + 1 {
		v = a.join(v, t.at(i))
	}
	return v
}

// contents gathers one cell of each table that a value may be.
func (a *analysis) contents(tables value, part func(*table) *cell) (v value) {
	for _, t := range tables {
		switch {
		case t.kind <= kindForeign || t == a.globals:
			v = a.join(v, unknown)
		case t.kind == kindTable:
			v = a.join(v, a.read(part(t.table)))
		}
	}
	return v
}

func (a *analysis) items(tables value) value {
	return a.contents(tables, func(t *table) *cell { return &t.numbered })
}
