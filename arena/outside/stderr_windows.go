package outside

import (
	"time"

	"grimoire/assets/win32"
)

// drain polls, because a read that waited would keep readArrived out of the pipe.
func (s *stderr) drain() {
	const pause = 10 * time.Millisecond
	for {
		count, err := s.readSome()
		if err != nil {
			return
		}
		if count == 0 {
			time.Sleep(pause)
		}
	}
}

func (s *stderr) readArrived() {
	for range pipeBytes/len(s.buffer) + 1 { // the last finds the end, if the program has gone
		if count, _ := s.readSome(); count == 0 {
			return
		}
	}
}

// readSome never waits.
func (s *stderr) readSome() (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	count, err := win32.ReadArrived(s.pipe, s.buffer[:])
	s.add(s.buffer[:count], err != nil)
	return count, err
}
