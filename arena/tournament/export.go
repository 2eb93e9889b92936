package tournament

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"grimoire/arena/tournament/rating"
)

// Exported is a report as JSON. Matches and rounds count from 1.
type Exported struct {
	Game      string             `json:"game"`
	Format    Format             `json:"format"`
	Seed      int64              `json:"seed"`
	Matches   int                `json:"matches"`
	Ticks     int                `json:"ticks"`
	Finished  bool               `json:"finished"`
	Summary   string             `json:"summary"`
	Standings []exportedStanding `json:"standings"`
	Bracket   [][]exportedTie    `json:"bracket,omitempty"`
	*exportedVerdict
}

type exportedRating struct {
	Rating float64 `json:"rating"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
}

type exportedStanding struct {
	Rank   int                `json:"rank"`
	Bot    string             `json:"bot"`
	Params map[string]float64 `json:"params,omitempty"`
	Totals
	exportedRating
	FirstError string              `json:"first_error,omitempty"`
	Against    map[string]Meetings `json:"against"`
	Maps       []exportedMap       `json:"maps"`
}

type exportedMap struct {
	Map string `json:"map"`
	Totals
}

type exportedTie struct {
	// Bots lacks the other side of a bye, and any that is not yet known.
	Bots   []string  `json:"bots"`
	Points []float64 `json:"points"`
	Winner string    `json:"winner,omitempty"`
	ByLot  bool      `json:"by_lot,omitempty"`
}

type exportedVerdict struct {
	Verdict string `json:"verdict"`
	exportedRating
	Margin float64        `json:"margin"`
	Losses []exportedLoss `json:"losses"`
}

type exportedLoss struct {
	Match     int    `json:"match"`
	Twin      int    `json:"twin"`
	Seed      int64  `json:"seed"`
	Map       string `json:"map"`
	Seat      int    `json:"seat"`
	NewPoints int    `json:"new_points"`
	OldPoints int    `json:"old_points"`
}

func hundredths(x float64) float64 { return math.Round(100*x)/100 + 0 } // adding turns -0 into 0

func exportRating(r rating.Rating) exportedRating {
	return exportedRating{hundredths(r.Value), hundredths(r.Low), hundredths(r.High)}
}

var verdictNames = map[rating.Verdict]string{
	rating.Undecided: "undecided", rating.Better: "better", rating.Worse: "worse", rating.NoDifference: "no difference",
}

// Export returns the report as its JSON has it.
func (r *Report) Export() Exported {
	e := Exported{
		Game: r.Spec.Game, Format: r.Spec.Format, Seed: r.Spec.Seed, Matches: r.Matches, Ticks: r.Ticks,
		Finished: r.Over, Summary: r.Summary(),
	}
	for _, s := range r.Standings {
		row := exportedStanding{
			s.Rank, s.Name, s.Params, s.Totals, exportRating(s.Rating), s.FirstError, map[string]Meetings{}, nil,
		}
		for rival, meetings := range s.Against {
			if meetings.Count() > 0 {
				row.Against[r.Players[rival].Name] = meetings
			}
		}
		for i, totals := range s.ByMap {
			row.Maps = append(row.Maps, exportedMap{r.Maps[i], totals})
		}
		e.Standings = append(e.Standings, row)
	}
	for _, ties := range r.Bracket {
		var stage []exportedTie
		for _, tie := range ties {
			stage = append(stage, r.exportTie(tie))
		}
		e.Bracket = append(e.Bracket, stage)
	}
	if v := r.Comparison; v != nil {
		e.exportedVerdict = &exportedVerdict{
			verdictNames[v.Verdict], exportRating(v.Difference), v.Margin, []exportedLoss{},
		}
		if v.Withheld != nil {
			e.Verdict = "none"
		}
		for _, l := range v.Losses {
			m := l.Match
			e.Losses = append(e.Losses, exportedLoss{
				m.Number + 1, l.Twin.Number + 1, m.Seed, r.MapName(m.Pool), l.Seat, m.Seats[l.Seat].Points,
				l.Twin.Seats[l.Seat].Points,
			})
		}
	}
	return e
}

func (r *Report) exportTie(tie Tie) exportedTie {
	e := exportedTie{Bots: []string{}, Points: []float64{}, ByLot: tie.ByLot}
	for side, player := range tie.Players {
		if player >= 0 {
			e.Bots = append(e.Bots, r.Players[player].Name)
			e.Points = append(e.Points, tie.Totals[side].Points)
		}
	}
	if tie.Winner >= 0 {
		e.Winner = r.Players[tie.Winner].Name
	}
	return e
}

// WriteJSON writes the report as one line.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	if r.Findings != nil {
		return encoder.Encode(r.exportTuning())
	}
	return encoder.Encode(r.Export())
}

// formulaStart finds where a spreadsheet could begin a formula. One that expects another separator than the comma
// starts a cell after each of its own, whatever the quotes say.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\pZ\s"]*[-=+@])`)

// cell keeps a spreadsheet from taking any of a name for a formula.
func cell(text string) string {
	if !strings.ContainsAny(text, "-=+@") { // far quicker than the pattern, and true of nearly all
		return text
	}
	for formulaStart.MatchString(text) {
		text = formulaStart.ReplaceAllString(text, "$1'$2")
	}
	return text
}

// faultsCell is empty unless the count is complete.
func faultsCell(t Totals) string {
	if t.FaultsUncounted > 0 {
		return ""
	}
	return Figure(t.Faults)
}

// WriteCSV writes the standings.
func (r *Report) WriteCSV(w io.Writer) error {
	rows := [][]string{
		{"rank", "bot", "matches", "points", "wins", "kills", "errors", "faults", "rating", "low", "high"},
	}
	for _, s := range r.Standings {
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), cell(s.Name), strconv.Itoa(s.Matches), Figure(s.Points),
			Figure(s.Wins), Figure(s.Kills),
			Figure(s.Errors), faultsCell(s.Totals), Figure(s.Value), Figure(s.Low), Figure(s.High),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteMatches writes CSV with a row for each seat of each match in a report.
func (t *Tournament) WriteMatches(ctx context.Context, w io.Writer, r *Report, progress func(done, total int)) error {
	// Between pages the file is free for a run to write to.
	const page = 2000
	out := csv.NewWriter(w) // keeps its first error for Error
	row := []string{
		"match", "round", "map", "seed", "ticks", "hash", "seat", "bot", "place", "points", "kills", "errors", "faults",
	}
	_ = out.Write(row)
	for filter := All; filter.From < r.Matches && out.Error() == nil; filter.From += page {
		matches, err := t.Matches(ctx, filter, min(page, r.Matches-filter.From))
		if err != nil {
			return err
		}
		for _, m := range matches {
			row = append(row[:0], strconv.Itoa(m.Number+1), strconv.Itoa(m.Round+1), cell(r.MapName(m.Pool)),
				strconv.FormatInt(m.Seed, 10), strconv.Itoa(m.Ticks), cell(m.Hash))
			for seat, s := range m.Seats {
				faults := ""
				if s.Faults != Uncounted {
					faults = strconv.Itoa(s.Faults)
				}
				_ = out.Write(append(row,
					strconv.Itoa(seat), cell(r.Players[s.Player].Name), strconv.Itoa(s.Place), strconv.Itoa(s.Points),
					strconv.Itoa(s.Kills), strconv.Itoa(s.Errors), faults))
			}
		}
		progress(filter.From+len(matches), r.Matches)
	}
	out.Flush()
	return out.Error()
}
