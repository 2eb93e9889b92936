package vm_test

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/assets/source"
	"grimoire/vm"
	"grimoire/vm/vmtest"
)

func among(files map[string]string) vm.Options {
	return vm.Options{Read: func(file string) (string, error) {
		if text, found := files[file]; found {
			return text, nil
		}
		return "", source.FileError(file, fs.ErrNotExist)
	}}
}

var library = map[string]string{
	"lib/math.minion": `.include "limits.minion"
.macro at_most value, most
    CMP value, most
    JMPL0 fine
    InitInteger value, most
fine: .endmacro
.macro halve value, by
    Div value, by, value
.endmacro`,
	"lib/limits.minion": ".include \"math.minion\"\n.const MOST 9",
	"start.minion":      "Log \"start\"\nLog r9",
	"old.minion":        ".dialect contest",
	"typo.minion":       "\nDoNothin",
}

func TestMacrosTakeOperandsAndKeepTheirNamesToThemselves(t *testing.T) {
	program, problems := among(library).Check("a.minion", `
		.include "lib/math.minion"
		.include "lib/limits.minion"
		.alias value r2
		show 20, fine
fine:   show 3, end
		.macro show number, then
			.alias value r1
			.const SHOWN number
			InitInteger value, SHOWN
			at_most value, MOST
			Log value
			JMP then
		.endmacro
end:    IsNull value
		JMPEQ0 fine
		DoNothing`)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	if machine, world := run(program); !slices.Equal(world.log, []string{"9", "3"}) || machine.Outcome().Fault != "" {
		t.Errorf("logged %q, and ended in %+v", world.log, machine.Outcome())
	}
}

func TestAFaultNamesItsLineAndEachUse(t *testing.T) {
	program, err := among(library).Load("a.minion", `.include "lib/math.minion"
		.macro split by
			halve r1, by
		.endmacro
		.include "start.minion"
		InitInteger r1, 0
		split r1`)
	if err != nil {
		t.Fatal(err)
	}
	machine, _ := run(program)
	want := "lib/math.minion:8: division by zero: r1 is 0 " +
		"(in macro halve, used at a.minion:3; in macro split, used at a.minion:7)"
	if got := machine.Place().String() + ": " + machine.Outcome().Fault; got != want {
		t.Errorf("got %s", got)
	}
	second := program.Origin(1)
	if frame := program.Frames[second.Frame-1]; second.File != "start.minion" || second.Line != 2 ||
		!frame.IsInclusion || frame.Call.Line != 5 || program.Statements[1].Line != 5 {
		t.Errorf("its second instruction is from %+v, in %+v", second, frame)
	}
}

// chain defines macros m0 to mN, each of which uses the one before it some times.
func chain(first string, length, uses int) string {
	text := ".macro m0\n" + first + "\n.endmacro\n"
	for i := range length {
		text += fmt.Sprintf(".macro m%d\n%s.endmacro\n", i+1, strings.Repeat(fmt.Sprintf("m%d\n", i), uses))
	}
	return fmt.Sprintf("m%d\n%s", length, text)
}

