package builtins

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var viewing = []Builtin{
	{
		Signature: signature(script.Command, "camera", "Cuts to a placed camera, or to opening, behind, shoulder, subjective, flying or auto. Given someone, it shows them in place of the avatar.",
			param("camera", script.CameraName), optional("who", script.Entity)),
		Apply: func(m Mind, call script.Call) value.Value {
			note := link.Note{Topic: link.Cut, Text: call.Args[0], Place: call.Place}
			if len(call.Args) > 1 {
				note.Status = call.Args[1].Text()
			}
			m.Note(note)
			return value.Nothing
		},
	},
	{
		Signature: signature(script.Question, "in_focus", "Whether any of a thing is in someone's focus area, the wedge in front of them.", param("thing", script.Spot), param("who", script.Entity)),
		Apply: func(m Mind, call script.Call) value.Value {
			p, who, known := pair(m, call.Args[0], call.Args[1])
			return value.Bool(known && p.Identity != who.Identity && inFocus(p.Block(), &who))
		},
	},
}

func inFocus(thing geom.Block, who *link.Percept) bool {
	eye, reach := who.Position, who.FocusRange
	if thing.Bottom() > eye[1]+who.Height()+reach/4 || thing.Top() < eye[1]-reach/4 { // another storey
		return false
	}
	within := func(point mgl64.Vec3) bool {
		apart := geom.Apart(eye, point)
		return apart <= reach && (apart == 0 || math.Abs(geom.Swing(who.Facing, geom.Heading(eye, point))) <= who.FocusAngle/2)
	}
	// Its nearest point may lie aside, and the rest of it across one of the wedge's edges.
	const steps = 8
	for i := range 2 * steps {
		edge := geom.Pose{Facing: who.Facing + who.FocusAngle*(float64(i%2)-0.5)}.Forward()
		if thing.Apart(eye.Add(edge.Mul(reach*float64(i/2+1)/steps))) == 0 {
			return true
		}
	}
	return within(thing.Nearest(eye)) || within(thing.Centre)
}
