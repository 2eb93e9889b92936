package mapeditor

import (
	"cmp"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena/botcode"
	"grimoire/arena/gameinfo"
	"grimoire/arena/position"
	"grimoire/arena/render"
	"grimoire/editor/ui"
	"grimoire/mapeditor/tools"
)

// EntityHost is what entity controls ask of whatever shows their situation.
type EntityHost struct {
	// Do carries out a command on the hand, shows any error, and has the controls refreshed.
	Do     func(command func(*tools.Hand) error)
	Refuse func(error)
	// Programs lists those that a seat's minions could run.
	Programs func(seat int) []string
}

// EntityControls choose what the Mark tool places in a situation, and set up the selected entity.
type EntityControls struct {
	// Seat and Kinds choose what is placed. Form is empty while nothing is selected.
	Seat, Kinds, Form fyne.CanvasObject

	hand    *tools.Hand
	host    EntityHost
	seat    *chooser
	kinds   []*ui.Button
	colours render.Colours
	sprites map[[2]int]image.Image
	form    *form
	// built is what the form was made for.
	built entityKey
}

type entityKey struct {
	index, kind, seat int
	form              *position.Form
	program           string
}

// NewEntityControls returns the controls of a hand that holds a situation. Call Refresh after each change to that.
func NewEntityControls(hand *tools.Hand, host EntityHost) *EntityControls {
	c := &EntityControls{
		hand: hand, host: host, sprites: map[[2]int]image.Image{}, form: newForm(10.4, 3.9, host.Refuse),
	}
	c.seat = newChooser("The seat that new entities belong to", func() []*fyne.MenuItem {
		return c.seatItems(c.seatInHand(), func(h *tools.Hand, seat int) error {
			h.Seat = seat
			h.Tool = tools.Mark
			return nil
		})
	})
	var swatches []fyne.CanvasObject
	for kind, about := range hand.Info.Kinds {
		button := ui.NewSwatch(c.sprite(kind, 0), strings.TrimSpace(about.Name+". "+about.About), func() {
			host.Do(func(h *tools.Hand) error {
				h.Marker = kind
				h.Tool = tools.Mark
				h.Selection = image.Rectangle{}
				return nil
			})
		})
		c.kinds = append(c.kinds, button)
		swatches = append(swatches, button)
	}
	c.Seat = c.seat.content
	c.Kinds = container.New(&flow{}, swatches...)
	c.Form = c.form.content
	return c
}

// FitAboveBoard shortens the form's labels, and gives it room for the longest form, so that selecting never moves
// the board.
func (c *EntityControls) FitAboveBoard() {
	const kindAndSeat = 2
	c.form.labelWidth = 2.1
	for _, kind := range c.hand.Form().Kinds {
		shown := slices.DeleteFunc(slices.Clone(kind.Fields), func(f position.Field) bool {
			return f.Hidden || f.Type == position.Memory // it takes the register's place
		})
		c.form.layout.reserved = max(c.form.layout.reserved, kindAndSeat+len(shown))
	}
}

func (c *EntityControls) setColours(colours render.Colours) {
	c.colours = colours
	c.built = entityKey{}
	clear(c.sprites)
}

func (c *EntityControls) seatInHand() int { return min(c.hand.Seat, len(c.hand.Situation.Bots)-1) }

func (c *EntityControls) sprite(kind, seat int) image.Image {
	const side = 64
	key := [2]int{kind, seat}
	if c.sprites[key] == nil {
		c.sprites[key] = render.Sprite(c.hand.Situation.Game.Art(), kind, c.colours.Of(seat), side)
	}
	return c.sprites[key]
}

// programNamedAfter is a seat's first program that has a kind in its name, or "".
func (c *EntityControls) programNamedAfter(kind, seat int) string {
	for _, program := range c.host.Programs(seat) {
		if strings.Contains(strings.ToLower(path.Base(program)), c.hand.Info.Kinds[kind].Name) {
			return program
		}
	}
	return ""
}

// botName is what to call a bot that a situation names.
func botName(name string) string {
	return botcode.NameOf(path.Clean(cmp.Or(name, botcode.Nobody("").Name)))
}

func (c *EntityControls) seatItems(current int, choose func(*tools.Hand, int) error) (items []*fyne.MenuItem) {
	for seat, bot := range c.hand.Situation.Bots {
		items = append(items, ui.CheckedItem(fmt.Sprintf("Seat %d: %s", seat+1, botName(bot)), seat == current, func() {
			c.host.Do(func(h *tools.Hand) error { return choose(h, seat) })
		}))
	}
	return items
}

// showSeat allows for a seat that the situation lacks, since a file may name one.
func (c *EntityControls) showSeat(on *chooser, seat int) {
	if bots := c.hand.Situation.Bots; seat < 0 || seat >= len(bots) {
		on.show("no such seat")
	} else {
		on.showSeat(botName(cmp.Or(bots[seat], "no bot")), seat, c.colours)
	}
}

