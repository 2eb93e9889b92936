package language

import "grimoire/editor/buffer"

// Plain is text with no colours, checks or help.
func Plain() Language { return plain{} }

type plain struct{}

func (plain) Analyse(string) Analysis { return Analysis{} }

func (plain) syntax() syntax { return syntax{indent: "    ", landmark: "symbol"} }

func (plain) scan(string, state) ([]Token, state) { return nil, state{} }

func (plain) paint(*Document, string, []Token) {}

func (plain) candidates(*Document, buffer.Position) []Candidate { return nil }

func (plain) explain(*Document, int, Token) (Help, *Symbol) { return Help{}, nil }

func (plain) hint(*Document, buffer.Position) Help { return Help{} }

func (plain) indentAfter(d *Document, at buffer.Position) string {
	return buffer.Indentation(d.Line(at.Line)[:at.Offset])
}

func (plain) realign(d *Document, caret buffer.Position) string { return d.indentation(caret.Line) }
