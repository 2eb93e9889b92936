package tournament

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/mapfile"
	"grimoire/assets"
	"grimoire/assets/tunable"
	"grimoire/assets/wording"
)

// originOf names a bot or map the same way from any working folder. That of a file starts with a dot.
func (t *Tournament) originOf(name string) string {
	if isBundled(t.Spec.Game, name) {
		return strings.ToLower(name)
	}
	return t.originOfFile(name)
}

// storedOrigin is what the file may say of where a bot or map came from.
// A path that leaves the workspace would tell of the machine, so only its fingerprint is kept.
func (t *Tournament) storedOrigin(plan Plan, name, origin string) string {
	if t.path == "" || !strings.HasPrefix(origin, ".") {
		return origin
	}
	workspace, _ := filepath.Abs(cmp.Or(plan.Workspace, filepath.Dir(t.path))) // as in originOfFile
	absolute, _ := filepath.Abs(name)
	relative, err := filepath.Rel(workspace, absolute)
	isOnOtherDrive := filepath.IsAbs(strings.TrimPrefix(origin, "./"))
	if err == nil && filepath.IsLocal(relative) && !isOnOtherDrive {
		return origin
	}
	return t.fingerprint(botcode.Address(origin))
}

// isOrigin reports whether what the file holds stands for an origin.
func (t *Tournament) isOrigin(stored, origin string) bool {
	return stored == origin || strings.HasPrefix(origin, ".") && stored == t.fingerprint(botcode.Address(origin))
}

func (t *Tournament) originOfBot(name string) string {
	if address, isAddress := botcode.AddressOf(name); isAddress {
		return t.fingerprint(address)
	}
	return t.originOf(name)
}

func isBundled(game, name string) bool {
	_, err := os.Stat(name)
	bare := strings.TrimPrefix(strings.ToLower(name), botcode.BundledPrefix)
	return err != nil && slices.Contains(assets.BundledNames(game), bare)
}

func (t *Tournament) originOfFile(name string) string {
	if botcode.LeadsFolder(filepath.Base(name)) {
		name = filepath.Dir(name)
	}
	folder, _ := filepath.Abs(filepath.Dir(t.path)) // with no working folder, no file was read either
	absolute, _ := filepath.Abs(name)
	relative, err := filepath.Rel(folder, absolute)
	if err != nil { // it is on another drive
		relative = absolute
	}
	return "./" + filepath.ToSlash(cmp.Or(relative, filepath.Base(name)))
}

// Origins gives the file or folder of each entrant, or "" for a bundled one or one from outside the workspace.
// For an outside bot it is the script of the command that the user has allowed. Otherwise the
// tournament's file says where they are, so trust them as far as that.
func (t *Tournament) Origins() []string {
	sources := make([]string, len(t.entrants))
	for i, e := range t.entrants {
		if strings.HasPrefix(e.origin, ".") {
			sources[i] = filepath.Join(filepath.Dir(t.path), filepath.FromSlash(e.origin))
		} else if player := t.Players()[i]; player.IsOutside() {
			sources[i] = t.botOf(player).FirstFile()
		}
	}
	return sources
}

// Edited names the bots of a plan whose files are no longer what the tournament plays.
func (t *Tournament) Edited(plan Plan) (names []string) {
	for i, name := range t.namedBy(plan) {
		isTwin := t.Spec.Search != nil && i == New
		if !t.Spec.Live && !isTwin && !t.Players()[i].IsOutside() && !t.holdsCode(i, name) {
			names = append(names, t.entrants[i].name)
		}
	}
	return names
}

// namedBy lists the bots of a plan. A comparison begun in format 1 has every bundled bot for its field, or in a game
// of duels none.
func (t *Tournament) namedBy(plan Plan) []string {
	switch {
	case !plan.hasBundledField() || t.Spec.DuelsField:
		return plan.bots(t.Game)
	case t.Game.Info().MaxSeats == 2:
		return plan.Bots
	}
	return slices.Concat(plan.Bots, assets.BotNames(t.Spec.Game))
}

func (t *Tournament) holdsCode(entrant int, name string) bool {
	if t.Spec.Search != nil && entrant == New { // it differs only in its values
		entrant = Old
	}
	bot, err := t.Spec.freeze(entrant, name)
	return err == nil && bot.Digest() == t.Players()[entrant].digest
}

// confirm says how a plan differs from the tournament. A bot or map is the same
// if it has the same file, however that has changed, or else the same content.
func (t *Tournament) confirm(plan Plan) error {
	if plan.Game != "" || len(plan.Maps) == 0 {
		game, err := t.catalog.Find(cmp.Or(plan.Game, t.catalog.Default().Info().Name))
		if err != nil || game != t.Game {
			return fmt.Errorf("its game is %s", t.Spec.Game)
		}
	}
	plan.Seed = cmp.Or(plan.Seed, &t.Spec.Seed)
	plan.Bots = t.namedBy(plan)
	bots, held := plan.Bots, t.Spec
	if plan.Margin == held.PlaceMargin {
		plan.Margin = 0
	}
	asked, err := plan.spec(t.Game)
	if err != nil {
		return err
	}
	if err := cmp.Or(
		differ("format", held.Format, asked.Format), t.confirmSearch(plan),
		differ("number of bots", len(t.entrants), len(bots)),
		differ("number of maps", len(t.pool), len(plan.Maps)),
		differ("seed", held.Seed, asked.Seed), differ("mode", modes[held.Live], modes[asked.Live]),
		differ("number of rounds", held.Rounds, asked.Rounds),
		differ("number of seats", held.Seats, asked.Seats), differ("margin", marginWords(held.Margin),
			marginWords(asked.Margin)),
		differ("--param", cmp.Or(tunable.Describe(held.Params), "none"),
			cmp.Or(tunable.Describe(asked.Params), "none")),
	); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(asked.Settings)) {
		if name != arena.MoveTimeoutSetting {
			err = cmp.Or(err, differ(name, held.Settings[name], asked.Settings[name]))
		}
	}
	err = cmp.Or(err, differ(arena.MoveTimeoutSetting, held.Settings.MoveTimeout(t.Game.Info()),
		asked.Settings.MoveTimeout(t.Game.Info())))
	for i, name := range bots {
		// A deleted folder's name may now stand for a bundled bot.
		origin := t.entrants[i].origin
		if err == nil && t.originOfBot(name) != origin && !t.holdsCode(i, name) &&
			!t.isOrigin(origin, t.originOfFile(name)) {
			err = fmt.Errorf("its %s bot is %s, not %s", wording.Ordinal(i+1),
				wording.Clip(t.entrants[i].name, 60), name)
		}
	}
	for i, path := range plan.Maps {
		if err == nil && !t.isOrigin(t.mapOrigins[i], t.originOf(path)) {
			if m, _, failed := mapfile.Load(t.catalog, path); failed != nil ||
				mapfile.Text(t.Game, m) != mapfile.Text(t.Game, t.pool[i].Map) {
				err = fmt.Errorf("its %s map is %s, not %s", wording.Ordinal(i+1),
					wording.Clip(t.pool[i].name, 60), path)
			}
		}
	}
	return err
}

func marginWords(margin float64) string {
	if margin == 0 {
		return "the usual one"
	}
	return fmt.Sprint(margin)
}

var modes = map[bool]string{false: "fixed", true: "live"}

func differ[T comparable](what string, held, asked T) error {
	if held == asked {
		return nil
	}
	return fmt.Errorf("its %s is %v, not %v", what, held, asked)
}
