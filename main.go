// Grimoire is a desktop IDE and arena for programming games.
package main

import "grimoire/app"

func main() { app.Main() }
