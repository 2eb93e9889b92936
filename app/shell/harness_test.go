//go:build linux && cgo

package shell

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver"
	"fyne.io/fyne/v2/test"

	"grimoire/app/keyboard"
	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/worker"
	"grimoire/assets/testhome"
	"grimoire/editor/ui"
)

// These tests drive the real window: OpenGL under Xvfb, with input from xdotool.

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	leaveHome := testhome.Enter()
	server, err := startDisplay()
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
	_ = server.Process.Signal(syscall.SIGTERM)
	leaveHome()
	os.Exit(<-status)
}

var screenFolder string

func startDisplay() (_ *exec.Cmd, err error) {
	if screenFolder, err = os.MkdirTemp("", "grimoire-screen"); err != nil {
		return nil, err
	}
	server := exec.CommandContext(context.Background(), "Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24",
		"-nolisten", "tcp", "-noreset", "-fbdir", screenFolder)
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return nil, err
	}
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return nil, err
	}
	return server, os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

// patience bounds every wait. It is long, so that only a failure reaches it.
const patience = 90 * time.Second

// A user sits at a window.
type user struct {
	*Shell
	t        testing.TB
	windowID string
}

// firstStart opens Grimoire for someone who has never run it.
func firstStart(t testing.TB) *user {
	home := t.TempDir()
	return start(t,
		Config{Home: filepath.Join(home, "Grimoire"), Store: workspace.Store(filepath.Join(home, "config"))})
}

func start(t testing.TB, config Config) *user {
	t.Helper()
	config.Pool = &worker.Pool{Patience: patience}
	config.Manual = os.DirFS("../../docs")
	u := &user{t: t}
	var err error
	fyne.DoAndWait(func() {
		window := fyne.CurrentApp().NewWindow("")
		window.SetPadded(false)
		if u.Shell, err = Open(window, config); err != nil {
			return
		}
		window.Show()
		err = keyboard.Attach(window)
		window.(driver.NativeWindow).RunNative(func(native any) {
			u.windowID = strconv.FormatUint(uint64(native.(driver.X11WindowContext).WindowHandle), 10)
		})
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(u.leave)
	u.xdotool("windowfocus", "--sync", u.windowID)
	u.await("the first match", func() bool { return u.stage != nil && u.stage.view.Record() != nil })
	return u
}

// leave closes the window as a signal would.
func (u *user) leave() {
	fyne.DoAndWait(func() {
		if !u.closed {
			u.Close()
			u.window.Close()
		}
		u.config.Pool.Close()
	})
}

func (u *user) xdotool(args ...string) {
	u.t.Helper()
	if output, err := exec.CommandContext(u.t.Context(), "xdotool", args...).CombinedOutput(); err != nil {
		u.t.Fatalf("xdotool %q: %v: %s", args, err, output)
	}
	u.settle()
}

// settle lets the window read its input and lay itself out, which takes it a frame each.
func (u *user) settle() {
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

// ask reads the window's state on its own goroutine.
func ask[T any](question func() T) (answer T) {
	fyne.DoAndWait(func() { answer = question() })
	return answer
}

func (u *user) await(what string, happened func() bool) {
	u.t.Helper()
	for deadline := time.Now().Add(patience); !ask(happened); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			u.t.Fatalf("waited in vain for %s. The window shows: %q", what, ask(u.allText))
		}
	}
	u.settle()
}

func (u *user) press(keys ...string) {
	u.t.Helper()
	for _, key := range keys {
		u.xdotool("key", key)
	}
}

// pressInOneFrame holds the window still until all the keys are waiting, as a busy machine does.
func (u *user) pressInOneFrame(keys ...string) {
	u.t.Helper()
	xdotool := exec.CommandContext(u.t.Context(), "xdotool", append([]string{"key"}, keys...)...)
	if err := ask(xdotool.Run); err != nil {
		u.t.Fatal(err)
	}
	u.settle()
}

func (u *user) typeText(text string) { u.xdotool("type", "--", text) }

func (u *user) moveTo(at fyne.Position) {
	u.xdotool("mousemove", "--window", u.windowID, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)))
}

func (u *user) clickAt(at fyne.Position, button string) {
	u.moveTo(at)
	u.xdotool("click", button)
}

func (u *user) drag(from fyne.Position, through ...fyne.Position) {
	u.moveTo(from)
	u.xdotool("mousedown", "1")
	for _, at := range through {
		u.moveTo(at)
	}
	u.xdotool("mouseup", "1")
}

