//go:build linux && cgo

package shell

import (
	"path/filepath"
	"testing"
)

func TestAFileNamedAtTheStartIsNotCoveredByTheLastTournament(t *testing.T) {
	u := firstStart(t)
	u.setUpContest()
	u.click("Start")
	u.await("the end", func() bool { return u.report().Over })
	config := u.config
	config.Path = filepath.Join(u.root, "bots/apprentice/wolf.minion")
	u.leave()

	u = start(t, config)
	u.await("all to be open", func() bool { return !u.opening.Busy() })
	if shown := ask(func() string { return u.active.path() }); shown != config.Path {
		t.Errorf("%s is in front", shown)
	}
}
