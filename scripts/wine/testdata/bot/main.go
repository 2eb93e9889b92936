// Bot plays Power Nodes by waiting, and starts a child that tries to outlive it. Its first argument may be:
//
//	deaf   stay after the input has ended
//	stuck  never reply
//	fail   exit with status 7 in tick 2
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

func main() {
	log.SetFlags(0)
	manner := os.Args[1]
	if manner == "child" {
		time.Sleep(time.Hour)
	}
	self, _ := os.Executable()
	child := exec.Command(self, "child")
	child.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
	child.Stdout = os.Stdout
	if err := child.Start(); err != nil {
		log.Fatal(err)
	}
	console, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleWindow").Call()
	log.Printf("given %q; a console shows: %v", os.Args[2:], windows.IsWindowVisible(windows.HWND(console)))
	play(manner)
	if manner == "deaf" {
		time.Sleep(time.Hour)
	}
}

func play(manner string) {
	for input := json.NewDecoder(os.Stdin); ; {
		var request struct {
			Type string
			Tick int
		}
		switch {
		case input.Decode(&request) != nil:
			return
		case manner == "stuck":
			time.Sleep(time.Hour)
		case manner == "fail" && request.Tick == 2:
			fmt.Fprint(os.Stderr, "last words")
			os.Exit(7)
		case request.Type == "tick":
			log.Printf("thinking in %d", request.Tick)
			fmt.Printf("{\"tick\":%d,\"actions\":[]}\r\n", request.Tick)
		}
	}
}
