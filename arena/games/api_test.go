package games_test

import (
	"strings"
	"testing"

	"grimoire/arena/games"
	"grimoire/scripting"
)

func TestEveryAPIEntryHasATypeThatFitsItsSignature(t *testing.T) {
	for _, game := range games.All {
		for _, entry := range game.API() {
			function, isFunction := entry.Type.(scripting.Function)
			_, list, isCalled := strings.Cut(strings.TrimSuffix(entry.Signature, ")"), "(")
			parameters := strings.FieldsFunc(list, func(c rune) bool { return c == ',' })
			if entry.Type == nil || isFunction != isCalled || len(function.Takes) != len(parameters) {
				t.Errorf("%s: %s has the type %v", game.Info().Name, entry.Signature, entry.Type)
			}
		}
	}
}
