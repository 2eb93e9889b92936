package manual

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"grimoire/editor/ui"
)

// A span is a run of text in one style. With a link, it leads to another page.
type span struct {
	text  string
	style ui.Style
	link  string
}

// A block is one of: a paragraph or heading, perhaps with a bullet; lines of code; a table; or a picture,
// whose spans are its caption.
type block struct {
	spans     []span
	bullet    string
	isHeading bool
	code      []string
	table     [][][]span
	// picture is the path of its file.
	picture string
}

func parse(markdown string) []block {
	source := []byte(markdown)
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	return blocksOf(document, source)
}

func blocksOf(parent ast.Node, source []byte) (blocks []block) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			style := ui.Style{Bold: true, Size: []float32{10, 4, 1}[min(node.Level, 3)-1]}
			if node.Level == 1 {
				style.Ink = ui.Gold
			}
			blocks = append(blocks, block{spans: spansOf(node, source, span{style: style}), isHeading: true})
		case *ast.Paragraph, *ast.TextBlock:
			blocks = append(blocks, paragraphOf(node, source))
		case *ast.FencedCodeBlock:
			// A tab would be drawn as one space.
			code := strings.ReplaceAll(string(node.Lines().Value(source)), "\t", "    ")
			blocks = append(blocks, block{code: strings.Split(strings.TrimRight(code, "\n"), "\n")})
		case *ast.List:
			blocks = append(blocks, itemsOf(node, source)...)
		case *tables.Table:
			blocks = append(blocks, block{table: rowsOf(node, source)})
		}
	}
	return blocks
}

// paragraphOf makes a picture of a paragraph that holds nothing else.
func paragraphOf(node ast.Node, source []byte) block {
	if picture, is := node.FirstChild().(*ast.Image); is && node.ChildCount() == 1 {
		caption := span{style: ui.Style{Ink: ui.Muted, Size: -1}}
		return block{picture: string(picture.Destination), spans: spansOf(picture, source, caption)}
	}
	return block{spans: spansOf(node, source, span{})}
}

func itemsOf(list *ast.List, source []byte) (blocks []block) {
	for number, item := list.Start, list.FirstChild(); item != nil; number, item = number+1, item.NextSibling() {
		parts := blocksOf(item, source)
		if len(parts) == 0 {
			continue
		}
		parts[0].bullet = "•"
		if list.IsOrdered() {
			parts[0].bullet = strconv.Itoa(number) + "."
		}
		blocks = append(blocks, parts...)
	}
	return blocks
}

func rowsOf(table *tables.Table, source []byte) (rows [][][]span) {
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells [][]span
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, spansOf(cell, source, span{style: ui.Style{Bold: len(rows) == 0}}))
		}
		rows = append(rows, cells)
	}
	return rows
}

// spansOf flattens inline content, each span starting from the one given.
func spansOf(parent ast.Node, source []byte, inherited span) (spans []span) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		s := inherited
		switch node := node.(type) {
		case *ast.Text:
			s.text = string(node.Segment.Value(source))
			if !s.style.Mono {
				s.text = string(util.UnescapePunctuations([]byte(s.text)))
			}
			if node.SoftLineBreak() {
				s.text += " "
			}
			spans = append(spans, s)
		case *ast.CodeSpan:
			s.style.Mono = true
			s.style.Ink = ui.Variable
			s.style.Size--
		case *ast.Emphasis:
			s.style.Bold = true
		case *ast.Link:
			s.link = string(node.Destination)
			s.style.Ink = ui.Info
		case *ast.Image:
			continue
		}
		spans = append(spans, spansOf(node, source, s)...)
	}
	return spans
}
