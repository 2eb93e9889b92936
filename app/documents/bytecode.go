package documents

import (
	"io"
	"path/filepath"
	"strings"

	"grimoire/app/commands"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/assets/source"
	"grimoire/editor/ui"
	"grimoire/vm"
)

// BytecodeCommands convert between minion code and the contest's bytecode.
func (fs *Files) BytecodeCommands() commands.Group {
	active := func() *Code { return Active[*Code](fs.tabs) }
	onCode := commands.On(active)
	return commands.Group{
		onCode("Export as contest bytecode…", commands.NoKey, (*Code).exportBytecode).
			When(func() bool { return active().IsMinion() && fs.project.CanExport() }),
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

func (c *Code) exportBytecode() {
	var bytecode string
	program, err := vm.Load(c.name, c.Text())
	if err == nil {
		bytecode, err = program.Bytecode()
	}
	if err != nil {
		c.Show(source.AsDiagnostic(c.name, err).Place)
		c.files.project.ErrorDialog("Could not export "+c.name, err)
		return
	}
	c.files.project.Export(project.Export{
		Title: "Export as contest bytecode", Folder: c.folder(), Name: Stem(c.name) + ".json",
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
