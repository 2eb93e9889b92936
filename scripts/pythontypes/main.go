// Pythontypes writes the types of the Python kit, from the description of each game that Lua's API also comes from.
package main

import (
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/games"
	"grimoire/arena/games/death"
	"grimoire/scripting"
)

//go:generate go run . ../../assets/outside/grimoire

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: pythontypes FOLDER")
	}
	for name, text := range modules() {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), []byte(text), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

// modules gives the text of each generated file, by its name.
func modules() map[string]string {
	common := newModule("Types that every game has.")
	common.addChoicesOf(control.CommonAPI)
	texts := map[string]string{"common_types.py": common.String()}
	for _, game := range games.All {
		m := newModule("What a bot sees in " + game.Info().Title + ".")
		m.addRules(game.Settings())
		m.addChoicesOf(slices.DeleteFunc(game.API(), func(e scripting.Entry) bool { return !isOrderOrWorld(e) }))
		m.annotation(worldOf(game))
		texts[game.Info().Name+"_types.py"] = m.String()
	}
	return texts
}

// isOrderOrWorld leaves out what only Lua has, and what every game does.
func isOrderOrWorld(entry scripting.Entry) bool {
	isIt := func(common scripting.Entry) bool { return common.Name == entry.Name }
	_, isFunction := entry.Type.(scripting.Function)
	return isFunction && entry.Module == "" && entry.Name != "setting" && !slices.ContainsFunc(control.CommonAPI, isIt)
}

// worldOf is Lua's world without its functions. The Game of Death has none, since each unit has its own Lua.
func worldOf(game arena.Game) scripting.Record {
	world := scripting.Record{Name: "World"}
	for _, entry := range game.API() {
		name, isField := strings.CutPrefix(entry.Name, "world.")
		if _, isFunction := entry.Type.(scripting.Function); isField && !isFunction {
			world.Fields = append(world.Fields, scripting.Field{Name: name, Type: entry.Type, Doc: entry.Doc})
		}
	}
	if game.Info() != (death.Rules{}).Info() {
		return world
	}
	world.Fields = slices.DeleteFunc(death.OutsideWorld().Fields,
		func(f scripting.Field) bool { return f.Name == "type" })
	for _, entry := range game.API() {
		if entry.Name == "width" || entry.Name == "height" {
			world.Fields = append(world.Fields, scripting.Field{Name: entry.Name, Type: entry.Type, Doc: entry.Doc})
		}
	}
	world.Fields = append(world.Fields,
		scripting.Field{Name: "rules", Type: scripting.Record{Name: "Rules"}, Doc: "Every setting of the match."})
	return world
}
