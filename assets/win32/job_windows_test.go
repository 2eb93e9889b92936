package win32

import (
	"io"
	"os"
	"strconv"
	"testing"

	"golang.org/x/sys/windows"
)

const takeVariable = "WIN32_TEST_TAKE"

// Run again with takeVariable, the test is a child that asks for so many bytes.
func TestMain(m *testing.M) {
	bytes, err := strconv.Atoi(os.Getenv(takeVariable))
	if err != nil {
		os.Exit(m.Run())
	}
	_, _ = io.Copy(os.Stdout, os.Stdin)
	if _, err := windows.VirtualAlloc(0, uintptr(bytes), windows.MEM_COMMIT, windows.PAGE_READWRITE); err != nil {
		os.Exit(9)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startChild starts one that copies its input, and then takes some bytes.
func startChild(t *testing.T, job *Job, bytes int) (child *os.Process, input, output *os.File) {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	reads, input, err := Pipe(0)
	must(t, err)
	defer reads.Close()
	output, writes, err := Pipe(0)
	must(t, err)
	defer writes.Close()
	child, err = job.Start(Command{
		Program: self, Line: "child", Added: []string{takeVariable + "=" + strconv.Itoa(bytes)},
		Standard: [3]*os.File{reads, writes, writes},
	})
	must(t, err)
	return child, input, output
}

func TestClosingAJobEndsItsProcesses(t *testing.T) {
	job, err := NewJob(0)
	must(t, err)
	child, input, output := startChild(t, job, 1)
	defer input.Close()
	if count, err := ReadArrived(output, make([]byte, 1)); count != 0 || err != nil || job.Running() != 1 {
		t.Errorf("it read %d bytes, %v, of %d processes", count, err, job.Running())
	}
	job.Close()
	_, err = child.Wait()
	must(t, err)
	_, err = io.ReadAll(output)
	must(t, err)
	if _, err := ReadArrived(output, make([]byte, 1)); err == nil {
		t.Error("the pipe has not ended")
	}
}

func TestAJobLimitsMemory(t *testing.T) {
	if windows.NewLazySystemDLL("ntdll.dll").NewProc("wine_get_version").Find() == nil {
		t.Skip("Wine takes the limit, and does not hold a process to it")
	}
	job, err := NewJob(256 << 20)
	must(t, err)
	defer job.Close()
	for bytes, status := range map[int]int{1 << 20: 0, 512 << 20: 9} {
		child, input, _ := startChild(t, job, bytes)
		must(t, input.Close())
		if state, _ := child.Wait(); state.ExitCode() != status {
			t.Errorf("taking %d bytes: %v", bytes, state)
		}
	}
}
