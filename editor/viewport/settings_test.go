package viewport

import (
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestOverlaysAndSnappingAreRemembered(t *testing.T) {
	prefs := test.NewTempApp(t).Preferences()
	open := func() *Viewport {
		v := &Viewport{snap: DefaultSnap, Overlays: Overlays{Grid: true}}
		v.Remember(prefs)
		return v
	}
	first := open()
	if first.Snap() != DefaultSnap || !first.Overlays.Grid {
		t.Errorf("it begins with %+v and %+v", first.Snap(), first.Overlays)
	}
	first.SetSnap(Snap{true, 0.25, 45})
	for _, cmd := range first.OverlayCommands() {
		if err := cmd.Run(); err != nil {
			t.Fatal(err)
		}
	}
	if next := open(); next.Snap() != first.Snap() || next.Overlays != first.Overlays || next.Overlays.Grid {
		t.Errorf("it comes back with %+v and %+v", next.Snap(), next.Overlays)
	}
}
