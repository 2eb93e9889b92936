package cli

import (
	"runtime/debug"
	"strings"
	"testing"
)

func TestTheVersionSaysOnlyWhatTheBuildRecorded(t *testing.T) {
	for settings, want := range map[string][2]string{
		"":              {" (", ", commit not recorded)"},
		"CGO_ENABLED=0": {" (", ", headless, commit not recorded)"},
		"vcs.revision=0123456789ab vcs.time=2027-01-02T03:04:05Z vcs.modified=false": {"+20270102030405.01234567 (",
			")"},
		"vcs.revision=0123456789ab vcs.time=2027-01-02T03:04:05Z " +
			"vcs.modified=true": {"+20270102030405.01234567.modified (", ")"},
	} {
		var info debug.BuildInfo
		for setting := range strings.FieldsSeq(settings) {
			key, value, _ := strings.Cut(setting, "=")
			info.Settings = append(info.Settings, debug.BuildSetting{Key: key, Value: value})
		}
		if got := version(&info); !strings.HasPrefix(got, release+want[0]) || !strings.HasSuffix(got, want[1]) {
			t.Errorf("%s: %s", settings, got)
		}
	}
}
