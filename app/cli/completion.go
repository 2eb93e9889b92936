package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/replay"
	"grimoire/arena/tournament"
	"grimoire/assets"
	"grimoire/vm"
)

var (
	folders         = files()
	mapFiles        = files(mapfile.Extension)
	replayFiles     = files(replay.Extension)
	anyReplayFiles  = files(replay.Extension, ".json")
	tournamentFiles = files(tournament.Extension)
	knownFiles      = files(append([]string{".lua", replay.Extension, tournament.Extension}, vm.Extensions...)...)
	convertible     = files(append([]string{replay.Extension}, botcode.ProgramExtensions...)...)
)

// argumentCompletions is by a command's name.
var argumentCompletions = map[string]cobra.CompletionFunc{
	"grimoire": upTo(1, knownFiles), "check": knownFiles, "convert": upTo(2, convertible),
	"new": upTo(1, folders), "definitions": upTo(1, folders), "python": upTo(1, folders),
	"exec":  upTo(1, files(botcode.ProgramExtensions...)),
	"match": bots, "tournament": bots, "serve": bots, "compare": upTo(2, bots),
	"replay": upTo(1, anyReplayFiles), "extract": upTo(1, anyReplayFiles),
	"results": upTo(1, tournamentFiles), "fairness": upTo(1, mapFiles), "test": files(botcode.TestSuffix),
}

// flagCompletions is by a command's name and a flag's, or by the flag's alone.
var flagCompletions = map[string]cobra.CompletionFunc{
	"game": words(gameNames), "set": words(settingNames), "density": words(tileNames), "format": words(formatNames),
	"symmetry": words(func(*cobra.Command, []string) []string { return symmetryFlags() }),
	"bot":      bots, "against": bots,
	"map": mapFiles, "generate out": mapFiles, "extract out": mapFiles, "out": tournamentFiles,
	"replay": replayFiles, "png": files(".png"), "gif": files(".gif"), "csv": files(".csv"),
	"matches-csv": files(".csv"), "junit": files(".xml"), "html": files(".html"), "without-code": replayFiles,
}

// addCompletions tells the shell what may follow a command and those beneath it.
func addCompletions(command *cobra.Command) {
	command.ValidArgsFunction = argumentCompletions[command.Name()]
	if command.ValidArgsFunction == nil {
		command.ValidArgsFunction = cobra.NoFileCompletions
	}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		complete := flagCompletions[command.Name()+" "+flag.Name]
		if complete == nil {
			complete = flagCompletions[flag.Name]
		}
		if placeholder, _ := pflag.UnquoteUsage(flag); complete == nil && placeholder != "FILE" {
			complete = cobra.NoFileCompletions
		}
		if complete != nil {
			_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // the flag exists, and has none yet
		}
	})
	for _, inner := range command.Commands() {
		addCompletions(inner)
	}
}

func upTo(most int, complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) >= most {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(command, args, typed)
	}
}

// words completes from a list. A tab parts a word from its description.
func words(list func(*cobra.Command, []string) []string) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return offer(list(command, args), typed)
	}
}

// offer puts no space after a folder or a NAME=.
func offer(candidates []string, typed string) (fitting []string, directive cobra.ShellCompDirective) {
	for _, candidate := range candidates {
		if word, _, _ := strings.Cut(candidate, "\t"); strings.HasPrefix(word, typed) {
			fitting = append(fitting, candidate)
			if strings.HasSuffix(word, "/") || strings.HasSuffix(word, "=") {
				directive = cobra.ShellCompDirectiveNoSpace
			}
		}
	}
	return fitting, directive | cobra.ShellCompDirectiveNoFileComp
}

func bots(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if isAbsolute(typed) {
		return files(".lua")(command, args, typed)
	}
	return offer(append(assets.BundledNames(gameOf(command, args).Info().Name), pathsLike(typed, []string{".lua"})...),
		typed)
}

// gameOf is the game that the words so far would play.
func gameOf(command *cobra.Command, args []string) arena.Game {
	if flag := command.Flag("game"); flag != nil {
		if game, err := games.All.Find(flag.Value.String()); err == nil {
			return game
		}
	}
	maps := slices.DeleteFunc(slices.Clone(args), func(arg string) bool {
		return workspace.KindOf(arg) != workspace.Map
	})
	if flag := command.Flag("map"); flag != nil {
		maps = []string{flag.Value.String()}
		if several, are := flag.Value.(pflag.SliceValue); are {
			maps = several.GetSlice()
		}
	}
	for _, path := range maps {
		if _, game, err := mapfile.Load(games.All, path); err == nil {
			return game
		}
	}
	if command.Name() == "serve" {
		return games.All.Hosted()
	}
	return games.All.Default()
}

func gameNames(command *cobra.Command, _ []string) (names []string) {
	for _, game := range games.All {
		if canHost := game.Abilities().Hosting != nil; canHost || command.Name() != "serve" {
			names = append(names, game.Info().Name+"\t"+game.Info().Title)
		}
	}
	return names
}

func settingNames(command *cobra.Command, args []string) (names []string) {
	for _, setting := range arena.Settable(gameOf(command, args)) {
		names = append(names, setting.Name+"=\t"+setting.Doc)
	}
	return names
}

func tileNames(command *cobra.Command, args []string) (names []string) {
	for _, tile := range gameOf(command, args).Info().Tiles[1:] {
		names = append(names, tile.Name+"=")
	}
	return names
}

func formatNames(*cobra.Command, []string) (names []string) {
	for _, format := range tournament.Formats {
		names = append(names, string(format)+"\t"+format.About())
	}
	return names
}
