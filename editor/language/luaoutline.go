package language

import (
	"maps"
	"slices"
	"strings"

	"grimoire/editor/buffer"
)

// A field is a name that follows a dot or is a key of a table.
type field struct {
	name string
	uses int
}

// A luaOutline is what Lua's tokens say, besides its symbols.
type luaOutline struct {
	fields       []field
	requirements []requirement
	// memory has each mention of a field of a minion's memory.
	memory []word
	// returned is the name that the file ends by returning, as a module does.
	returned string
}

// An outliner finds Lua's definitions from tokens alone, since code being typed seldom parses.
type outliner struct {
	found   luaOutline
	lines   []string
	words   []word
	symbols []Symbol
	globals map[string]bool
	fields  map[string]int
	// blocks holds the open blocks and brackets, outermost first.
	blocks []block
	// loopNames wait for the "do" of their loop.
	loopNames []word
}

type block struct {
	opener string
	// locals are indexes of symbols.
	locals []int
}

func outline(text string) Analysis {
	o := outliner{
		lines: strings.Split(text, "\n"), globals: map[string]bool{}, fields: map[string]int{}, blocks: []block{{}},
	}
	var open state
	for number, line := range o.lines {
		var tokens []Token
		tokens, open = new(lua).scan(line, open)
		for _, token := range tokens {
			if token.Style != Comment {
				o.words = append(o.words, token.word(number, line))
			}
		}
	}
	for i := range o.words {
		o.read(i)
	}
	for len(o.blocks) > 0 {
		o.closeBlock(buffer.Position{Line: len(o.lines)})
	}
	if last := len(o.words) - 1; o.text(last-1) == "return" {
		o.found.returned = o.text(last)
	}
	analysis := Analysis{Symbols: o.symbols, luaOutline: o.found}
	for _, name := range slices.Sorted(maps.Keys(o.fields)) {
		analysis.fields = append(analysis.fields, field{name, o.fields[name]})
	}
	return analysis
}

func (o *outliner) text(i int) string {
	if i < 0 || i >= len(o.words) {
		return ""
	}
	return o.words[i].text
}

func (o *outliner) isName(i int) bool { return o.text(i) != "" && o.words[i].style == Text }

// getsFunction reports whether a name is assigned a function, which is then what defines it.
func (o *outliner) getsFunction(i int) bool { return o.text(i+1) == "=" && o.text(i+2) == "function" }

func (o *outliner) read(i int) {
	w := o.words[i]
	closes, opens := nesting(w.text)
	if closes && len(o.blocks) > 1 {
		o.closeBlock(w.at)
	}
	if opens {
		o.blocks = append(o.blocks, block{opener: w.text})
	}
	switch {
	case w.text == "function":
		o.function(i)
	case w.text == "local" && !o.getsFunction(i+1):
		o.declare(o.names(i+1), "local")
	case w.text == "for":
		o.loopNames = o.names(i + 1)
	case w.text == "do":
		o.declare(o.loopNames, "loop variable")
		o.loopNames = nil
	case w.text == "require" && o.text(i-1) != ".":
		o.requirement(i)
	case o.isName(i):
		o.name(i)
	}
}

// requirement reads require("name") or require "name".
func (o *outliner) requirement(i int) {
	argument := i + 1
	if o.text(argument) == "(" {
		argument++
	}
	if o.text(argument) == "" || o.words[argument].style != String {
		return
	}
	r := requirement{module: unquoted(o.text(argument)), call: o.words[i]}
	if o.text(i-1) == "=" && o.isName(i-2) {
		r.local = o.words[i-2]
	}
	o.found.requirements = append(o.found.requirements, r)
}

func unquoted(literal string) string { return strings.Trim(literal, `"'[]`) }

func (o *outliner) closeBlock(at buffer.Position) {
	last := len(o.blocks) - 1
	for _, i := range o.blocks[last].locals {
		o.symbols[i].scope.End = at
	}
	o.blocks = o.blocks[:last]
}

// names reads a list such as "a, b, c".
func (o *outliner) names(i int) (names []word) {
	for ; o.isName(i); i += 2 {
		names = append(names, o.words[i])
		if o.text(i+1) != "," {
			break
		}
	}
	return names
}

func (o *outliner) declare(names []word, note string) {
	for _, name := range names {
		o.addLocal(o.variable(name, note), len(o.blocks)-1)
	}
}

func (o *outliner) variable(name word, note string) Symbol {
	help := Help{Signature: name.text, Note: note}
	if note != "parameter" {
		help.Doc = commentAbove(o.lines, name.at.Line, "--")
	}
	return Symbol{Name: name.text, At: name.at, Style: Variable, Help: help}
}

func (o *outliner) addLocal(symbol Symbol, depth int) {
	symbol.scope.Start = symbol.At
	o.blocks[depth].locals = append(o.blocks[depth].locals, len(o.symbols))
	o.symbols = append(o.symbols, symbol)
}

// name notes a field, or the first assignment to a global.
func (o *outliner) name(i int) {
	w, assigned := o.words[i], o.text(i+1) == "="
	switch {
	case o.text(i-1) == "." || assigned && o.blocks[len(o.blocks)-1].opener == "{":
		o.fields[w.text]++
		if o.text(i-2) == "memory" && o.text(i-1) == "." && o.text(i-3) != "." {
			o.found.memory = append(o.found.memory, w)
		}
	case assigned && !o.getsFunction(i) && o.text(i-1) != "for" && !o.globals[w.text] && !o.isLocal(w.text):
		o.globals[w.text] = true
		o.symbols = append(o.symbols, o.variable(w, "global"))
	}
}

func (o *outliner) isLocal(name string) bool {
	for _, b := range slices.Backward(o.blocks) {
		if slices.ContainsFunc(b.locals, func(i int) bool { return o.symbols[i].Name == name }) {
			return true
		}
	}
	return false
}

// function reads "function a.b(x)" or "a.b = function(x)". Its block is already open.
func (o *outliner) function(keyword int) {
	bracket := keyword + 1
	for o.isName(bracket) || o.text(bracket) == "." || o.text(bracket) == ":" {
		bracket++
	}
	if o.text(bracket) != "(" {
		return
	}
	lastName, before := bracket-1, keyword-1
	if lastName == keyword && o.text(keyword-1) == "=" {
		lastName, before = keyword-2, keyword-3
	}
	if o.isName(lastName) {
		name := o.words[lastName]
		path := pathBefore(o.lines[name.at.Line], name.at.Offset+len(name.text))
		symbol := o.variable(name, "function")
		symbol.Name = strings.ReplaceAll(path, ":", ".")
		symbol.Style = Function
		symbol.Landmark = true
		symbol.Help.Signature = path + "(" + o.parameters(bracket+1) + ")"
		if o.text(before) == "local" {
			o.addLocal(symbol, len(o.blocks)-2)
		} else {
			o.symbols = append(o.symbols, symbol)
		}
	}
	o.declare(o.names(bracket+1), "parameter")
}

func (o *outliner) parameters(i int) string {
	var names []string
	for ; o.isName(i) || o.text(i) == "..."; i += 2 {
		names = append(names, o.text(i))
		if o.text(i+1) != "," {
			break
		}
	}
	return strings.Join(names, ", ")
}
