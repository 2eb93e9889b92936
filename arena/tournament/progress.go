package tournament

import (
	"fmt"
	"time"
)

// Progress is how far a run has come.
type Progress struct {
	Matches, Rounds int
	// Share runs from 0 to 1, or is negative if there is no end.
	Share float64
	// Left is 0 if it is not known.
	Left time.Duration
}

// TimeLeft words Left, or is empty.
func (p Progress) TimeLeft() string {
	switch left := p.Left; {
	case left <= 0:
		return ""
	case left < 90*time.Second:
		return fmt.Sprintf("%d s left", (left+time.Second-1)/time.Second)
	case left < 90*time.Minute:
		return fmt.Sprintf("%.0f min left", left.Minutes())
	default:
		return fmt.Sprintf("%.1f h left", left.Hours())
	}
}

// Over reports whether the last match has been played.
func (t *Tournament) Over() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.ledger.over(len(t.entrants))
}

// Progress says how far the tournament has come.
func (t *Tournament) Progress() Progress {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	l := t.ledger
	p := Progress{Matches: l.matches, Rounds: min(l.matches, l.last.Round+1), Share: -1}
	if found := l.findings; found != nil {
		p.Matches += found.Played
		checked := min(l.comparison.test.Progress()*float64(2*l.comparison.leastPairs), float64(l.matches))
		p.Share = (float64(found.Played) + checked) / float64(t.Spec.Search.leastMatches())
	} else if planned := t.Spec.Matches(len(t.entrants)); planned > 0 {
		p.Share = float64(l.matches) / float64(planned)
	} else if t.Spec.Format == Comparison {
		p.Share = l.comparison.test.Progress()
	}
	return p
}

// progressSince adds the time left to Progress, for a run that began when the file held some matches.
// There is none for a comparison, since nobody can tell when that will know its answer. A tuning's is the least.
func (t *Tournament) progressSince(began time.Time, held int) Progress {
	p, planned := t.Progress(), t.Spec.Matches(len(t.entrants))
	if t.Spec.Search != nil {
		planned = t.Spec.Search.leastMatches()
	}
	if planned > p.Matches && p.Matches > held {
		p.Left = time.Duration(float64(time.Since(began)) * float64(planned-p.Matches) / float64(p.Matches-held))
	}
	return p
}
