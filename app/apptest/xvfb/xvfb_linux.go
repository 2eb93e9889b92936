// Package xvfb gives the tests of the real window a screen of their own, and lets them look at it.
package xvfb

import (
	"bufio"
	"context"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// A Screen is a running Xvfb.
type Screen struct {
	server *exec.Cmd
	folder string
}

// Start sets DISPLAY to a new screen, which is kept in the temporary folder.
func Start() (*Screen, error) {
	folder, err := os.MkdirTemp("", "grimoire-screen")
	if err != nil {
		return nil, err
	}
	server := exec.CommandContext(context.Background(), "Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24",
		"-nolisten", "tcp", "-noreset", "-fbdir", folder)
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
	return &Screen{server, folder}, os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

// Stop ends the server.
func (s *Screen) Stop() { _ = s.server.Process.Signal(syscall.SIGTERM) }

// IsSand reports whether a colour is the desert's.
func IsSand(r, g, b byte) bool { return r > 0xb8 && r > g && g > b && b > 0x60 && b < 0xb0 }

// Count counts the pixels of some colours.
func (s *Screen) Count(t testing.TB, counts func(r, g, b byte) bool) (count int) {
	t.Helper()
	// Xvfb keeps its screen in this file: an XWD header, a colour map, and four bytes a pixel.
	dump, err := os.ReadFile(filepath.Join(s.folder, "Xvfb_screen0"))
	if err != nil {
		t.Fatal(err)
	}
	const colourCountAt, colourSize = 76, 12
	start := binary.BigEndian.Uint32(dump) + colourSize*binary.BigEndian.Uint32(dump[colourCountAt:])
	for pixel := range slices.Chunk(dump[start:], 4) {
		if counts(pixel[2], pixel[1], pixel[0]) {
			count++
		}
	}
	return count
}
