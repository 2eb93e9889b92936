package vm

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"grimoire/assets/wording"
)

// A TokenKind classifies a piece of a source line.
type TokenKind uint8

// The kinds of token.
const (
	CommentToken TokenKind = iota
	// LabelToken defines a label: ":name" or "name:".
	LabelToken
	DirectiveToken
	// MnemonicToken is the word that stands where an instruction belongs.
	MnemonicToken
	RegisterToken
	NumberToken
	BooleanToken
	// StringToken may lack its closing quote.
	StringToken
	// NameToken uses a label, constant or alias.
	NameToken
	CommaToken
	// InvalidToken is one character that starts no token.
	InvalidToken
)

// A Token is a piece of a source line.
type Token struct {
	Kind TokenKind
	Text string
	// Column counts characters from 1.
	Column int
}

// Length is the token's width in characters.
func (t Token) Length() int { return utf8.RuneCountInString(t.Text) }

// Name is the token without the colon or # around a name or number.
func (t Token) Name() string { return strings.Trim(t.Text, ":#") }

// Scan splits one line into tokens. It accepts anything, and no token spans lines.
func Scan(line string) []Token { return scan(line, false) }

// ScanOperands is Scan for text that holds no label or instruction.
func ScanOperands(text string) []Token { return scan(text, true) }

func scan(line string, inOperands bool) []Token {
	var tokens []Token
	for column := 1; line != ""; {
		r, size := utf8.DecodeRuneInString(line)
		if unicode.IsSpace(r) {
			line, column = line[size:], column+1
			continue
		}
		kind, size := scanToken(line, inOperands)
		token := Token{kind, line[:size], column}
		tokens = append(tokens, token)
		inOperands = inOperands || kind != LabelToken
		line, column = line[size:], column+token.Length()
	}
	return tokens
}

func scanToken(text string, inOperands bool) (TokenKind, int) {
	switch first := text[0]; {
	case first == ';':
		return CommentToken, len(text)
	case first == ',':
		return CommaToken, 1
	case first == '"':
		return StringToken, stringLength(text)
	case inOperands:
		return scanOperand(text)
	case first == '.' && wordLength(text[1:]) > 0:
		return DirectiveToken, 1 + wordLength(text[1:])
	case first == ':' && wordLength(text[1:]) > 0:
		return LabelToken, 1 + wordLength(text[1:])
	}
	size := wordLength(text)
	switch {
	case size == 0:
		return invalid(text)
	case strings.HasPrefix(text[size:], ":"):
		return LabelToken, size + 1
	default:
		return MnemonicToken, size
	}
}

func scanOperand(text string) (TokenKind, int) {
	prefix := 0
	if text[0] == '#' || text[0] == ':' {
		prefix = 1
	}
	body := text[prefix:]
	if body != "" && strings.IndexByte("0123456789+-.", body[0]) >= 0 {
		return NumberToken, prefix + spanOf(body, func(r rune) bool {
			return isWordRune(r) || strings.ContainsRune("+-.", r)
		})
	}
	word := body[:wordLength(body)]
	switch {
	case word == "" && prefix == 1 && body != "" && body[0] >= utf8.RuneSelf:
		_, size := invalid(body) // the culprit is what follows the #
		return InvalidToken, prefix + size
	case word == "":
		return invalid(text)
	case prefix == 0 && looksLikeRegister(word):
		return RegisterToken, len(word)
	case isBoolean(word):
		return BooleanToken, prefix + len(word)
	default:
		return NameToken, prefix + len(word)
	}
}

func invalid(text string) (TokenKind, int) {
	_, size := utf8.DecodeRuneInString(text)
	return InvalidToken, size
}

func stringLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
}

func isWordRune(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func wordLength(text string) int { return spanOf(text, isWordRune) }

func spanOf(text string, belongs func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, belongs))
}

func isBoolean(word string) bool {
	return strings.EqualFold(word, "true") || strings.EqualFold(word, "false")
}

func looksLikeRegister(word string) bool {
	return len(word) > 1 && (word[0] == 'r' || word[0] == 'R') && strings.Trim(word[1:], "0123456789") == ""
}

func registerNumber(word string) (int, error) {
	n, err := strconv.Atoi(word[1:])
	if err != nil || n >= Registers {
		return 0, fmt.Errorf("there is no %s: registers run from r0 to r%d", wording.Clip(word, 40), Registers-1)
	}
	return n, nil
}
