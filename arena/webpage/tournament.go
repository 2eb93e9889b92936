package webpage

import (
	"fmt"
	"io"
	"math"

	"grimoire/arena/gameinfo"
	"grimoire/arena/tournament"
	"grimoire/assets/wording"
)

// Moments is how many moments of history a report should have for its page.
const Moments = 120

// mostInTables is how many of the leaders meet in the table of head-to-head results.
const mostInTables = 32

// results is the body of web/tournament.html.
type results struct {
	*tournament.Report
	Name, Game string
	Entrants   []entrant
	// Zero is where an average rating lies along each Entrant's bar.
	Zero       percent
	Plots      []plot
	HeadToHead *matrix
	ByMap      *matrix
	Stages     []stage
}

// A percent is a share of a chart's width or height, in hundredths.
type percent float64

func (p percent) String() string { return fmt.Sprintf("%.2f", float64(p)) }

type entrant struct {
	*tournament.Standing
	livery
	// Its rating lies At, and the interval runs From there for some Length.
	At, From, Length percent
}

// A matrix has a row for each of the leaders.
type matrix struct {
	Columns []column
	Rows    []matrixRow
}

// A column is headed by an entrant, or else by a name.
type column struct {
	Name    string
	Entrant *entrant
}

type matrixRow struct {
	Entrant entrant
	Cells   []cell
}

type cell struct {
	Text, Tip string
	// Lead runs from -1, for as bad as can be, to 1.
	Lead float64
}

func (c cell) Strength() percent { return percent(48 * math.Abs(c.Lead)) }

type stage struct {
	Name string
	Ties [][2]side
}

// A side of a tie has an entrant, or else only a note.
type side struct {
	Entrant *entrant
	Note    string
	Won     bool
}

// Tournament writes a page of standings and charts, under some name. It holds no code, path or message of an error.
func Tournament(w io.Writer, info *gameinfo.Info, name string, report *tournament.Report) error {
	r := &results{Report: report, Name: name, Game: info.Title}
	if name == "" {
		r.Name = report.Spec.Format.Title()
	}
	r.rate()
	r.Plots = append(tuningPlots(report), historyPlots(r)...)
	r.HeadToHead = r.headToHead()
	r.ByMap = r.byMap()
	r.Stages = r.stages()
	return page[*results]{
		Title: r.Name + ": " + info.Title, Description: report.Summary(), Body: r, kind: "tournament",
	}.write(w)
}

// Figure writes a total.
func (*results) Figure(total float64) string { return tournament.Figure(total) }

// Progress says how far an unfinished tournament has come, or is empty.
func (r *results) Progress() string {
	switch {
	case r.Over:
		return ""
	case r.Planned > 0:
		return fmt.Sprintf("Unfinished: %d of %s", r.Matches, wording.Count(r.Planned, "match"))
	}
	return "Unfinished"
}

// Podium is the first three, if places mean anything yet.
func (r *results) Podium() []entrant {
	if r.Matches == 0 || r.Comparison != nil || r.Findings != nil || r.Withheld() != nil {
		return nil
	}
	return r.Entrants[:min(len(r.Entrants), 3)]
}

func (r *results) rate() {
	along := axis{}
	for _, s := range r.Standings {
		along = along.holding(s.Low).holding(s.High)
	}
	along = along.padded()
	r.Zero = along.place(0)
	for _, s := range r.Standings {
		from := along.place(s.Low)
		r.Entrants = append(r.Entrants,
			entrant{s, liveryOf(s.Rated), along.place(s.Value), from, along.place(s.High) - from})
	}
}

func (r *results) headToHead() *matrix {
	if r.Matches == 0 {
		return nil
	}
	m, leaders := &matrix{}, r.Entrants[:min(len(r.Entrants), mostInTables)]
	for i, e := range leaders {
		m.Columns = append(m.Columns, column{e.Name, &leaders[i]})
		row := matrixRow{e, make([]cell, len(leaders))}
		for j, rival := range leaders {
			if met := e.Against[rival.Player]; met.Count() > 0 {
				tip := fmt.Sprintf("%s against %s: ahead in %d, level in %d, behind in %d", e.Name, rival.Name,
					met.Ahead, met.Level, met.Behind)
				row.Cells[j] = cell{fmt.Sprintf("%.0f", 100*met.Share()), tip, 2*met.Share() - 1}
			}
		}
		m.Rows = append(m.Rows, row)
	}
	return m
}

func (r *results) byMap() *matrix {
	if r.Matches == 0 || len(r.Maps) < 2 {
		return nil
	}
	m, points := &matrix{}, axis{math.Inf(1), math.Inf(-1)}
	for _, name := range r.Maps {
		m.Columns = append(m.Columns, column{Name: name})
	}
	for _, e := range r.Entrants {
		for _, totals := range e.ByMap {
			if totals.Matches > 0 {
				points = points.holding(totals.Mean())
			}
		}
	}
	for _, e := range r.Entrants {
		row := matrixRow{e, make([]cell, len(r.Maps))}
		for i, totals := range e.ByMap {
			if totals.Matches > 0 {
				lead := float64(points.place(totals.Mean()))/50 - 1
				row.Cells[i] = cell{r.Points(totals.Mean()), wording.Count(totals.Matches, "match"), lead}
			}
		}
		m.Rows = append(m.Rows, row)
	}
	return m
}

func (r *results) stages() (stages []stage) {
	byPlayer := map[int]*entrant{}
	for i, e := range r.Entrants {
		byPlayer[e.Player] = &r.Entrants[i]
	}
	for number, ties := range r.Bracket {
		s := stage{Name: r.Bracket.StageName(number)}
		for _, tie := range ties {
			s.Ties = append(s.Ties, [2]side{sideOf(tie, 0, byPlayer), sideOf(tie, 1, byPlayer)})
		}
		stages = append(stages, s)
	}
	return stages
}

func sideOf(tie tournament.Tie, i int, byPlayer map[int]*entrant) side {
	player := tie.Players[i]
	s := side{Entrant: byPlayer[player], Won: player >= 0 && tie.Winner == player}
	switch {
	case player == tournament.Nobody:
		s.Note = "bye"
	case player == tournament.Undecided:
		s.Note = "undecided"
	case s.Won && tie.ByLot:
		s.Note = tournament.Figure(tie.Totals[i].Points) + ", by lot"
	case tie.Totals[i].Matches > 0:
		s.Note = tournament.Figure(tie.Totals[i].Points)
	}
	return s
}
