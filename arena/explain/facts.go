package explain

import (
	"encoding/binary"
	"errors"
	"math"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/assets/source"
)

// Version is that of packed facts. Raise it when they, or any game's ExplainOptions, change:
// stored matches are then played again to be explained.
const Version = 2

// The limits on one seat's facts, which keep a match's within MaxBytes.
const (
	// maxFacts is for each topic. Faults, errors and impossible orders past it are counted together.
	maxFacts     = 32
	maxTextBytes = 200
	// maxSpots is how many deaths have their place and time kept.
	maxSpots = 1024
	// maxSamples is how many figures stand for the course of a chart.
	maxSamples = 16
)

// MaxBytes is the most that the packed facts of one match may take.
const MaxBytes = 512 << 10

// whole is an amount that stands for a share of 1.
const whole = 1000

// Facts is what one match showed of each of its seats.
type Facts struct {
	// width and height are the map's, in tiles.
	width, height int
	seats         []seatFacts
	texts         []string
}

type seatFacts struct {
	points, place int
	// ended is the tick in which it was placed.
	ended    int
	facts    []fact
	spots    []spot
	measures []measured
	charts   []charted
}

// A sighting is where to look in a match.
type sighting struct {
	tick   int
	entity event.ID
}

// A fact is something that happened to a seat, once or more. It is first seen at its sighting.
type fact struct {
	sighting
	topic Topic
	name  string
	// rival is the seat to blame for a death or an ending, or Nobody.
	rival int
	place source.Place
	// count is the damage, in the topics that are of that.
	count int
	// share, for faults, errors and impossible orders, is how much of the seat's play they spoilt, up to whole.
	share int
}

// A spot is one death.
type spot struct {
	sighting
	tile grid.Point
}

// measured holds the sums of a gameinfo.Measure.
type measured struct {
	sighting
	of, among int
}

// charted sums up one of a bot's own figures. Its sighting is of the greatest.
type charted struct {
	sighting
	name                    string
	mean, least, most, last float64
	// samples are means of stride ticks each, or NaN for ticks with no figure.
	stride  int
	samples []float64
}

func (t Topic) hasRival() bool { return t == Deaths || t == Endings }

func (t Topic) hasPlace() bool { return t == Faults || t == Errors || t == Impossible }

// A codec moves facts to or from bytes, so that their layout is written once.
type codec struct {
	packing bool
	data    []byte
	failed  bool
	// texts lists those met so far, each of which is spelt out only the first time.
	texts []string
}

