package worker

import "os"

// NextWorker is the process that will play the pool's next match.
func (p *Pool) NextWorker() *os.Process {
	p.Warm()
	return p.idle[len(p.idle)-1].running
}
