package lint

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/scripting"
)

// Meanings finds all that a word stands for in a file that has some text, and in those that run beside it.
func Meanings(word, name, text string, folder Folder) ([]source.Meaning, error) {
	checked := lower(name, text)
	if checked == nil {
		if mistakes := scripting.Check(name, text); len(mistakes) > 0 {
			return nil, fmt.Errorf("mend the mistake in %s first", mistakes[0].Place)
		}
		return nil, fmt.Errorf("%s is nested too deeply to follow", name)
	}
	p := gather(checked, folder)
	a := analyse(p, p.likeliestAPI())
	if a == nil {
		return nil, errors.New("this bot is too large to follow")
	}
	s := &sorter{analysis: a, word: word}
	for _, f := range p.files {
		if strings.Contains(f.text, word) {
			s.sortLocals(f)
			s.sortTheRest(f)
		}
	}
	for _, g := range s.groups {
		g.LookedUp = s.lookUpOf(g.tables)
		s.found = append(s.found, g.Meaning)
	}
	return s.found, nil
}

// A sorter puts each use of a word with the others that mean the same.
type sorter struct {
	*analysis
	word   string
	found  []source.Meaning
	groups []group
}

// A group is a field of some tables. They are together since one piece of code may reach it in any of them.
type group struct {
	source.Meaning
	tables []*table
}

func (s *sorter) use(n *node, defines bool) source.Use {
	return source.Use{File: n.file.name, Offset: n.at.Start + strings.Index(n.source(), s.word), Defines: defines}
}

func (s *sorter) sortLocals(f *file) {
	index := map[*variable]int{}
	for _, v := range f.variables {
		if v.name != s.word {
			continue
		}
		index[v] = len(s.found)
		if v.declared.source() == "" { // the self of a method
			s.found = append(s.found, source.Meaning{Owner: "Lua's"})
		} else {
			s.found = append(s.found, source.Meaning{Uses: []source.Use{s.use(v.declared, true)}})
		}
	}
	for n := range f.nodes {
		if i, isOfTheWord := index[n.variable]; isOfTheWord && n != n.variable.declared {
			s.found[i].Uses = append(s.found[i].Uses, s.use(n, false))
		}
	}
}

func (s *sorter) isWord(n *node) bool {
	return n != nil && n.op == opString && n.text == s.word && strings.Contains(n.source(), s.word)
}

func (s *sorter) sortTheRest(f *file) {
	var texts []*node
	isKey := map[*node]bool{}
	environment := s.environmentOf(f)
	for n := range f.nodes {
		switch {
		case n.op == opGlobal && n.text == s.word:
			s.join(s.use(n, n.isWritten), []*table{environment})
		case n.op == opIndex && s.isWord(n.right):
			isKey[n.right] = true
			s.join(s.use(n.right, n.isWritten), s.holders(n.left.value))
		case n.op == opTable:
			for _, key := range n.targets {
				if s.isWord(key) {
					isKey[key] = true
					s.join(s.use(key, true), s.holders(n.value))
				}
			}
		case s.isWord(n):
			texts = append(texts, n)
		}
	}
	for _, n := range texts {
		if !isKey[n] {
			s.found = append(s.found, source.Meaning{Uses: []source.Use{s.use(n, false)}, Scope: source.PlainText})
		}
	}
}

// environmentOf is the table in which a file finds the word as a global. A module has one of its own.
func (s *sorter) environmentOf(f *file) *table {
	for n := range f.nodes {
		if f.setsEnvironment && n.op == opGlobal && n.text == s.word && n.isWritten {
			return newTable(byCode, "").table
		}
	}
	return s.globals.table
}

// holders lists the tables in which a value may have the word as a field, its own or lent by a metatable.
func (s *sorter) holders(v value) (tables []*table) {
	var lacking []*table
	isOpen := !v.isKnown()
	for _, t := range v {
		if t.isString() {
			t = s.strings
		}
		if t.kind != kindTable {
			continue
		}
		lineage, hasOthers := s.lineage(t.table)
		isOpen = isOpen || hasOthers || t.table.hasAnyField
		lacking = append(lacking, t.table)
		tables = append(tables, slices.DeleteFunc(lineage, func(t *table) bool { return !t.hasField(s.word) })...)
	}
	if len(tables) == 0 && !isOpen {
		return lacking
	}
	return tables
}

func (s *sorter) join(use source.Use, tables []*table) {
	if len(tables) == 0 {
		s.found = append(s.found, source.Meaning{Uses: []source.Use{use}, Scope: source.UnknownField})
		return
	}
	joined := group{Meaning: source.Meaning{Scope: source.Field}}
	s.groups = slices.DeleteFunc(s.groups, func(g group) bool {
		isShared := slices.ContainsFunc(tables, func(t *table) bool { return slices.Contains(g.tables, t) })
		if isShared {
			joined.Uses = append(g.Uses, joined.Uses...)
			joined.tables = append(joined.tables, g.tables...)
		}
		return isShared
	})
	joined.Uses = append(joined.Uses, use)
	for _, t := range tables {
		if !slices.Contains(joined.tables, t) {
			joined.tables = append(joined.tables, t)
		}
	}
	for _, t := range joined.tables {
		if t == s.globals.table {
			joined.Scope = source.Global
		}
		if owner := s.ownerOf(t); owner != "" {
			joined.Owner = owner
		}
	}
	s.groups = append(s.groups, joined)
}

// lookUpOf finds code that may reach any field of some tables, as t[key] and pairs(t) do.
func (s *sorter) lookUpOf(tables []*table) source.Place {
	isOne := func(t *thing) bool { return t.kind == kindTable && slices.Contains(tables, t.table) }
	for _, f := range s.files {
		for n := range f.nodes {
			var read *node
			switch {
			case n.op == opIndex && n.right.op != opString && !n.right.value.isOnly(kindNumber):
				read = n.left
			case n.op == opCall && len(n.args) > 0 && (n.left.isName("pairs") || n.left.isName("next")):
				read = n.args[0]
			}
			if read != nil && slices.ContainsFunc(read.value, isOne) {
				return source.PlaceAt(f.name, f.text, read.at.Start)
			}
		}
	}
	return source.Place{}
}

// ownerOf is "" if the word in a table is the code's own.
func (s *sorter) ownerOf(t *table) string {
	name := s.word
	if t != s.globals.table {
		name = t.title + "." + s.word
	}
	isIt := func(e scripting.Entry) bool { return e.Name == name || strings.HasPrefix(e.Name, name+".") }
	switch {
	case strings.HasPrefix(s.word, "__") && t != s.globals.table,
		t.origin == byLibrary && slices.ContainsFunc(slices.Concat(scripting.Library, scripting.Withheld), isIt):
		return "Lua's"
	case t.origin == byGame, t == s.globals.table && slices.ContainsFunc(s.api.entries, isIt):
		return "the game's"
	}
	return ""
}
