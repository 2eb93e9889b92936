package language

import (
	"slices"
	"strings"

	"grimoire/editor/buffer"
)

func (l *lua) explain(d *Document, line int, token Token) (Help, *Symbol) {
	if token.Style != Text {
		return Help{}, nil
	}
	path := pathBefore(d.Line(line), token.End)
	symbol := d.lookup(strings.ReplaceAll(path, ":", "."), buffer.Position{Line: line, Offset: token.Start})
	owner, method, isMethod := strings.Cut(path, ":")
	if symbol == nil && (isMethod || strings.HasPrefix(owner, "self.")) {
		symbol = d.method(path[strings.LastIndexAny(path, ".:")+1:])
	}
	known, isKnown := l.known[path]
	switch {
	case symbol != nil && (!isKnown || !symbol.scope.Empty()):
		return symbol.Help, symbol
	case isMethod:
		return l.known["string."+method].Help, nil
	default:
		return known.Help, symbol
	}
}

// method finds a function that some table has under a name.
func (d *Document) method(name string) *Symbol {
	for i := range d.analysis.Symbols {
		if symbol := &d.analysis.Symbols[i]; symbol.Landmark && strings.HasSuffix(symbol.Name, "."+name) {
			return symbol
		}
	}
	return nil
}

func (l *lua) hint(d *Document, at buffer.Position) Help {
	opener, found := enclosing(d, at)
	if !found || opener.text != "(" {
		return Help{}
	}
	text, before := d.Line(opener.at.Line), d.tokensBefore(opener.at)
	if len(before) == 0 {
		return Help{}
	}
	callee := before[len(before)-1]
	path := pathBefore(text, callee.End)
	if strings.HasSuffix(strings.TrimSpace(text[:callee.End-len(path)]), "function") {
		return Help{}
	}
	help, _ := l.explain(d, opener.at.Line, callee)
	start, end := strings.Index(help.Signature, "("), strings.LastIndex(help.Signature, ")")
	if start < 0 || end < start {
		return Help{}
	}
	argument := commasBetween(d, opener.at, at)
	if strings.Contains(path, ":") && !strings.Contains(help.Signature[:start], ":") {
		argument++ // the object is the first
	}
	help.Active = parameter(help.Signature, start+1, end, argument)
	help.Note = ""
	if justOpened := at == (buffer.Position{Line: opener.at.Line, Offset: opener.at.Offset + 1}); !justOpened {
		help.Doc = "" // it would hide the lines above for as long as the call takes to type
	}
	return help
}

func commasBetween(d *Document, opener, p buffer.Position) int {
	commas, depth := 0, 0
	for w := range d.codeAfter(opener) {
		if !w.at.Before(p) {
			break
		}
		closes, opens := nesting(w.text)
		if closes {
			depth--
		}
		if opens {
			depth++
		}
		if w.text == "," && depth == 0 {
			commas++
		}
	}
	return commas
}

func (l *lua) candidates(d *Document, word buffer.Position) []Candidate {
	if namesSomethingNew(d, word) {
		// "local f" is more often a name than the start of "local function".
		if strings.HasSuffix(strings.TrimSpace(d.Line(word.Line)[:word.Offset]), "local") &&
			d.Caret().Offset > word.Offset+1 {
			return []Candidate{{Name: "function", Style: Keyword}}
		}
		return nil
	}
	owner := pathBefore(d.Line(word.Line), word.Offset)
	if strings.HasSuffix(owner, ":") {
		return l.methods(d)
	}
	var found []Candidate
	add := func(c Candidate) {
		if name, belongs := strings.CutPrefix(c.Name, owner); belongs && !strings.Contains(name, ".") {
			c.Name = name
			found = append(found, c)
		}
	}
	for i := range slices.Backward(d.analysis.Symbols) {
		symbol := &d.analysis.Symbols[i]
		_, isKnown := l.known[symbol.Name]
		if symbol.visibleAt(word) && symbol.At != word && (!isKnown || !symbol.scope.Empty()) {
			add(symbol.candidate())
		}
	}
	if owner == "" {
		for keyword := range strings.FieldsSeq(luaKeywords) {
			add(Candidate{Name: keyword, Style: luaStyleOf(keyword)})
		}
	}
	for _, c := range l.offered {
		add(c)
	}
	if owner != "" && len(found) == 0 {
		typed := d.Slice(d.WordAt(word))
		for _, field := range d.analysis.fields {
			if field.name != typed || field.uses > 1 {
				found = append(found, Candidate{Name: field.name})
			}
		}
	}
	return found
}

func (l *lua) methods(d *Document) (found []Candidate) {
	for i := range d.analysis.Symbols {
		symbol := &d.analysis.Symbols[i]
		if dot := strings.LastIndex(symbol.Name, "."); symbol.Landmark && dot >= 0 {
			found = append(found, Candidate{symbol.Name[dot+1:], Function, symbol.Help})
		}
	}
	for _, c := range l.offered {
		if name, ofStrings := strings.CutPrefix(c.Name, "string."); ofStrings {
			found = append(found, Candidate{name, c.Style, c.Help})
		}
	}
	return found
}

// namesSomethingNew reports whether a word is being declared, so that no old name is wanted.
func namesSomethingNew(d *Document, word buffer.Position) bool {
	text, afterName := d.Line(word.Line), false
	for i, token := range slices.Backward(d.tokensBefore(word)) {
		switch written := token.in(text); {
		case written == "local" || written == "for" || written == "function":
			return true
		case token.Style == Text && i > 0 && !afterName:
			afterName = true
		case slices.Contains([]string{",", "(", ".", ":"}, written):
			afterName = false
		default:
			return false
		}
	}
	return false
}
