package explain

import (
	"math"
)

// Exported is a report for other programs. Matches count from 1, as on the command line, and seats from 0.
type Exported struct {
	Bot      string            `json:"bot"`
	Matches  int               `json:"matches"`
	Lost     int               `json:"lost"`
	Missing  int               `json:"missing,omitempty"`
	Points   float64           `json:"points"`
	Behind   float64           `json:"behind"`
	Summary  string            `json:"summary"`
	Findings []exportedFinding `json:"findings"`
	Changes  []exportedChange  `json:"changes,omitzero"`

	Deaths     []exportedFigure `json:"deaths"`
	Faults     []exportedFigure `json:"faults"`
	Errors     []exportedFigure `json:"errors"`
	Impossible []exportedFigure `json:"impossible"`
	Endings    []exportedFigure `json:"endings"`
	Times      []exportedFigure `json:"death_times"`
	Taken      []exportedFigure `json:"damage_taken"`
	Dealt      []exportedFigure `json:"damage_dealt"`
	Losses     []exportedFigure `json:"minions_lost"`
	Unspent    []exportedFigure `json:"unspent"`
	Measures   []exportedFigure `json:"measures"`
	Maps       []exportedFigure `json:"maps"`
	Rivals     []exportedFigure `json:"rivals"`
	Heat       []exportedHeat   `json:"heat"`
	Charts     []exportedChart  `json:"charts"`
}

// exportedMoments has lists that run side by side.
type exportedMoments struct {
	Matches []int `json:"matches"`
	Ticks   []int `json:"ticks"`
	Seats   []int `json:"seats"`
}

// An exportedFigure has its name under the key that suits its topic.
type exportedFigure struct {
	Name    string   `json:"name,omitempty"`
	Cause   string   `json:"cause,omitempty"`
	Killer  *string  `json:"killer,omitempty"`
	Reason  string   `json:"reason,omitempty"`
	File    *string  `json:"file,omitempty"`
	Line    *int     `json:"line,omitempty"`
	Message string   `json:"message,omitempty"`
	Count   int      `json:"count"`
	Value   float64  `json:"value"`
	Rivals  *float64 `json:"rivals,omitempty"`
	exportedMoments
}

type exportedFinding struct {
	Text    string  `json:"text"`
	Detail  string  `json:"detail"`
	Weight  float64 `json:"weight"`
	Topic   string  `json:"topic"`
	Example struct {
		Match int `json:"match"`
		Tick  int `json:"tick"`
		Seat  int `json:"seat"`
	} `json:"example"`
	exportedFigure
}

type exportedChange struct {
	Text   string         `json:"text"`
	Topic  string         `json:"topic"`
	Better bool           `json:"better"`
	Worse  bool           `json:"worse"`
	Old    exportedFigure `json:"old"`
	New    exportedFigure `json:"new"`
}

type exportedHeat struct {
	Map    string         `json:"map"`
	Width  int            `json:"width"`
	Height int            `json:"height"`
	Tiles  []exportedTile `json:"tiles"`
}

type exportedTile struct {
	X     int `json:"x"`
	Y     int `json:"y"`
	Count int `json:"count"`
	exportedMoments
}

type exportedChart struct {
	exportedFigure
	Least float64 `json:"least"`
	Most  float64 `json:"most"`
	Last  float64 `json:"last"`
	Lost  []Point `json:"lost"`
	Other []Point `json:"other"`
}

// topicKeys are those of Exported.
var topicKeys = map[Topic]string{
	Causes: "deaths", Faults: "faults", Errors: "errors", Impossible: "impossible", Endings: "endings",
	Taken: "damage_taken", Dealt: "damage_dealt", Unspent: "unspent", Measures: "measures", Maps: "maps",
	Rivals: "rivals", Charts: "charts",
}

// Export returns the report as it is written in JSON.
func (r *Report) Export() Exported {
	table := func(topic Topic) []exportedFigure {
		t := r.Table(topic)
		return each(t.Figures, func(f Figure) exportedFigure { return f.export(t.Compares) })
	}
	e := Exported{
		Bot: r.Bot, Matches: r.Matches, Lost: r.Lost, Missing: r.Missing, Points: rounded(r.Points),
		Behind: rounded(r.Behind), Summary: r.Summary(), Findings: each(r.Findings, r.exportFinding),
		Deaths: table(Deaths), Faults: table(Faults), Errors: table(Errors), Impossible: table(Impossible),
		Endings: table(Endings), Times: table(Times), Taken: table(Taken), Dealt: table(Dealt), Losses: table(Losses),
		Unspent: table(Unspent), Measures: table(Measures), Maps: table(Maps), Rivals: table(Rivals),
		Heat: each(r.Heat, Heat.export), Charts: each(r.Charts, Chart.export),
	}
	if r.Other != "" {
		e.Changes = each(r.Changes, func(c Change) exportedChange {
			return exportedChange{
				c.Text, topicKeys[c.New.Topic], c.Better, c.Worse, c.Old.export(false), c.New.export(false),
			}
		})
	}
	return e
}

// each never returns nil, which JSON would write as null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }

func exportMoments(moments []Moment) exportedMoments {
	return exportedMoments{
		Matches: each(moments, func(m Moment) int { return m.Match + 1 }),
		Ticks:   each(moments, func(m Moment) int { return m.Tick }),
		Seats:   each(moments, func(m Moment) int { return m.Seat }),
	}
}

func (f Figure) export(compares bool) exportedFigure {
	e := exportedFigure{Count: f.Count, Value: rounded(f.Value), exportedMoments: exportMoments(f.Moments)}
	if compares {
		e.Rivals = new(rounded(f.Rivals))
	}
	if f.Place.File != "" || f.Topic == Faults || f.Topic == Errors {
		e.File, e.Line = &f.Place.File, &f.Place.Line
	}
	switch f.Topic {
	case Deaths:
		e.Cause, e.Killer = f.Name, &f.Killer
	case Causes, Losses, Taken, Dealt:
		e.Cause = f.Name
	case Faults, Errors:
		e.Message = f.Name
	case Impossible:
		e.Reason = f.Name
	case Charts:
		e.Name, e.Value = f.Name, f.Value
	default:
		e.Name = f.Name
	}
	return e
}

func (r *Report) exportFinding(f Finding) exportedFinding {
	e := exportedFinding{
		Text: f.Text, Detail: f.Detail, Weight: rounded(f.Weight), Topic: topicKeys[f.Figure.Topic],
		exportedFigure: f.Figure.export(r.Table(f.Figure.Topic).Compares),
	}
	e.Example.Match = f.Example.Match + 1
	e.Example.Tick = f.Example.Tick
	e.Example.Seat = f.Example.Seat
	return e
}

func (h Heat) export() exportedHeat {
	return exportedHeat{h.Name, h.Width, h.Height, each(h.Tiles, func(t HotTile) exportedTile {
		return exportedTile{t.At.X, t.At.Y, len(t.Moments), exportMoments(t.Moments)}
	})}
}

func (c Chart) export() exportedChart {
	points := func(c Course) []Point { return append([]Point{}, c.Points...) }
	return exportedChart{c.Figure.export(false), c.Least, c.Most, c.Last, points(c.Lost), points(c.Other)}
}
