package language

import (
	"maps"
	"slices"
	"strings"

	"grimoire/editor/buffer"
	"grimoire/scripting"
	compiler "grimoire/scripting/minion"
)

// BotLua is Lua that knows the minions' programs in its folder. nameOf gives the name by which a file is summoned,
// or "" if it is no program.
func BotLua(file string, api []scripting.Entry, folder Folder, nameOf func(file string) string) Language {
	return &botLua{newLua(file, api, "game"), folder, nameOf}
}

type botLua struct {
	*lua
	folder Folder
	nameOf func(file string) string
}

// A program is one that summon can name.
type program struct {
	Candidate
	// memory has the fields that it names.
	memory []Candidate
}

func (l *botLua) skim(text string) Analysis {
	analysis := outline(text)
	for _, r := range analysis.requirements {
		if file, module, found := l.folder.moduleOf(l.file, r.module); found && r.local.text != "" {
			analysis.Symbols = append(analysis.Symbols, l.folder.exportsAs(r.local, file, outline(module))...)
		}
	}
	if _, summons := l.known["summon"]; !summons {
		return analysis
	}
	for _, file := range l.folder.list() {
		name := l.nameOf(file)
		i := slices.IndexFunc(analysis.programs, func(p program) bool { return p.Name == name })
		switch {
		case name == "":
		case i < 0:
			analysis.programs = append(analysis.programs, l.program(name, file))
		case compiler.IsSource(file): // it is the one that runs
			analysis.programs[i] = l.program(name, file)
		}
	}
	return analysis
}

func (l *botLua) program(name, file string) program {
	p := program{Candidate: Candidate{name, String, Help{Signature: file, Note: "assembly"}}}
	if !compiler.IsSource(file) {
		return p
	}
	p.Help.Note = "Lua"
	fields := map[string]bool{}
	for _, part := range l.folder.reach(file) {
		for _, f := range part.memory {
			fields[f.text] = true
		}
	}
	for _, f := range slices.Sorted(maps.Keys(fields)) {
		p.memory = append(p.memory, Candidate{f, Variable, Help{Signature: memoryPrefix + f, Note: file}})
	}
	return p
}

// Analyse also finds what a minion cannot make of a module that it shares with its summoner.
func (l *botLua) Analyse(text string) Analysis {
	analysis := l.skim(text)
	analysis.Problems = scripting.Check(l.file, text)
	if len(analysis.Problems) == 0 {
		_, analysis.Problems = l.folder.holding(l.file, text).compileUsers(l.file)
		analysis.Problems = l.folder.checkParams(l.file, text, analysis.Problems)
		analysis.Problems = analysis.Problems.WithWarnings(l.folder.warn(l.file, text))
	}
	return analysis
}

// argumentOfSummon names the parameter of summon that a position stands for, or is "".
func (l *botLua) argumentOfSummon(d *Document, at buffer.Position) string {
	if help := l.hint(d, at); strings.HasPrefix(help.Signature, "summon(") {
		return help.Active.in(help.Signature)
	}
	return ""
}

// candidatesInString offers the programs for summon's third argument.
func (l *botLua) candidatesInString(d *Document, word buffer.Position) (found []Candidate) {
	before := d.tokensBefore(word)
	if len(before) == 0 || before[len(before)-1].Style != String || l.argumentOfSummon(d, word) != "program" {
		return nil
	}
	typed := d.Line(word.Line)[before[len(before)-1].Start+1 : word.Offset]
	for _, p := range d.analysis.programs {
		if rest, fits := strings.CutPrefix(p.Name, typed); fits {
			found = append(found, Candidate{rest, p.Style, p.Help})
		}
	}
	return found
}

func (l *botLua) candidates(d *Document, word buffer.Position) []Candidate {
	return slices.Concat(l.memoryKeys(d, word), l.lua.candidates(d, word))
}

// memoryKeys offers the fields that a program names, where a key begins in the table that summon gives it.
func (l *botLua) memoryKeys(d *Document, word buffer.Position) []Candidate {
	if len(d.analysis.programs) == 0 {
		return nil
	}
	for previous := range d.codeBefore(word) {
		if previous.text != "{" && previous.text != "," {
			return nil
		}
		break
	}
	table, found := enclosing(d, word)
	if !found || table.text != "{" || l.argumentOfSummon(d, table.at) != "r0" {
		return nil
	}
	name := stringBefore(d, table.at)
	for _, p := range d.analysis.programs {
		if p.Name == name || p.Help.Signature == name {
			return p.memory
		}
	}
	return nil
}

// stringBefore returns what the nearest string holds, in a position's line or the one above.
func stringBefore(d *Document, at buffer.Position) string {
	for _, end := range []buffer.Position{at, d.LineEnd(max(at.Line-1, 0))} {
		for _, token := range slices.Backward(d.tokensBefore(end)) {
			if token.Style == String {
				return unquoted(token.in(d.Line(end.Line)))
			}
		}
	}
	return ""
}
