package outside

import (
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A thread is known by its folder under /proc. Any of its files may vanish, and then reads as empty.
type thread string

func (t thread) read(file string) string {
	text, _ := os.ReadFile(string(t) + "/" + file)
	return string(text)
}

func threadsOf(pid int) (threads []thread) {
	folder := fmt.Sprintf("/proc/%d/task/", pid)
	entries, _ := os.ReadDir(folder) // it may have ended
	for _, entry := range entries {
		threads = append(threads, thread(folder+entry.Name()))
	}
	return threads
}

// descendantsOf lists the threads of each process below one.
func descendantsOf(pid int) map[int][]thread {
	found := map[int][]thread{}
	for parents := threadsOf(pid); len(parents) > 0; parents = parents[1:] {
		for word := range strings.FieldsSeq(parents[0].read("children")) {
			if child, err := strconv.Atoi(word); err == nil && found[child] == nil {
				found[child] = threadsOf(child)
				parents = append(parents, found[child]...)
			}
		}
	}
	return found
}

// status gives a thread's state, and the processor time of the children that its process has waited for.
func (t thread) status() (state string, children time.Duration) {
	const userField, systemField, clockTick = 13, 14, 10 * time.Millisecond
	stat := t.read("stat")
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:]) // the name in brackets may hold anything
	if len(fields) <= systemField {
		return "", 0
	}
	user, _ := strconv.Atoi(fields[userField])
	system, _ := strconv.Atoi(fields[systemField])
	return fields[0], time.Duration(user+system) * clockTick
}

// queued is how long the thread has waited for a processor, not counting a wait that still goes on.
func (t thread) queued() time.Duration {
	var ran, queued time.Duration
	_, _ = fmt.Sscan(t.read("schedstat"), &ran, &queued)
	return queued
}

// blockedOn tells whether a thread waits for its standard input, or with no time limit for another thread or a child.
func (t thread) blockedOn() (input, peer bool) {
	var call int
	var arguments [4]uint64
	_, err := fmt.Sscan(t.read("syscall"), &call, &arguments[0], &arguments[1], &arguments[2], &arguments[3])
	if err != nil {
		return false, false
	}
	input = call == syscall.SYS_READ && arguments[0] == 0
	peer = call == syscall.SYS_WAIT4 || call == syscall.SYS_WAITID || call == syscall.SYS_FUTEX && arguments[3] == 0
	return input, peer
}

func awaitInput(processes map[int][]thread) (some bool) {
	for _, threads := range processes {
		for _, t := range threads {
			input, peer := t.blockedOn()
			if !input && !peer {
				return false
			}
			some = some || input
		}
	}
	return some
}

func (p *program) measure() (u usage, known bool) {
	keeper := p.keeper.Process.Pid
	for _, needed := range []string{"children", "schedstat"} {
		if _, err := os.Stat(fmt.Sprintf("/proc/%d/task/%d/%s", keeper, keeper, needed)); err != nil {
			return usage{}, false
		}
	}
	u.heldUp = p.waitsForUs()
	processes := descendantsOf(keeper)
	for pid, threads := range processes {
		u.add(pid, threads)
	}
	_, orphans := thread(fmt.Sprint("/proc/", keeper)).status()
	u.ran += orphans
	// With no process, the keeper has yet to start the command, or is about to tell of its end.
	u.heldUp = u.heldUp || len(processes) == 0
	u.reading = u.asleep() && awaitInput(processes) && !p.delegates()
	if p.waitsForUs() {
		u.heldUp = true
		u.reading = false
	}
	return u, true
}

func (u *usage) add(pid int, threads []thread) {
	ran, _ := ProcessorTime(pid) // it may have ended
	u.ran += ran
	for i, t := range threads {
		state, children := t.status()
		if i == 0 {
			u.ran += children
		}
		u.queued += t.queued()
		switch state {
		case "R":
			u.runnable++
		case "D", "": // on the disk, or it has just ended and woken its parent
			u.heldUp = true
		}
	}
}

// delegates looks for a socket or a named pipe, and suspects one in a process that it may not look into.
func (p *program) delegates() bool {
	for pid := range descendantsOf(p.keeper.Process.Pid) {
		folder := fmt.Sprintf("/proc/%d/fd/", pid)
		entries, err := os.ReadDir(folder)
		if os.IsPermission(err) {
			return true
		}
		for _, entry := range entries {
			target, _ := os.Readlink(folder + entry.Name()) // it may have been closed
			if strings.HasPrefix(target, "socket:") || strings.HasPrefix(target, "/") && isPipe(folder+entry.Name()) {
				return true
			}
		}
	}
	return false
}

func isPipe(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode()&fs.ModeNamedPipe != 0
}

// waitsForUs reports whether Grimoire has fallen behind at one of the pipes.
// The output is looked at in the order in which a line travels, so that none slips past.
func (p *program) waitsForUs() bool {
	return p.writing() && unreadBytes(p.input) == 0 || unreadBytes(p.stderr.pipe) > 0 ||
		unreadBytes(p.output) > 0 || p.receiving.Load() || len(p.incoming) > 0
}

func unreadBytes(pipe *os.File) (count int) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Control(func(descriptor uintptr) { // a closed pipe holds nothing
			count, _ = unix.IoctlGetInt(int(descriptor), unix.TIOCINQ)
		})
	}
	return count
}
