package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/wording"
)

// packages is what require keeps from the LibraryEdition on.
type packages struct {
	table, loaded *lua.LTable
	// standard has the library's tables. One leaves it when it is first required, since a file of that name goes first.
	standard []lua.LValue
	// names has the name under which each file was run, so that another spelling does not run it again.
	names map[string]string
}

var loaders = []*lua.LFunction{goFunction((*Sandbox).findPreloaded), goFunction((*Sandbox).findFile)}

// standardNames are the keys that package.loaded starts with.
var standardNames = []string{"_G", "coroutine", "math", "string", "table", "bit", "debug", "io", "os", "package"}

var loadedLayout = NewLayout(standardNames...)

func (s *Sandbox) installPackage(globals Table) {
	tables := make([]Value, len(standardNames))
	for i, name := range standardNames {
		tables[i] = globals.Get(name)
	}
	table, _ := globals.Get("package").AsTable()
	loaded := loadedLayout.Table(tables...)
	table.Set("loaded", loaded.Value())
	table.Set("preload", NewTable().Value())
	table.Set("loaders", NewList(len(loaders), func(i int) Value { return seal(loaders[i]) }).Value())
	s.packages = packages{table: table.table, loaded: loaded.table, standard: appendOpened(nil, tables)}
}

func (s *Sandbox) requirePackage(L *lua.LState, name string) lua.LValue {
	p, key := &s.packages, lua.LString(name)
	known := valueAt(p.loaded, key)
	standard := slices.Index(standardNames, name)
	mayBeHidden := standard >= 0 && known == p.standard[standard] && !s.probing()
	if lua.LVAsBool(known) && !mayBeHidden {
		return known
	}
	s.refuseInProbe(L, "load a file")
	s.spend(L, fileCost)
	if mayBeHidden {
		p.standard[standard] = lua.LNil
	}
	loader, notes := s.findLoader(L, name)
	switch {
	case loader != nil && (!mayBeHidden || !slices.Contains(s.loading, s.fileOf(loader, name))):
		s.runLoader(L, name, loader)
	case mayBeHidden:
	case s.offered.build != nil && name == s.offered.name:
		s.store(L, p.loaded, key, s.offered.build().table)
	default:
		L.RaiseError("module '%s' not found: %s", name, wording.Clip(notes, MaxLineBytes))
	}
	return valueAt(p.loaded, key)
}

// findLoader asks each of package.loaders in turn. The notes say why none had the module.
func (s *Sandbox) findLoader(L *lua.LState, name string) (loader *lua.LFunction, notes string) {
	list, isTable := valueAt(s.packages.table, lua.LString("loaders")).(*lua.LTable)
	if !isTable {
		L.RaiseError("'package.loaders' must be a table")
	}
	for i := 1; !isNil(list.RawGetInt(i)); i++ {
		s.spend(L, protectedCallCost)
		switch found := callForValue(L, list.RawGetInt(i), lua.LString(name)).(type) {
		case *lua.LFunction:
			return found, ""
		case lua.LString:
			notes += string(found[:min(len(found), max(MaxLineBytes-len(notes), 0))])
		}
	}
	return nil, notes
}

// fileOf is the file that a loader is the whole of, or else the name of its module.
func (s *Sandbox) fileOf(loader *lua.LFunction, name string) string {
	if !loader.IsG && loader.Proto.LineDefined == 0 && s.Owns(loader.Proto.SourceName) {
		return loader.Proto.SourceName
	}
	return name
}

func (s *Sandbox) runLoader(L *lua.LState, name string, loader *lua.LFunction) {
	p, key, file := &s.packages, lua.LString(name), s.fileOf(loader, name)
	if earlier, hasRun := p.names[file]; hasRun && lua.LVAsBool(valueAt(p.loaded, lua.LString(earlier))) {
		s.store(L, p.loaded, key, valueAt(p.loaded, lua.LString(earlier)))
		return
	}
	s.refuseCycle(L, file)
	if s.Owns(file) {
		if p.names == nil {
			p.names = map[string]string{}
		}
		p.names[file] = strings.Clone(name)
	}
	defer s.markLoading(file)()
	if result := callForValue(L, loader, key); result != lua.LNil {
		s.store(L, p.loaded, key, result)
	} else if isNil(valueAt(p.loaded, key)) {
		s.store(L, p.loaded, key, lua.LTrue)
	}
}

