package language

import (
	"strings"

	"grimoire/editor/buffer"
	"grimoire/scripting"
)

var (
	testMinion = Minion("a.minion")
	testLua    = Lua("bot.lua", []scripting.Entry{
		{Name: "tick", Signature: "function tick(world)", Doc: "Yours to define."},
		{Name: "summon", Signature: "summon(kind, dir, program[, r0])", Doc: "Summons."},
		{Name: "world.me", Signature: "world.me", Doc: "You."},
		{Name: "world.tile", Signature: "world.tile(x, y)", Doc: "A tile."},
	})
)

// open makes an analysed document from text in which "|" is the caret.
func open(l Language, annotated string) *Document {
	before, after, _ := strings.Cut(annotated, "|")
	d := NewDocument(before+after, l)
	d.MoveTo(buffer.New(before).End())
	d.Adopt(l.Analyse(d.Text()))
	return d
}

func annotate(d *Document, p buffer.Position) string {
	before := d.Slice(buffer.Range{End: p})
	return before + "|" + d.Text()[len(before):]
}

// typeIn presses keys, of which "\b" is Backspace.
func typeIn(d *Document, keys string) {
	for _, key := range keys {
		switch key {
		case '\n':
			d.NewLine()
		case '\t':
			d.Tab()
		case '\b':
			d.Backspace()
		default:
			d.Type(key)
		}
	}
}
