package debugger

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/assets/wording"
	"grimoire/editor"
	"grimoire/editor/ui"
	"grimoire/scripting/debug"
)

func (s *Lua) makePanel() {
	stackHeight := 8.2 * ui.Em()
	stack := ui.Column(0, ui.Pad(10, 5, ui.NewLabel("CALL STACK", ui.Caption)), ui.Grow(s.stack))
	pages, page := []fyne.CanvasObject{
		ui.NewDock(ui.AtBottom, &stackHeight, 12, stack, s.variables.list), s.profile.content,
	}, container.NewStack()
	tabs := ui.NewTabs(nil)
	s.showPage = func(index int) {
		tabs.Set([]ui.Tab{{Title: "Variables"}, {Title: "Profile"}}, index)
		ui.Hold(page, pages[index])
	}
	tabs.OnSelect = s.showPage
	s.showPage(0)
	s.panel = newPanel(s, s.config.Host, panelParts{
		steps: []*ui.Button{
			ui.NewTool(ui.StepOver, "Step over (F10)", s.Step),
			ui.NewTool(ui.StepIn, "Step in (F7)", s.StepIn),
			ui.NewTool(ui.StepOut, "Step out (Shift+F7)", s.StepOut),
		},
		body:         ui.Column(0, tabs, ui.Grow(page)),
		sightChanged: func() { s.config.Moved(false) },
	})
}

// ShowVariables shows the variables and the call stack.
func (s *Lua) ShowVariables() { s.showPage(0) }

// ShowProfile shows where the budget goes.
func (s *Lua) ShowProfile() { s.showPage(1) }

func (s *Lua) refreshPanel(edited *editor.Editor) {
	now := status{name: s.name, resource: "budget", edited: edited}
	if state := s.state; state != nil {
		now.place = fmt.Sprintf("tick %d  ·  step %d", state.At.Tick, state.At.Step)
		now.used = state.Used
		now.limit = state.Budget
		if state.Ended != nil {
			now.place = fmt.Sprintf("tick %d  ·  end of the turn", state.At.Tick)
		}
	}
	now.news, now.ink = s.describe()
	now.news = wording.Clip(now.news, 240)
	s.show(now)
}

var luaReasons = map[debug.Reason]string{
	debug.AtBreakpoint: "Stopped before this line.",
	debug.AtEnd:        "That was its last turn.",
	debug.AtStart:      "This is the start of its first turn.",
}

func (s *Lua) reason() string {
	if s.state.Reason == debug.AtEnd && s.unfinished {
		return noLaterTurnYet
	}
	return luaReasons[s.state.Reason]
}

func (s *Lua) describe() (string, ui.Ink) {
	state := s.state
	switch {
	case s.Running():
		return fmt.Sprintf("Running through tick %d…", s.reached), ui.Muted
	case state == nil:
		return "Starting…", ui.Muted
	case state.Reason == debug.AtBadCondition:
		return "This breakpoint's condition failed: " + state.ConditionError, ui.Danger
	case state.Caught:
		return "An error that Lua will catch: " + state.Raised.Message, ui.Caution
	case state.Raised.Message != "":
		return fmt.Sprintf("Error on line %d: %s", state.Raised.Line, state.Raised.Message), ui.Danger
	case state.Ended != nil && state.Ended.Error.Message != "":
		return "The turn was lost: " + state.Ended.Error.Message, ui.Danger
	case state.Ended != nil && state.Ended.Order == "":
		return "The turn ended with no order. " + s.reason(), ui.Good
	case state.Ended != nil:
		return fmt.Sprintf("The turn ended with the order %s. %s", strings.ReplaceAll(state.Ended.Order, "\n", "; "),
			s.reason()), ui.Good
	case state.Reason != debug.Arrived:
		return s.reason(), ui.Text
	case s.isByHand(state.At.Tick):
		return "A person played this tick. The bot was called, but what it orders here did not count.", ui.Caution
	default:
		return "Click left of a line number for a breakpoint, and run to it with F5.", ui.Muted
	}
}
