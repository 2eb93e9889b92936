package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
	"grimoire/assets/wording"
)

func mapCommand() *cobra.Command {
	command := &cobra.Command{Use: "map COMMAND", Short: "Generate, extract or measure maps", Args: cobra.NoArgs}
	command.RunE = func(*cobra.Command, []string) error { return errors.New("map needs a command, such as generate") }
	command.AddCommand(generateCommand(), extractCommand(), fairnessCommand())
	return command
}

type generateOptions struct {
	game, out, symmetry string
	seed                func() int64
	size, players       int
	densities           map[string]int
}

func generateCommand() *cobra.Command {
	var o generateOptions
	command := &cobra.Command{
		Use: "generate --out FILE", Short: "Generate a map from a seed", Args: cobra.NoArgs, RunE: action(o.run),
	}
	addGameFlag(command, &o.game)
	o.seed = addSeedFlag(command)
	flags := command.Flags()
	flags.IntVar(&o.size, "size", 0, "`N` tiles a side (default: the game's usual size)")
	flags.IntVar(&o.players, "players", 0, "`N` spawns (default: as many as the game allows)")
	flags.StringVar(&o.symmetry, "symmetry", "",
		"the `SYMMETRY`: "+strings.Join(symmetryFlags(), ", ")+" (default: the game's usual one)")
	flags.StringToIntVar(&o.densities, "density", nil, "how much of the map a tile covers, as `TILE=PERCENT`")
	flags.StringVar(&o.out, "out", "", "the `FILE` to write; one that is there already is kept in .trash")
	_ = command.MarkFlagRequired("out") // the flag exists
	return command
}

func symmetryFlags() (names []string) {
	for _, name := range grid.SymmetryNames {
		names = append(names, strings.ReplaceAll(name, " ", "-"))
	}
	return names
}

func (o *generateOptions) run(command *cobra.Command, _ []string) error {
	game, err := games.All.Find(o.game)
	if err != nil {
		return err
	}
	blueprint, err := o.blueprint(command, game)
	if err != nil {
		return err
	}
	m, err := arena.Generate(game, blueprint)
	if err != nil {
		return err
	}
	if err := save(command, o.out, []byte(mapfile.Text(game, m))); err != nil {
		return err
	}
	command.Printf("%s: %s, seed %d\n", o.out, describeMap(game.Info(), m), blueprint.Seed)
	return nil
}

func describeMap(info *gameinfo.Info, m *gamemap.Map) string {
	grain := max(info.Grain, 1)
	return fmt.Sprintf("%d×%d, %s", grain*m.Terrain.Width, grain*m.Terrain.Height, wording.Count(m.CountStarts(info)))
}

func (o *generateOptions) blueprint(command *cobra.Command, game arena.Game) (gamemap.Blueprint, error) {
	blueprint := arena.UsualBlueprint(game, o.seed())
	if command.Flags().Changed("size") {
		grain := max(game.Info().Grain, 1)
		if most := game.Info().MaxSide * grain; grain > 1 && (o.size <= grain || o.size > most) {
			return blueprint, fmt.Errorf("a side must be from %d to %d squares, not %d",
				gameinfo.MinSide*grain, most, o.size)
		}
		blueprint.Size = (o.size + grain - 1) / grain
	}
	if command.Flags().Changed("players") {
		blueprint.Players = o.players
	}
	symmetry := slices.Index(symmetryFlags(), strings.ToLower(o.symmetry))
	if symmetry >= 0 {
		blueprint.Symmetry = grid.Symmetry(symmetry)
	} else if command.Flags().Changed("symmetry") {
		return blueprint, fmt.Errorf("unknown symmetry %q; use one of %s", o.symmetry,
			strings.Join(symmetryFlags(), ", "))
	}
	var tiles []string
	for _, tile := range game.Info().Tiles[1:] {
		tiles = append(tiles, tile.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(o.densities)) {
		tile := slices.Index(tiles, strings.ToLower(name))
		if tile < 0 {
			return blueprint, fmt.Errorf("%q has no density; use one of %s", name, strings.Join(tiles, ", "))
		}
		blueprint.Densities[1+tile] = 10 * min(o.densities[name], 100)
	}
	return blueprint, nil
}
