package scripting

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
)

type files map[string]string

// A bot is a sandbox with the lines that it has printed.
type bot struct {
	*Sandbox
	printed []string
}

func newBot(t testing.TB, config Config, folder files) *bot {
	t.Helper()
	b := &bot{}
	config.Read = func(name string) (string, error) {
		if text, ok := folder[name]; ok {
			return text, nil
		}
		return "", &fs.PathError{Op: "open", Path: "/private/" + name, Err: fs.ErrNotExist}
	}
	if config.Print == nil {
		config.Print = func(text string, _ source.Place) { b.printed = append(b.printed, text) }
	}
	b.Sandbox = New(config)
	t.Cleanup(b.Close)
	return b
}

func loadBot(t testing.TB, config Config, code string) *bot {
	t.Helper()
	b := newBot(t, config, files{"bot.lua": code})
	if err := b.Load("bot.lua"); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *bot) output() string { return strings.Join(b.printed, "\n") }

func expectOutput(t *testing.T, code, want string) {
	t.Helper()
	if got := loadBot(t, Config{}, code).output(); got != want {
		t.Errorf("printed\n%s\nwant\n%s", got, want)
	}
}

func diagnostic(t *testing.T, err error) source.Diagnostic {
	t.Helper()
	d, ok := errors.AsType[source.Diagnostic](err)
	if !ok {
		t.Fatalf("got %v, want a diagnostic", err)
	}
	return d
}

// register adds a global function that is written against gopher-lua itself.
func (b *bot) register(name string, body lua.LGFunction) {
	b.Globals().Set(name, seal(b.state.NewFunction(body)))
}
