package scripting

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// A bot's time is made of its instructions, so it passes alike on every machine.
const instructionsPerSecond = 1_000_000

func (s *Sandbox) seconds() float64 {
	s.readsPresent()
	return float64(s.elapsed+s.Used()) / instructionsPerSecond
}

func (s *Sandbox) clock(L *lua.LState) int { return giveNumber(L, s.seconds()) }

// now differs between matches and seats, because math.randomseed(os.time()) is meant to.
func (s *Sandbox) now() time.Time {
	const year2000, span = 946_684_800, 1 << 29
	start := rand.NewPCG(^s.config.Seed[0], ^s.config.Seed[1]).Uint64() % span
	return time.Unix(year2000+int64(start)+int64(s.seconds()), 0).UTC()
}

// dateCost is the price of turning seconds into a date, or back.
const dateCost = 50

func (s *Sandbox) time(L *lua.LState) int {
	s.spend(L, dateCost)
	if isNil(L.Get(1)) {
		return giveNumber(L, float64(s.now().Unix()))
	}
	const required, farthest = -1, 1 << 30
	date := checkTable(L, 1)
	field := func(name string, usual int) int {
		x, isNumber := asNumber(index(L, date, lua.LString(name)))
		if isNumber && math.Abs(x) <= farthest {
			return int(x)
		}
		if usual == required {
			L.RaiseError("field '%s' missing in date table", name)
		}
		return usual
	}
	second, minute, hour := field("sec", 0), field("min", 0), field("hour", 12)
	day, month, year := field("day", required), field("month", required), field("year", required)
	return giveNumber(L, float64(time.Date(year, time.Month(month), day, hour, minute, second, 0, time.UTC).Unix()))
}

var dateLayout = NewLayout("year", "month", "day", "hour", "min", "sec", "wday", "yday", "isdst")

func (s *Sandbox) date(L *lua.LState) int {
	const farthest = 1 << 40
	s.spend(L, dateCost)
	format, t := strings.TrimPrefix(optionalText(L, 1, "%c"), "!"), s.now()
	if !isNil(L.Get(2)) {
		seconds := checkNumber(L, 2)
		if math.IsNaN(seconds) || math.Abs(seconds) > farthest {
			return give(L, lua.LNil)
		}
		t = time.Unix(int64(seconds), 0).UTC()
	}
	if format == "*t" {
		s.allocate(L, tableBytes+keysBytes(len(dateLayout.keys)))
		return give(L, dateLayout.Table(IntValue(t.Year()), IntValue(int(t.Month())), IntValue(t.Day()),
			IntValue(t.Hour()), IntValue(t.Minute()), IntValue(t.Second()), IntValue(int(t.Weekday())+1),
			IntValue(t.YearDay()), BoolValue(false)).table)
	}
	var text []byte
	for format != "" {
		s.spend(L, formatItemCost)
		plain, rest, _ := strings.Cut(format, "%")
		text = s.appendString(L, text, plain)
		if rest == "" {
			break
		}
		text = s.appendString(L, text, cmp.Or(datePart(t, rest[0]), "%"+rest[:1]))
		format = rest[1:]
	}
	return giveText(L, string(text))
}

// timeLayouts has Go's spelling of the directives of C's strftime.
var timeLayouts = map[byte]string{
	'a': "Mon", 'A': "Monday", 'b': "Jan", 'B': "January", 'c': time.ANSIC, 'd': "02", 'D': "01/02/06", 'e': "_2",
	'F': time.DateOnly, 'H': "15", 'I': "03", 'j': "002", 'm': "01", 'M': "04", 'p': "PM", 'R': "15:04", 'S': "05",
	'T': time.TimeOnly, 'x': "01/02/06", 'X': time.TimeOnly, 'y': "06", 'Y': "2006", 'z': "-0700", 'Z': "MST",
	'%': "%", 'n': "\n", 't': "\t",
}

// datePart is "" for a directive that is not known.
func datePart(t time.Time, directive byte) string {
	if directive == 'w' {
		return fmt.Sprint(int(t.Weekday()))
	}
	return t.Format(timeLayouts[directive])
}
