package buffer

import (
	"slices"
	"strings"
	"testing"
)

// parse makes a buffer from text in which "|" is the caret, "^" the selection's
// origin, and a leading "*" a mark.
func parse(annotated string) *Buffer {
	lines := strings.Split(annotated, "\n")
	var marks []Mark
	signs := map[rune]Position{}
	for i, line := range lines {
		if rest, marked := strings.CutPrefix(line, "*"); marked {
			line = rest
			marks = append(marks, Mark{Line: i})
		}
		for at := strings.IndexAny(line, "|^"); at >= 0; at = strings.IndexAny(line, "|^") {
			signs[rune(line[at])] = Position{i, at}
			line = line[:at] + line[at+1:]
		}
		lines[i] = line
	}
	b := New(strings.Join(lines, "\n"))
	b.SetMarks(marks)
	b.MoveTo(signs['|'])
	if origin, selects := signs['^']; selects {
		b.Select(origin, signs['|'])
	}
	return b
}

// annotate is the inverse of parse.
func annotate(b *Buffer) string {
	lines, s := slices.Clone(b.lines), b.selection
	insert := func(p Position, sign string) {
		lines[p.Line] = lines[p.Line][:p.Offset] + sign + lines[p.Line][p.Offset:]
	}
	if s.Caret.Before(s.Origin) {
		insert(s.Origin, "^")
	}
	insert(s.Caret, "|")
	if s.Origin.Before(s.Caret) {
		insert(s.Origin, "^")
	}
	for _, mark := range b.Marks() {
		lines[mark.Line] = "*" + lines[mark.Line]
	}
	return strings.Join(lines, "\n")
}

func expect(t *testing.T, b *Buffer, want string) {
	t.Helper()
	if got := annotate(b); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
