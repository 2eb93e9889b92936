package vm_test

import (
	"os"
	"os/exec"
	"testing"

	"grimoire/vm"
)

// BenchmarkKernels runs each kernel on the machine and, where they are installed, on the peers.
func BenchmarkKernels(b *testing.B) {
	for _, kernel := range []string{"arithmetic", "sieve", "collatz", "sort", "orbit", "flood"} {
		path := "testdata/kernels/" + kernel
		b.Run(kernel+"/grimoire", func(b *testing.B) {
			text, err := os.ReadFile(path + ".minion")
			if err != nil {
				b.Fatal(err)
			}
			machine := vm.NewMachine(load(b, string(text)))
			for b.Loop() {
				machine.Begin(&field{}, vm.Memory{}, 2_000_000_000)
				if outcome := machine.Run(); outcome.Fault != "" {
					b.Fatal(outcome.Fault)
				}
			}
		})
		for _, peer := range [][]string{{"lua5.1"}, {"luajit", "-joff"}} {
			b.Run(kernel+"/"+peer[0], func(b *testing.B) {
				if _, err := exec.LookPath(peer[0]); err != nil {
					b.Skip(err)
				}
				for b.Loop() {
					if err := exec.CommandContext(b.Context(), peer[0], append(peer[1:], path+".lua")...).
						Run(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
