package botcode

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"grimoire/assets/cache"
	"grimoire/assets/tunable"
)

// A variant is one of the programs of a bot that has no folder, with some values.
type variant struct{ sources, file, values string }

// variants spares a search from compiling a program twice with the same values.
var variants = cache.New(16<<20, func(key variant, stored string) int { return len(key.values) + len(stored) })

// A tuning is the part of a compilation that tells with which values it was made.
type tuning struct {
	// Declared names the parameters in the program's files.
	Declared []string `json:"declared,omitempty"`
	// Values describes those of them that the bot's Params had.
	Values string `json:"values,omitempty"`
}

func (b *Bot) valuesOf(names []string) string {
	values := maps.Clone(b.Params)
	maps.DeleteFunc(values, func(name string, _ float64) bool { return !slices.Contains(names, name) })
	return tunable.Describe(values)
}

// compile returns a stored compilation, which it first makes if there is none with the bot's values.
func (b *Bot) compile(file string) (stored string, err error) {
	stored, found := b.Files[file+compiledSuffix]
	values := tunable.Describe(b.Params)
	if found {
		made := tuningOf(stored)
		values = b.valuesOf(made.Declared)
		if values == made.Values {
			return stored, nil
		}
		delete(b.Files, file+compiledSuffix)
	}
	if b.Folder == "" && len(b.Params) > 0 {
		sources := (&Bot{Entry: b.Entry, Files: b.Files}).Digest()
		stored = variants.Get(variant{sources, file, values}, func() string { return b.compileAnew(file) })
	} else {
		stored = b.compileAnew(file)
	}
	return stored, b.Keep(file+compiledSuffix, stored)
}

func (b *Bot) compileAnew(file string) string {
	var made tuning
	read := func(name string) (string, error) {
		text, err := b.Read(name)
		if err == nil && !inRivalCopy.MatchString(name) {
			for _, d := range ParamsIn(name, b.Files[name]).Declarations {
				made.Declared = append(made.Declared, d.Name)
			}
		}
		return text, err
	}
	text, _ := read(file) // it has been read before
	c := compileWith(read, file, text)
	made.Values = b.valuesOf(made.Declared)
	c.tuning = made
	data, _ := json.Marshal(c) // it holds only strings and whole numbers
	return string(data)
}

// tuningOf is quick for a program with no parameters.
func tuningOf(stored string) (made tuning) {
	if at := strings.LastIndex(stored, `"declared":[`); at >= 0 {
		_ = json.Unmarshal([]byte("{"+stored[at:]), &made) // a damaged one is reported when it is loaded
	}
	return made
}

// untuned is a compilation that stands whatever values its bot has, as one that is lent must.
func untuned(stored string) string {
	var c compilation
	if len(tuningOf(stored).Declared) == 0 || json.Unmarshal([]byte(stored), &c) != nil {
		return stored
	}
	c.tuning = tuning{}
	data, _ := json.Marshal(c) // as above
	return string(data)
}
