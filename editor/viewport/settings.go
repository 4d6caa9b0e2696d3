package viewport

import (
	"fyne.io/fyne/v2"

	"troupe/editor/core"
	"troupe/editor/ui"
)

// Overlays is what is drawn besides the scene.
type Overlays struct{ Walkable, Colliders, Sight, AllSight, Focus, Beliefs, Names, Grid bool }

// Snap is how drags are rounded.
type Snap struct {
	On          bool
	Step, Angle float64 // metres and degrees
}

// DefaultSnap is the Snap until the user changes it.
var DefaultSnap = Snap{Step: 0.5, Angle: 15}

// Snaps reports whether an event is to snap. Ctrl does the opposite of the switch.
func (s Snap) Snaps(e ui.Event) bool { return s.On != e.Held(fyne.KeyModifierShortcutDefault) }

type overlay struct {
	id, name string
	on       *bool
}

func (v *Viewport) overlays() []overlay {
	o := &v.Overlays
	return []overlay{
		{"overlay.walkable", "Walkable surface", &o.Walkable}, {"overlay.colliders", "Colliders", &o.Colliders},
		{"overlay.sight", "Sight, hearing and path", &o.Sight}, {"overlay.cones", "Everyone's sight", &o.AllSight},
		{"overlay.focus", "Focus areas", &o.Focus}, {"overlay.beliefs", "Where it believes things are", &o.Beliefs},
		{"overlay.names", "Names", &o.Names}, {"overlay.grid", "Grid", &o.Grid},
	}
}

// OverlayCommands switch the overlays.
func (v *Viewport) OverlayCommands() []core.Command {
	var commands []core.Command
	for _, o := range v.overlays() {
		commands = append(commands, core.Command{ID: o.id, Menu: "View", Group: 2, Name: o.name, Checked: func() bool { return *o.on },
			Run: core.Surely(func() {
				*o.on = !*o.on
				v.keep()
			})})
	}
	return commands
}

// Snap returns how drags are rounded.
func (v *Viewport) Snap() Snap { return v.snap }

// SetSnap changes how drags are rounded.
func (v *Viewport) SetSnap(s Snap) {
	v.snap = s
	v.keep()
}

// Remember takes the overlays and the snapping from preferences, and keeps them there from now on.
func (v *Viewport) Remember(prefs fyne.Preferences) {
	v.prefs = prefs
	for _, o := range v.overlays() {
		*o.on = prefs.BoolWithFallback(o.id, *o.on)
	}
	if kept := (Snap{prefs.Bool("snap"), prefs.Float("snap.step"), prefs.Float("snap.angle")}); kept.Step > 0 && kept.Angle > 0 {
		v.snap = kept
	}
}

func (v *Viewport) keep() {
	if v.Redraw(); v.prefs == nil {
		return
	}
	for _, o := range v.overlays() {
		v.prefs.SetBool(o.id, *o.on)
	}
	v.prefs.SetBool("snap", v.snap.On)
	v.prefs.SetFloat("snap.step", v.snap.Step)
	v.prefs.SetFloat("snap.angle", v.snap.Angle)
}
