package documents

import (
	"io"
	"path/filepath"
	"strings"

	"grimoire/app/commands"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/editor/language"
	"grimoire/editor/ui"
	"grimoire/vm"
)

// BytecodeCommands convert between a minion's Lua, assembly and the contest's bytecode.
func (fs *Files) BytecodeCommands() commands.Group {
	active := func() *Code { return Active[*Code](fs.tabs) }
	onCode := commands.On(active)
	return commands.Group{
		onCode("Convert Lua to assembly…", commands.NoKey, (*Code).saveAsAssembly).
			When(func() bool { return active().IsMinionLua() }),
		onCode("Export as contest bytecode…", commands.NoKey, (*Code).exportBytecode).
			When(func() bool { return (active().IsMinion() || active().IsMinionLua()) && fs.project.CanExport() }),
		onCode("Open bytecode as source", commands.NoKey, (*Code).openAsSource).
			When(func() bool { return active().isBytecode() }),
	}
}

// Stem is a file's name without its folder or extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (c *Code) isBytecode() bool {
	return workspace.KindOf(c.name) == workspace.Bytecode && strings.HasPrefix(strings.TrimSpace(c.Text()), "[")
}

// folder is where files made from the code belong.
func (c *Code) folder() string {
	if c.Path() == "" {
		return c.files.project.Root
	}
	return filepath.Dir(c.Path())
}

// converted returns the program as another kind of file, or else shows what is wrong with it.
func (c *Code) converted(to workspace.Kind) (text string, converts bool) {
	file, folder := c.name, language.Folder{Read: new(botcode.Nobody("")).Read}
	if c.disk != nil {
		file = c.Path()
		folder, _ = c.files.folderOf(file)
	}
	text, err := workspace.ConvertProgram(file, c.Text(), folder.Read, to)
	if err != nil {
		if place := source.AsDiagnostic(file, err).Place; filepath.Base(place.File) == c.name {
			c.Show(place)
		}
		c.files.project.ErrorDialog("Could not convert "+c.name, err)
	}
	return text, err == nil
}

// saveAsAssembly suggests a name of its own, since the Lua would run in place of a namesake.
func (c *Code) saveAsAssembly() {
	if text, converts := c.converted(workspace.Minion); converts {
		name := botcode.ProgramName(c.name) + "_asm"
		c.files.SaveCopy("Save as assembly", c.folder(), name, vm.Extensions[0], text, nil)
	}
}

func (c *Code) exportBytecode() {
	bytecode, converts := c.converted(workspace.Bytecode)
	if !converts {
		return
	}
	c.files.project.Export(project.Export{
		Title: "Export as contest bytecode", Folder: c.folder(), Name: botcode.ProgramName(c.name) + ".json",
		Write: project.Quick(func(w io.Writer) error {
			_, err := io.WriteString(w, bytecode)
			return err
		}),
	})
}

// offerSource points a reader of bytecode to its source.
func (c *Code) offerSource() {
	if len(c.banner.Objects) == 0 && c.isBytecode() && strings.Contains(c.Text(), `"instruction"`) {
		c.showBanner(ui.Selection, "This is a minion program in the contest's bytecode.",
			ui.NewButton(ui.Rune, "Open as source", ui.Solid, c.openAsSource))
	}
}

func (c *Code) openAsSource() {
	text, err := vm.Disassemble(c.name, c.Text())
	if err != nil {
		c.files.project.ErrorDialog("Could not read the bytecode", err)
		return
	}
	extension, folder := vm.Extensions[0], c.folder()
	shown := c.files.OpenPlayed(c.files.gameOf(c.Path()), c.name, source.Place{File: c.name}, text)
	shown.disassembled = true
	shown.showBanner(ui.Selection, "This is "+c.name+" as source. Save a copy to change it.",
		ui.NewButton(ui.Check, "Save as "+extension+"…", ui.Solid, func() {
			c.files.SaveCopy("Save as minion source", folder, Stem(c.name), extension, text, shown)
		}))
}
