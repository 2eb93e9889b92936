package tournament

import (
	"os"
	"path/filepath"
	"testing"

	"grimoire/arena/games"
	"grimoire/scripting"
)

func TestBotsKeepTheEditionThatTheyWereStoredWith(t *testing.T) {
	fresh, old := filepath.Join(t.TempDir(), "new.tournament"), filepath.Join(t.TempDir(), "old.tournament")
	begun, err := Begin(t.Context(), games.All, fresh, Plan{Rounds: 1})
	check(t, err)
	begun.Close()
	data, err := os.ReadFile("testdata/format5.tournament")
	check(t, err)
	check(t, os.WriteFile(old, data, 0o600))
	for path, want := range map[string]scripting.Edition{fresh: scripting.CurrentEdition, old: scripting.FirstEdition} {
		opened, err := Open(t.Context(), games.All, path)
		check(t, err)
		for _, p := range opened.Players() {
			if got := p.Code().Edition; got != want {
				t.Errorf("%s has edition %d in %s", p.Name, got, path)
			}
		}
		opened.Close()
	}
}
