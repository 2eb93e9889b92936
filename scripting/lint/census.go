package lint

import "strings"

// A census says how a program uses each name, wherever and on whatever.
type census struct {
	globalsSet, globalsRead, globalsTested map[string]bool
	fieldsSet, fieldsRead, fieldsTested    map[string]bool
	// compared has the strings that stand beside == or ~=, and strings all that are no name of a field.
	compared, strings map[string]bool
	// loadsText says that code in a string may run, and findsModules that require may look in other places.
	loadsText, findsModules bool
}

func (p *program) count() census {
	c := census{
		globalsSet: map[string]bool{}, globalsRead: map[string]bool{}, globalsTested: map[string]bool{},
		fieldsSet: map[string]bool{}, fieldsRead: map[string]bool{}, fieldsTested: map[string]bool{},
		compared: map[string]bool{}, strings: map[string]bool{},
	}
	for _, f := range p.files {
		for n := range f.nodes {
			c.note(n)
		}
	}
	return c
}

func (c *census) note(n *node) {
	switch n.op {
	case opLocal:
		n.variable.isRead = n.variable.isRead || !n.isWritten
	case opGlobal:
		c.noteGlobal(n)
	case opIndex:
		c.noteField(n)
	case opString:
		c.strings[n.text] = c.strings[n.text] || !isWord(n.source())
	case opEquals:
		for _, side := range []*node{n.left, n.right} {
			c.compared[side.text] = c.compared[side.text] || side.op == opString
		}
	case opTable:
		for _, key := range n.targets {
			if key != nil && key.op == opString {
				c.fieldsSet[key.text] = true
			}
		}
	case opCall:
		isMain := n.left.isName("setfenv") && len(n.args) > 0 && n.args[0].op == opNumber
		isModule := n.left.op == opGlobal && n.left.text == "module"
		n.file.setsEnvironment = n.file.setsEnvironment || isMain || isModule
		if isModule && len(n.args) > 0 && n.args[0].op == opString {
			name, _, _ := strings.Cut(n.args[0].text, ".")
			c.globalsSet[name] = true
		}
	default:
	}
}

func (c *census) noteGlobal(n *node) {
	switch {
	case n.isWritten:
		c.globalsSet[n.text] = c.globalsSet[n.text] || !n.isUpdated
	case n.text == "load" || n.text == "loadstring":
		c.loadsText = true
	default:
		c.globalsRead[n.text] = true
		c.globalsTested[n.text] = c.globalsTested[n.text] || n.isTested
	}
}

func (c *census) noteField(n *node) {
	name, isNamed := n.field()
	switch {
	case !isNamed:
	case n.isWritten:
		c.fieldsSet[name] = true
	default:
		c.fieldsRead[name] = true
		c.fieldsTested[name] = c.fieldsTested[name] || n.isTested
	}
	if n.left.isName("package") && name != "config" && name != "seeall" && name != "path" {
		c.findsModules = true
	}
}

// isInLoadedText reports whether a name is in a string that may be run.
func (c *census) isInLoadedText(name string) bool {
	for text, isString := range c.strings {
		if c.loadsText && isString && strings.Contains(text, name) {
			return true
		}
	}
	return false
}
