package app

import (
	"io"
	"os"
	"strings"
	"sync"

	"grimoire/assets/win32"
)

// A console is where the program prints. Started from the desktop it has none, so what it would have printed is
// shown in a box as it ends.
type console struct {
	stdout, stderr io.Writer
	// unseen is the end of what was printed with nowhere to go.
	mutex  sync.Mutex
	unseen []byte
}

func openConsole() *console {
	c := &console{stdout: os.Stdout, stderr: os.Stderr}
	if !win32.LeadsAnywhere(os.Stdout) {
		c.stdout = c
	}
	if !win32.LeadsAnywhere(os.Stderr) {
		c.stderr = c
	}
	return c
}

func (c *console) Write(data []byte) (int, error) {
	const mostBytes = 3000
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.unseen = append(c.unseen, data...)
	c.unseen = c.unseen[max(len(c.unseen)-mostBytes, 0):]
	return len(data), nil
}

// showWindow first closes a console that a double click has opened.
func (c *console) showWindow(window func() error) error {
	left := win32.CloseOwnConsole()
	err := window()
	if left && err != nil {
		_, _ = io.WriteString(c, err.Error()) // it takes everything
	}
	return err
}

func (c *console) close(status int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.unseen) > 0 {
		win32.Alert("Grimoire", strings.ToValidUTF8(string(c.unseen), ""), status != 0)
	}
}
