package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/position"
	"grimoire/assets/wording"
)

// A keyRow is a key that means the same for some kinds of entity.
type keyRow struct {
	position.Field
	owners, defaults, ranges []string
}

// situationReference lists the keys of a game's situations.
func situationReference(text *strings.Builder, game arena.Game) {
	setup := arena.Setup{Bots: []botcode.Bot{botcode.Nobody(""), botcode.Nobody("")}}
	if err := setup.Complete(game); err != nil {
		panic(err)
	}
	form := game.Abilities().Situations.Form(&setup)
	var rows []*keyRow
	add := func(owner string, fields []position.Field) {
		for _, field := range fields {
			i := slices.IndexFunc(rows, func(r *keyRow) bool { return r.Key == field.Key && r.About == field.About })
			if i < 0 {
				i = len(rows)
				rows = append(rows, &keyRow{Field: field})
			}
			rows[i].Hidden = rows[i].Hidden && field.Hidden
			rows[i].owners = append(rows[i].owners, owner)
			rows[i].defaults = append(rows[i].defaults, field.Default)
			rows[i].ranges = append(rows[i].ranges, rangeOf(field))
		}
	}
	for i, kind := range form.Kinds {
		add(game.Info().Kinds[i].Name, kind.Fields)
	}
	add("`seats`", form.Seat)
	add("`state`", form.State)
	text.WriteString("\n| Key | Of | Default | Range | Meaning |\n|---|---|---|---|---|\n")
	for _, row := range rows {
		owners, mark := strings.Join(row.owners, ", "), ""
		if len(row.owners) == len(form.Kinds) && len(row.owners) > 1 {
			owners = "any kind"
		} else if len(row.owners) > 3 {
			owners = "any minion"
		}
		if row.Hidden {
			mark = " †"
		}
		fmt.Fprintf(text, "| `%s`%s | %s | %s | %s | %s |\n", row.Key, mark, owners, common(row.defaults, "The most"),
			common(row.ranges, "By kind"), row.About)
	}
}

func rangeOf(field position.Field) string {
	const endless = 1 << 30
	switch {
	case field.Type == position.Word && len(field.Words) <= 4:
		return wording.List(field.Words, "or")
	case field.Type != position.Whole || field.Min == -endless:
		return ""
	case field.Max == endless:
		return fmt.Sprintf("From %d", field.Min)
	}
	return fmt.Sprintf("%d to %d", field.Min, field.Max)
}

// common is what all of some texts are, or else what to say instead.
func common(texts []string, instead string) string {
	if len(slices.Compact(slices.Clone(texts))) > 1 {
		return instead
	}
	return cmp.Or(texts...)
}
