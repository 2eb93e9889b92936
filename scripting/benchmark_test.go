package scripting

import (
	"flag"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

var kernels = flag.String("kernels", "testdata/bench/*.lua", "the scripts that BenchmarkKernels runs")

const emptyBot = "function tick() end"

func BenchmarkNew(b *testing.B) {
	b.Run("sandbox", func(b *testing.B) {
		config := Config{Read: func(string) (string, error) { return emptyBot, nil }}
		for b.Loop() {
			s := New(config)
			check(b, s.Load("bot.lua"))
			s.Close()
		}
	})
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			L := lua.NewState()
			check(b, L.DoString(emptyBot))
			L.Close()
		}
	})
}

func BenchmarkCall(b *testing.B) {
	b.Run("sandbox", func(b *testing.B) {
		s := loadBot(b, Config{}, emptyBot)
		for b.Loop() {
			_, err := s.callGlobal("tick")
			check(b, err)
		}
	})
	b.Run("plain", func(b *testing.B) {
		L := lua.NewState()
		check(b, L.DoString(emptyBot))
		for b.Loop() {
			check(b, L.CallByParam(lua.P{Fn: L.GetGlobal("tick"), Protect: true}))
		}
	})
}

func BenchmarkKernels(b *testing.B) {
	paths, err := filepath.Glob(*kernels)
	check(b, err)
	for _, path := range paths {
		code := readText(b, path)
		b.Run(filepath.Base(path)+"/sandbox", func(b *testing.B) {
			for b.Loop() {
				loadBot(b, Config{Budget: math.MaxInt}, code)
			}
		})
		b.Run(filepath.Base(path)+"/plain", func(b *testing.B) { benchmarkPlain(b, code) })
	}
}

// benchmarkPlain runs gopher-lua as it comes.
func benchmarkPlain(b *testing.B, code string) {
	for b.Loop() {
		L := lua.NewState()
		L.Register("print", func(*lua.LState) int { return 0 })
		check(b, L.DoString(code))
	}
}

func check(b *testing.B, err error) {
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkThinking runs pieces of work that are typical of bots, here and in lua5.1.
func BenchmarkThinking(b *testing.B) {
	const ticks = 60
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	collector := NewCollector() // as in the workers, where all bots run
	paths, err := filepath.Glob("testdata/thinking/*.lua")
	check(b, err)
	for _, path := range paths {
		b.Run(filepath.Base(path)+"/sandbox", func(b *testing.B) {
			for b.Loop() {
				bot := loadBot(b, Config{Budget: 20_000_000}, readText(b, path))
				for range ticks {
					_, err := bot.Call("work")
					check(b, err)
					collector.Tidy()
				}
			}
		})
		b.Run(filepath.Base(path)+"/lua5.1", func(b *testing.B) {
			for b.Loop() {
				loop := fmt.Sprintf("dofile(%q) for _ = 1, %d do work() end", path, ticks)
				check(b, exec.CommandContext(b.Context(), "lua5.1", "-e", loop).Run())
			}
		})
	}
}
