package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// shortcut is the form in which Fyne reports a key such as "Ctrl+Shift+S". It is nil for a bare key.
func shortcut(key string) fyne.Shortcut {
	builtIn := map[string]fyne.Shortcut{
		"Ctrl+Z": &fyne.ShortcutUndo{}, "Ctrl+Y": &fyne.ShortcutRedo{}, "Ctrl+A": &fyne.ShortcutSelectAll{},
		"Ctrl+X": &fyne.ShortcutCut{}, "Ctrl+C": &fyne.ShortcutCopy{}, "Ctrl+V": &fyne.ShortcutPaste{},
	}
	name, control := strings.CutPrefix(key, "Ctrl+")
	if builtIn[key] != nil || !control {
		return builtIn[key]
	}
	modifier := fyne.KeyModifierShortcutDefault
	name, shift := strings.CutPrefix(name, "Shift+")
	if shift {
		modifier |= fyne.KeyModifierShift
	}
	return &desktop.CustomShortcut{KeyName: fyne.KeyName(name), Modifier: modifier}
}

// bindKeys routes the keys that have modifiers; ui.Root routes the bare ones.
func (s *studio) bindKeys() {
	canvas := s.window.Canvas()
	for _, cmd := range s.core.Commands() {
		for _, key := range cmd.Keys {
			if sc := shortcut(key); sc != nil {
				canvas.AddShortcut(sc, func(fyne.Shortcut) { s.press(key) })
			}
		}
	}
}

// press runs a key's command, unless a dialog or menu is open. It abandons a drag, whose subject the command may change.
func (s *studio) press(key string) {
	if s.window.Canvas().Overlays().Top() == nil {
		s.root.CancelDrag()
		if s.welcoming && key == string(fyne.KeyEscape) {
			s.showWelcome(false)
			return
		}
		if !s.view.ScreenKey(key) {
			s.core.Press(key)
		}
	}
}

// bindPlayKeys tells the viewport of bare keys as they go down and up, which is before any becomes a command.
func (s *studio) bindPlayKeys() {
	canvas, ok := s.window.Canvas().(desktop.Canvas)
	driver, alike := s.app.Driver().(desktop.Driver)
	if !ok || !alike {
		return
	}
	canvas.SetOnKeyDown(func(e *fyne.KeyEvent) {
		if s.window.Canvas().Overlays().Top() == nil && driver.CurrentKeyModifiers()&^fyne.KeyModifierShift == 0 {
			s.view.KeyDown(e.Name)
		}
	})
	canvas.SetOnKeyUp(func(e *fyne.KeyEvent) { s.view.KeyUp(e.Name) })
}
