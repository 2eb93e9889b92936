package vm_test

import (
	"io/fs"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"grimoire/assets"
	"grimoire/assets/source"
	"grimoire/vm"
)

func TestAFileSavedAnyWayGivesTheSameCodeAndLines(t *testing.T) {
	clean := "; héllo\n\nloop:\n Log \"é\"\n JMP loop\n"
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	want := load(t, clean).Statements
	for name, saved := range map[string]string{
		"BOM": "\ufeff" + clean, "UTF-16 LE": utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian),
		"CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"tabs": strings.ReplaceAll(clean, " ", "\t"), "no final newline": strings.TrimSpace(clean),
	} {
		if got := load(t, source.Decode([]byte(saved))).Statements; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestAnErrorGivesFileLineAndColumn(t *testing.T) {
	_, err := vm.Load("é.minion", "DoNothing\n  Log \"é\", 2\nJMP  nowhere")
	want := "é.minion:2:3: Log takes 1 operand, not 2: Log value\né.minion:3:6: unknown name \"nowhere\""
	if err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestBytecodeRunsInTheContestDialect(t *testing.T) {
	program, err := vm.Load("a.json", `[
		{"instruction": 38, "params": [{"type": 0, "value": 1}]},
		{"instruction": 42, "params": [{"type": 1, "value": 3}]},
		{"instruction": 50, "params": [{"type": 3, "value": false}]},
		{"instruction": 50, "params": [{"type": 4, "value": "a \"b\"\n"}]},
		{"instruction": 50, "params": [{"type": 2, "value": 2}]},
		{"instruction": 49, "params": []}]`)
	if err != nil {
		t.Fatal(err)
	}
	if _, world := run(program); !slices.Equal(world.log, []string{"a \"b\"\n", "2.0"}) {
		t.Errorf("logged %q", world.log)
	}
	if !strings.Contains(program.Source, "JMPEQ0 at3\n") {
		t.Errorf("no label in:\n%s", program.Source)
	}
}

func TestBadBytecodeIsRefusedWithItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		`[{"instruction": 51}]`: `a.json: instruction 0: "instruction" must be a number from 0 to 50`,
		`[{"instruction": 49}, {"instruction": 50}]`: "a.json: instruction 1: Log takes 1 " +
			"parameter, not 0",
		`[{"instruction": 50, "params": [{"type": 0, "value": 32}]}]`: "a.json: instruction 0: parameter 0 of Log: " +
			"32 is not a value of type 0",
		"[\n{]": "a.json:2:2: not valid JSON",
	} {
		if _, err := vm.Load("a.json", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzAnyTextAssemblesOrIsRefused(f *testing.F) {
	f.Add("a: .const X 1\nAdd r0, \"x\", r1 ; c\nJMP a", false)
	f.Add(`[{"instruction": 48, "params": []}]`, true)
	f.Add(`[{"instruction":50,"params":[{"type":4,"value":"a\n"}]},{"instruction":50,"params":[{"type":2,"value":1.5}]},{"instruction":50,"params":[{"type":0,"value":3}]}]`, true)
	f.Add(".include \"lib/math.minion\"\n.include \"b.minion\"\nInitInteger r1, 3\nat_most r1, MOST", false)
	f.Add(".macro m a, b\n.const C b\nl: Add a, C, a\nn l\n.endmacro\n.macro n to\nJMP to\n.endmacro\nm r0, 2", false)
	f.Add(chain("DoNothing", 3, 2), false)
	samples, _ := fs.Glob(assets.Samples, "bots/ritual/*/*.minion")
	for _, name := range samples {
		text, _ := assets.Samples.ReadFile(name)
		code := regexp.MustCompile(`;.*`).ReplaceAllString(string(text), "")
		f.Add(code, false)
		if program, err := vm.Load(name, code); err == nil {
			bytecode, _ := program.Bytecode()
			f.Add(bytecode, true)
		}
	}
	f.Fuzz(func(t *testing.T, text string, isBytecode bool) {
		file := map[bool]string{false: "a.minion", true: "a.json"}[isBytecode]
		files := maps.Clone(library)
		files["b.minion"] = text
		_, problems := among(files).Check(file, text)
		program, err := among(files).Load(file, text)
		if (err == nil) != (problems.Err() == nil) {
			t.Fatalf("Load says %v, Check %v", err, problems)
		}
		if err == nil {
			if machine, _ := run(program); !machine.Done() || machine.GasUsed() > vm.DefaultGas {
				t.Errorf("used %d gas", machine.GasUsed())
			}
			if bytecode, err := program.Bytecode(); err == nil {
				if _, err := vm.Load("a.json", bytecode); err != nil {
					t.Errorf("its bytecode is refused: %v", err)
				}
			}
		}
	})
}
