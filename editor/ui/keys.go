package ui

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// IsEnter reports whether a key is either of the two.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// IsFunctionKey reports whether a key is one of F1 to F12.
func IsFunctionKey(key fyne.KeyName) bool { return len(key) > 1 && key[0] == 'F' && key[1] <= '9' }

// heldKeys returns the modifier keys that are down now, or else those given if the driver cannot tell.
func heldKeys(otherwise fyne.KeyModifier) fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return otherwise
}

func shiftHeld() bool { return heldKeys(0)&fyne.KeyModifierShift != 0 }

// OwnKeys writes a shortcut such as Ctrl+C as this system's keyboards name it.
func OwnKeys(shortcut string) string {
	shortcut = strings.NewReplacer("Prior", "Page Up", "Return", "Enter", "Escape", "Esc").Replace(shortcut)
	if runtime.GOOS == "darwin" {
		return strings.Replace(shortcut, "Ctrl", "Cmd", 1)
	}
	return shortcut
}
