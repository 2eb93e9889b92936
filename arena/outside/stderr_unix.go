//go:build unix

package outside

import (
	"errors"
	"syscall"
)

func (s *stderr) drain() {
	raw, _ := s.pipe.SyscallConn() // it fails only for nil
	for more := true; more; {
		err := raw.Read(func(descriptor uintptr) (done bool) {
			count, err := s.readSome(descriptor)
			more = count > 0 || errors.Is(err, syscall.EINTR)
			return !errors.Is(err, syscall.EAGAIN)
		})
		more = more && err == nil
	}
}

func (s *stderr) readArrived() {
	raw, _ := s.pipe.SyscallConn() // as above
	_ = raw.Control(func(descriptor uintptr) {
		for range 2 { // the second finds the end, if the program has gone
			_, _ = s.readSome(descriptor) // an empty pipe is no fault
		}
	})
}

// readSome never waits.
func (s *stderr) readSome(descriptor uintptr) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	count, err := syscall.Read(int(descriptor), s.buffer[:])
	s.add(s.buffer[:max(count, 0)], count == 0)
	return count, err
}
