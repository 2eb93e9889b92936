package minion

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// A translator walks a program's syntax tree once, and builds its operations.
type translator struct {
	*ir.Builder
	sources *sources
	learnt  *lessons

	scope *binding
	call  *call
	// exit is where break leads, or nil.
	exit *ir.Block
	// region tells apart stretches of statements that always run together, in order. 0 is the start of the tick.
	region, regions int
	depth           int
	// stores counts what has been done to tables so far.
	stores  int
	modules map[*sourceFile]*value
	// functions lists those defined so far.
	functions []*function
}

// lessons are what a translation has to know before it comes upon it. One that learns any is made again.
type lessons struct {
	// assigned holds the variables that are assigned after their declaration, and
	// varying those that may be given one thing or another, depending on the way that a tick takes.
	assigned, varying map[declaration]bool
	// fields lists the names that each table constructor's table is given.
	fields map[*ast.TableExpr][]string
	// escapes holds the constructors whose tables go where the translator cannot follow them, such as into a list.
	escapes     map[*ast.TableExpr]bool
	isRecursive map[*ast.FunctionExpr]bool
	// results is the most that each function returns.
	results map[*ast.FunctionExpr]int
	// count is how many things have been learnt, and steps how many nodes have been walked to do so.
	count, steps int
}

// maxSteps bounds the walking of one program's tree, all calls and translations together.
const maxSteps = 1_500_000

func newLessons() *lessons {
	return &lessons{
		assigned: map[declaration]bool{}, varying: map[declaration]bool{},
		fields: map[*ast.TableExpr][]string{}, results: map[*ast.FunctionExpr]int{},
		isRecursive: map[*ast.FunctionExpr]bool{}, escapes: map[*ast.TableExpr]bool{},
	}
}

func (l *lessons) mark(set map[declaration]bool, d declaration) {
	if !set[d] {
		set[d] = true
		l.count++
	}
}

func translate(main *sourceFile, sources *sources, learnt *lessons) *ir.Program {
	for {
		before := learnt.count
		t := &translator{
			Builder: &ir.Builder{Program: ir.NewProgram(), At: ir.Origin{File: main.name, Line: 1}},
			sources: sources, learnt: learnt, modules: map[*sourceFile]*value{main: nil},
		}
		failure := refusalOf(func() { t.tick(main) })
		switch {
		case learnt.count > before && learnt.steps <= maxSteps: // a refusal may have come of not knowing
		case failure != nil:
			panic(*failure)
		default:
			return t.Program
		}
	}
}

func (t *translator) tick(main *sourceFile) {
	t.Start(&ir.Block{})
	t.statements(main.chunk.Stmts)
	t.At.Line = main.chunk.LastLine()
	t.act(vm.DoNothing)
	t.checkUncalled(main)
}

func (t *translator) act(action vm.Opcode, in ...ir.Operand) {
	t.End(&ir.Instr{Op: ir.Act, Opcode: action, In: in, At: t.At})
}

// enter starts on a node. Operations get its line until the function that it returns is called.
func (t *translator) enter(node ast.PositionHolder) (leave func()) {
	line := t.At.Line
	if node.Line() > 0 {
		t.At.Line = node.Line()
	}
	t.depth++
	t.learnt.steps++
	switch {
	case t.depth > MaxDepth:
		t.At.Refuse("code and calls are nested more than %d levels deep", MaxDepth)
	case t.Size > MaxOperations || len(t.Names) > 2*MaxOperations || t.learnt.steps > maxSteps:
		t.At.Refuse("with each call written out in place, the program passes %d operations; "+
			"call its large functions from a loop instead of from many places", MaxOperations)
	}
	return func() {
		t.depth--
		t.At.Line = line
	}
}

// block returns a block that the assembly names by a word and the present line.
func (t *translator) block(word string) *ir.Block {
	return &ir.Block{Label: word + "_" + strconv.Itoa(t.At.Line)}
}

// sometimes translates what may run once, many times or not at all.
func (t *translator) sometimes(translate func()) {
	outer := t.region
	t.regions++
	t.region = t.regions
	translate()
	t.region = outer
}

// scoped translates what may declare variables of its own.
func (t *translator) scoped(translate func()) {
	scope, shown := t.scope, t.At.Scope
	translate()
	t.scope, t.At.Scope = scope, shown
}
