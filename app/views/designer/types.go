package designer

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena/games/death/team"
	"grimoire/editor/ui"
)

//go:embed starter.lua
var starterCode string

var starterType = team.Type{Count: 10, Shape: []string{".@.", "###"}}

// Choose chooses the type at an index.
func (d *Designer) Choose(index int) { d.do(func() { d.Document.Choose(index) }) }

// ChooseNext steps through the types, either way.
func (d *Designer) ChooseNext(step int) {
	if count := len(d.Document.Team.Types); count > 0 {
		d.Choose((d.Document.Chosen + step + count) % count)
	}
}

func (d *Designer) ask(prompt ui.Prompt, accept func(text string) error) {
	prompt.Accept = func(text string) error { return accept(strings.TrimSpace(text)) }
	prompt.Show(ui.CanvasOf(d.Board))
}

// AskToAdd asks for the name of a new type.
func (d *Designer) AskToAdd() {
	message := "It gets a Lua file of that name, which fetches flags until you teach it better. If the team's folder " +
		"has that file already, the type runs it."
	d.ask(ui.Prompt{Title: "New unit type", Message: message, Hint: "name", Confirm: "Add"}, func(name string) error {
		return d.add(starterType, name, starterCode, true)
	})
}

// AskToDuplicate asks for the name of a copy of the chosen type.
func (d *Designer) AskToDuplicate() {
	t := *d.Document.Type()
	d.ask(ui.Prompt{
		Title: "Duplicate " + t.Name, Message: "The copy gets its own copy of the code.", Text: t.Name + " 2",
		Confirm: "Duplicate",
	}, func(name string) error {
		code, err := d.host.Read(t.Code)
		if err != nil {
			return err
		}
		return d.add(t, name, code, false)
	})
}

// add never writes over a file. It adopts one that is in the way, or else finds another name.
func (d *Designer) add(t team.Type, name, code string, adopts bool) error {
	if err := d.Document.CheckName(name, -1); err != nil {
		return err
	}
	t.Name, t.Code = name, name+".lua"
	err := d.host.Create(t.Code, code)
	for number := 2; errors.Is(err, fs.ErrExist) && !adopts; number++ {
		t.Code = fmt.Sprintf("%s-%d.lua", name, number)
		err = d.host.Create(t.Code, code)
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	clear(d.weights)
	d.ShowFormation(false)
	d.do(func() { d.Document.Add(t) })
	if err != nil {
		d.host.Tell(fmt.Sprintf("%s runs %s, which was there already.", name, t.Code))
	}
	return nil
}

// AskToRename asks for another name for the chosen type.
func (d *Designer) AskToRename() {
	t := d.Document.Type()
	d.ask(ui.Prompt{
		Title: "Rename " + t.Name, Message: "Its code stays in " + t.Code + ".", Text: t.Name, Confirm: "Rename",
	}, func(name string) error {
		err := d.Document.CheckName(name, d.Document.Chosen)
		if err == nil {
			d.doToType(func(t *team.Type) { t.Name = name })
		}
		return err
	})
}

// Remove takes the chosen type out of the team, and leaves its code.
func (d *Designer) Remove() {
	t := *d.Document.Type()
	d.do(d.Document.Remove)
	d.host.Tell(fmt.Sprintf("Removed %s. Undo brings it back, and %s is still in the folder.", t.Name, t.Code))
}

// AskForCode offers the folder's Lua files to the chosen type.
func (d *Designer) AskForCode() {
	files := d.host.LuaFiles()
	if len(files) == 0 {
		d.host.Tell("The team's folder has no Lua files.")
		return
	}
	ui.ShowChoices(d.traits.code, files, slices.Index(files, d.Document.Type().Code), func(i int) {
		d.doToType(func(t *team.Type) { t.Code = files[i] })
	})
}

// AddUnits raises the count of the chosen type, or lowers it.
func (d *Designer) AddUnits(more int) {
	d.doToType(func(t *team.Type) { d.Document.SetCount(t.Count + more) })
}

// AskForCount asks how many units the chosen type should have.
func (d *Designer) AskForCount() {
	t := d.Document.Type()
	most := max(team.MaxUnits-d.Document.Team.Size(), 0) + t.Count
	d.ask(ui.Prompt{
		Title: "How many of " + t.Name + "?", Message: "Those with no place in the formation gather round the base.",
		Text: strconv.Itoa(t.Count), Confirm: "Set",
	}, func(text string) error {
		count, err := strconv.Atoi(text)
		if err != nil || count < 0 || count > most {
			return fmt.Errorf("type a whole number from 0 to %d", most)
		}
		d.doToType(func(*team.Type) { d.Document.SetCount(count) })
		return nil
	})
}

// AskForAbout asks for the team's description.
func (d *Designer) AskForAbout() {
	d.ask(ui.Prompt{
		Title: "Describe the team", Message: "It is kept in the team's file, for people to read.",
		Text: d.Document.Team.About, Confirm: "Set",
	}, func(text string) error {
		d.do(func() { d.Document.Team.About = text })
		return nil
	})
}
