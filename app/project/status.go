package project

import (
	"time"

	"grimoire/app/workspace"
	"grimoire/editor/ui"
)

// readingTime is how long an important message is safe from ShowIfIdle.
const readingTime = 2 * time.Second

// A Status is the line of text at the bottom of the window. It shortens the workspace's paths.
type Status struct {
	Label *ui.Label

	root      string
	keepUntil time.Time
}

func newStatus(root string) *Status {
	return &Status{Label: ui.NewLine("", ui.Style{Size: -1}), root: root}
}

// Show replaces the message.
func (s *Status) Show(text string, ink ui.Ink) {
	s.keepUntil = time.Time{}
	s.Label.Set(workspace.Shorten(s.root, text), ink)
}

// Clear removes the message.
func (s *Status) Clear() { s.Show("", ui.Muted) }

// ShowImportant shows a message that ShowIfIdle must not replace before it can be read.
func (s *Status) ShowImportant(text string, ink ui.Ink) {
	s.Show(text, ink)
	s.keepUntil = time.Now().Add(readingTime)
}

// ShowIfIdle shows news of background work, unless an important message is still being read.
func (s *Status) ShowIfIdle(text string, ink ui.Ink) {
	if time.Now().After(s.keepUntil) {
		s.Show(text, ink)
	}
}

// ShowError shows an error as an important message. It does nothing with nil.
func (s *Status) ShowError(err error) {
	if err != nil {
		s.ShowImportant(err.Error(), ui.Danger)
	}
}
