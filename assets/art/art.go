// Package art holds the drawings compiled into the program.
package art

import "embed"

// Icon is the application's icon, a spell book, as SVG.
//
//go:embed icon.svg
var Icon []byte

// Sprites holds a folder of SVGs for each game, in the form that package sprite reads.
//
//go:embed */*.svg
var Sprites embed.FS
