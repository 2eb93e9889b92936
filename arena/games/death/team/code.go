package team

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/scripting"
)

// Code is all the Lua that a type of unit may run: its file, and those that it requires by name.
type Code struct {
	// Files is by path from the team's folder.
	Files map[string]string
	// Weight is their bytes, with each line ending as one.
	Weight int
}

var requirePattern = regexp.MustCompile(`require\s*\(?\s*["']([^"'\n]+)["']`)

// ReadCode fails only if the type's own file cannot be read. A missing module is an error when it is required.
func (t *Type) ReadCode(read func(name string) (string, error)) (Code, error) {
	return t.ReadCodeIn(scripting.CurrentEdition, read)
}

// ReadCodeIn is ReadCode for a bot that may have been stored with an earlier edition, and must weigh what it did.
func (t *Type) ReadCodeIn(edition scripting.Edition, read func(name string) (string, error)) (Code, error) {
	code := Code{Files: map[string]string{}}
	tried, isInit := map[string]bool{}, map[string]bool{}
	for queue := []string{path.Clean(t.Code)}; len(queue) > 0 && len(tried) < botcode.MaxFiles; queue = queue[1:] {
		if tried[queue[0]] {
			continue
		}
		text, err := read(queue[0])
		tried[queue[0]] = true
		if err != nil && len(tried) == 1 {
			return code, err
		} else if err != nil {
			if edition >= scripting.LibraryEdition && errors.Is(err, fs.ErrNotExist) && !isInit[queue[0]] {
				next := strings.TrimSuffix(queue[0], ".lua") + "/init.lua"
				isInit[next] = true
				queue = append(queue, next)
			}
			continue
		}
		code.Files[queue[0]], code.Weight = text, code.Weight+len(text)
		for _, found := range requirePattern.FindAllStringSubmatch(text, -1) {
			if file, valid := scripting.ModuleFile(found[1]); valid {
				queue = append(queue, file)
			}
		}
	}
	return code, nil
}
