package ui

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestTheKeysGoIntoAndOutOfTheItemsBesideALine(t *testing.T) {
	const up, down, left, right, enter = fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyReturn
	for want, keys := range map[string][]fyne.KeyName{
		"first": {down, down, right, left, up, enter},
		"last":  {up, enter},
		"slow":  {down, down, enter, enter},
		"fast":  {down, down, right, down, enter},
		"":      {down, down, right, fyne.KeyEscape},
	} {
		c, chosen := show(t, blank), ""
		item := func(label string) MenuItem { return MenuItem{Label: label, Do: func() { chosen = label }} }
		openMenu(c, fyne.Position{}, []MenuItem{item("first"), {}, {Label: "speed", Items: []MenuItem{item("slow"), {Label: "still", Disabled: true}, item("fast")}}, item("last")})
		for _, key := range keys {
			c.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
		if chosen != want || c.Overlays().Top() != nil {
			t.Errorf("%v chose %q; want %q, and the menu closed", keys, chosen, want)
		}
	}
}
