package reel

import (
	"hash/maphash"
	"math"
	"slices"
)

// A mark is a shape at one moment, in whole numbers: lengths in quanta from its part's anchor, colours up to 255.
type mark struct {
	form    int32
	numbers [channels]int32
}

// The numbers of a mark.
const (
	// item is a picture or a caption of the Gallery.
	item = iota
	atX
	atY
	// spanX and spanY are a size, or the way to the other end or corner.
	spanX
	spanY
	width
	endWidth
	red
	green
	blue
	alpha
	haloAlpha
	channels
)

// limitForm follows paint's forms. It keeps the rest of its clip within a box.
const limitForm = -1

// trackHead is how many numbers a track has before its curves: its form, first and last moments, and where it starts.
const trackHead = 5

// A Library holds a level's clips, and what they are made of.
type Library struct {
	Curves *table    `json:"curves"`
	Tracks evenTable `json:"tracks"`
	Clips  *table    `json:"clips"`

	// known finds a clip by the hash of its marks, which is much quicker than to cut them into tracks.
	known map[uint64]int32
	seed  maphash.Seed
}

func newLibrary() *Library {
	return &Library{
		Curves: newTable(math.MaxInt), Tracks: evenTable{newTable(trackHead)}, Clips: newTable(0),
		known: map[uint64]int32{}, seed: maphash.MakeSeed(),
	}
}

func (l *Library) rows() int { return len(l.Curves.ids) + len(l.Tracks.ids) + len(l.Clips.ids) }

// clipOf returns the number of the clip that has some marks at each moment.
func (l *Library) clipOf(moments [][]mark) int32 {
	const prime = 0x9e3779b97f4a7c15
	var hash uint64
	for _, marks := range moments {
		for _, m := range marks {
			hash = (hash ^ maphash.Comparable(l.seed, m)) * prime
		}
		hash = (hash>>29 ^ hash + 1) * prime
	}
	id, found := l.known[hash]
	if !found {
		id = l.Clips.add(l.tracksOf(moments))
		l.known[hash] = id
	}
	return id
}

// tracksOf follows shapes from moment to moment, for as long as the same forms are drawn in the same order.
func (l *Library) tracksOf(moments [][]mark) (tracks []int32) {
	sameForm := func(a, b mark) bool { return a.form == b.form }
	for first, end := 0, 0; first < len(moments); first = end {
		for end < len(moments) && slices.EqualFunc(moments[first], moments[end], sameForm) {
			end++
		}
		for i := range moments[first] {
			run := make([]mark, 0, end-first)
			for _, marks := range moments[first:end] {
				run = append(run, marks[i])
			}
			if slices.ContainsFunc(run, mark.shows) {
				tracks = append(tracks, l.trackOf(run, first))
			}
		}
	}
	return tracks
}

func (m mark) shows() bool {
	return m.form == limitForm || m.numbers[alpha] > 0 || m.numbers[haloAlpha] > 0
}

func (l *Library) trackOf(run []mark, first int) int32 {
	var origin [channels]int32
	origin[atX], origin[atY] = run[0].numbers[atX], run[0].numbers[atY]
	track := []int32{run[0].form, int32(first), int32(first + len(run) - 1), origin[atX], origin[atY]}
	values := make([]int32, len(run))
	for channel := range channels {
		for i, m := range run {
			values[i] = m.numbers[channel] - origin[channel]
		}
		curve := appendSteps(nil, values)
		for len(curve) > 1 && curve[len(curve)-1] == 0 { // a curve stays at its last value
			curve = curve[:len(curve)-1]
		}
		track = append(track, l.Curves.add(curve))
	}
	return l.Tracks.add(track)
}
