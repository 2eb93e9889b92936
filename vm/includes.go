package vm

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// An Inclusion is a file that a program includes.
type Inclusion struct {
	Text string
	// Line is that of the .include, in the program's own file, through which it came.
	Line int
}

// read adds a file's lines to the program's, with each included file in its place, and sets its macros aside.
func (a *assembler) read(text string, file site, depth int) {
	var open *Macro
	for content := range strings.Lines(text) {
		file.line++
		line := sourceLine{site: file, tokens: withoutComment(Scan(strings.TrimSuffix(content, "\n"))), scope: a.global}
		line.top = cmp.Or(file.top, file.line)
		a.at = line
		labels, rest := splitLabels(line.tokens)
		directive := directiveOf(rest)
		if directive == ".macro" || directive == ".endmacro" || directive == ".include" {
			line.tokens = labels
		}
		if open != nil && len(line.tokens) > 0 {
			open.add(line)
		} else if len(line.tokens) > 0 {
			a.lines = append(a.lines, line)
		}
		open = a.structure(open, rest, depth)
	}
	if open != nil {
		open.End = file.line
		a.at = open.head
		a.fail(open.head.tokens[0], "this macro has no .endmacro")
	}
}

// structure obeys a directive that begins or ends a macro, or includes a file. It returns the macro that is then open.
func (a *assembler) structure(open *Macro, tokens []Token, depth int) *Macro {
	switch directive := directiveOf(tokens); {
	case directive == ".endmacro" && open == nil:
		a.fail(tokens[0], "there is no .macro for this to end")
	case directive == ".endmacro":
		open.End = a.at.line
		if len(tokens) > 1 {
			a.misusedDirective(tokens[0], tokens[1:])
		}
		return nil
	case open != nil && (directive == ".macro" || directive == ".include" || directive == ".dialect"):
		a.fail(tokens[0], fmt.Sprintf("%s cannot stand inside a macro; the one on line %d needs its .endmacro first",
			directive, open.Line))
	case directive == ".macro":
		return a.beginMacro(tokens[0], tokens[1:])
	case directive == ".include" && (len(tokens) != 2 || tokens[1].Kind != StringToken):
		a.misusedDirective(tokens[0], nil)
	case directive == ".include":
		if err := a.include(tokens[1], depth); err != nil {
			a.fail(tokens[1], err.Error())
			a.lacksFile = true
		}
	}
	return open
}

// include reads a file the first time that it is named, so that two others can both rely on it.
func (a *assembler) include(quoted Token, depth int) error {
	value, err := literal(quoted)
	if err != nil {
		return err
	}
	name := value.text
	file := path.Join(path.Dir(filepath.ToSlash(a.at.file)), name)
	_, isIncluded := a.program.Included[file]
	switch {
	case !hasExtension(name, Extensions[0]) || path.IsAbs(name) || strings.Contains(name, `\`):
		return fmt.Errorf(`cannot include %q: give the path from this file to a %s file, such as "lib/moves%[2]s"`,
			wording.Clip(name, 80), Extensions[0])
	case isIncluded || file == path.Clean(filepath.ToSlash(a.program.File)) || a.failures >= maxErrors:
		return nil
	case a.Read == nil:
		return fmt.Errorf("cannot include %q: this program has no folder", wording.Clip(name, 80))
	case depth == MaxNesting:
		return fmt.Errorf("files may include files only %d deep", MaxNesting)
	}
	text, err := a.Read(file)
	if err != nil {
		return fmt.Errorf("cannot include %w", err)
	}
	a.bytes += len(text)
	if a.bytes > source.MaxCodeBytes {
		return fmt.Errorf("a program and its included files may have at most %d MiB", source.MaxCodeBytes>>20)
	}
	if a.program.Included == nil {
		a.program.Included = map[string]Inclusion{}
	}
	a.program.Included[file] = Inclusion{text, a.at.top}
	frame := a.addFrame(Frame{Function: file, IsInclusion: true}, a.at.site)
	a.read(text, site{file: file, frame: frame, top: a.at.top}, depth+1)
	return nil
}

func (a *assembler) addFrame(frame Frame, call site) int {
	frame.Call = call.origin()
	a.program.Frames = append(a.program.Frames, frame)
	return len(a.program.Frames)
}

// IncludesOf lists the paths, from its own folder, that a text of assembly includes.
func IncludesOf(text string) (names []string) {
	for line := range strings.Lines(text) {
		if !strings.Contains(line, `"`) {
			continue
		}
		if _, rest := splitLabels(Scan(line)); directiveOf(rest) == ".include" && len(rest) > 1 {
			if name, err := literal(rest[1]); err == nil && name.text != "" {
				names = append(names, name.text)
			}
		}
	}
	return names
}

func withoutComment(tokens []Token) []Token {
	if last := len(tokens) - 1; last >= 0 && tokens[last].Kind == CommentToken {
		return tokens[:last]
	}
	return tokens
}

func splitLabels(tokens []Token) (labels, rest []Token) {
	count := 0
	for count < len(tokens) && tokens[count].Kind == LabelToken {
		count++
	}
	return tokens[:count], tokens[count:]
}

// directiveOf is the directive that some tokens start with, in lower case, or "".
func directiveOf(tokens []Token) string {
	if len(tokens) == 0 || tokens[0].Kind != DirectiveToken {
		return ""
	}
	return strings.ToLower(tokens[0].Text)
}
