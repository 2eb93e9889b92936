package outside

import "os"

// Pipes makes a child's standard input, output and error, and gives our ends and its own.
func Pipes() (ours, theirs [3]*os.File, err error) {
	for i := range ours {
		if ours[i], theirs[i], err = newPipe(); err != nil {
			CloseAll(ours[:]...)
			CloseAll(theirs[:]...)
			return ours, theirs, err
		}
	}
	ours[0], theirs[0] = theirs[0], ours[0]
	return ours, theirs, nil
}

// CloseAll closes pipes.
func CloseAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // pipes hold nothing back, and nil is refused quietly
	}
}
