package ui

import (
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
