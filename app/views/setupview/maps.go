package setupview

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/render"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// MapName is what to call a plan's map.
func MapName(path string) string {
	if path == "" {
		return "Generated map"
	}
	return wording.Clip(strings.TrimSuffix(filepath.Base(path), mapfile.Extension), 24)
}

// A mapCard is what a list shows of a map.
type mapCard struct {
	// picture is nil for a file that is no map.
	picture image.Image
	about   string
	written time.Time
}

// mapCards makes the cards that are asked for, one after another in the background.
type mapCards struct {
	// ready is called whenever one has been made.
	ready   func()
	cards   map[string]mapCard
	waiting []string
	task    ui.Task
}

func newMapCards(ready func()) *mapCards { return &mapCards{ready: ready, cards: map[string]mapCard{}} }

// of returns an empty card until the map's own is ready.
func (m *mapCards) of(path string) mapCard {
	card, made := m.cards[path]
	if !made {
		m.ask(path)
	}
	return card
}

// follow makes the cards again whose files have been written since.
func (m *mapCards) follow() {
	for path, card := range m.cards {
		if !writtenAt(path).Equal(card.written) {
			m.ask(path)
		}
	}
}

func (m *mapCards) ask(path string) {
	if !slices.Contains(m.waiting, path) {
		m.waiting = append(m.waiting, path)
		m.makeNext()
	}
}

func (m *mapCards) makeNext() {
	if m.task.Busy() || len(m.waiting) == 0 {
		return
	}
	path := m.waiting[0]
	ui.Start(&m.task, func(context.Context) (mapCard, error) { return readMapCard(path), nil },
		func(card mapCard, _ error) {
			m.cards[path] = card
			m.waiting = m.waiting[1:]
			m.makeNext()
			m.ready()
		})
}

func writtenAt(path string) time.Time {
	if file, err := os.Stat(path); err == nil {
		return file.ModTime()
	}
	return time.Time{}
}

func readMapCard(path string) mapCard {
	const pictureSide = 112
	card := mapCard{written: writtenAt(path), about: "It cannot be played"}
	m, game, err := mapfile.Load(games.All, path)
	if m != nil {
		card.picture = render.Thumbnail(game.Art(), m.Terrain, slices.Concat(m.Starts(game.Info())...), pictureSide)
	}
	if err == nil {
		card.about = fmt.Sprintf("%d × %d tiles, %s", m.Terrain.Width, m.Terrain.Height,
			wording.Count(m.Seats(game.Info()), "seat"))
	}
	return card
}

// draw fills a tall row of a list with a map.
func (m *mapCards) draw(cells *ui.Cells, path string, among []string) {
	card, frame := m.of(path), cells.Take(2.7).Square(2.7*ui.Em())
	if card.picture == nil {
		cells.Fill(frame, ui.Raised, 3)
	} else {
		cells.Image(frame, card.picture)
	}
	cells.Skip(2)
	upper, lower := twoLines(cells)
	upper.Write(MapName(path), ui.Style{})
	upper.Write(folderOf(path, among), noteStyle)
	lower.Write(card.about, aboutStyle)
}