func (s *Sandbox) findPreloaded(L *lua.LState) int {
	preload, isTable := valueAt(s.packages.table, lua.LString("preload")).(*lua.LTable)
	if !isTable {
		L.RaiseError("'package.preload' must be a table")
	}
	key := lua.LString(checkText(L, 1))
	s.spend(L, hashCost(key))
	return give(L, index(L, preload, key))
}

// modulesInC are those that libraries most often ask for.
var modulesInC = []string{"cjson", "ffi", "jit", "lfs", "lpeg", "posix", "socket"}

// lookCost is the price of looking for a file where it is not.
const lookCost = 500

func (s *Sandbox) findFile(L *lua.LState) int {
	name := checkText(L, 1)
	searchPath, isText := valueAt(s.packages.table, lua.LString("path")).(lua.LString)
	if !isText {
		L.RaiseError("'package.path' must be a string")
	}
	s.refuseInProbe(L, "load a file")
	s.chargeScan(L, string(searchPath))
	s.spend(L, printCost)
	// A path that was written for another machine must not hide the usual places.
	files := ModuleFilesOn(string(searchPath), name)
	for _, usual := range ModuleFiles(name) {
		if !slices.Contains(files, usual) {
			files = append(files, usual)
		}
	}
	note := "it is not a name inside the bot's folder"
	for i, file := range files {
		text, err := s.read(file)
		switch {
		case err == nil:
			return give(L, s.compileModule(L, file, text))
		case !isAbsent(err):
			s.raiseUnread(L, name, file, err)
		case i == 0:
			note = file + ": " + readProblem(file, err)
		default:
			note += ", nor " + file
		}
		s.spend(L, lookCost)
	}
	if slices.Contains(modulesInC, name) {
		note = name + " is written in C, and a bot can load only Lua"
	}
	s.chargeString(L, len(note))
	return giveText(L, note)
}

func (s *Sandbox) module(L *lua.LState) int {
	name, caller := checkText(L, 1), s.callerAt(L, 1)
	s.refuseInProbe(L, "call module")
	if !caller.isLua() {
		L.RaiseError("'module' not called from a Lua function")
	}
	s.spend(L, len(name))
	table, exists := valueAt(s.packages.loaded, lua.LString(name)).(*lua.LTable)
	if !exists {
		table = s.globalTable(L, name)
		s.store(L, s.packages.loaded, lua.LString(name), table)
	}
	fill(table)
	if isNil(valueAt(table, lua.LString("_NAME"))) {
		s.store(L, table, lua.LString("_M"), table)
		s.store(L, table, lua.LString("_NAME"), lua.LString(name))
		s.store(L, table, lua.LString("_PACKAGE"), s.substring(L, name, name[:strings.LastIndex(name, ".")+1]))
	}
	s.history.noteEnvironment(caller.function)
	caller.function.Env = table
	for n := 2; n <= L.GetTop(); n++ {
		s.spend(L, protectedCallCost)
		callForValue(L, L.Get(n), table)
	}
	return 0
}

// globalTable finds or makes the table that a name such as a.b.c stands for.
func (s *Sandbox) globalTable(L *lua.LState, name string) *lua.LTable {
	table := s.globals
	for part := range strings.SplitSeq(name, ".") {
		key := s.substring(L, name, part)
		if isNil(valueAt(table, key)) {
			s.allocate(L, tableBytes)
			s.store(L, table, key, NewTable().table)
		}
		inner, isTable := valueAt(table, key).(*lua.LTable)
		if !isTable {
			L.RaiseError("name conflict for module '%s'", wording.Clip(name, 80))
		}
		fill(inner)
		table = inner
	}
	return table
}

func packageSeeall(m *meter, L *lua.LState) int {
	table := checkTable(L, 1)
	m.sandbox.refuseInProbe(L, "call package.seeall")
	metatable, hasOne := table.Metatable.(*lua.LTable)
	if !hasOne {
		m.allocate(L, tableBytes)
		metatable = NewTable().table
		m.sandbox.setMetatable(table, metatable)
	}
	fill(metatable)
	m.store(L, metatable, lua.LString("__index"), m.sandbox.globals)
	return 0
}
