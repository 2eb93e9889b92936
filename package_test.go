//go:build linux

package main

import (
	"debug/elf"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/arena/mapfile"
	"grimoire/arena/replay"
	"grimoire/arena/tournament"
	"grimoire/assets/testhome"
	"grimoire/vm"
)

func TestThePackagesWorkAwayFromTheCheckout(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the program twice")
	}
	checkout, _ := os.Getwd() // with none, the script is not found
	r := reader{t, t.TempDir(), os.Getenv("PATH")}
	want := func(script string, parts ...string) {
		t.Helper()
		output := r.run(script)
		for _, part := range parts {
			if !strings.Contains(output, part) {
				t.Errorf("%s does not print %q:\n%.2000s", script, part, output)
			}
		}
	}
	packaging := r.command(`DIST="$PWD/dist" DPKG_DEB_COMPRESSOR_TYPE=gzip DPKG_DEB_COMPRESSOR_LEVEL=1 '` + checkout + `/scripts/package' native`)
	packaging.Env = testhome.Outer()
	if output, err := packaging.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	r.run(`for tarball in dist/*.tar.gz; do tar xf "$tarball"; done
		dpkg-deb --extract dist/*.deb deb
		grimoire/install "$PWD/my prefix"`)
	if t.Failed() {
		return
	}

	version, played := strings.TrimSpace(r.run("dpkg-deb --field dist/*.deb Version")), r.run(
		"grimoire/bin/grimoire match --seed 7")
	for _, binary := range []string{"grimoire-headless/grimoire", "deb/usr/bin/grimoire", "'my prefix/bin/grimoire'"} {
		want(binary+" --version && "+binary+" match --seed 7", " "+version+" ", played)
	}
	headless, err := elf.Open(filepath.Join(r.folder, "grimoire-headless/grimoire"))
	if err != nil {
		t.Fatal(err)
	}
	defer headless.Close()
	if headless.Section(".interp") != nil {
		t.Error("the headless binary is not static")
	}
	want("dpkg-deb --field dist/*.deb Depends", "libc6 (>=", "libgl1", "libx11-6", "libxrandr2")
	want("cat deb/usr/share/doc/grimoire/copyright", "The Grimoire authors", "glfw/LICENSE.md", "EmojiOne",
		"SIL OPEN FONT LICENSE")
	r.run("lintian --fail-on error dist/*.deb")
	want("zcat deb/usr/share/man/man1/grimoire.1.gz && man -M my*/share/man grimoire 2>&1 | cat", ".TH GRIMOIRE 1",
		"grimoire map fairness FILE")
	want("cat grimoire-headless/LICENSE grimoire-headless/THIRD*", "The Grimoire authors", "gopher-lua/LICENSE",
		"Bigelow & Holmes")

	want("desktop-file-validate my*/share/applications/*.desktop && cat my*/share/applications/*.desktop",
		`Exec="`+r.folder+`/my prefix/bin/grimoire" %f`)
	for _, extension := range []string{mapfile.Extension, replay.Extension, tournament.Extension, vm.Extensions[0]} {
		want(`grep "^$(grep -F ':*`+extension+
			`' my*/share/mime/globs2 | cut -d: -f2)=" my*/share/applications/mimeinfo.cache`, "=grimoire.desktop;")
	}
	want(`PATH="$PWD/deb/usr/bin:$PATH" bash -c '. /usr/share/bash-completion/bash_completion; . deb/usr/share/bash-completion/completions/grimoire
		COMP_LINE="grimoire match --game tr" COMP_POINT=24 COMP_WORDS=(grimoire match --game tr) COMP_CWORD=3; __start_grimoire; echo "$COMPREPLY"'`, "treasure")

	if left := r.run(
		`grimoire/install --remove "$PWD/my prefix" >/dev/null && find my* -type f -iname '*grimoire*'`); left != "" {
		t.Errorf("removing leaves %s", left)
	}
}
