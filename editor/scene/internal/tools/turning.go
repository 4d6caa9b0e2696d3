package tools

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/editor/ui"
	"troupe/editor/viewport"
	"troupe/projects/document"
	"troupe/runtime/scene"
	"troupe/stage/render"
)

// turnGrips is a ring, with a knob where the last thing picked faces.
func (k *Kit) turnGrips(view lens) []grip {
	c, poses := k.core, k.core.Poses()
	if len(poses) == 0 {
		return nil
	}
	pivot, facing := pivotOf(poses), poses[len(poses)-1].Facing
	radius := gizmoSize * view.PixelSize(pivot, view.Size)
	take := func(press ui.Event, view lens) pull {
		from, _ := view.Level(press.At, pivot)
		return func(e ui.Event, view lens) (string, error) {
			to, ok := view.Level(e.At, pivot)
			if !ok {
				return "", nil
			}
			turn := viewport.Bearing(to.Sub(pivot)) - viewport.Bearing(from.Sub(pivot))
			turn = math.Remainder(viewport.Round(facing+turn, turnStep(e, view))-facing, 360)
			turned := slices.Clone(poses)
			for i, p := range poses {
				turned[i].Position, turned[i].Facing = scene.Turn(turn).Rotate(p.Position.Sub(pivot)).Add(pivot), p.Facing+turn
			}
			return fmt.Sprintf("%+.0f°, facing %.0f°", turn+0, math.Remainder(facing+turn, 360)+0),
				c.Edit("Rotate "+c.Selected(), func(ch *document.Change) error { return ch.PoseEntities(c.SceneName, turned...) })
		}
	}
	return []grip{{name: "turn", tip: "Drag round the ring to turn.", ink: viewport.AxisInks[1], take: take,
		at: pivot.Add(scene.Turn(facing).Rotate(vec{0, 0, radius})), line: render.Circle(pivot, up, radius)}}
}

// turnStep is what a turn is rounded to, in degrees.
func turnStep(e ui.Event, view lens) float64 {
	if view.Snap.Snaps(e) {
		return view.Snap.Angle
	}
	return 1
}

// tiltGrips are an arc on which a prop leans forward, and one on which it leans to its side.
func (k *Kit) tiltGrips(p placed, view lens) (all []grip) {
	c := k.core
	e, _ := c.Entity(p.Name)
	const inside = 0.7 // or from halfway up, an arc would lie on the ring
	tilt, radius := document.Or(e.Tilt, [2]float64{}), inside*gizmoSize*view.PixelSize(p.at, view.Size)
	for i, side := range []string{"forward", "right"} {
		axis := scene.Turn(p.facing).Rotate(unit(2 * i))
		if edgeOn := math.Abs(axis.Dot(view.Eye().Sub(p.at).Normalize())) < 0.1; edgeOn {
			continue
		}
		onArc := func(degrees float64) vec {
			return p.at.Add(mgl64.QuatRotate(mgl64.DegToRad(degrees), axis).Rotate(up.Mul(radius)))
		}
		angleAt := func(e ui.Event, view lens) (float64, bool) {
			at, ok := view.Through(e.At).Plane(p.at, axis)
			at = at.Sub(p.at)
			return mgl64.RadToDeg(math.Atan2(at.Dot(axis.Cross(up)), at[1])), ok
		}
		g := grip{name: "tilt/" + side, tip: "Drag along the arc to tilt.", ink: viewport.AxisInks[2*i], at: onArc(tilt[i] + 45)}
		for degrees := -90.0; degrees <= 90; degrees += 10 {
			g.line = append(g.line, onArc(tilt[i]+degrees))
		}
		g.take = func(press ui.Event, view lens) pull {
			from, _ := angleAt(press, view)
			return func(event ui.Event, view lens) (string, error) {
				to, ok := angleAt(event, view)
				if !ok {
					return "", nil
				}
				leaning := tilt
				leaning[i] = math.Remainder(viewport.Round(tilt[i]+to-from, turnStep(event, view)), 360) + 0
				return fmt.Sprintf("%.0f° %s", leaning[i], side), c.Edit("Tilt "+p.Name, func(ch *document.Change) error {
					return ch.EditEntity(c.SceneName, p.Name, func(e *document.Entity) { e.Tilt = &leaning })
				})
			}
		}
		all = append(all, g)
	}
	return all
}
