package challenge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grimoire/assets/wording"
	"grimoire/scripting/minion"
)

// A Language is one in which an answer may be written.
type Language struct {
	Name, Extension string
	// empty is a program that does nothing.
	empty   string
	comment string
}

// The languages.
var (
	Lua       = Language{Name: "Lua", Extension: minion.Extension, empty: "wait()\n", comment: "-- "}
	Assembly  = Language{Name: "Assembly", Extension: ".minion", empty: "    DoNothing\n", comment: "; "}
	Languages = []Language{Lua, Assembly}
)

// EmptyAnswer does nothing.
func (l Language) EmptyAnswer() Answer {
	answer := Answer{playerIn(""), AnswerProgram + l.Extension}
	answer.Bot.Files[answer.File] = l.empty
	return answer
}

// Starter is the text that an answer starts from: the challenge's own, or else the plain one.
func (c *Challenge) Starter(language Language) string {
	if text, found := c.files[AnswerProgram+language.Extension]; found {
		return text
	}
	return c.PlainStarter(language)
}

// PlainStarter has the Facts as comments, and then one line that does nothing.
func (c *Challenge) PlainStarter(language Language) string {
	var text strings.Builder
	for _, fact := range c.Facts(language) {
		text.WriteString(language.comment + fact + "\n")
	}
	return text.String() + "\n" + language.empty
}

// Facts are the short sentences that a program needs besides the brief.
func (c *Challenge) Facts(language Language) (facts []string) {
	first := c.Layouts[0].Terrain
	isOtherSize := func(l Layout) bool { return l.Terrain.Width != first.Width || l.Terrain.Height != first.Height }
	if !slices.ContainsFunc(c.Layouts, isOtherSize) {
		facts = append(facts, fmt.Sprintf("The map is %d by %d.", first.Width, first.Height))
	}
	facts = append(facts, fmt.Sprintf("You have %s.", wording.Count(c.Ticks, "tick")))
	for index, key := range c.Layouts[0].Given().Keys() {
		_, err := strconv.Atoi(key)
		isListed := err == nil
		switch {
		case isListed && language == Lua:
			return append(facts, "The list starts at memory[1].")
		case isListed:
			return append(facts, fmt.Sprintf("The list starts at index %d of r0.", index))
		case language == Lua:
			facts = append(facts, fmt.Sprintf("%s is memory.%[1]s.", onOneLine(key)))
		default:
			facts = append(facts, fmt.Sprintf("%s is at index %d of r0.", onOneLine(key), index))
		}
	}
	return facts
}

// onOneLine keeps a stranger's text within its comment.
func onOneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