// Refresh follows the hand.
func (c *EntityControls) Refresh() {
	h := c.hand
	c.showSeat(c.seat, c.seatInHand())
	for kind, button := range c.kinds {
		button.SetPicture(c.sprite(kind, c.seatInHand()))
		button.SetOn(kind == h.Marker && h.Tool == tools.Mark)
	}
	key := entityKey{}
	if e := h.ChosenEntity(); e != nil {
		key = entityKey{h.Chosen, e.Kind, e.Seat, h.Form(), c.programOf(e)}
	}
	if key != c.built {
		c.built = key
		c.form.clear()
		if key.form != nil {
			c.buildForm(key)
		}
	}
	c.form.refresh()
}

func isStart(f position.Field) bool { return f.Type == position.Register || f.Type == position.Memory }

func (c *EntityControls) programOf(e *position.Entity) string {
	for _, field := range c.hand.Form().Kinds[e.Kind].Fields {
		if field.Type == position.Program {
			return e.Values.Text(field.Key)
		}
	}
	return ""
}

// startOf is Memory for a program in Lua, and otherwise Register.
func (c *EntityControls) startOf(seat int, program string) position.Type {
	files := botcode.ProgramFiles(program) // Lua comes first
	if botcode.IsLuaProgram(files[0]) && (len(files) == 1 || slices.Contains(c.host.Programs(seat), files[0])) {
		return position.Memory
	}
	return position.Register
}

func (c *EntityControls) buildForm(key entityKey) {
	h := c.hand
	kind := newChooser("What it is", func() (items []*fyne.MenuItem) {
		for i, other := range h.Info.Kinds {
			items = append(items, ui.CheckedItem(other.Name, i == key.kind, func() {
				c.host.Do(func(h *tools.Hand) error { return h.Recast(i, key.seat) })
			}))
		}
		return items
	})
	kind.show(h.Info.Kinds[key.kind].Name)
	if len(h.Info.Kinds) > 1 {
		c.form.add("kind", h.Info.Kinds[key.kind].About, kind.content)
	}
	if !h.Info.Kinds[key.kind].Neutral {
		seat := newChooser("Whose it is", func() []*fyne.MenuItem {
			return c.seatItems(key.seat, func(h *tools.Hand, seat int) error { return h.Recast(key.kind, seat) })
		})
		c.showSeat(seat, key.seat)
		c.form.add("seat", "Whose it is", seat.content)
	}
	start := c.startOf(key.seat, key.program)
	fields := slices.DeleteFunc(slices.Clone(key.form.Kinds[key.kind].Fields), func(f position.Field) bool {
		return isStart(f) && f.Type != start && !h.ChosenEntity().Values.Has(f.Key)
	})
	// A register or memory goes last, where there is the most room.
	isLong := func(f position.Field) int { return map[bool]int{true: 1}[isStart(f)] }
	slices.SortStableFunc(fields, func(a, b position.Field) int { return isLong(a) - isLong(b) })
	for _, field := range fields {
		c.form.addField(field, key.seat, c.valueOf(key, field.Key), func() []string {
			return c.host.Programs(key.seat)
		})
	}
}

// valueOf binds a key of the selected entity.
// A field may outlast the selection for a moment, while it has the keyboard.
func (c *EntityControls) valueOf(of entityKey, key string) binding {
	isCurrent := func() bool { return c.hand.Chosen == of.index && c.built == of }
	return binding{
		get: func() string {
			if !isCurrent() {
				return ""
			}
			return c.hand.ChosenEntity().Values[key]
		},
		set: func(json string) {
			c.host.Do(func(*tools.Hand) error {
				if isCurrent() {
					c.setValue(key, json)
				}
				return nil
			})
		},
	}
}

// setValue also drops what the entity started from, if it is given a program in the other language.
func (c *EntityControls) setValue(key, json string) {
	changed := *c.hand.ChosenEntity()
	changed.Values = tools.With(changed.Values, key, json)
	var dropped []string
	if program := c.programOf(&changed); program != c.built.program {
		start := c.startOf(changed.Seat, program)
		for _, field := range c.hand.Form().Kinds[changed.Kind].Fields {
			if isStart(field) && field.Type != start {
				dropped = append(dropped, field.Key)
			}
		}
	}
	c.hand.SetValue(key, json, dropped...)
}

// entityName calls an entity by its type if it has one, and by its seat if it is anybody's.
func entityName(info *gameinfo.Info, e *position.Entity) string {
	name := cmp.Or(e.Values.Text(position.TypeKey), info.Kinds[e.Kind].Name)
	if info.Kinds[e.Kind].Neutral {
		return name
	}
	return fmt.Sprintf("seat %d's %s", e.Seat+1, name)
}

// flow lays squares out in rows. They shrink a little before they take another.
type flow struct{ width float32 }

func (f *flow) grid(count int) (across int, side float32) {
	least, most := ui.Em()+14, ui.Em()+27
	across = max(int(f.width/least), 1)
	rows := (count + across - 1) / across
	across = (count + rows - 1) / rows
	return across, float32(int(min(max(f.width/float32(across), least), most)))
}

func (f *flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	across, side := f.grid(len(objects))
	if f.width == 0 {
		across = len(objects)
	}
	return fyne.NewSize(side, side*float32((len(objects)+across-1)/across))
}

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	across, side := f.grid(len(objects))
	for i, object := range objects {
		ui.NewBox(float32(i%across)*side, float32(i/across)*side, side, side).Place(object)
	}
}