func (c *codec) signed(n *int) {
	if c.packing {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	value, length := binary.Varint(c.data)
	c.failed = c.failed || length <= 0
	*n = int(value)
	c.data = c.data[max(length, 0):]
}

// number is for one from 0 to most.
func (c *codec) number(n *int, most int) {
	if c.packing {
		c.data = binary.AppendUvarint(c.data, uint64(min(max(*n, 0), most)))
		return
	}
	value, length := binary.Uvarint(c.data)
	if length <= 0 || most < 0 || value > uint64(most) {
		c.failed = true
		value = 0
		length = len(c.data)
	}
	*n = int(value)
	c.data = c.data[length:]
}

func (c *codec) take(length int) []byte {
	if length > len(c.data) {
		c.failed = true
		c.data = make([]byte, length)
	}
	taken := c.data[:length]
	c.data = c.data[length:]
	return taken
}

// figure keeps a number exactly.
func (c *codec) figure(x *float64) {
	if c.packing {
		c.data = binary.LittleEndian.AppendUint64(c.data, math.Float64bits(*x))
		return
	}
	*x = math.Float64frombits(binary.LittleEndian.Uint64(c.take(8)))
	c.failed = c.failed || !(math.Abs(*x) <= maxFigure)
}

// sample keeps enough of a number to draw it.
func (c *codec) sample(x *float64) {
	if c.packing {
		c.data = binary.LittleEndian.AppendUint32(c.data, math.Float32bits(float32(*x)))
		return
	}
	*x = float64(math.Float32frombits(binary.LittleEndian.Uint32(c.take(4))))
	c.failed = c.failed || math.IsInf(*x, 0)
}

func (c *codec) text(text *string) {
	index := 0
	for c.packing && index < len(c.texts) && c.texts[index] != *text {
		index++
	}
	c.number(&index, len(c.texts))
	if index == len(c.texts) {
		length := len(*text)
		c.number(&length, maxTextBytes+len("…"))
		if c.packing {
			c.data = append(c.data, (*text)[:length]...)
		} else {
			*text = string(c.take(length))
		}
		c.texts = append(c.texts, *text)
	}
	*text = c.texts[index]
}

func (c *codec) sighting(s *sighting) {
	entity := int(s.entity)
	c.number(&s.tick, math.MaxInt32)
	c.number(&entity, math.MaxInt32)
	s.entity = event.ID(entity)
}

// list moves the length of a list, and returns its items to be moved in turn.
func list[T any](c *codec, items *[]T, most int) []T {
	length := len(*items)
	c.number(&length, most)
	if length > cap(*items) {
		*items = make([]T, length)
	}
	*items = (*items)[:length]
	return *items
}

const maxSeats = 64

func (c *codec) facts(f *Facts, info *gameinfo.Info) {
	c.number(&f.width, info.MaxSide)
	c.number(&f.height, info.MaxSide)
	for i := range list(c, &f.seats, maxSeats) {
		s := &f.seats[i]
		c.signed(&s.points)
		c.number(&s.place, len(f.seats))
		c.number(&s.ended, math.MaxInt32)
		for i := range list(c, &s.facts, int(storedTopics)*(maxFacts+1)) {
			c.fact(&s.facts[i], len(f.seats))
		}
		for i := range list(c, &s.spots, maxSpots) {
			c.sighting(&s.spots[i].sighting)
			c.number(&s.spots[i].tile.X, f.width-1)
			c.number(&s.spots[i].tile.Y, f.height-1)
		}
		for i := range list(c, &s.measures, len(info.Measures)) {
			c.sighting(&s.measures[i].sighting)
			c.number(&s.measures[i].of, math.MaxInt32)
			c.number(&s.measures[i].among, math.MaxInt32)
		}
		c.failed = c.failed || len(s.measures) != len(info.Measures)
		for i := range list(c, &s.charts, event.MaxCharts) {
			c.chart(&s.charts[i])
		}
	}
}

func (c *codec) fact(f *fact, seats int) {
	if !c.packing {
		*f = fact{rival: Nobody}
	}
	c.number((*int)(&f.topic), int(storedTopics)-1)
	c.text(&f.name)
	c.sighting(&f.sighting)
	c.number(&f.count, math.MaxInt32)
	if f.topic.hasRival() {
		c.signed(&f.rival)
		c.failed = c.failed || f.rival < Nobody || f.rival >= seats
	}
	if f.topic.hasPlace() {
		c.text(&f.place.File)
		c.number(&f.place.Line, math.MaxInt32)
		c.number(&f.share, whole)
	}
}

func (c *codec) chart(chart *charted) {
	c.text(&chart.name)
	c.sighting(&chart.sighting)
	for _, x := range [...]*float64{&chart.mean, &chart.least, &chart.most, &chart.last} {
		c.figure(x)
	}
	c.number(&chart.stride, math.MaxInt32/maxSamples)
	c.failed = c.failed || chart.stride == 0
	for i := range list(c, &chart.samples, maxSamples) {
		c.sample(&chart.samples[i])
	}
}

func (f *Facts) pack(info *gameinfo.Info) []byte {
	c := codec{packing: true, data: make([]byte, 0, 128*len(f.seats))}
	c.facts(f, info)
	return c.data
}

var errDamaged = errors.New("its facts cannot be read")

// Unpack reads what a Gatherer packed of a match of so many seats. It reuses the memory of earlier facts.
func (f *Facts) Unpack(info *gameinfo.Info, seats int, data []byte) error {
	if len(data) > MaxBytes {
		return errDamaged
	}
	c := codec{data: data, texts: f.texts[:0]}
	c.facts(f, info)
	f.texts = c.texts
	if c.failed || len(c.data) > 0 || len(f.seats) != seats {
		return errDamaged
	}
	return nil
}

// Faults counts those of a seat.
func (f *Facts) Faults(seat int) (count int) {
	for _, fact := range f.seats[seat].facts {
		if fact.topic == Faults {
			count += fact.count
		}
	}
	return count
}
