package language

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/editor/buffer"
	"grimoire/vm"
)

// MinionMeanings finds all that a word stands for in a file of assembly, and in the files that it includes.
func MinionMeanings(word, file, text string, folder Folder) (found []source.Meaning) {
	texts := map[string]string{file: text}
	program, _ := vm.Options{Read: folder.Read, Local: true}.Check(file, text)
	for name, included := range program.Included {
		texts[name] = included.Text
	}
	// A macro's name is apart from all others.
	name, macro := source.Meaning{Scope: source.Global}, source.Meaning{Scope: source.Global}
	for _, part := range slices.Sorted(maps.Keys(texts)) {
		d := NewDocument(texts[part], MinionIn(part, folder))
		d.Adopt(d.language.Analyse(texts[part]))
		locals := map[*Symbol]int{}
		for at, offset := range d.namesLike(word) {
			meaning, symbol := &name, operandNamed(d, word, at.Line)
			before, after := d.Line(at.Line)[:at.Offset], d.Line(at.Line)[at.Offset+len(word):]
			switch {
			case namesMacro(before) && !strings.HasSuffix(before, ":") && !strings.HasPrefix(after, ":"):
				meaning = &macro
				symbol = macroNamed(d, word)
			case symbol != nil && !symbol.scope.Empty():
				if _, isKnown := locals[symbol]; !isKnown {
					locals[symbol] = len(found)
					found = append(found, source.Meaning{})
				}
				meaning = &found[locals[symbol]]
			}
			defines := symbol != nil && symbol.Elsewhere.File == "" && symbol.At.Line == at.Line
			meaning.Uses = append(meaning.Uses, source.Use{File: folder.pathOf(part), Offset: offset, Defines: defines})
		}
	}
	found = append(found, name, macro)
	return slices.DeleteFunc(found, func(m source.Meaning) bool { return len(m.Uses) == 0 })
}

// namesLike visits each label, macro or other name of assembly that is some word, with its offset in the text.
func (d *Document) namesLike(word string) iter.Seq2[buffer.Position, int] {
	return func(yield func(buffer.Position, int) bool) {
		lineStart := 0
		for line := range d.LineCount() {
			text := d.Line(line)
			tokens, _ := d.language.scan(text, state{})
			for _, token := range tokens {
				if token.Style != Text && token.Style != Name || bareName(token.in(text)) != word {
					continue
				}
				offset := token.Start + strings.Index(token.in(text), word)
				if !yield(buffer.Position{Line: line, Offset: offset}, lineStart+offset) {
					return
				}
			}
			lineStart += len(text) + 1
		}
	}
}