// click waits for a text, and clicks the start of it.
func (u *user) click(text string) {
	u.t.Helper()
	u.clickAt(u.see(text), "1")
}

// tile is where a tile of the board on show is.
func (u *user) tile(at grid.Point) fyne.Position {
	return ask(func() fyne.Position { return ui.PositionOf(u.shownBoard()).Add(u.shownBoard().PositionOf(at)) })
}

// see waits until a text is on show, and returns where it starts. While a dialog or menu is open, only that counts.
func (u *user) see(text string) fyne.Position {
	u.t.Helper()
	return u.seeIn(nil, text)
}

// seeIn is see within one part of the window.
func (u *user) seeIn(part fyne.CanvasObject, text string) (at fyne.Position) {
	u.t.Helper()
	locate := func() bool {
		label := find(labelsOf(cmp.Or(part, u.front())), text)
		if label != nil {
			at = ui.PositionOf(label).AddXY(6, label.Size().Height/2)
		}
		return label != nil
	}
	u.await(strconv.Quote(text), locate)
	ask(locate) // it may have moved as the window settled
	return at
}

func (u *user) front() fyne.CanvasObject {
	return cmp.Or(u.window.Canvas().Overlays().Top(), u.window.Content())
}

func (u *user) shows(text string) bool { return find(labelsOf(u.front()), text) != nil }

// find prefers a whole label to part of one.
func find(labels []*canvas.Text, text string) (found *canvas.Text) {
	for _, label := range labels {
		if label.Text == text {
			return label
		}
		if found == nil && strings.Contains(label.Text, text) {
			found = label
		}
	}
	return found
}

func labelsOf(objects ...fyne.CanvasObject) (labels []*canvas.Text) {
	for _, object := range objects {
		if object == nil || !object.Visible() {
			continue
		}
		switch object := object.(type) {
		case *canvas.Text:
			labels = append(labels, object)
		case *fyne.Container:
			labels = append(labels, labelsOf(object.Objects...)...)
		case fyne.Widget:
			labels = append(labels, labelsOf(test.WidgetRenderer(object).Objects()...)...)
		}
	}
	return labels
}

// sand counts the pixels on the screen that have the colour of desert.
func (u *user) sand() int {
	return u.pixels(func(r, g, b byte) bool { return r > 0xb8 && r > g && g > b && b > 0x60 && b < 0xb0 })
}

func (u *user) pixels(counts func(r, g, b byte) bool) (count int) {
	// Xvfb keeps its screen in this file: an XWD header, a colour map, and four bytes a pixel.
	screen := []byte(u.readFile(filepath.Join(screenFolder, "Xvfb_screen0")))
	const colourCountAt, colourSize = 76, 12
	for pixel := range slices.Chunk(
		screen[binary.BigEndian.Uint32(screen)+colourSize*binary.BigEndian.Uint32(screen[colourCountAt:]):], 4) {
		if counts(pixel[2], pixel[1], pixel[0]) {
			count++
		}
	}
	return count
}

func (u *user) allText() (texts []string) {
	for _, label := range labelsOf(u.front()) {
		texts = append(texts, label.Text)
	}
	return texts
}

// command runs a command through the palette.
func (u *user) command(name string) {
	u.press("ctrl+shift+p")
	u.typeText(name)
	u.press("Return")
}

// open opens a file through the file picker, and returns its path.
func (u *user) open(file string) string {
	u.t.Helper()
	path := filepath.Join(u.root, file)
	u.press("ctrl+p")
	u.typeText(filepath.Base(file) + " " + filepath.Dir(file))
	u.press("Return")
	u.await(file, func() bool { return u.active != nil && u.active.path() == path })
	return path
}

func (u *user) goToLine(line int) {
	u.press("ctrl+g")
	u.typeText(strconv.Itoa(line))
	u.press("Return")
}

func (u *user) readFile(path string) string {
	u.t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		u.t.Fatal(err)
	}
	return string(data)
}

// saveElsewhere writes a file by renaming a new one over it, as other editors do.
func (u *user) saveElsewhere(path, text string) {
	u.t.Helper()
	if err := workspace.CreateFile(path, []byte(text)); err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) lineOf(path, text string) int {
	u.t.Helper()
	before, _, found := strings.Cut(u.readFile(path), text)
	if !found {
		u.t.Fatalf("%s has no %q", path, text)
	}
	return strings.Count(before, "\n") + 1
}

func (u *user) hash() string {
	if record := u.stage.view.Record(); record != nil {
		return record.Result.Hash
	}
	return ""
}
