package viewport

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/core"
	"troupe/editor/internal/coretest"
	"troupe/editor/ui"
	"troupe/stage/camera"
)

var lens = Lens{camera.Camera{Distance: 12, Yaw: 25, Pitch: 40, Angle: 38}, camera.Size{Width: 800, Height: 500}, DefaultSnap}

// pull drags a handle by a way in the world, and reports whether the tool took the press.
func pull(tool *Move, handle string, by mgl64.Vec3, keys fyne.KeyModifier, end ui.EventKind) bool {
	from := tool.Handles(lens)[handle]
	e := ui.Event{Kind: ui.Press, Button: ui.Left, Modifiers: keys}
	if e.At, _ = lens.Seen(from); !tool.Handle(e, lens) {
		return false
	}
	for _, share := range []float64{0.3, 1} {
		e.Kind, e.Moved = ui.Drag, true
		e.At, _ = lens.Seen(from.Add(by.Mul(share)))
		tool.Handle(e, lens)
	}
	e.Kind = end
	return tool.Handle(e, lens)
}

func TestMove(t *testing.T) {
	for _, test := range []struct {
		handle   string
		by, want mgl64.Vec3
		keys     fyne.KeyModifier
		end      ui.EventKind
	}{
		{"x", mgl64.Vec3{1.23, 0, 0}, mgl64.Vec3{1.23, 0, 2}, 0, ui.Release},
		{"y", mgl64.Vec3{0, 0.7, 0}, mgl64.Vec3{0, 0.7, 2}, 0, ui.Release},
		{"z", mgl64.Vec3{0, 0, -1.1}, mgl64.Vec3{0, 0, 1}, fyne.KeyModifierShortcutDefault, ui.Release},
		{"floor", mgl64.Vec3{-1, 0, 1}, mgl64.Vec3{-1, 0, 3}, 0, ui.Release},
		{"floor", mgl64.Vec3{-1, 0, 1}, mgl64.Vec3{0, 0, 2}, 0, ui.Cancel},
		{"x", mgl64.Vec3{1, 0, 0}, mgl64.Vec3{0, 0, 2}, fyne.KeyModifierAlt, ui.Release}, // is the camera's
	} {
		c := coretest.Yard(t)
		c.Select(core.OfEntity("gate"))
		pull(NewMove(c.Core), test.handle, test.by, test.keys, test.end)
		if got := c.Compiled().Entities[1].Position; got != test.want {
			t.Errorf("%+v: it went to %v", test, got)
		}
		if c.Run("undo"); c.Dirty() {
			t.Errorf("%+v took more than one step", test)
		}
	}
}
