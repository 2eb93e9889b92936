package luals

import (
	"strings"
	"testing"

	"grimoire/scripting"
)

func TestDefinitions(t *testing.T) {
	side := scripting.Choice{Name: "Side", Words: []string{"left", "right"}}
	unit := scripting.Record{Name: "Unit", Fields: []scripting.Field{{Name: "side", Type: side, Doc: "Whose."}}}
	got := Definitions(Game{Name: "toy", API: []scripting.Entry{
		{Name: "tick", Signature: "function tick(view)", Doc: "Yours.", Type: scripting.Function{
			Takes: []scripting.Type{scripting.Handed("view")}, Gives: []scripting.Field{{Name: "side", Type: side}},
		}},
		{
			Name: "view.units", Signature: "view.units", Doc: "All.",
			Type: scripting.List{Of: scripting.Union{unit, scripting.Boolean}},
		},
		{Name: "pen.dot", Signature: "pen.dot(x[, size])", Doc: "Draws.", Type: scripting.Function{
			Takes: []scripting.Type{scripting.Number, scripting.Integer},
			Gives: []scripting.Field{{Name: "drawn", Type: scripting.Boolean}},
		}},
	}})
	const want = header + `
---@alias toy.Side "left"|"right"

---@class toy.Unit
---@field side toy.Side # Whose.

---Yours.
---@alias toy.tick fun(view: toy.View): toy.Side

---@class toy.Pen
pen = {}

---Draws.
---@param x number
---@param size? integer
---@return boolean drawn
function pen.dot(x, size) end

---@class toy.View
local view = {}

---All.
---@type (toy.Unit|boolean)[]
view.units = nil
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAGameWithAFolderDeclaresNoGlobalsButItsScope(t *testing.T) {
	game := Game{Name: "toy", Folder: "toy", API: []scripting.Entry{
		{
			Name: "tick", Signature: "function tick(view)",
			Type: scripting.Function{Takes: []scripting.Type{scripting.Handed("view")}},
		},
		{Name: "move", Signature: "move()", Type: scripting.Function{}},
		{Name: "pen.dot", Signature: "pen.dot()", Type: scripting.Function{}},
		{Name: "view.size", Signature: "view.size", Type: scripting.Integer},
	}}
	text := Definitions(game) + Plugin([]Game{game})
	for _, want := range []string{
		"function _toy.move()", "\n_toy.pen = {}", "function _toy.pen.dot()", "\nview.size = nil",
		`["toy"] = { name = "toy", callbacks = "tick", locals = "local move, pen = _toy.move, _toy.pen" }`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}
