package outside

import (
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/assets/wording"
)

// prints holds the lines of one turn that were not replies.
type prints struct {
	// earlier came before this turn's request, and since after it. Both hold no more than the log would take.
	earlier, since []string
	// count and seen are of those since the request.
	count int
	seen  [likeReply]bool
	// lastJSON is the latest that was otherJSON, and lastJSONAt its index among them.
	lastJSON   []byte
	lastJSONAt int
}

func appendToLog(log []string, text string) []string {
	if len(log) > event.MaxLinesPerTick { // one line too many makes the log say that it drops some
		return log
	}
	return append(log, wording.Clip(text, event.MaxLineBytes))
}

func (p *prints) add(text []byte, like lineKind) {
	if like == otherJSON {
		p.lastJSON = text
		p.lastJSONAt = p.count
	}
	p.since = appendToLog(p.since, string(text))
	p.seen[like] = true
	p.count++
}

func (p *prints) addUnasked(text []byte) {
	p.earlier = appendToLog(p.earlier, "(not asked for) "+wording.Clip(string(text), 200))
}

// setAside keeps what has come so far from standing for the reply.
func (p *prints) setAside() { *p = prints{earlier: append(p.since, p.earlier...)} }

// best is the lineKind of the line that would stand for a reply.
func (p *prints) best() lineKind {
	if p.seen[otherJSON] {
		return otherJSON
	}
	return plainText
}

// asReply makes a reply of the best line, for want of a real one.
func (p *prints) asReply() control.Response {
	if p.best() == plainText {
		return failed("its reply %q is not a JSON object", wording.Clip(p.since[0], 80))
	}
	if p.lastJSONAt < len(p.since) {
		p.since = append(p.since[:p.lastJSONAt], p.since[p.lastJSONAt+1:]...)
	}
	return control.Response{Reply: p.lastJSON}
}
