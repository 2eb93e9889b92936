package scripting

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// unwritten is the line that io.write has begun. It is printed at a line end, at a print, or when the call ends.
type unwritten struct {
	isBegun bool
	text    []byte
	place   source.Place
}

// A stream is the content of io.stdout and io.stderr.
type stream struct{}

var (
	streamLayout  = NewLayout("write", "flush", "setvbuf")
	streamMethods = []Value{seal(writing(2)), seal(metered(giveTrue)), seal(metered(giveTrue))}
)

func installStreams(globals Table) {
	methods := streamLayout.Table(streamMethods...)
	methods.Set("__index", methods.Value())
	log := seal(&lua.LUserData{Value: stream{}, Env: globals.table, Metatable: methods.table})
	io, _ := globals.Get("io").AsTable()
	io.Set("stdout", log)
	io.Set("stderr", log)
}

func ioType(_ *meter, L *lua.LState) int {
	if data, isData := L.CheckAny(1).(*lua.LUserData); isData && data.Value == (stream{}) {
		return giveText(L, "file")
	}
	return give(L, lua.LNil)
}

// writing makes a function that writes its arguments from the first on.
func writing(first int) *lua.LFunction {
	return goFunction(func(s *Sandbox, L *lua.LState) int {
		for n := first; n <= L.GetTop(); n++ {
			text := checkText(L, n)
			s.spend(L, numberTextCost)
			s.chargeScan(L, text)
			for line := range strings.Lines(text) {
				s.write(L, line)
			}
		}
		return give(L, lua.LTrue)
	})
}

func (s *Sandbox) write(L *lua.LState, line string) {
	if s.probing() {
		return
	}
	u := &s.unwritten
	if !u.isBegun {
		s.spend(L, printCost)
		u.isBegun = true
		u.place = where(L)
	}
	text, ends := strings.CutSuffix(line, "\n")
	u.text = append(u.text, text[:min(len(text), MaxLineBytes+1-len(u.text))]...)
	if ends {
		s.endLine()
	}
}

func (s *Sandbox) endLine() {
	if s.config.Print != nil {
		s.config.Print(wording.Clip(string(s.unwritten.text), MaxLineBytes), s.unwritten.place)
	}
	s.unwritten = unwritten{}
}
