package main

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"grimoire/assets/testhome"
)

const gopherLua = "github.com/yuin/gopher-lua"

// goList gives, for each package, what a template makes of it.
func goList(t *testing.T, template string, args ...string) map[string]string {
	t.Helper()
	args = append([]string{"list", "-f", "{{.ImportPath}} " + template}, args...)
	command := exec.CommandContext(t.Context(), "go", args...)
	command.Env = testhome.Outer()
	listing, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	listed := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		path, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		listed[path] = rest
	}
	return listed
}

func TestOnlyScriptingImportsGopherLua(t *testing.T) {
	for path, imports := range goList(t, "{{.Imports}} {{.TestImports}} {{.XTestImports}}", "./...") {
		if strings.Contains(imports, gopherLua) && !strings.HasPrefix(path+"/", "grimoire/scripting/") {
			t.Errorf("%s imports gopher-lua", path)
		}
	}
}

func TestNoExportedNameOfScriptingLeadsToGopherLua(t *testing.T) {
	archives := goList(t, "{{.Export}}", "-export", "./scripting/...")
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(archives[path])
	})
	for path := range archives {
		if strings.Contains(path, "/internal/") {
			continue
		}
		imported, err := packages.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range imported.Scope().Names() {
			if token.IsExported(name) && leadsToGopherLua(imported.Scope().Lookup(name).Type(), map[types.Type]bool{}) {
				t.Errorf("%s.%s leads to a type of gopher-lua's", path, name)
			}
		}
	}
}

// leadsToGopherLua follows all that another package could select from a type, or pass to it.
func leadsToGopherLua(from types.Type, seen map[types.Type]bool) bool {
	if seen[from] {
		return false
	}
	seen[from] = true
	var next []types.Type
	switch from := types.Unalias(from).(type) {
	case *types.Named:
		if owner := from.Obj().Pkg(); owner != nil && strings.HasPrefix(owner.Path(), gopherLua) {
			return true
		}
		next = append(exportedMethods(types.NewPointer(from)), from.Underlying())
	case *types.Interface:
		next = exportedMethods(from)
	case *types.Struct:
		for field := range from.Fields() {
			if field.Exported() || field.Embedded() {
				next = append(next, field.Type())
			}
		}
	case *types.Signature:
		next = []types.Type{from.Params(), from.Results()}
	case *types.Tuple:
		for variable := range from.Variables() {
			next = append(next, variable.Type())
		}
	case *types.Map:
		next = []types.Type{from.Key(), from.Elem()}
	case interface{ Elem() types.Type }:
		next = []types.Type{from.Elem()}
	}
	return slices.ContainsFunc(next, func(to types.Type) bool { return leadsToGopherLua(to, seen) })
}

func exportedMethods(of types.Type) (signatures []types.Type) {
	for method := range types.NewMethodSet(of).Methods() {
		if method.Obj().Exported() {
			signatures = append(signatures, method.Type())
		}
	}
	return signatures
}
