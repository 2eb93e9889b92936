// Package lint finds mistakes in a bot's Lua without running it: fields and globals that nothing sets, words that the
// game does not know, wrong arguments, missing programs and modules, and orders that are dropped.
//
// All that it knows of a game is its table of [scripting.Entry], and of the sandbox its [scripting.Library].
//
// [Check] goes in four steps:
//
//  1. lower.go makes nodes of a file, and program.go gathers the files that run with it.
//  2. api.go makes a thing for each table, function and choice of the API.
//  3. flow.go follows things through variables, tables and calls, until it knows all that each node may be.
//  4. globals.go, fields.go, words.go, calls.go and orders.go warn of a node if all that it may be is wrong.
//
// Right code must get no warning, so whatever cannot be followed is unknown, and nothing is said of that.
package lint

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
	"grimoire/scripting/internal/compile"
)

// A Folder is the files around the one that is checked. They are named by their paths within it, with slashes.
type Folder struct {
	// APIs has that of each game that the file may be for. It gets the one whose words it uses most, or the first.
	APIs [][]scripting.Entry
	// Read may be nil, and so may all the rest.
	Read func(file string) (string, error)
	// Lua lists the files that may be bots or their modules.
	Lua []string
	// Guests are the other files that may require a module.
	Guests []Guest
	// Programs lists the minions' programs as summon names them, and HasProgram knows their other names too.
	Programs   []string
	HasProgram func(name string) bool
	// IsShared says that bots elsewhere may require the file.
	IsShared bool
	// IsTest says that the file is run by itself, and that require looks beside it first.
	IsTest bool
}

// A Guest is a file with an API of its own, such as a test or a minion. The modules that it requires may use that.
type Guest struct {
	File string
	API  []scripting.Entry
}

// MostWarnings is how many one file gets.
const MostWarnings = 200

// Check returns the warnings of a file that has some text, in order. One that does not compile has none.
func Check(name, text string, folder Folder) source.Diagnostics {
	checked := lower(name, text)
	if checked == nil {
		return nil
	}
	p := gather(checked, folder)
	a := analyse(p, p.likeliestAPI())
	if a == nil {
		return nil
	}
	r := &reporter{analysis: a, said: map[int]bool{}}
	r.findPlayers()
	for _, f := range p.files {
		for n := range f.nodes {
			if !n.isWritten && !isForOtherLua(n.guard) {
				r.inspect(n)
			}
		}
	}
	r.checkAssignments()
	r.checkCallbacks()
	r.checkUnusedOrders()
	slices.SortFunc(r.found, func(a, b source.Diagnostic) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return r.found
}

// A reporter looks at every file of a program, since a word in one may be wrong for its use in another. It keeps the
// warnings that lie in the checked one.
type reporter struct {
	*analysis
	found source.Diagnostics
	// said has the offset of each warning.
	said map[int]bool
}

func (r *reporter) inspect(n *node) {
	switch n.op {
	case opGlobal:
		r.checkGlobal(n)
	case opIndex:
		r.checkField(n)
		r.checkKeys(n)
	case opEquals:
		r.checkComparison(n.left, n.right)
		r.checkComparison(n.right, n.left)
	case opCall:
		r.checkCall(n)
	default:
	}
}

// isForOtherLua reports whether code depends on which Lua this is, or on whether the library has some function.
func isForOtherLua(g *guard) bool {
	for ; g != nil; g = g.outer {
		if g.asksForOtherLua() {
			return true
		}
	}
	return false
}

func (g *guard) asksForOtherLua() bool {
	asked := g.condition
	if asked.op == opNot {
		asked = asked.left
	}
	return asked.value.has(kindForeign) || asked.value.isOnly(kindBuiltin) && asked.value[0].builtin.kind == nil
}

// isWanted reports whether a warning at a node would be kept.
func (r *reporter) isWanted(n *node) bool {
	return n.file == r.checked && len(r.found) < MostWarnings && r.work < 2*mostWork
}

// warn underlines some of a node's file, or else the node. The fix may be empty.
func (r *reporter) warn(n *node, at compile.Span, message, fix string) {
	at = cmp.Or(at, n.at)
	if !r.isWanted(n) || at.End == at.Start || r.said[at.Start] {
		return
	}
	r.said[at.Start] = true
	underlined, _, isCut := strings.Cut(n.file.text[at.Start:at.End], "\n")
	if isCut {
		fix = ""
	}
	r.found = append(r.found, source.Diagnostic{
		Place: source.PlaceAt(n.file.name, n.file.text, at.Start), Length: utf8.RuneCountInString(underlined),
		Message: message, Warning: true, Fix: fix,
	})
}

// warnOfWord is for a name or a string. It suggests the word that was meant, if there is one, or else adds a hint.
func (r *reporter) warnOfWord(n *node, message, meant, hint string) {
	fix := meant
	if written := n.source(); meant != "" && n.op == opString && !isWord(written) {
		fix = `"` + meant + `"`
		if strings.HasPrefix(written, "'") {
			fix = "'" + meant + "'"
		}
	}
	r.warn(n, n.at, message+cmp.Or(wording.Suggest(meant), hint), fix)
}
