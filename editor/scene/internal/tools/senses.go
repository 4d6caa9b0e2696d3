package tools

import (
	"fmt"
	"image/color"
	"math"

	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
)

var (
	sightInk   = color.NRGBA{R: 0xff, G: 0xe2, B: 0x7a, A: 0xff}
	hearingInk = color.NRGBA{R: 0x6f, G: 0xd3, B: 0xff, A: 0xff}
)

// Hearing is how far away a character hears speech when play begins, in metres.
func Hearing(sc *scene.Scene, e *scene.Entity) float64 {
	earshot := float64(sim.Earshot)
	if i := document.Attributes(sc.Attributes).Find("earshot"); i >= 0 && sc.Attributes[i].Value.Kind == scene.Number {
		earshot = sc.Attributes[i].Value.Number
	}
	return document.Or(e.Hearing, earshot)
}

// inView returns the point of a line that is nearest to its end and can still be seen, so that a handle at a great
// range stays within reach.
func inView(view lens, from, to vec) vec {
	const steps = 200
	room := ui.Rect{Y: 50, W: float32(view.Size.Width), H: float32(view.Size.Height) - 76}.Inset(40, 24) // clear of the strip and the hint
	for i := steps; i > 0; i-- {
		p := from.Add(to.Sub(from).Mul(float64(i) / steps))
		if at, ahead := view.Seen(p); ahead && room.Has(at) {
			return p
		}
	}
	return to
}

// senseGrips set how far and how widely a character sees, and how far it hears.
func (k *Kit) senseGrips(p placed, view lens) []grip {
	if p.Kind != scene.Character || !k.view.Overlays.Sight {
		return nil
	}
	c := k.core
	// Never so near that the move gizmo would be covered.
	nearest := 0.5 * gizmoSize * view.PixelSize(p.at, view.Size)
	towards := func(degrees, reach float64) vec {
		return inView(view, p.at, p.toWorld(scene.Turn(degrees).Rotate(vec{0, 0, max(reach, nearest)})))
	}
	// setting makes a drag that changes the entity by where the pointer is in its own space.
	setting := func(what string, set func(e *document.Entity, own vec, event ui.Event, view lens) string) func(ui.Event, lens) pull {
		return func(ui.Event, lens) pull {
			return func(event ui.Event, view lens) (reading string, err error) {
				if at, ok := view.Level(event.At, p.at); ok {
					err = c.Edit(fmt.Sprintf("Change %s of %s", what, p.Name), func(ch *document.Change) error {
						return c.EditEntity(ch, p.Name, func(e *document.Entity) { reading = set(e, p.toOwn(at), event, view) })
					})
				}
				return reading, err
			}
		}
	}
	sight := p.Sight
	hears := Hearing(c.Compiled(), p.Entity)
	tip, ear := towards(0, sight.Range), towards(160, hears)
	// stretched is the range for a pointer so far off. A handle that waits at the view's edge is short of its range, and a
	// pull outwards must still add to that.
	stretched := func(was float64, handle vec, to float64) float64 {
		if shown := handle.Sub(p.at).Len(); to >= shown && was > shown {
			return was + to - shown
		}
		return to
	}
	reach := setting("sight", func(e *document.Entity, own vec, event ui.Event, view lens) string {
		e.Sight = &document.Sight{Range: new(rounded(stretched(sight.Range, tip, own.Len()), 0.1, event, view)), Angle: &sight.Angle}
		return "sees " + metres(*e.Sight.Range)
	})
	width := setting("sight", func(e *document.Entity, own vec, event ui.Event, view lens) string {
		step := 1.0
		if view.Snap.Snaps(event) {
			step = view.Snap.Angle
		}
		e.Sight = &document.Sight{Range: &sight.Range, Angle: new(min(360, viewport.Round(2*math.Abs(viewport.Bearing(own)), step)))}
		return fmt.Sprintf("sees %v°", *e.Sight.Angle)
	})
	hearing := setting("hearing", func(e *document.Entity, own vec, event ui.Event, view lens) string {
		e.Hearing = new(rounded(stretched(hears, ear, own.Len()), 0.1, event, view))
		return "hears " + metres(*e.Hearing)
	})
	wide := fmt.Sprintf("%s sees %v° wide. Drag to change that.", p.Name, sight.Angle)
	return []grip{
		{name: "sight/range", at: tip, ink: sightInk, take: reach, label: "sees " + metres(sight.Range),
			tip: fmt.Sprintf("%s sees as far as %s. Drag to change that.", p.Name, metres(sight.Range))},
		{name: "sight/left", at: towards(sight.Angle/2, 0.8*sight.Range), shape: diamond, ink: sightInk, take: width, tip: wide},
		{name: "sight/right", at: towards(-sight.Angle/2, 0.8*sight.Range), shape: diamond, ink: sightInk, take: width, tip: wide},
		{name: "hearing", at: ear, shape: square, ink: hearingInk, take: hearing, label: "hears " + metres(hears),
			tip: fmt.Sprintf("%s hears speech within %s. Drag to change that.", p.Name, metres(hears))},
	}
}
