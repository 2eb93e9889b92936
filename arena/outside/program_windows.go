package outside

import (
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/windows"

	"grimoire/assets/win32"
)

// pipeBytes lets a program write much to its standard error between two looks at it.
const pipeBytes = 1 << 20

// processes are those of a command that runs in a job, which Windows ends however this process dies.
type processes struct {
	job   *win32.Job
	shell *os.Process
}

// KeepIfKeeper has nothing to do, since the job does a keeper's work.
func KeepIfKeeper() {}

func newPipe() (r, w *os.File, err error) { return win32.Pipe(pipeBytes) }

func (p *processes) run(command string, environment []string, standard [3]*os.File) error {
	system, err := windows.GetSystemDirectory()
	if err != nil {
		return err
	}
	p.job, err = win32.NewJob(0)
	if err != nil {
		return err
	}
	p.shell, err = p.job.Start(win32.Command{
		Program: filepath.Join(system, "cmd.exe"),
		// With /s it takes off the outer quotes and leaves the rest as typed. With /d it runs no start-up command.
		Line: `cmd.exe /d /s /c "` + command + `"`,
		// Otherwise a python.bat in a stranger's workspace would be run in place of Python.
		Added:    append(environment, "NoDefaultCurrentDirectoryInExePath=1"),
		Standard: standard, HiddenConsole: true,
	})
	if err != nil {
		p.job.Close()
	}
	return err
}

func (p *program) wait() (status int) {
	state, _ := p.shell.Wait() // with no state, the status is -1
	p.job.Kill()               // what it leaves behind may hold the pipes open
	return state.ExitCode()
}

// Read reads the output.
func (p *program) Read(buffer []byte) (int, error) { return p.output.Read(buffer) }

func (p *program) stop() {
	go CloseAll(p.input) // it waits for a write, which may be stuck until the program ends
	select {
	case <-p.ended:
	case <-time.After(2 * grace): // there is no SIGTERM to send halfway
		p.job.Kill()
		<-p.ended
	}
	// Until they have gone, their files are locked and their ports taken.
	for deadline := time.Now().Add(5 * time.Second); p.job.Running() > 0 && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	p.job.Close()
}
