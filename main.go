// Grimoire is a desktop IDE and arena for programming games.
package main

import (
	"embed"

	"grimoire/app"
)

//go:embed docs/*.md docs/images/*.png
var docs embed.FS

func main() { app.Main(docs) }
