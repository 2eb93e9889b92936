//go:build linux && cgo

package shell

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"grimoire/app/preferences"
	"grimoire/app/workspace"
)

const storedState = workspace.Store("testdata/format1")

// holds reports whether some JSON has all that an older one has. It may have more keys.
func holds(now, old json.RawMessage) bool {
	var nowKeys, oldKeys map[string]json.RawMessage
	if json.Unmarshal(now, &nowKeys) != nil || json.Unmarshal(old, &oldKeys) != nil {
		var a, b bytes.Buffer
		return json.Compact(&a, now) == nil && json.Compact(&b, old) == nil && a.String() == b.String()
	}
	for key, value := range oldKeys {
		if !holds(nowKeys[key], value) {
			return false
		}
	}
	return true
}

func opensWhole[T any](t *testing.T, name string) {
	t.Helper()
	var value T
	var old json.RawMessage
	err := errors.Join(workspace.Load(storedState, name, &value), workspace.Load(storedState, name, &old))
	if now, _ := json.Marshal(value); err != nil || old == nil || !holds(now, old) {
		t.Errorf("%s: %v, or it became %s", name, err, now)
	}
}

func TestWhatTheWindowStoredInFormatOneAlwaysOpensWhole(t *testing.T) {
	opensWhole[preferences.Values](t, "preferences")
	opensWhole[session](t, "session")
	opensWhole[[]string](t, "outside-bots")
	drafts, err := (&workspace.Drafts{Store: storedState}).All()
	if err != nil || len(drafts) != 1 || drafts[0].Path != "/home/ada/Grimoire/bots/a/bot.lua" ||
		drafts[0].Text != "-- unsaved\n" || len(drafts[0].Base) != 64 {
		t.Errorf("%+v, %v", drafts, err)
	}
	if got := workspace.Store("config").
		For("/home/ada/Grimoire"); got != "config/workspaces/Grimoire-7950680ae6427e50" {
		t.Errorf("a workspace's drafts are now looked for in %s", got)
	}
}
