package win32

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A Job is some processes and all that they start. They end when it is closed, as it is however this process dies.
type Job struct{ handle windows.Handle }

// NewJob makes an empty job, each of whose processes may have some bytes of memory. With 0 there is no limit.
func NewJob(memory uintptr) (*Job, error) {
	handle, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, os.NewSyscallError("CreateJobObject", err)
	}
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{ProcessMemoryLimit: memory}
	// A crash must end the process, and not wait for someone to close a dialog.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if memory > 0 {
		limits.BasicLimitInformation.LimitFlags |= windows.JOB_OBJECT_LIMIT_PROCESS_MEMORY
	}
	var pinned runtime.Pinner // the call takes a number, which would not follow a stack that moves
	pinned.Pin(&limits)
	defer pinned.Unpin()
	_, err = windows.SetInformationJobObject(handle, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		_ = windows.CloseHandle(handle) // it was just made
		return nil, os.NewSyscallError("SetInformationJobObject", err)
	}
	return &Job{handle}, nil
}

// A Command is a program to start.
type Command struct {
	// Line is passed on as it is, and begins with the program's name.
	Program, Line string
	// Added is some NAME=VALUE to add to our environment.
	Added []string
	// Standard is its input, output and error.
	Standard [3]*os.File
	// HiddenConsole gives it a console that its children share. With none, each that wants one would open its own.
	HiddenConsole bool
}

// Start runs a command. Unlike one of os/exec's, it is in the job from its first moment, so none is ever left behind.
func (j *Job) Start(command Command) (*os.Process, error) {
	const noBusyPointer = 0x80 // STARTF_FORCEOFFFEEDBACK
	var handles [3]windows.Handle
	for i, file := range command.Standard {
		handles[i] = windows.Handle(file.Fd())
		err := windows.SetHandleInformation(handles[i], windows.HANDLE_FLAG_INHERIT, windows.HANDLE_FLAG_INHERIT)
		if err != nil {
			return nil, os.NewSyscallError("SetHandleInformation", err)
		}
	}
	attributes, err := j.attributesWith(&handles)
	if err != nil {
		return nil, os.NewSyscallError("UpdateProcThreadAttribute", err)
	}
	defer attributes.Delete()
	startup := windows.StartupInfoEx{
		StartupInfo: windows.StartupInfo{
			Flags:    windows.STARTF_USESTDHANDLES | noBusyPointer,
			StdInput: handles[0], StdOutput: handles[1], StdErr: handles[2],
		},
		ProcThreadAttributeList: attributes.List(),
	}
	startup.Cb = uint32(unsafe.Sizeof(startup))
	return command.create(&startup)
}

// attributesWith puts a new process in the job, and lets it inherit only some handles.
func (j *Job) attributesWith(handles *[3]windows.Handle) (*windows.ProcThreadAttributeListContainer, error) {
	const jobList = 0x2000d // PROC_THREAD_ATTRIBUTE_JOB_LIST
	attributes, err := windows.NewProcThreadAttributeList(2)
	if err != nil {
		return nil, err
	}
	err = attributes.Update(windows.PROC_THREAD_ATTRIBUTE_HANDLE_LIST, unsafe.Pointer(handles), unsafe.Sizeof(*handles))
	if err == nil {
		err = attributes.Update(jobList, unsafe.Pointer(&j.handle), unsafe.Sizeof(j.handle))
	}
	if err != nil {
		attributes.Delete()
		return nil, err
	}
	return attributes, nil
}

// environmentWith is in the form that Windows takes: sorted, and with a zero after each variable and after them all.
func environmentWith(added []string) []uint16 {
	variables := (&exec.Cmd{Env: append(os.Environ(), added...)}).Environ() // which keeps the last of each name
	slices.SortFunc(variables, func(a, b string) int { return strings.Compare(strings.ToUpper(a), strings.ToUpper(b)) })
	return utf16.Encode([]rune(strings.Join(variables, "\x00") + "\x00\x00"))
}

func (c Command) create(startup *windows.StartupInfoEx) (*os.Process, error) {
	wideProgram, err := windows.UTF16PtrFromString(c.Program)
	if err != nil {
		return nil, err
	}
	wideLine, err := windows.UTF16PtrFromString(c.Line)
	if err != nil {
		return nil, err
	}
	var made windows.ProcessInformation
	var flags uint32 = windows.DETACHED_PROCESS
	if c.HiddenConsole {
		flags = windows.CREATE_NO_WINDOW
	}
	flags |= windows.CREATE_UNICODE_ENVIRONMENT | windows.EXTENDED_STARTUPINFO_PRESENT
	err = windows.CreateProcess(wideProgram, wideLine, nil, nil, true, flags, &environmentWith(c.Added)[0], nil,
		&startup.StartupInfo, &made)
	if err != nil {
		return nil, os.NewSyscallError("CreateProcess", err)
	}
	defer windows.CloseHandle(made.Thread)
	defer windows.CloseHandle(made.Process) // until then, its number is given to no other
	return os.FindProcess(int(made.ProcessId))
}

// Kill ends all the job's processes.
func (j *Job) Kill() { _ = windows.TerminateJobObject(j.handle, 1) } // closing the job would do it too

// Running counts the processes that have yet to end.
func (j *Job) Running() int {
	var counts struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		times                               [4]int64
		pageFaults, total, running, stopped uint32
	}
	var pinned runtime.Pinner // as in NewJob
	pinned.Pin(&counts)
	defer pinned.Unpin()
	_ = windows.QueryInformationJobObject(j.handle, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&counts)), uint32(unsafe.Sizeof(counts)), nil) // a closed job has none
	return int(counts.running)
}

// Close ends the job's processes, and does not wait for them.
func (j *Job) Close() { _ = windows.CloseHandle(j.handle) }
