package language

import (
	"strings"

	"grimoire/editor/buffer"
	"grimoire/scripting"
)

// Lua is a bot's code, which may use the sandbox's library and a game's API.
func Lua(file string, api []scripting.Entry) Language { return newLua(file, api, "game") }

// LuaWith is a file, such as a test, that has another API in place of a game's. Its help names that with a note.
func LuaWith(file string, api []scripting.Entry, note string, folder Folder) Language {
	return &botLua{newLua(file, api, note), folder, func(string) string { return "" }}
}

func newLua(file string, api []scripting.Entry, noteOfAPI string) *lua {
	l := &lua{file: file, known: map[string]Candidate{}}
	l.offerAll(api, noteOfAPI)
	l.offerAll(scripting.Library, "library")
	return l
}

func (l *lua) offerAll(entries []scripting.Entry, note string) {
	for _, entry := range entries {
		help := Help{Signature: strings.ReplaceAll(entry.Signature, "…", "..."), Note: note, Doc: entry.Doc}
		if entry.Module != "" {
			help.Note = entry.Module
		}
		if module, _, isField := strings.Cut(entry.Name, "."); isField {
			l.offer(Candidate{module, Variable, Help{Signature: module, Note: help.Note}})
		}
		style := Variable
		if strings.Contains(entry.Signature, "(") {
			style = Function
		}
		l.offer(Candidate{entry.Name, style, help})
	}
}

type lua struct {
	file string
	// offered holds the API and the library by their full names, and known indexes it.
	offered []Candidate
	known   map[string]Candidate
}

func (l *lua) offer(c Candidate) {
	if _, repeated := l.known[c.Name]; !repeated {
		l.offered = append(l.offered, c)
		l.known[c.Name] = c
	}
}

func (*lua) syntax() syntax {
	return syntax{comment: "--", indent: "  ", pairs: `()[]{}""''`, triggers: ".:", landmark: "function"}
}

func (l *lua) Analyse(text string) Analysis {
	analysis := outline(text)
	analysis.Problems = scripting.Check(l.file, text)
	return analysis
}

func (l *lua) paint(_ *Document, text string, tokens []Token) {
	for i, token := range tokens {
		if token.Style != Text {
			continue
		}
		isCalled := i+1 < len(tokens) && (tokens[i+1].Style == String ||
			tokens[i+1].Style == Punctuation && strings.ContainsAny(tokens[i+1].in(text), "({"))
		if name := pathBefore(text, token.End); isCalled {
			tokens[i].Style = Function
		} else if known, found := l.known[name]; found {
			tokens[i].Style = known.Style
		} else if len(name) > 1 && name == strings.ToUpper(name) {
			tokens[i].Style = Name
		}
	}
}

// pathBefore returns the names joined by dots or colons that end at an offset, such as "world.me".
func pathBefore(line string, end int) string {
	start := end
	for start > 0 && (isNameByte(line[start-1]) || line[start-1] == ':' || line[start-1] == '.') {
		start--
	}
	path := line[start:end]
	if i := strings.LastIndex(path, ".."); i >= 0 {
		path = path[i+2:]
	}
	return path
}

// nesting says how a token changes the depth of blocks and brackets: first it closes, then it opens.
func nesting(text string) (closes, opens bool) {
	switch text {
	case "function", "do", "then", "repeat", "(", "[", "{":
		return false, true
	case "end", "until", "elseif", ")", "]", "}":
		return true, false
	case "else":
		return true, true
	default:
		return false, false
	}
}

// enclosing returns the innermost block or bracket that is open at p.
func enclosing(d *Document, p buffer.Position) (word, bool) {
	depth := 0
	for w := range d.codeBefore(p) {
		closes, opens := nesting(w.text)
		if opens {
			depth--
			if depth < 0 {
				return w, true
			}
		}
		if closes {
			depth++
		}
	}
	return word{}, false
}

func (*lua) indentAfter(d *Document, at buffer.Position) string {
	indent := d.indentation(at.Line)
	opener, found := enclosing(d, at)
	if !found {
		return indent
	}
	next := firstWord(d.Line(at.Line)[at.Offset:])
	closes, _ := nesting(next)
	switch {
	case closes && strings.Contains(closers, next) == (opener.style == Punctuation) && !d.betweenPair():
		return d.indentation(opener.at.Line)
	case opener.at.Line == at.Line:
		return indent + d.indent
	default:
		return indent
	}
}

func firstWord(text string) string {
	text = strings.TrimLeft(text, " \t")
	if text == "" {
		return ""
	}
	size, _, _ := luaToken(text)
	return text[:size]
}

// realign moves a word such as "end" under its opener, and back if it grows into "ending".
func (*lua) realign(d *Document, caret buffer.Position) string {
	indent := d.indentation(caret.Line)
	start := d.TextStart(caret.Line)
	first := firstWord(d.Line(caret.Line))
	if first == "" || caret.Offset != len(indent)+len(first) || d.inProse(start) {
		return indent
	}
	closes, _ := nesting(first)
	didClose, _ := nesting(first[:len(first)-1])
	if !closes && !didClose {
		return indent
	}
	switch opener, found := enclosing(d, start); {
	case !found:
		return indent
	case closes:
		return d.indentation(opener.at.Line)
	default:
		return d.indentation(opener.at.Line) + d.indent
	}
}
