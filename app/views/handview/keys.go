package handview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena/byhand"
	"grimoire/arena/control"
	"grimoire/arena/grid"
)

// letters lie on the keyboard as their tiles do round a unit. Both S and the X below it go down.
var letters = map[grid.Point]fyne.KeyName{
	{X: -1, Y: -1}: fyne.KeyQ, {Y: -1}: fyne.KeyW, {X: 1, Y: -1}: fyne.KeyE,
	{X: -1}: fyne.KeyA, {X: 1}: fyne.KeyD,
	{X: -1, Y: 1}: fyne.KeyZ, {Y: 1}: fyne.KeyS, {X: 1, Y: 1}: fyne.KeyC,
}

var otherKeys = map[fyne.KeyName]grid.Point{
	fyne.KeyUp: {Y: -1}, fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyDown: {Y: 1}, fyne.KeyX: {Y: 1},
}

// StepOf returns the way from a unit to the tile that a key stands for.
func StepOf(key fyne.KeyName) (step grid.Point, found bool) {
	for step, letter := range letters {
		if letter == key {
			return step, true
		}
	}
	step, found = otherKeys[key]
	return step, found
}

// legend lists the keys that have no slot.
func legend(plan *byhand.Plan, hasSight bool) string {
	unit := plan.Unit()
	parts := []string{"Arrows, WASD or a click: step or strike"}
	if plan.Verb != byhand.NoVerb {
		parts = []string{"Arrows, WASD or a click: choose a tile", "Esc: cancel"}
	}
	if slices.ContainsFunc(unit.Options, func(o control.Option) bool { return o.At.Steps(unit.At) == 2 }) {
		parts = slices.Insert(parts, 1, "Q E Z C: diagonals")
	}
	if plan.Offer.IsTeam {
		parts = append(parts, "N: next unit", "Return: end turn")
	}
	if hasSight {
		parts = append(parts, "V: sight")
	}
	return strings.Join(append(parts, "Backspace: undo", "H: hand back"), "   ·   ")
}
