package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// release is the number of this version. The commit tells builds of one number apart.
const release = "0.2.0"

// Version describes this build.
func Version() string {
	build, _ := debug.ReadBuildInfo()
	return version(build)
}

// version starts with a word that scripts/package names its packages by, and that sorts by the commit's time.
func version(info *debug.BuildInfo) string {
	stamped := map[string]string{}
	if info != nil {
		for _, setting := range info.Settings {
			stamped[setting.Key] = setting.Value
		}
	}
	number, about := release, []string{runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}
	if stamped["CGO_ENABLED"] == "0" {
		about = append(about, "headless")
	}
	if commit := stamped["vcs.revision"]; commit == "" {
		about = append(about, "commit not recorded")
	} else {
		number += fmt.Sprintf("+%s.%.8s",
			strings.NewReplacer("-", "", ":", "", "T", "", "Z", "").Replace(stamped["vcs.time"]), commit)
	}
	if stamped["vcs.modified"] == "true" {
		number += ".modified"
	}
	return fmt.Sprintf("%s (%s)", number, strings.Join(about, ", "))
}
