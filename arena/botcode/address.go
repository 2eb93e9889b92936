package botcode

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"grimoire/arena/gameinfo"
)

// An Address is how a user names an outside bot: exec:COMMAND or ws://HOST:PORT.
// It may hold secrets, so it never reaches a replay, a tournament's file or a worker.
type Address string

const (
	commandPrefix = "exec:"
	socketPrefix  = "ws://"
)

// AddressOf reports whether something that a user typed names an outside bot.
// What exists on disk never does, since a shell's glob may have listed it.
func AddressOf(name string) (Address, bool) {
	if !strings.HasPrefix(name, commandPrefix) && !strings.HasPrefix(name, socketPrefix) {
		return "", false
	}
	if _, err := os.Lstat(name); err == nil {
		return "", false
	}
	return Address(name), true
}

// IsAddress is AddressOf for the answer alone.
func IsAddress(name string) bool {
	_, is := AddressOf(name)
	return is
}

// Command is what an exec: address runs.
func (a Address) Command() (string, bool) { return strings.CutPrefix(string(a), commandPrefix) }

// Socket is nil unless the address is a sound ws:// one.
func (a Address) Socket() *url.URL {
	parsed, err := url.Parse(string(a))
	if err != nil || !strings.HasPrefix(string(a), socketPrefix) || parsed.Hostname() == "" {
		return nil
	}
	return parsed
}

// Check says what is wrong with the way an address is written.
func (a Address) Check() error {
	switch command, isCommand := a.Command(); {
	case isCommand && strings.TrimSpace(command) == "":
		return errors.New(`exec: needs a command, as in "exec:python3 bot.py"`)
	case !isCommand && a.Socket() == nil:
		return errors.New("an outside bot is exec:COMMAND or ws://HOST:PORT")
	}
	return nil
}

// CheckFor reports whether a game can be played over the address's transport.
func (a Address) CheckFor(info *gameinfo.Info) error {
	if a.Socket() != nil && !info.Sockets {
		return fmt.Errorf("%s: %s has no ws:// protocol; use exec:COMMAND", a.Name(), info.Title)
	}
	return nil
}

var (
	scriptWord = regexp.MustCompile(
		`(?:^|[\s/\\"'])([\pL\pN_.-]{1,40})\.(?:py|js|mjs|ts|rb|pl|php|sh|jar|lua|go|exe|dll|bat|cmd|ps1)(?:$|[\s"';])`)
	imageWord   = regexp.MustCompile(`^(?:docker|podman) run(?: -i| --rm)+ (?:[^\s=]*/)?(\w[\w.-]{0,39})(?:$|[\s:@])`)
	programWord = regexp.MustCompile(`^(?:\w+=[^\s"'\\]* +)*(?:[^\s="']*[/\\])?([\pL\pN_.-]{1,40})(?:$|\s)`)
	// interpreter finds one by its whole name on Windows, which would pass for the bot's.
	interpreter = regexp.MustCompile(`\b(py|python\d*|pypy\d*|node|java|ruby|perl|php|dotnet|docker|podman)\.exe\b`)
)

// Name is what to call the bot: its script, image, program or port, and nothing else of the address.
// Only the bot.py of the Python kit is called after its folder, as a bot.lua is.
func (a Address) Name() string {
	if socket := a.Socket(); socket != nil {
		return strings.TrimSuffix("ws-"+socket.Port(), "-")
	}
	if script := a.Script(); usesKit(script) {
		return NameOf(script)
	}
	command, _ := a.Command()
	command = interpreter.ReplaceAllString(command, "$1")
	for _, word := range []*regexp.Regexp{imageWord, scriptWord, programWord} {
		if found := word.FindStringSubmatch(strings.TrimSpace(command)); found != nil {
			return found[1]
		}
	}
	return "program"
}

// Bot returns the outside bot at the address.
func (a Address) Bot() (Bot, error) {
	return Bot{Name: a.Name(), Outside: true, Files: map[string]string{}}.At(a), a.Check()
}

// At returns an outside bot with an address, and with the folder and script that this names.
func (b Bot) At(address Address) Bot {
	b.Address = address
	b.Folder = address.folder()
	b.Script = ""
	if script := address.Script(); script != "" {
		b.Script = filepath.Base(script)
	}
	return b
}
