//go:build linux && cgo

package shell_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver"
	"fyne.io/fyne/v2/driver/desktop"

	"grimoire/app/apptest"
	"grimoire/app/apptest/xvfb"
	"grimoire/app/keyboard"
	"grimoire/app/shell"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/assets/testhome"
)

// The journeys drive the real window: OpenGL under Xvfb, with input from xdotool. They are slow, so whatever does not
// depend on real drawing or real keys is tested in its part's package.
func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	flag.Parse()
	if testing.Short() {
		os.Exit(testhome.Run(m))
	}
	leaveHome := testhome.Enter()
	var err error
	screen, err = xvfb.Start()
	if err != nil {
		fmt.Fprintln(os.Stderr, "the window's tests need Xvfb and xdotool, which make test installs:", err)
		os.Exit(1)
	}
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	application := app.New()
	application.NewWindow("keeps the program running between tests")
	status := make(chan int, 1)
	application.Lifecycle().SetOnStarted(func() {
		go func() {
			status <- m.Run()
			fyne.Do(application.Quit)
		}()
	})
	application.Run()
	screen.Stop()
	leaveHome()
	os.Exit(<-status)
}

var screen *xvfb.Screen

// sand counts the pixels on the screen that have the colour of desert.
func (u *user) sand() int { return u.pixels(xvfb.IsSand) }

func (u *user) pixels(counts func(r, g, b byte) bool) int { return screen.Count(u.T, counts) }

// A user sits at the real window.
type user struct {
	*apptest.User
	device *xdotool
}

func firstStart(t testing.TB) *user { return start(t, apptest.NewHome(t)) }

// start pauses the first match, since drawing it in software would take a whole core.
func start(t testing.TB, config shell.Config) *user {
	t.Helper()
	u := startPlaying(t, config)
	fyne.DoAndWait(func() { u.View().Pause() })
	return u
}

func startPlaying(t testing.TB, config shell.Config) *user {
	t.Helper()
	skipIfShort(t)
	device := &xdotool{t: t}
	u := &user{apptest.Launch(t, device, config), device}
	u.AwaitMatch()
	return u
}

func skipIfShort(t testing.TB) {
	if testing.Short() {
		t.Skip("drives the real window")
	}
}

// xdotool is the apptest.Device of the real window.
type xdotool struct {
	t        testing.TB
	windowID string
}

func (x *xdotool) Show(window fyne.Window) {
	err := apptest.Ask(func() error {
		window.Show()
		window.(driver.NativeWindow).RunNative(func(native any) {
			x.windowID = strconv.FormatUint(uint64(native.(driver.X11WindowContext).WindowHandle), 10)
		})
		return keyboard.Attach(window)
	})
	if err != nil {
		x.t.Fatal(err)
	}
	x.xdotool("windowfocus", "--sync", x.windowID)
}

func (x *xdotool) xdotool(args ...string) {
	x.t.Helper()
	if output, err := exec.CommandContext(x.t.Context(), "xdotool", args...).CombinedOutput(); err != nil {
		x.t.Fatalf("xdotool %q: %v: %s", args, err, output)
	}
	x.Settle()
}

// Press holds the window still until several keys are all waiting, as a busy machine does.
func (x *xdotool) Press(keys ...string) {
	x.t.Helper()
	if len(keys) == 1 {
		x.xdotool("key", keys[0])
	} else {
		x.pressInOneFrame(keys...)
	}
}

func (x *xdotool) pressInOneFrame(keys ...string) {
	x.t.Helper()
	if err := apptest.Ask(exec.CommandContext(x.t.Context(), "xdotool", append([]string{"key"}, keys...)...).
		Run); err != nil {
		x.t.Fatal(err)
	}
	x.Settle()
}

func (x *xdotool) Type(text string) { x.xdotool("type", "--delay", "1", "--", text) }

func (x *xdotool) MoveTo(at fyne.Position) {
	x.xdotool("mousemove", "--window", x.windowID, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)))
}

func (x *xdotool) Button(button desktop.MouseButton, down bool) {
	x.xdotool(map[bool]string{true: "mousedown", false: "mouseup"}[down],
		map[desktop.MouseButton]string{desktop.MouseButtonPrimary: "1", desktop.MouseButtonSecondary: "3"}[button])
}

func (*xdotool) Wait() { time.Sleep(10 * time.Millisecond) }

// Settle lets the window read its input and lay itself out, which takes it a frame each.
func (*xdotool) Settle() {
	done := make(chan struct{})
	fyne.Do(func() {
		frames := 0
		var animation *fyne.Animation
		animation = &fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever,
			Tick: func(float32) {
				frames++
				if frames == 3 {
					animation.Stop()
					close(done)
				}
			}}
		animation.Start()
	})
	<-done
}
