package scripting

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"
)

// The file holds, for each conformance script, a digest of all that a released sandbox counted as it ran. Stored
// matches depend on those counts, so add a line for a new script, but never change one.
func TestEveryCountIsAsReleased(t *testing.T) {
	released, err := os.ReadFile("testdata/accounts.txt")
	if err != nil {
		t.Fatal(err)
	}
	forEachScript(t, func(t *testing.T, name, code, _ string) {
		digest := sha256.Sum256([]byte(strings.Join(accounts(t, code, ampleBudget, nil), "")))
		if line := fmt.Sprintf("%x %s\n", digest[:8], name); !strings.Contains(string(released), line) {
			t.Errorf("accounts.txt lacks: %s", line)
		}
	})
}
