package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

func TestTypingReplacesAValueAfterTabButNotAfterAClick(t *testing.T) {
	var first, second *Field
	c := show(t, func() fyne.CanvasObject {
		first, second = NewField("", ""), NewField("", "")
		return container.NewVBox(first, second)
	})
	second.OnCommit = func(string) {}
	second.Present("1.5")
	first.Edit()
	c.FocusNext()
	if test.Type(second, "-3"); second.Text != "-3" {
		t.Errorf("after Tab it holds %q", second.Text)
	}
	c.Unfocus()
	click := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary, PointEvent: fyne.PointEvent{Position: fyne.NewPos(300, 10)}}
	second.MouseDown(click)
	second.MouseUp(click)
	if test.Type(second, "0"); second.Text != "-30" {
		t.Errorf("after a click it holds %q", second.Text)
	}
}
