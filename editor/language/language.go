// Package language is what the editor knows about each kind of code: colours, checks, completion, help, indentation
// and comments. It knows no screen.
//
// A [Language] comes from [Lua], [BotLua], [MinionLua], [Minion], [Python] or [Plain]; a new one implements the same
// interface here. Those that depend on other files read them through a [Folder]. A [Document] is a
// buffer.Buffer read as a language, and is all that the editor talks to.
//
// Work is done at two speeds. Colours, completion and hints scan only the lines that they need, on every keystroke.
// [Language.Analyse] reads the whole text for problems and symbols, so the editor runs it in the background and gives
// the result to [Document.Adopt]. An [Analysis] may therefore be a few keystrokes old; its positions follow the edits.
package language

import (
	"path/filepath"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/editor/buffer"
)

// A Language is a kind of code. It never changes, so Analyse may run on any goroutine.
type Language interface {
	// Analyse reads a whole text. It is too slow to call for every keystroke.
	Analyse(text string) Analysis

	syntax() syntax
	// scan splits a line into tokens, given what the lines above left open.
	scan(line string, open state) ([]Token, state)
	// paint refines the styles of a line's tokens by what their names stand for.
	paint(d *Document, line string, tokens []Token)
	// candidates lists what could stand in the word that starts at a position, likeliest first.
	candidates(d *Document, word buffer.Position) []Candidate
	// explain describes a token. It returns the symbol too, if the text defines it.
	explain(d *Document, line int, token Token) (Help, *Symbol)
	hint(d *Document, at buffer.Position) Help
	// indentAfter is the indentation of a line begun at a position.
	indentAfter(d *Document, at buffer.Position) string
	// realign is the indentation of a line in which a character was just typed before the caret.
	realign(d *Document, caret buffer.Position) string
}

// CheckedAlso adds to a language's problems those that something else finds, on any goroutine.
func CheckedAlso(l Language, check func() source.Diagnostics) Language { return checkedAlso{l, check} }

type checkedAlso struct {
	Language
	check func() source.Diagnostics
}

func (l checkedAlso) Analyse(text string) Analysis {
	analysis := l.Language.Analyse(text)
	analysis.Problems = append(analysis.Problems, l.check()...)
	return analysis
}

// Unchecked is a language that finds no problems.
func Unchecked(l Language) Language { return unchecked{l} }

type unchecked struct{ Language }

func (l unchecked) Analyse(text string) Analysis {
	if quick, isSlow := l.Language.(skimmer); isSlow {
		return quick.skim(text)
	}
	return Analysis{Symbols: l.Language.Analyse(text).Symbols}
}

type syntax struct {
	comment string
	indent  string
	// pairs holds each character that is closed for the typist, followed by its closer.
	pairs string
	// triggers holds the characters other than letters that bring up completion.
	triggers string
	// landmark is the word for what the outline lists: "label" or "function".
	landmark string
}

// A state is what is still open at the end of a line. The zero state is nothing.
type state struct {
	// closer ends the open string or comment.
	closer string
	style  Style
}

// A Style is the part that a token plays, which decides its colour.
type Style uint8

// The styles.
const (
	Text Style = iota
	Punctuation
	Keyword
	Function
	Variable
	Number
	String
	Name
	Comment
	Invalid
)

// A Token is the bytes of a line from Start to End.
type Token struct {
	Start, End int
	Style      Style
}

func (t Token) in(line string) string { return line[t.Start:t.End] }

func (t Token) isProse() bool { return t.Style == Comment || t.Style == String }

// An Analysis is what a whole text says.
type Analysis struct {
	Problems source.Diagnostics
	Symbols  []Symbol
	// Dialect names the minion dialect in force; other languages have none.
	Dialect string
	// Listing is what a minion's Lua compiles to. It is nil for other languages, and after an error.
	Listing *Listing

	// echoes stand in the text for the Problems that lie in other files. Those are named by absolute paths.
	echoes source.Diagnostics
	luaOutline
	programs []program
}

// Underlined returns the problems that belong in the text.
func (a Analysis) Underlined() source.Diagnostics {
	if len(a.echoes) == 0 {
		return a.Problems
	}
	isElsewhere := func(d source.Diagnostic) bool { return filepath.IsAbs(d.File) }
	return append(slices.DeleteFunc(slices.Clone(a.Problems), isElsewhere), a.echoes...)
}

// A skimmer is a language whose Analyse compiles, and so is too slow to wait for.
type skimmer interface {
	// skim finds the symbols alone.
	skim(text string) Analysis
}

// A stringCompleter is a language that knows what some strings may hold.
type stringCompleter interface {
	candidatesInString(d *Document, word buffer.Position) []Candidate
}

// A Symbol is a name that the text defines.
type Symbol struct {
	Name  string
	At    buffer.Position
	Style Style
	Help  Help
	// Landmark marks a label or function, which the outline lists.
	Landmark bool
	// Elsewhere is set for a name from an included file. At is then the line that includes it.
	Elsewhere source.Place
	// scope is where the name is visible; empty means everywhere.
	scope buffer.Range
}

// Help explains a name. The zero Help has nothing to say.
type Help struct {
	Signature string
	// Note is a few words beside the signature, such as the gas.
	Note string
	Doc  string
	// Operands explains each operand of an instruction.
	Operands []Operand
	// Active is the operand or argument being typed, within Signature.
	Active Token
}

// An Operand is a row of Help.
type Operand struct{ Name, Doc string }

// Empty reports whether there is no help.
func (h Help) Empty() bool { return h.Signature == "" }

// parameter locates the nth of the comma-separated names between two offsets of a signature.
func parameter(signature string, start, end, n int) Token {
	const trim = " []"
	for i, part := range strings.Split(signature[start:end], ",") {
		if name := strings.Trim(part, trim); name != "" && (i == n || i < n && name == "...") {
			start += len(part) - len(strings.TrimLeft(part, trim))
			return Token{Start: start, End: start + len(name)}
		}
		start += len(part) + 1
	}
	return Token{}
}
