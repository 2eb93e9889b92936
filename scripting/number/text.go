// Package number is Lua 5.1's arithmetic and its spelling of numbers, with the
// same results on every processor.
package number

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const significantDigits = 14

// Append writes x as tostring does.
func Append(text []byte, x float64) []byte {
	const leastWithExponent = 1e14
	switch {
	case math.IsNaN(x):
		return append(text, "nan"...)
	case math.IsInf(x, 1):
		return append(text, "inf"...)
	case math.IsInf(x, -1):
		return append(text, "-inf"...)
	case x != 0 && math.Abs(x) < leastWithExponent && x == math.Trunc(x):
		return strconv.AppendInt(text, int64(x), 10)
	}
	return append(text, general(x, significantDigits, false)...)
}

// Format is x as tostring gives it.
func Format(x float64) string {
	var buffer [24]byte
	return string(Append(buffer[:0], x))
}

const spaces = " \t\n\v\f\r"

// Parse reads a decimal or hexadecimal number, as tonumber does.
func Parse(text string) (float64, bool) {
	text = strings.Trim(text, spaces)
	if strings.Contains(text, "_") {
		return 0, false
	}
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0" // Go insists on an exponent in hexadecimal
	}
	if unsigned, _ := cutSign(text); strings.EqualFold(unsigned, "nan") {
		text = unsigned // Go allows it no sign
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil || errors.Is(err, strconv.ErrRange)
}

// ParseBase reads a whole number in a base from 2 to 36. As in C, a negative
// one wraps round 2^64, and one that is too large stops just short of it.
func ParseBase(text string, base int) (float64, bool) {
	text, negative := cutSign(strings.ToLower(strings.Trim(text, spaces)))
	if base == 16 {
		text = strings.TrimPrefix(text, "0x")
	}
	const digits = "0123456789abcdefghijklmnopqrstuvwxyz"
	n, err := strconv.ParseUint(text, base, 64)
	if negative && err == nil {
		n = -n
	}
	return float64(n), text != "" && strings.Trim(text, digits[:base]) == ""
}

func cutSign(text string) (rest string, negative bool) {
	rest, negative = strings.CutPrefix(text, "-")
	if negative {
		return rest, true
	}
	return strings.TrimPrefix(text, "+"), false
}

// Truncate drops the fraction. Go leaves the result for NaN and huge numbers
// to the processor; here it is always the least int64.
func Truncate(x float64) int64 {
	if x >= -(1<<63) && x < 1<<63 {
		return int64(x)
	}
	return math.MinInt64
}
