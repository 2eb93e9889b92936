//go:build unix

package worker

import "os"

func startProcess(program string, standard [3]*os.File) (*os.Process, error) {
	environment := append([]string{environmentFlag + "=1"}, os.Environ()...) // Go heeds the first of a name
	return os.StartProcess(program, []string{processName}, &os.ProcAttr{Env: environment, Files: standard[:]})
}
