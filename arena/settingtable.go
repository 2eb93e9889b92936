package arena

// A SettingTable is where a game describes its settings. The game keeps their values in a struct,
// and gives that one method, which adds each field to a table:
//
//	func (t *tuning) describe(table *arena.SettingTable) {
//		table.Group("Match")
//		table.Add(&t.maxTicks, arena.MaxTicksSetting, 100, 1, arena.MaxTicks, "Ticks after which nobody has won.")
//		table.AddLuaBudget(&t.luaBudget)
//	}
//
// ListSettings and ReadSettings both work from that method, so a new setting is one field and one line.
type SettingTable struct {
	group string
	visit func(Setting, *int)
}

// Group puts the settings that follow under a heading.
func (t *SettingTable) Group(name string) { t.group = name }

// Add describes the setting whose value a field holds.
func (t *SettingTable) Add(field *int, name string, usual, least, most int, doc string) {
	t.visit(Setting{Name: name, Group: t.group, Default: usual, Min: least, Max: most, Doc: doc}, field)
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
