package source

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"grimoire/assets/wording"
)

// JSONError turns an error from decoding text as JSON into one that names the place.
func JSONError(file, text string, err error) Diagnostic {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset := max(int(syntax.Offset)-1, 0)
		message := "not valid JSON: " + syntax.Error()
		switch r, _ := utf8.DecodeRuneInString(text[min(offset, len(text)):]); {
		case strings.TrimSpace(text) == "":
			message = "the file is empty"
		case strings.Contains(message, "unexpected end"):
			message = "not valid JSON: it is cut short, or lacks a closing bracket"
		case r >= utf8.RuneSelf && offset < len(text):
			message = "not valid JSON: unexpected " + wording.NameCharacter(r)
		case (r == ']' || r == '}') && strings.HasSuffix(strings.TrimSpace(text[:offset]), ","):
			message = "not valid JSON: no comma may come before this " + string(r)
		}
		return Diagnostic{Place: PlaceAt(file, text, offset), Message: message}
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		message := fmt.Sprintf("expected %s, found %s", jsonName(mismatch.Type), mismatch.Value)
		if mismatch.Field != "" {
			message = fmt.Sprintf("in %q: %s", strings.ToLower(mismatch.Field), message)
		}
		return Diagnostic{Place: PlaceAt(file, text, int(mismatch.Offset)-1), Message: message}
	}
	return Diagnostic{Place: Place{File: file}, Message: err.Error()}
}

func jsonName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Bool:
		return "true or false"
	case reflect.Float64:
		return "a number"
	default:
		return "a whole number with no decimal point"
	}
}

// Whole converts a JSON number such as 3 or 3.0. It fails for a missing one, a fraction, or one past 32 bits.
func Whole(number *float64) (int, bool) {
	if number == nil || *number != float64(int32(*number)) {
		return 0, false
	}
	return int(*number), true
}
