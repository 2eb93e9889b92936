// Package minion compiles a part of Lua to the minion machine's assembly.
//
// [Compile] reads NAME.minion.lua and the files that it requires, and returns a vm.Compiled. It runs none of the code.
//
// This package walks the syntax tree. Functions, and tables with named fields, exist only here: each call is written
// out in place, and each field is a variable. Package internal/ir then infers types and optimises, and
// internal/codegen chooses instructions and registers. [API] lists what programs may call.
package minion

import (
	"fmt"
	"strings"

	"grimoire/assets/source"
	"grimoire/scripting/minion/internal/codegen"
	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// Extension ends the name of a minion in Lua.
const Extension = ".minion.lua"

// IsSource reports whether a file's name is that of a minion in Lua, in any letter case.
func IsSource(file string) bool { return strings.HasSuffix(strings.ToLower(file), Extension) }

// The limits on a program.
const (
	// MaxBytes is for all its files together.
	MaxBytes = 256 << 10
	// MaxDepth is how deep blocks, expressions and calls may nest.
	MaxDepth = 200
	// MaxOperations is how large it may be with each call written out.
	MaxOperations = 12_000
)

// Options say how to compile.
type Options struct {
	// Read returns a file that the program requires, by its path from the bot's folder. It may be nil.
	Read func(file string) (string, error)
	// Standalone makes a program that needs no summoner to prepare its r0, as in the contest.
	Standalone bool
	// Unoptimised is for tests, which compare the two.
	Unoptimised bool
}

// An attempt is one way of fitting a program to the machine.
type attempt struct {
	effort    ir.Effort
	registers int
}

// attempts are tried in turn. The later ones keep more values out of the registers.
var attempts = []attempt{{ir.Full, 0}, {ir.Full, 23}, {ir.Sparing, 17}, {ir.Sparing, 8}}

// Compile returns a program and its warnings, or nil and its first error.
func Compile(file, text string, options Options) (compiled *vm.Compiled, problems source.Diagnostics) {
	sources := &sources{read: options.Read, files: map[string]*sourceFile{}, library: map[string]string{}}
	defer func() {
		for i := range problems {
			sources.underline(&problems[i])
		}
	}()
	failure := refusalOf(func() {
		main, learnt := sources.add(file, text), newLessons()
		for _, try := range attempts {
			if options.Unoptimised {
				try.effort = ir.None
			}
			program := translate(main, sources, learnt)
			program.Prepare(try.effort)
			var fits bool
			compiled, fits = codegen.Generate(program,
				codegen.Options{Registers: try.registers, Standalone: options.Standalone, Line: sources.line})
			if fits {
				compiled.Library = sources.library
				problems = program.Warnings
				return
			}
		}
		ir.Origin{File: file}.Refuse("it has too many tables in use at once for the machine's registers; " +
			"join some of them")
	})
	if failure != nil {
		return nil, source.Diagnostics{failure.Diagnostic}
	}
	return compiled, problems
}

// Check is Compile for a text that is being written: it assembles the result, and reports a failure of the compiler
// itself as an error, so that no file can end the window that it is typed in.
func Check(file, text string, options Options) (program *vm.Program, problems source.Diagnostics) {
	defer func() {
		if failure := recover(); failure != nil {
			program = nil
			problems = source.Diagnostics{{
				Place:   source.Place{File: file},
				Message: fmt.Sprintf("the compiler failed, which is Grimoire's fault and not this file's: %v", failure),
			}}
		}
	}()
	compiled, problems := Compile(file, text, options)
	if compiled == nil {
		return nil, problems
	}
	program, err := compiled.Program(file, text)
	if err != nil {
		return nil, source.Diagnostics{source.AsDiagnostic(file, err)}
	}
	return program, problems
}

// refusalOf runs a function, and returns the refusal that ended it, or nil.
func refusalOf(run func()) (failure *ir.Refusal) {
	defer func() {
		switch stopped := recover().(type) {
		case nil:
		case ir.Refusal:
			failure = &stopped
		default:
			panic(stopped)
		}
	}()
	run()
	return nil
}
