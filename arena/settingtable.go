package arena

import (
	"cmp"
	"strings"

	"grimoire/assets/wording"
)

// A SettingTable is where a game describes its settings. The game keeps their values in a struct,
// and gives that one method, which adds each field to a table:
//
//	func (t *tuning) describe(table *arena.SettingTable) {
//		table.Group("Match")
//		table.As("Tick limit").Add(&t.maxTicks, arena.MaxTicksSetting, 100, 1, arena.MaxTicks, "When it ends.")
//		table.AddLuaBudget(&t.luaBudget)
//	}
//
// ListSettings and ReadSettings both work from that method, so a new setting is one field and one line.
type SettingTable struct {
	group, label string
	thousandths  bool
	visit        func(Setting, *int)
}

// Group puts the settings that follow under a heading. A group may be taken up again later in the table.
func (t *SettingTable) Group(name string) { t.group = name }

// As gives a label to the setting that is added to its result.
func (t *SettingTable) As(label string) *SettingTable {
	labelled := *t
	labelled.label = label
	return &labelled
}

// AsFraction is As for a setting in thousandths.
func (t *SettingTable) AsFraction(label string) *SettingTable {
	labelled := t.As(label)
	labelled.thousandths = true
	return labelled
}

// Add describes the setting whose value a field holds. Without As, the label of "kill_points" is "Kill points".
func (t *SettingTable) Add(field *int, name string, usual, least, most int, doc string) {
	label := cmp.Or(t.label, wording.Capital(strings.ReplaceAll(name, "_", " ")))
	if t.thousandths {
		doc = inThousandths + doc
	}
	t.visit(Setting{
		Name: name, Label: label, Group: t.group, Default: usual, Min: least, Max: most, Doc: doc,
		Thousandths: t.thousandths,
	}, field)
}

// AddLuaBudget adds LuaBudget, as most games have it.
func (t *SettingTable) AddLuaBudget(field *int) { t.visit(LuaBudget, field) }

// ListSettings returns the settings that a game describes, in order.
func ListSettings[Values any](describe func(*Values, *SettingTable)) []Setting {
	var list []Setting
	describe(new(Values), &SettingTable{visit: func(setting Setting, _ *int) { list = append(list, setting) }})
	return list
}

// ReadSettings returns a game's struct of values. A setting that is not given has its default.
func ReadSettings[Values any](describe func(*Values, *SettingTable), settings Settings) *Values {
	values := new(Values)
	describe(values, &SettingTable{visit: func(setting Setting, field *int) {
		*field = setting.Default
		if value, given := settings[setting.Name]; given {
			*field = value
		}
	}})
	return values
}
