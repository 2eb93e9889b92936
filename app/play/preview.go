package play

import (
	"time"

	"grimoire/app/views/matchview"
	"grimoire/editor/ui"
)

// previewPace is the least time for which a preview plays before another may take its place.
const previewPace = 250 * time.Millisecond

// A preview is a match that is played with unsaved text, again and again as that changes.
type preview struct {
	// isOn says that what is shown, or about to be, is not what the disk holds.
	isOn bool
	// waiting is the latest text, until it is played.
	waiting map[string]string
	// replaces is what was on show as the run under way began.
	replaces *matchview.Match
	pace     ui.Timer
	// tick is the one on show at the first preview, to which the view returns after a match that ended sooner.
	tick int
}

// Preview plays the match with other text in some files, by their paths. Of the texts that come while a run is under
// way, it plays only the last. No preview is compared with the last run, so the next real one is.
func (p *Planned) Preview(unsaved map[string]string) {
	if p.matches.Debugger.Active() {
		return
	}
	isBusy := p.preview.isOn && p.Match.View.Running()
	p.preview.waiting = unsaved
	if !isBusy {
		p.playPreview()
	}
}

func (p *Planned) playPreview() {
	plan, view := p.Plan, p.Match.View
	plan.Unsaved = p.preview.waiting
	p.preview.waiting = nil
	_, setup, err := plan.Setup()
	if err != nil { // saving says why
		return
	}
	if p.Prepare != nil {
		p.Prepare(&setup)
	}
	if !p.preview.isOn {
		p.preview.tick = view.Tick()
	}
	p.preview.isOn = true
	p.preview.replaces = view.Match()
	p.preview.pace.Restart(previewPace, p.hurryPreview)
	view.Run(p.matches.project.Pool, setup, func(error) {
		if !view.Playing() && view.Tick() < p.preview.tick {
			view.Seek(p.preview.tick)
		}
		if p.preview.waiting != nil {
			p.playPreview()
		}
	})
}

// hurryPreview gives up a long run for newer text, but only once it has come on show, or none ever might.
func (p *Planned) hurryPreview() {
	switch view := p.Match.View; {
	case !view.Running():
	case p.preview.waiting != nil && view.Match() != p.preview.replaces:
		p.playPreview()
	default:
		p.preview.pace.Restart(previewPace/4, p.hurryPreview)
	}
}

// EndPreview plays the files on disk, unless a run of them has already taken the preview's place.
func (p *Planned) EndPreview() {
	if p.preview.isOn {
		p.playAgain()
	}
}

func (p *preview) stop() {
	p.pace.Stop()
	*p = preview{}
}

// Close implements Source.
func (p *Planned) Close() { p.preview.stop() }
