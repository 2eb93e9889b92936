// Package death is the Game of Death: teams of many small programs that capture each other's flags.
// docs/death.md gives the rules to players.
//
// A bot is a team (package team), and each of its units runs its own copy of some Lua. deploy.go puts the units on
// the field, and match.go plays a tick. A seat's order holds an intent for each unit (order.go). [Tuning] has the
// formulas by which a unit's size and the weight of its code decide its speed and strength.
//
// luaplayer.go runs the units in turn. field.go says what fills each square, and neighbours.go who is near one.
//
// Positions are in squares, Grain of them to a tile of the map. Fractions are whole thousandths,
// so a match is the same on every machine.
//
// The unit designer shows those formulas and formations, so it imports this package. Nothing else may, but
// arena/games. Package art draws the game.
package death
