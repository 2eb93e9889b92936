package tournament

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/assets"
)

// BenchmarkPairings measures the two ways to pair OLD and NEW: at one table, changing seats, or each in turn in one
// seat against the same field. The matches that a verdict needs go with the square of deviation over lead.
func BenchmarkPairings(b *testing.B) {
	var pool worker.Pool
	defer pool.Close()
	for _, c := range []struct{ game, older, newer, from, to string }{
		{"ritual", "mirage", "bastion", "", ""},
		{"ritual", "stalker", "stalker", `"WOLF_PAUSE", 35`, `"WOLF_PAUSE", 4`},
		{"ritual", "stalker", "stalker", `"CAT_PAUSE", 45`, `"CAT_PAUSE", 46`},
		{"treasure", "prospector", "brigand", "", ""},
		{"treasure", "brigand", "brigand", "PATIENCE = 120", "PATIENCE = 10"},
		{"death", "legion", "swarm", "", ""},
	} {
		game, err := games.All.Find(c.game)
		check(b, err)
		older, _ := botcode.Bundled(c.game, c.older)
		newer, _ := botcode.Bundled(c.game, c.newer)
		newer.Files[newer.Entry] = strings.Replace(newer.Files[newer.Entry], c.from, c.to, 1)
		for _, pairing := range []string{"together", "in turn"} {
			b.Run(strings.Join([]string{c.game, c.older, c.newer, c.to, pairing}, " "), func(b *testing.B) {
				var leads []float64
				for b.Loop() {
					leads = append(leads,
						playPair(b, &pool, game, older, newer, int64(len(leads)), pairing == "together"))
				}
				lead, deviation := stat.MeanStdDev(leads, nil)
				b.ReportMetric(lead, "lead")
				b.ReportMetric(deviation, "deviation")
			})
		}
	}
}

// playPair returns the newer bot's points a match less the older one's.
func playPair(
	b *testing.B, pool *worker.Pool, game arena.Game, older, newer botcode.Bot, seed int64, together bool,
) float64 {
	info, random := game.Info(), rand.New(rand.NewPCG(uint64(seed), 0))
	var field []botcode.Bot
	for _, name := range assets.BotNames(info.Name) {
		bot, _ := botcode.Bundled(info.Name, name)
		field = append(field, bot)
	}
	random.Shuffle(len(field), func(i, j int) { field[i], field[j] = field[j], field[i] })
	seats := random.Perm(len(field))
	points := func(first, second botcode.Bot) (int, int) {
		setup := arena.Setup{Seed: seed, Bots: slices.Clone(field), Forfeits: true}
		setup.Bots[seats[0]] = first
		if together {
			setup.Bots[seats[1]] = second
		}
		check(b, setup.Complete(game))
		result, err := pool.Score(b.Context(), setup)
		check(b, err)
		return result.Seats[seats[0]].Points, result.Seats[seats[1]].Points
	}
	oldFirst, newSecond := points(older, newer)
	newFirst, oldSecond := points(newer, older)
	if together {
		return float64(newFirst+newSecond-oldFirst-oldSecond) / 2
	}
	return float64(newFirst - oldFirst)
}
