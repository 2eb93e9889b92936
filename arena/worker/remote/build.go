package remote

import (
	"crypto/sha256"
	"fmt"
	"go/version"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"sync"

	"grimoire/arena"
)

// A build stands for all that decides a result, apart from the setup.
//
// The rules' version is not enough: it holds while the price of a Lua call, a
// path's tie-break or an error's wording changes. So the whole source counts,
// with the compiler and the kind of processor, which may round differently.
type build struct{ ID, About string }

func (b build) String() string { return fmt.Sprintf("%s (%s)", b.ID, b.About) }

func thisBuild(catalog arena.Catalog) (build, error) {
	info, _ := debug.ReadBuildInfo()
	return identify(catalog, info, thisProgram)
}

var thisProgram = sync.OnceValues(programDigest)

func identify(catalog arena.Catalog, info *debug.BuildInfo, program func() (string, error)) (_ build, err error) {
	stamped := map[string]string{}
	if info != nil {
		for _, setting := range info.Settings {
			stamped[setting.Key] = setting.Value
		}
	}
	kind, code := "commit", stamped["vcs.revision"]
	if code == "" || stamped["vcs.modified"] != "false" {
		kind = "program"
		if code, err = program(); err != nil {
			return build{}, fmt.Errorf("cannot tell which build of Grimoire this is: %w", err)
		}
	}
	platform := version.Lang(runtime.Version()) + ", " + runtime.GOARCH
	if level := stamped["GOAMD64"]; level >= "v3" { // from which the compiler fuses multiplying and adding
		platform += " " + level
	}
	all := fmt.Sprintln(wireFormat, code, platform)
	for _, game := range catalog {
		all += fmt.Sprintln(game.Info().Name, game.Info().Rules)
	}
	return build{digestOf([]byte(all))[:12], fmt.Sprintf("%s %.8s, %s", kind, code, platform)}, nil
}

func programDigest() (string, error) {
	file, err := os.Open("/proc/self/exe") // which outlasts an upgrade
	if err != nil {
		path, _ := os.Executable() // with no path, opening fails
		if file, err = os.Open(path); err != nil {
			return "", err
		}
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}
