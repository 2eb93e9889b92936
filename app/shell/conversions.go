package shell

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/mapfile"
	"grimoire/assets/source"
	"grimoire/editor/ui"
	"grimoire/vm"
)

func (s *Shell) bytecodeCommands() []command {
	onCode := on(s.activeCode)
	return []command{
		onCode("Export as contest bytecode…", key{}, s.exportBytecode).
			when(func() bool { return s.activeCode().isMinion() && !s.exporting.Busy() }),
		onCode("Open bytecode as source", key{}, s.openAsSource).
			when(func() bool { return s.activeCode().isBytecode() }),
	}
}

// stem is a file's name without its folder or extension.
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// matchName is what files made from the match on the stage are called, at first.
func (s *Shell) matchName() string {
	record := s.stage.view.Record()
	if record.Imported() {
		return stem(s.stage.replay)
	}
	return fmt.Sprint("match-", record.Setup.Seed)
}

func (s *Shell) paintMatchMap() {
	s.paintCopy(s.matchName(), s.stage.view.Game(), s.stage.view.Record().Setup.Map)
}

// paintCopy saves a map that lies within another file as one of the workspace's, and opens that.
func (s *Shell) paintCopy(name string, game arena.Game, m *gamemap.Map) {
	folder := filepath.Join(workspace.GameFolder(s.root, game), workspace.MapsFolder)
	s.saveCopy("Save the map, and paint it", folder, name+mapfile.Extension, mapfile.Extension,
		mapfile.Text(game, m), nil)
}

// saveCopy asks for a name that no file has yet, and opens the new file in place of a document, which may be nil.
func (s *Shell) saveCopy(title, folder, name, extension, text string, replaced document) {
	ui.Prompt{
		Title: title, Confirm: "Save", Text: name, Extra: ui.NewParagraph(s.goesIn(folder), ui.Style{Ink: ui.Muted}),
		Accept: func(name string) error {
			path, err := workspace.NewPath(folder, workspace.WithExtension(name, extension))
			if err == nil {
				err = workspace.CreateFile(path, []byte(text))
			}
			if err == nil {
				s.rescan()
				s.openFile(path)
				s.discard(replaced)
			}
			return err
		},
	}.Show(s.window.Canvas())
}

func (d *codeDocument) isBytecode() bool {
	return workspace.KindOf(d.name) == workspace.Bytecode && strings.HasPrefix(strings.TrimSpace(d.editor.Text()), "[")
}

// folderOf is where files made from a document belong.
func (s *Shell) folderOf(d *codeDocument) string {
	if d.path() == "" {
		return s.root
	}
	return filepath.Dir(d.path())
}

func (s *Shell) exportBytecode(d *codeDocument) {
	var bytecode string
	program, err := vm.Load(d.name, d.editor.Text())
	if err == nil {
		bytecode, err = program.Bytecode()
	}
	if err != nil {
		s.showPlace(d, source.AsDiagnostic(d.name, err).Place)
		s.fail("Could not export "+d.name, err)
		return
	}
	s.export("Export as contest bytecode", s.folderOf(d), stem(d.name)+".json",
		func(_ context.Context, w io.Writer, _ func(int, int)) error {
			_, err := io.WriteString(w, bytecode)
			return err
		})
}

// offerSource points a reader of bytecode to its source. The document may be nil.
func (s *Shell) offerSource(d *codeDocument) {
	if d != nil && len(d.banner.Objects) == 0 && d.isBytecode() && strings.Contains(d.editor.Text(), `"instruction"`) {
		d.showBanner(ui.Selection, "This is a minion program in the contest's bytecode.",
			ui.NewButton(ui.Rune, "Open as source", ui.Solid, func() { s.openAsSource(d) }))
	}
}

func (s *Shell) openAsSource(bytecode *codeDocument) {
	text, err := vm.Disassemble(bytecode.name, bytecode.editor.Text())
	if err != nil {
		s.fail("Could not read the bytecode", err)
		return
	}
	extension, folder := vm.Extensions[0], s.folderOf(bytecode)
	d := s.openPlayed(s.gameOf(bytecode.path()), bytecode.name, source.Place{File: bytecode.name}, text)
	d.disassembled = true
	d.showBanner(ui.Selection, "This is "+bytecode.name+" as source. Save a copy to change it.",
		ui.NewButton(ui.Check, "Save as "+extension+"…", ui.Solid, func() {
			s.saveCopy("Save as minion source", folder, stem(bytecode.name)+extension, extension, text, d)
		}))
	s.refresh()
}