func TestEachMistakeWithAMacroOrIncludeIsToldOnce(t *testing.T) {
	const inc = ".macro inc a\nAdd a, 1, a\n.endmacro\n"
	for _, c := range [][2]string{
		{inc + "inc", "a.minion:4:1: inc takes 1 operand, not 0: inc a"},
		{inc + "inc nope", `a.minion:4:5: unknown name "nope"`},
		{inc + "incc r1", `a.minion:4:1: unknown instruction "incc"; did you mean`},
		{".macro m a\nIsNull a\n.endmacro\nm 1\nm 2", `:2:8: "a" of IsNull a must be a register (in macro m, used at`},
		{inc + "inc r1\nDoNothing", "a.minion:2:5: warning: r1 is null"},
		{inc + inc, `a.minion:4:8: "inc" is already defined on line 1`},
		{".macro add\n.endmacro", `"add" is an instruction`},
		{".macro m a, a\n.endmacro", `"a" is already a parameter`},
		{".macro m r1\n.endmacro", `"r1" cannot be a name`},
		{".macro m a\na:\n.endmacro", `"a" is both a parameter and the label on line 2`},
		{".macro m\nown:\n.endmacro\nm\nJMP own", `a.minion:5:5: unknown name "own"`},
		{".macro m\nDoNothing", "a.minion:1:1: this macro has no .endmacro"},
		{".endmacro", "there is no .macro"},
		{".macro m\n.include \"start.minion\"\n.endmacro", ".include cannot stand inside a macro"},
		{".macro m\nm\n.endmacro", "a.minion:2:1: the macro m cannot use itself"},
		{".macro m\nn\n.endmacro\n.macro n\nm\n.endmacro\nm", "a.minion:5:1: the macro m cannot use itself"},
		{".macro m\nAdd r1\n.endmacro", "a.minion:2:1: Add takes 3 operands"},
		{".macro m value\nLog valeu\n.endmacro", `a.minion:2:5: warning: unknown name "valeu"; did you mean`},
		{chain("", 40, 1), "only 32 deep"},
		{chain("", 30, 9), "a.minion:1:1: macros may write out at most 256 KiB"},
		{chain("Log \""+strings.Repeat("x", 100_000)+"\"", 9, 9), "a.minion:1:1: macros may write out at most 256 KiB"},
		{".include \"gone.minion\"\nits_macro", "a.minion:1:10: cannot include gone.minion: "},
		{`.include "bot.lua"`, "give the path from this file to a .minion file"},
		{`.include "/etc/a.minion"`, "give the path from this file to a .minion file"},
		{".include start.minion", `expected .include "FILE"`},
		{`.include "typo.minion"`, `typo.minion:2:1: unknown instruction`},
		{`.include "old.minion"`, "old.minion:1:10: a.minion includes this file, but is in the standard dialect"},
		{".const MOST 1\n.include \"lib/limits.minion\"", `"MOST" is already defined at a.minion:1`},
	} {
		_, problems := among(library).Check("a.minion", c[0])
		if len(problems) != 1 || !strings.Contains(problems.Error(), c[1]) {
			t.Errorf("%.80q: got %.400v\nwant %s", c[0], problems.Error(), c[1])
		}
	}
}

func TestEndlessIncludesAreRefused(t *testing.T) {
	for want, padding := range map[string]int{"only 32 deep": 0, "at most 1 MiB": 300_000} {
		endless := vm.Options{Read: func(string) (string, error) {
			return `.include "on/a.minion"` + strings.Repeat(" ", padding), nil
		}}
		if _, err := endless.Load("a.minion", `.include "b.minion"`); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAFileOfOnlyDefinitionsHasNoWarning(t *testing.T) {
	for _, file := range []string{"lib/math.minion", "lib/limits.minion"} {
		if _, problems := among(library).Check(file, library[file]); len(problems) > 0 {
			t.Error(problems)
		}
	}
}

func TestAProgramMeansTheSameInAnIncludedMacro(t *testing.T) {
	register, dialect := regexp.MustCompile(`\br1\b`), regexp.MustCompile(`(?m)^\.dialect.*\n`)
	rapid.Check(t, func(r *rapid.T) {
		text := dialect.ReplaceAllString(rapid.OneOf(vmtest.Programs(), vmtest.Loops()).Draw(r, "program"), "")
		macro := ".macro whole given\n" + register.ReplaceAllString(text, "given") + "\n.endmacro"
		wrapped, err := among(map[string]string{"b.minion": macro}).Load("a.minion", "whole r1\n.include \"b.minion\"")
		if err != nil {
			r.Fatal(err)
		}
		plain := load(t, text)
		want, _ := plain.Bytecode()
		if got, _ := wrapped.Bytecode(); got != want || len(wrapped.Statements) != len(plain.Statements) {
			r.Fatalf("got %s\nwant %s", got, want)
		}
		for i := range plain.Statements {
			if origin := wrapped.Origin(i); origin.File != "b.minion" || origin.Line != plain.Line(i)+1 {
				r.Fatalf("instruction %d is from %+v", i, origin)
			}
		}
	})
}
