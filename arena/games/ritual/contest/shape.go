package contest

import (
	"encoding/json"
	"iter"
	"strings"
)

// punctuation yields the brackets and commas of valid JSON, with their offsets.
func punctuation[Text string | json.RawMessage](text Text) iter.Seq2[int, byte] {
	return func(yield func(int, byte) bool) {
		quoted := false
		for i := 0; i < len(text); i++ {
			switch c := text[i]; c {
			case '"':
				quoted = !quoted
			case '\\':
				i++
			case '[', '{', ',', ']', '}':
				if !quoted && !yield(i, c) {
					return
				}
			}
		}
	}
}

// elements yields those of a valid list, with their offsets. A json.Decoder would copy each several times over.
func elements(list string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		depth, start := 0, strings.IndexByte(list, '[')+1
		for i, c := range punctuation(list) {
			if depth == 1 && (c == ',' || c == ']') {
				element := strings.TrimLeft(list[start:i], " \t\r\n")
				if len(element) > 0 && !yield(i-len(element), element) {
					return
				}
				start = i + 1
			}
			switch c {
			case '[', '{':
				depth++
			case ']', '}':
				depth--
			}
		}
	}
}

// widest is the length of the longest list or object in valid JSON, whose items take far more memory than text.
func widest(text json.RawMessage) (most int) {
	var open []int
	for _, c := range punctuation(text) {
		switch c {
		case '[', '{':
			open = append(open, 1)
		case ',':
			open[len(open)-1]++
		default:
			most = max(most, open[len(open)-1])
			open = open[:len(open)-1]
		}
	}
	return most
}
