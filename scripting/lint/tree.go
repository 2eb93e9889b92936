package lint

import (
	"strings"

	"grimoire/scripting/internal/compile"
)

// An op is what a node does.
type op uint8

const (
	opNil op = iota
	opBoolean
	opNumber
	opString // text
	opVarargs
	opLocal    // variable
	opGlobal   // text
	opIndex    // left[right]
	opCall     // left(args). For a:b(c), left is a.b and args start with a
	opFunction // function
	opTable    // {[targets] = args}, where a target is nil for an item of the list
	opAnd
	opOr
	opNot
	opEquals
	opOrdered
	opArithmetic
	opConcat
	opLength
	opAssign // targets = args
	opLoop   // for targets in args
	opReturn // args
)

// A node is an expression or a statement. The order of statements is of no account, so there are no blocks.
type node struct {
	op op
	// at is what to underline: a name, a literal, the key of an index, or that of a call. It may be empty.
	at            compile.Span
	text          string
	left, right   *node
	targets, args []*node
	variable      *variable
	function      *function
	file          *file
	guard         *guard
	// list is the table of which a string is an item.
	list *node

	// isTested says that the code is ready for the value to be nil.
	isTested bool
	// isCompared marks a side of == or ~=.
	isCalled, isCompared bool
	// isWritten marks the target of an assignment, and isUpdated one that needs its old value, as in n = n + 1.
	isWritten, isUpdated bool
	// isMethod marks a:b and its call.
	isMethod bool
	// spreads marks a call or ... that gives all its values, if it is the last of a list.
	spreads bool
	// isStatement marks a call whose results are dropped, and endsBlock one that could be returned.
	isStatement, endsBlock bool

	// value is what it may be, and results is all that a call may give.
	value   value
	results tuple
	// made is the string, table or function that it makes.
	made *thing
}

// field is the name that an index reads, if that is written out.
func (n *node) field() (name string, isNamed bool) {
	if n.op != opIndex || n.right.op != opString {
		return "", false
	}
	return n.right.text, true
}

func (n *node) isName(name string) bool {
	return (n.op == opLocal || n.op == opGlobal) && n.text == name
}

// root is the name that a path such as a.b.c starts with, or nil for any other expression.
func (n *node) root() *node {
	if n.op == opLocal || n.op == opGlobal {
		return n
	}
	if _, isNamed := n.field(); isNamed && isWord(n.right.source()) {
		return n.left.root()
	}
	return nil
}

// path is where the whole of a.b.c lies, if it is written with no gaps. Otherwise it is empty.
func (n *node) path() compile.Span {
	root := n.root()
	if root == nil || strings.ContainsAny(n.file.text[root.at.Start:n.at.End], " \t\n()") {
		return compile.Span{}
	}
	return compile.Span{Start: root.at.Start, End: n.at.End}
}

// spelt is a path as it is written, or else some other words.
func (n *node) spelt(otherwise string) string {
	const longest = 60
	if at := n.path(); at.End > at.Start && at.End-at.Start <= longest {
		return n.file.text[at.Start:at.End]
	}
	return otherwise
}

func (n *node) source() string { return n.file.text[n.at.Start:n.at.End] }

func isWord(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return r != '_' && (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
	})
}

// A guard is a condition on which it depends whether some code runs.
type guard struct {
	condition *node
	outer     *guard
}

// A variable is a local.
type variable struct {
	name string
	cell
	// declared is its name where that is declared, and scopeEnd the offset of the last leaf that can see it.
	declared *node
	scopeEnd int
	// parameterOf is nil for any other local.
	parameterOf *function
	// isLookedUp says that it starts as the value of some key that is not written out.
	isLoop, isLookedUp bool
	// isPinned says that it holds what its name tells, whatever it is given.
	isPinned bool

	isRead, isTested, isReassigned bool
	// isNeeded says that its function surely fails if it is nil, and passedTo lists calls that surely get it.
	isNeeded bool
	passedTo []argument
}

// An argument is a place in a call, counted from 0.
type argument struct {
	call  *node
	index int
}

// mostResults is how many of a function's results are followed.
const mostResults = 4

// A function is one that the code defines, or a whole file.
type function struct {
	file       *file
	parameters []*variable
	isVariadic bool
	isMethod   bool
	// steps has each of its nodes after the node's parts.
	steps []*node

	results [mostResults]cell
	// isCalled says that a call of it is known, and isQueued that it waits to be evaluated again.
	isCalled, isQueued bool
}

// A file is one of a program's.
type file struct {
	name, text string
	main       *function
	functions  []*function
	variables  []*variable
	// setsEnvironment says that its globals may be the fields of some other table.
	setsEnvironment bool
	// playsGame is false for a library that knows nothing of the game, and so may be written for any Lua.
	playsGame bool
	// isEntry says that it defines one of the game's callbacks.
	isEntry bool
}

// nodes visits each node of the file.
func (f *file) nodes(yield func(*node) bool) {
	for _, fn := range f.functions {
		for _, n := range fn.steps {
			if !yield(n) {
				return
			}
		}
	}
}
