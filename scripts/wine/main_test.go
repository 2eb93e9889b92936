//go:build wine

// These tests unpack the zip for Windows, and use it under Wine. make wine runs them.
package wine

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grimoire/app/apptest/xvfb"
	"grimoire/app/cli"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/assets/testhome"
)

const (
	commandLine = `C:\Program Files\Grimoire\grimoire.exe`
	window      = `C:\Program Files\Grimoire\grimoire-window.exe`
	bot         = `C:\Program Files\waiter.exe`
	// patience is a time that only a fault uses up.
	patience = 2 * time.Minute
)

var (
	// prefix is Wine's own folder, which holds the drives C: and D:.
	prefix string
	screen *xvfb.Screen
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	flag.Parse()
	leaveHome := testhome.Enter()
	status := 1
	if err := setUp(); err != nil {
		log.Print(err)
	} else {
		status = m.Run()
	}
	_ = exec.Command("wineserver", "--kill").Run() // only this prefix's, which may never have started
	_ = exec.Command("wineserver", "--wait").Run()
	if screen != nil {
		screen.Stop()
	}
	leaveHome()
	os.Exit(status)
}

func wineVariables() []string {
	return []string{
		"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "LC_ALL=C.UTF-8",
		"WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", // or else it offers downloads, and edits the menu
	}
}

// setUp makes Wine's folder while the programs are built.
func setUp() (err error) {
	prefix = filepath.Join(os.TempDir(), "wine")
	for _, variable := range wineVariables() {
		name, value, _ := strings.Cut(variable, "=")
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	if screen, err = xvfb.Start(); err != nil {
		return err
	}
	// What Wine leaves running must not hold our pipes, or waiting for a command would never end.
	const boot = `mkdir "$WINEPREFIX" && { wineserver --persistent && wine wineboot --init; } >/dev/null 2>&1`
	booted := make(chan error, 1)
	go func() { booted <- shell(boot, os.Environ()) }()
	building := append(testhome.Outer(), "WINEPREFIX="+prefix, "DIST="+filepath.Join(os.TempDir(), "dist"))
	built := shell(`../package windows && ../go-windows build -o "$DIST/waiter.exe" ./testdata/bot`, building)
	if err := errors.Join(built, <-booted); err != nil {
		return err
	}
	return shell(`
		x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" testdata/*.c
		cd "$WINEPREFIX"
		unzip -q "$DIST"/*.zip -d "drive_c/Program Files"
		mv "$DIST/waiter.exe" "drive_c/Program Files"
		mkdir drive_d
		ln -sfn ../drive_d dosdevices/d:`, building)
}

func shell(script string, environment []string) error {
	command := exec.Command("sh", "-ec", script)
	command.Env = environment
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", script, err, output)
	}
	return nil
}

// onLinux is where a whole path of Windows leads.
func onLinux(path string) string {
	return filepath.Join(prefix, "drive_"+strings.ToLower(path[:1]), strings.ReplaceAll(path[2:], `\`, "/"))
}

// A user works in a folder of Windows.
type user struct {
	*testing.T
	folder string
}

// newUser starts in a new workspace, whose path has a space and letters from outside ASCII.
func newUser(t *testing.T) user {
	u := user{t, `C:\`}
	folder := `C:\Zoë's Игры\` + t.Name()
	u.run("new", folder)
	return user{t, folder}
}

// mark tells the processes of one test from all others, since each inherits it.
func (u user) mark() string { return "GRIMOIRE_TEST=" + prefix + "/" + u.Name() }

func (u user) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(u.Context(), patience)
	u.Cleanup(cancel)
	command := exec.CommandContext(ctx, "wine", append([]string{program}, args...)...)
	command.Dir = onLinux(u.folder)
	command.Env = append(command.Environ(), u.mark())
	command.WaitDelay = time.Second
	return command
}

// run gives what the command line prints.
func (u user) run(args ...string) string {
	u.Helper()
	output, err := u.command(commandLine, args...).CombinedOutput()
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		u.Fatalf("grimoire %q: %v\n%s", args, err, output)
	}
	return string(output)
}

// start returns a way to kill the program, which gives it no chance to clean up.
func (u user) start(program string, args ...string) (kill func()) {
	u.Helper()
	command := u.command(program, args...)
	u.check(command.Start())
	return func() {
		u.check(command.Process.Kill())
		_ = command.Wait() // it was killed
	}
}

// running counts this test's processes whose command line has some text.
func (u user) running(text string) (count int) {
	processes, _ := filepath.Glob("/proc/[0-9]*") // the pattern is valid
	for _, process := range processes {
		line, _ := os.ReadFile(process + "/cmdline") // it may have ended
		if !strings.Contains(string(line), text) {
			continue
		}
		if environment, _ := os.ReadFile(process + "/environ"); strings.Contains(string(environment), u.mark()+"\x00") {
			count++
		}
	}
	return count
}

func (u user) await(what string, holds func() bool) {
	u.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			u.Fatalf("waited in vain for %s", what)
		}
	}
}

func (u user) awaitNone(programs ...string) {
	u.Helper()
	for _, program := range programs {
		u.await("the end of each "+program, func() bool { return u.running(program) == 0 })
	}
}

// path is where Linux finds a file of the workspace.
func (u user) path(name string) string { return filepath.Join(onLinux(u.folder), name) }

// read is empty for a missing file.
func (u user) read(name string) string {
	text, _ := os.ReadFile(u.path(name))
	return string(text)
}

func (u user) write(path, text string) {
	u.Helper()
	u.check(os.MkdirAll(filepath.Dir(path), 0o700))
	u.check(os.WriteFile(path, []byte(text), 0o600))
}

func (u user) check(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u user) want(output string, parts ...string) {
	u.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			u.Errorf("%q is missing from:\n%.3000s", part, output)
		}
	}
}

// native gives what Linux's Grimoire prints.
func (u user) native(args ...string) string {
	u.Helper()
	var output strings.Builder
	if cli.Run(u.Context(), cli.Config{Args: args, Stdout: &output, Stderr: &output}) != 0 {
		u.Fatalf("on Linux, grimoire %q:\n%s", args, output.String())
	}
	return output.String()
}

// wantSame compares what the two systems print.
func (u user) wantSame(windows, linux string) {
	u.Helper()
	if windows != linux {
		u.Errorf("Windows gives:\n%.3000s\nLinux gives:\n%.3000s", windows, linux)
	}
}
