package language

import (
	"strings"
	"unicode/utf8"
)

// luaStyleOf tells keywords from names.
func luaStyleOf(name string) Style {
	switch name {
	case "and", "break", "do", "else", "elseif", "end", "for", "function", "if", "in",
		"local", "not", "or", "repeat", "return", "then", "until", "while":
		return Keyword
	case "nil", "true", "false":
		return Number
	default:
		return Text
	}
}

// luaKeywords has the commonest first, so that the likelier word is offered first.
const luaKeywords = "local function if then end else elseif for in do return and or not nil true false while break " +
	"repeat until"

func (*lua) scan(line string, open state) ([]Token, state) { return scanTokens(line, open, luaToken) }

// scanTokens splits a line by a function that measures one token, as luaToken does.
func scanTokens(line string, open state, measure func(string) (int, Style, string)) ([]Token, state) {
	tokens := make([]Token, 0, len(line)/3+1)
	at := 0
	if open.closer != "" {
		style := open.style
		at, open = finish(line, 0, open)
		tokens = append(tokens, Token{0, at, style})
	}
	for at < len(line) {
		if line[at] == ' ' || line[at] == '\t' {
			at++
			continue
		}
		size, style, closer := measure(line[at:])
		token := Token{at, at + size, style}
		if closer != "" {
			token.End, open = finish(line, token.End, state{closer, style})
		}
		tokens = append(tokens, token)
		at = token.End
	}
	return tokens, open
}

// luaToken measures the token that text starts with. For a string or long
// comment it measures only the opening, and returns what closes it.
func luaToken(text string) (size int, style Style, closer string) {
	switch first := text[0]; {
	case isDigit(first) || first == '.' && len(text) > 1 && isDigit(text[1]):
		return numberLength(text), Number, ""
	case isNameByte(first):
		size = 1
		for size < len(text) && isNameByte(text[size]) {
			size++
		}
		return size, luaStyleOf(text[:size]), ""
	case first == '"' || first == '\'':
		return 1, String, text[:1]
	case first >= utf8.RuneSelf:
		_, size = utf8.DecodeRuneInString(text)
		return size, Invalid, ""
	case strings.HasPrefix(text, "--"):
		closer = longCloser(text[2:])
		if closer != "" {
			return 2 + len(closer), Comment, closer
		}
		return len(text), Comment, ""
	}
	closer = longCloser(text)
	if closer != "" {
		return len(closer), String, closer
	}
	for _, operator := range [...]string{"...", "..", "==", "~=", "<=", ">="} {
		if strings.HasPrefix(text, operator) {
			return len(operator), Punctuation, ""
		}
	}
	return 1, Punctuation, ""
}

// longCloser returns "]==]" for text that starts with "[==[".
func longCloser(text string) string {
	if !strings.HasPrefix(text, "[") {
		return ""
	}
	rest := strings.TrimLeft(text[1:], "=")
	if !strings.HasPrefix(rest, "[") {
		return ""
	}
	return "]" + text[1:len(text)-len(rest)] + "]"
}

// finish reads on to the end of an open string or comment, or of the line.
func finish(line string, from int, open state) (end int, still state) {
	if isLong := len(open.closer) > 1; isLong {
		if i := strings.Index(line[from:], open.closer); i >= 0 {
			return from + i + len(open.closer), state{}
		}
		return len(line), open
	}
	for ; from < len(line); from++ {
		if line[from] == open.closer[0] {
			return from + 1, state{}
		}
		if line[from] == '\\' {
			from++
			if from == len(line) {
				return from, open
			}
		}
	}
	return len(line), state{}
}

func numberLength(text string) int {
	isHex := strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X")
	for i := 1; i < len(text); i++ {
		signsExponent := !isHex && (text[i] == '-' || text[i] == '+') && (text[i-1] == 'e' || text[i-1] == 'E')
		if !isNameByte(text[i]) && text[i] != '.' && !signsExponent {
			return i
		}
	}
	return len(text)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNameByte(c byte) bool {
	return c == '_' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || isDigit(c)
}
