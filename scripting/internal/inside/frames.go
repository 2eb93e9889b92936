package inside

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

var framesOffset = stateField("stack").Offset

// Frames is the stack of calls of a thread made with MinimizeStackMemory. It grows and shrinks by segments.
type Frames struct {
	segments []*[lua.FramesPerSegment]Frame
	segIdx   uint16
	segSp    uint8
}

// FramesOf gives a thread's own stack, not a copy.
func FramesOf(L *lua.LState) *Frames {
	const interfaceData = unsafe.Sizeof(uintptr(0))
	return *(**Frames)(unsafe.Add(unsafe.Pointer(L), framesOffset+interfaceData))
}

// Push gives the next frame, which is yet to be filled in. The stack must not be full.
func (s *Frames) Push() *Frame {
	if s.segSp == lua.FramesPerSegment {
		s.segIdx++
		s.segSp = 0
		if s.segments[s.segIdx] == nil {
			s.segments[s.segIdx] = new([lua.FramesPerSegment]Frame)
		}
	}
	return s.PushInRoom()
}

// HasRoom reports whether the next frame lies in the same segment.
func (s *Frames) HasRoom() bool { return s.segSp < lua.FramesPerSegment }

// PushInRoom is Push where HasRoom holds.
func (s *Frames) PushInRoom() *Frame {
	s.segSp++
	return &s.segments[s.segIdx][s.segSp-1]
}

// Pop drops the last frame. A segment that it leaves is kept for the next Push.
func (s *Frames) Pop() {
	if s.segSp == 0 {
		s.segIdx--
		s.segSp = lua.FramesPerSegment
	}
	s.segSp--
}

// ForgetReturned lets go of the functions of calls that have ended.
func (s *Frames) ForgetReturned() {
	for i := int(s.segSp); i < lua.FramesPerSegment; i++ {
		s.segments[s.segIdx][i].Fn = nil
	}
	clear(s.segments[s.segIdx+1:])
}

// SetRunning changes what Running gives.
func SetRunning(L *lua.LState, f *Frame) { *(**Frame)(unsafe.Add(unsafe.Pointer(L), frameOffset)) = f }
