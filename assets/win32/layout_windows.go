package win32

import "golang.org/x/sys/windows"

var mapVirtualKeyEx = windows.NewLazySystemDLL("user32.dll").NewProc("MapVirtualKeyExW")

// Typed is what a key types in this thread's layout, or 0 if that is not one character.
func Typed(scancode int, shift, altGr bool) rune {
	const fromScancode, down, leaveDeadKeysAlone = 1, 0x80, 4
	layout := windows.GetKeyboardLayout(0)
	key, _, _ := mapVirtualKeyEx.Call(uintptr(scancode), fromScancode, uintptr(layout))
	var held [256]byte
	if shift {
		held[windows.VK_SHIFT] = down
	}
	if altGr {
		held[windows.VK_CONTROL] = down
		held[windows.VK_MENU] = down
	}
	var text [4]uint16
	length := windows.ToUnicodeEx(uint32(key), uint32(scancode), &held[0], &text[0], int32(len(text)),
		leaveDeadKeysAlone, layout)
	if length != 1 {
		return 0
	}
	return rune(text[0])
}
