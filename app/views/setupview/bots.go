package setupview

import (
	"path/filepath"
	"slices"
	"strings"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// OfferedBots lists the workspace's bots for a game, and then the bundled ones of which it has no copy.
func OfferedBots(tree *workspace.Tree, game arena.Game) []string {
	bots := tree.BotsFor(game)
	for _, name := range assets.BundledNames(game.Info().Name) {
		if !slices.ContainsFunc(bots, func(bot string) bool { return botcode.NameOf(bot) == name }) {
			bots = append(bots, name)
		}
	}
	return bots
}

// botNotes remembers what the bots of a game say of themselves, so that drawing a list reads each file once.
type botNotes struct {
	game  arena.Game
	known map[string]string
}

// forget has the files read again.
func (n *botNotes) forget() { n.known = map[string]string{} }

func (n *botNotes) of(bot string) string {
	text, found := n.known[bot]
	if !found {
		text = describeBot(n.game, bot)
		n.known[bot] = text
	}
	return text
}

// draw fills a tall row of a list with a bot, and returns what is left of the line that has its name.
func (n *botNotes) draw(cells *ui.Cells, bot string, among []string) *ui.Cells {
	upper, lower := twoLines(cells)
	writeName(upper, bot, among)
	about := n.of(bot)
	first, rest, _ := strings.Cut(about, " ")
	if strings.EqualFold(strings.TrimSuffix(first, ":"), botcode.NameOf(bot)) {
		about = wording.Capital(rest)
	}
	lower.Write(about, aboutStyle)
	return upper
}

// describeBot returns the comment that a bot starts with, or a team's description.
func describeBot(game arena.Game, name string) string {
	const longest = 600
	if botcode.IsAddress(name) {
		return name
	}
	bot, err := botcode.Open(game.Info().Name, name)
	if err != nil {
		return err.Error()
	}
	if format := game.Abilities().TeamFormat; format != nil && bot.Entry == botcode.TeamFile {
		return wording.Clip(format.About(bot.Files[bot.Entry]), longest)
	}
	var words []string
	for line := range strings.Lines(wording.Clip(bot.Files[bot.Entry], longest)) {
		comment, isComment := strings.CutPrefix(line, "--")
		if !isComment {
			break
		}
		words = append(words, strings.Fields(comment)...)
	}
	return strings.Join(words, " ")
}

// folderOf names the folder of a bot or map if another in a list has the same name, and is empty otherwise.
func folderOf(path string, among []string) string {
	name, folder := botcode.NameOf(path), filepath.Dir(path)
	if !filepath.IsAbs(path) || !slices.ContainsFunc(among, func(other string) bool {
		return other != path && botcode.NameOf(other) == name
	}) {
		return ""
	}
	if botcode.LeadsFolder(filepath.Base(path)) {
		folder = filepath.Dir(folder)
	}
	return filepath.Base(folder)
}

var (
	noteStyle  = ui.Style{Ink: ui.Faint, Size: -2}
	aboutStyle = ui.Style{Ink: ui.Muted, Size: -2}
)

// tallRow is the height of a row of twoLines, in ems.
const tallRow = 3.1

// twoLines splits what is left of a row.
func twoLines(cells *ui.Cells) (upper, lower *ui.Cells) {
	box := cells.Inset(0, 0.25*ui.Em())
	box.Height /= 2
	upper = ui.NewCells(cells.Drawing, box)
	box.Y += box.Height
	return upper, ui.NewCells(cells.Drawing, box)
}

func writeName(cells *ui.Cells, bot string, among []string) {
	name, note := botcode.NameOf(bot), "bundled"
	if address, isAddress := botcode.AddressOf(bot); isAddress {
		name = address.Name()
		note = "outside"
	}
	if filepath.IsAbs(bot) {
		note = folderOf(bot, among)
	}
	cells.Write(name, ui.Style{})
	cells.Write(note, noteStyle)
}
