package arena

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"grimoire/arena/gameinfo"
	"grimoire/assets/wording"
	"grimoire/scripting"
)

// MaxTicks is the length of the longest match.
const MaxTicks = 100_000

// A Setting is a number in a game's rules that a match may change.
type Setting struct {
	// Name is for files, bots and --set. Label is for people, who read it under its Group.
	Name, Label       string
	Group             string
	Default, Min, Max int
	Doc               string
	// Thousandths marks a fraction, whose value is a thousand times what people read in the window.
	Thousandths bool
}

// MaxTicksSetting names the setting of every game that limits a match's length.
const MaxTicksSetting = "max_ticks"

// LuaBudget is a setting of every game.
var LuaBudget = Setting{
	Name: "lua_budget", Label: "Lua budget", Group: "Match",
	Default: scripting.DefaultBudget, Min: 1000, Max: 20_000_000,
	Doc: "Lua instructions that one call of a bot may use.",
}

// MoveTimeoutSetting names the time that an outside bot has for a reply. It is no rule of any game:
// settings hold it only if it was changed, and a match's hash leaves it out.
const MoveTimeoutSetting = "move_timeout_ms"

func moveTimeout(info *gameinfo.Info) Setting {
	return Setting{
		Name: MoveTimeoutSetting, Label: "Time to reply, in ms", Group: "Outside bots",
		Default: cmp.Or(info.MoveTimeout, 100), Min: 1, Max: 600_000,
		Doc: "Milliseconds that an exec: or ws:// bot has for a reply.",
	}
}

// MoveTimeout is how long an outside bot has for a reply.
func (s Settings) MoveTimeout(info *gameinfo.Info) time.Duration {
	return time.Duration(cmp.Or(s[MoveTimeoutSetting], moveTimeout(info).Default)) * time.Millisecond
}

// Settable lists all that a user may set: the game's settings, and that of outside bots.
func Settable(rules Rules) []Setting {
	return append(slices.Clip(rules.Settings()), moveTimeout(rules.Info()))
}

// Parse reads a value for the setting, as a person types it.
func (s Setting) Parse(text string) (int, error) {
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || !s.allows(value) {
		return 0, s.rangeError(text)
	}
	return value, nil
}

const inThousandths = "In thousandths. "

// Meaning is Doc for one who reads a fraction as such.
func (s Setting) Meaning() string { return strings.TrimPrefix(s.Doc, inThousandths) }

// IsSwitch reports whether the setting is only on or off.
func (s Setting) IsSwitch() bool { return s.Min == 0 && s.Max == 1 }

func (s Setting) allows(value int) bool { return value >= s.Min && value <= s.Max }

func (s Setting) rangeError(value string) error {
	return fmt.Errorf("%s must be a whole number from %d to %d, not %q", s.Name, s.Min, s.Max, value)
}

// Settings gives settings their values, by name.
type Settings map[string]int

// DefaultSettings returns every setting of a game at its default.
func DefaultSettings(rules Rules) Settings {
	settings := Settings{}
	for _, setting := range rules.Settings() {
		settings[setting.Name] = setting.Default
	}
	return settings
}

// WithDefaults returns the settings, with each that they lack at its default.
func (s Settings) WithDefaults(rules Rules) Settings {
	settings := DefaultSettings(rules)
	maps.Copy(settings, s)
	return settings
}

// Assign applies a NAME=VALUE from the command line.
func (s Settings) Assign(rules Rules, assignment string) error {
	name, text, found := strings.Cut(assignment, "=")
	if !found {
		return fmt.Errorf("%q is not NAME=VALUE", assignment)
	}
	setting, err := findSetting(rules, strings.ToLower(strings.TrimSpace(name)))
	if err != nil {
		return err
	}
	value, err := setting.Parse(text)
	if err == nil {
		s[setting.Name] = value
	}
	return err
}

// ParseSettings applies each NAME=VALUE to empty settings.
func ParseSettings(rules Rules, assignments []string) (Settings, error) {
	settings := Settings{}
	for _, assignment := range assignments {
		if err := settings.Assign(rules, assignment); err != nil {
			return nil, err
		}
	}
	return settings, nil
}

// check requires exactly the game's settings, each in range.
func (s Settings) check(rules Rules) error {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		setting, err := findSetting(rules, name)
		if err != nil {
			return err
		}
		if !setting.allows(s[name]) {
			return setting.rangeError(strconv.Itoa(s[name]))
		}
	}
	for _, setting := range rules.Settings() {
		if _, found := s[setting.Name]; !found {
			return fmt.Errorf("the setting %s has no value", setting.Name)
		}
	}
	return nil
}

func findSetting(rules Rules, name string) (Setting, error) {
	table := rules.Settings()
	if name == MoveTimeoutSetting {
		table = Settable(rules)
	}
	if i := slices.IndexFunc(table, func(s Setting) bool { return s.Name == name }); i >= 0 {
		return table[i], nil
	}
	known := append(slices.Sorted(maps.Keys(DefaultSettings(rules))), MoveTimeoutSetting)
	return Setting{}, fmt.Errorf("%s has no setting %q%s", rules.Info().Title, name, wording.DidYouMean(name, known))
}
