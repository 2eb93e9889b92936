package vm

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"grimoire/assets/wording"
)

// literal returns the value of a number, boolean or string token.
func literal(t Token) (Value, error) {
	switch t.Kind {
	case NumberToken:
		return parseNumber(t.Name())
	case BooleanToken:
		return BooleanValue(strings.EqualFold(t.Name(), "true")), nil
	case StringToken:
		return parseString(t.Text)
	default:
		return Value{}, unexpected(t)
	}
}

func unexpected(t Token) error {
	if t.Kind != InvalidToken {
		return fmt.Errorf("unexpected %q", wording.Clip(t.Text, 40))
	}
	r, _ := utf8.DecodeLastRuneInString(t.Text)
	hint := ""
	switch {
	case strings.ContainsRune("“”„‘’'«»", r):
		hint = `; strings use straight double quotes (")`
	case strings.ContainsRune("−–—", r):
		hint = "; a minus sign is a plain hyphen (-)"
	case r == '/' || t.Text == "#":
		hint = "; comments start with a semicolon"
	}
	return fmt.Errorf("unexpected %s%s", wording.NameCharacter(r), hint)
}

func parseNumber(text string) (Value, error) {
	digits := strings.ToLower(strings.TrimLeft(text, "+-"))
	base, highest := 10, int64(math.MaxInt32)
	if strings.HasPrefix(digits, "0x") {
		base, highest = 0, math.MaxUint32 // hexadecimal may spell all 32 bits
	}
	n, err := strconv.ParseInt(text, base, 64)
	switch {
	case err == nil && n >= math.MinInt32 && n <= highest:
		return IntegerValue(int32(n)), nil
	case err == nil || errors.Is(err, strconv.ErrRange) && !strings.ContainsAny(digits, ".e"):
		return Value{}, fmt.Errorf("%s does not fit in a 32-bit integer", wording.Clip(text, 40))
	}
	f, err := strconv.ParseFloat(text, 32)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return Value{}, fmt.Errorf("%s does not fit in a 32-bit float", wording.Clip(text, 40))
	case err != nil || strings.Trim(digits, "0123456789.e+-") != "":
		return Value{}, fmt.Errorf("%q is not a number", wording.Clip(text, 40))
	}
	return FloatValue(float32(f)), nil
}

var escapes = map[byte]byte{'"': '"', '\\': '\\', 'n': '\n', 'r': '\r', 't': '\t'}

func parseString(quoted string) (Value, error) {
	var text strings.Builder
	escaped := false
	for i, r := range []byte(quoted[1:]) {
		switch {
		case escaped:
			meaning, known := escapes[r]
			if !known {
				culprit, _ := utf8.DecodeRuneInString(quoted[1+i:])
				return Value{}, fmt.Errorf(`unknown escape \%c; write \\ for a backslash`, culprit)
			}
			text.WriteByte(meaning)
			escaped = false
		case r == '\\':
			escaped = true
		case r != '"':
			text.WriteByte(r)
		case text.Len() > MaxStringBytes:
			return Value{}, errLongString
		default:
			return StringValue(text.String()), nil
		}
	}
	if strings.Contains(quoted, "”") {
		return Value{}, fmt.Errorf(`the string is not closed: %s is not a straight quote (")`,
			wording.NameCharacter('”'))
	}
	return Value{}, errors.New("the string is not closed")
}
