package search

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"grimoire/app/documents"
	"grimoire/app/workspace"
	"grimoire/assets/source"
	"grimoire/editor/buffer"
)

// mostHits is where a search stops.
const mostHits = 10_000

// A hit is a place within one line.
type hit struct {
	at buffer.Range
	// with is what would replace it, unless it is skipped.
	with      string
	isSkipped bool
	// note says why it is in doubt, if it is.
	note string
}

// A file is a text with its hits, which are in order and do not overlap.
type file struct {
	path, text string
	lines      []string
	hits       []hit
	// isFixed marks one that could not be saved as it is.
	isFixed bool
}

func newFile(path, text string) *file {
	return &file{path: path, text: text, lines: strings.Split(text, "\n")}
}

// replaced is the text with each hit that is not skipped replaced.
func (f *file) replaced() string {
	var text strings.Builder
	hits := f.hits
	for number, line := range f.lines {
		if number > 0 {
			text.WriteByte('\n')
		}
		written := 0
		for ; len(hits) > 0 && hits[0].at.Start.Line == number; hits = hits[1:] {
			if h := hits[0]; !h.isSkipped {
				text.WriteString(line[written:h.at.Start.Offset] + h.with)
				written = h.at.End.Offset
			}
		}
		text.WriteString(line[written:])
	}
	return text.String()
}

// countHits also counts those that are not skipped.
func countHits(files []*file) (all, chosen int) {
	for _, f := range files {
		all += len(f.hits)
		for _, h := range f.hits {
			if !h.isSkipped {
				chosen++
			}
		}
	}
	return all, chosen
}

func rewritesOf(files []*file) (rewrites []documents.Rewrite) {
	for _, f := range files {
		if after := f.replaced(); after != f.text {
			rewrites = append(rewrites, documents.Rewrite{Path: f.path, Before: f.text, After: after})
		}
	}
	return rewrites
}

// A query is what to look for, and where.
type query struct {
	buffer.Query
	isPattern bool
	// within is parts of paths, or patterns such as *.lua, with commas between them.
	within string
}

// A finder lists the hits in a file.
type finder func(f *file) []hit

func (q query) finder(replacement string) (finder, error) {
	if !q.isPattern {
		return func(f *file) (hits []hit) {
			for _, at := range buffer.New(f.text).Find(q.Query) {
				hits = append(hits, hit{at: at, with: replacement})
			}
			return hits
		}, nil
	}
	pattern, err := q.compile()
	return func(f *file) (hits []hit) {
		for number, line := range f.lines {
			for _, match := range pattern.FindAllStringSubmatchIndex(line, mostHits+1) {
				if match[1] > match[0] {
					with := string(pattern.ExpandString(nil, replacement, line, match))
					hits = append(hits, hit{at: buffer.Span(number, match[0], match[1]), with: with})
				}
			}
		}
		return hits
	}, err
}

func (q query) compile() (*regexp.Regexp, error) {
	_, err := regexp.Compile(q.Text)
	if wrong, isSyntax := errors.AsType[*syntax.Error](err); isSyntax {
		return nil, fmt.Errorf("the regular expression is wrong: %s in %s", wrong.Code, wrong.Expr)
	}
	text := q.Text
	if q.WholeWord {
		text = `\b(?:` + text + `)\b`
	}
	if !q.MatchCase {
		text = "(?i)" + text
	}
	return regexp.Compile(text)
}

// includes takes a path from the workspace. Kept versions and rivals' copies are records, so they must be asked for.
func (q query) includes(relative string) bool {
	name, within := strings.ToLower(filepath.ToSlash(relative)), strings.ToLower(filepath.ToSlash(q.within))
	if folder := workspace.RecordFolderOf(relative); folder != "" && !strings.Contains(within, folder) {
		return false
	}
	parts := strings.FieldsFunc(within, func(r rune) bool { return r == ',' })
	return strings.Trim(within, ", ") == "" || slices.ContainsFunc(parts, func(part string) bool {
		part = strings.TrimSpace(part)
		fitsName, _ := path.Match(part, path.Base(name)) // a malformed pattern fits nothing
		fitsPath, _ := path.Match(part, name)
		return part != "" && (fitsName || fitsPath || strings.Contains(name, part))
	})
}

var searchedKinds = []workspace.Kind{
	workspace.Lua, workspace.MinionLua, workspace.Minion, workspace.Bytecode, workspace.Team, workspace.Situation,
	workspace.Other,
}

// A shelf is the workspace's files as their author sees them. It may be read on any goroutine.
type shelf struct {
	root string
	// paths is in order.
	paths   []string
	unsaved map[string]string
}

// read gives nil for a file that is gone, very large or not text.
func (s shelf) read(path string) *file {
	if text, isUnsaved := s.unsaved[path]; isUnsaved {
		return newFile(path, text)
	}
	if stat, err := os.Stat(path); err != nil || !stat.Mode().IsRegular() || stat.Size() > source.MaxCodeBytes {
		return nil
	}
	reading, err := workspace.Read(path)
	if err != nil || strings.Contains(reading.Text, "\x00") {
		return nil
	}
	f := newFile(path, reading.Text)
	f.isFixed = reading.Lossy
	return f
}

// findings is the result of a search.
type findings struct {
	files []*file
	// isCut says that there were more than mostHits.
	isCut bool
}

func (s shelf) find(ctx context.Context, q query, replacement string) (found findings, err error) {
	findIn, err := q.finder(replacement)
	if err != nil || q.Text == "" {
		return found, err
	}
	room := mostHits
	for _, path := range s.paths {
		if ctx.Err() != nil || found.isCut || !q.includes(workspace.Relative(s.root, path)) {
			continue
		}
		f := s.read(path)
		if f == nil {
			continue
		}
		f.hits = findIn(f)
		found.isCut = len(f.hits) > room
		f.hits = f.hits[:min(len(f.hits), room)]
		room -= len(f.hits)
		for i := range f.hits {
			f.hits[i].isSkipped = f.isFixed
		}
		if len(f.hits) > 0 {
			found.files = append(found.files, f)
		}
	}
	return found, nil
}
