package number

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"
)

// A Directive is one conversion of C's printf, such as "%-8.3f".
type Directive struct {
	Flags string
	Width int
	// Precision is negative when none is given.
	Precision int
	// Verb is 0 when the format ends first.
	Verb byte
}

// CutDirective reads a directive from just after its "%". As in Lua, width and
// precision have at most two digits.
func CutDirective(format string) (d Directive, rest string, err error) {
	const flags = "-+ #0"
	rest = strings.TrimLeft(format, flags)
	d.Flags = format[:len(format)-len(rest)]
	if len(d.Flags) > len(flags) {
		return d, "", errors.New("invalid format (repeated flags)")
	}
	d.Width, rest = cutTwoDigits(rest)
	d.Precision = -1
	if after, found := strings.CutPrefix(rest, "."); found {
		d.Precision, rest = cutTwoDigits(after)
	}
	switch {
	case rest == "":
		return d, "", nil
	case isDigit(rest[0]):
		return d, "", errors.New("invalid format (width or precision too long)")
	}
	d.Verb = rest[0]
	return d, rest[1:], nil
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func cutTwoDigits(text string) (n int, rest string) {
	for i := 0; i < 2 && text != "" && isDigit(text[0]); i++ {
		n, text = n*10+int(text[0]-'0'), text[1:]
	}
	return n, text
}

func (d Directive) has(flag byte) bool { return strings.IndexByte(d.Flags, flag) >= 0 }

// Pad widens text with spaces.
func (d Directive) Pad(text string) string {
	padding := strings.Repeat(" ", max(d.Width-len(text), 0))
	if d.has('-') {
		return text + padding
	}
	return padding + text
}

// fill puts zeros between a number's sign and digits, if the flags ask for it.
func (d Directive) fill(sign, digits string) string {
	if d.has('0') && !d.has('-') {
		digits = zeroPadded(digits, d.Width-len(sign))
	}
	return d.Pad(sign + digits)
}

func zeroPadded(digits string, width int) string {
	return strings.Repeat("0", max(width-len(digits), 0)) + digits
}

func (d Directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has('+'):
		return "+"
	case d.has(' '):
		return " "
	}
	return ""
}

// Number converts x by one of the verbs "diouxXeEfgG".
func (d Directive) Number(x float64) string {
	var text string
	if strings.IndexByte("eEfgG", d.Verb) >= 0 {
		text = d.float(x)
	} else {
		text = d.integer(x)
	}
	if d.Verb >= 'A' && d.Verb <= 'Z' {
		return strings.ToUpper(text)
	}
	return text
}

func (d Directive) integer(x float64) string {
	n := Truncate(x)
	magnitude, sign, base := uint64(n), "", 10
	if x >= 1<<63 && d.Verb != 'd' && d.Verb != 'i' {
		magnitude = 0 // what C gives on x86 for a number that does not fit
		if x < 1<<64 {
			magnitude = uint64(x)
		}
	}
	switch d.Verb {
	case 'd', 'i':
		sign = d.sign(n < 0)
		if n < 0 {
			magnitude = -magnitude
		}
	case 'o':
		base = 8
	case 'x', 'X':
		base = 16
		if d.has('#') && magnitude != 0 {
			sign = "0x"
		}
	}
	digits := strconv.FormatUint(magnitude, base)
	if d.Precision >= 0 {
		digits = zeroPadded(strings.TrimPrefix(digits, "0"), d.Precision)
	}
	if d.Verb == 'o' && d.has('#') && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	if d.Precision >= 0 {
		return d.Pad(sign + digits)
	}
	return d.fill(sign, digits)
}

func (d Directive) float(x float64) string {
	const usualPrecision = 6
	sign, size := d.sign(math.Signbit(x) && !math.IsNaN(x)), math.Abs(x)
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return d.Pad(sign + Format(size))
	}
	precision := d.Precision
	if precision < 0 {
		precision = usualPrecision
	}
	var digits string
	switch d.Verb {
	case 'g', 'G':
		digits = general(size, cmp.Or(precision, 1), d.has('#'))
	case 'f':
		digits = strconv.FormatFloat(size, 'f', precision, 64)
	default:
		digits = strconv.FormatFloat(size, 'e', precision, 64)
	}
	if d.has('#') && !strings.Contains(digits, ".") {
		point := strings.IndexByte(digits+"e", 'e')
		digits = digits[:point] + "." + digits[point:]
	}
	return d.fill(sign, digits)
}

// general is %g: plain digits unless the exponent is far from zero.
func general(x float64, significant int, keepZeros bool) string {
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', significant-1, 64), "e")
	suffix := "e" + exponent
	if power, _ := strconv.Atoi(exponent); power >= -4 && power < significant {
		digits = strconv.FormatFloat(x, 'f', significant-1-power, 64)
		suffix = ""
	}
	if !keepZeros && strings.Contains(digits, ".") {
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	return digits + suffix
}
