package why

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/sim"
	"troupe/runtime/value"
)

// What is here finds causes in the true world, which the character may know nothing of.

// misplaced is the metres by which a memory must be wrong to be worth a mention.
const misplaced = 0.3

// untrue words why a built-in question has no answer.
func (m *moment) untrue(c *script.Clause) phrase {
	var things []*link.Percept
	for _, arg := range c.Args {
		if p := m.find(arg); p != nil {
			things = append(things, p)
		}
	}
	switch {
	case c.Name == "is" && !c.Args[0].Bound():
		return words("nothing that it knows of has the class " + c.Args[1].String())
	case c.Name == "is" && len(things) > 0 && !things[0].Is(c.Args[1].Text()) && len(things[0].Classes) > 0:
		return thing(c.Args[0].Text()).words(" has the class " + things[0].Classes[0].Text())
	case (c.Name == "sees" || c.Name == "comes_into_view") && len(things) > 0:
		return m.unseen(things[0])
	case c.Name == "hears":
		return words("no such noise has reached it in the last half second")
	case c.Name == "in_mode":
		return words("it is in " + m.run.Mode(m.self.Index).Name)
	case c.Name == "holds" && len(things) > 0 && things[len(things)-1].Held:
		return thing(things[len(things)-1].Parent.Name.Text()).words(" has it")
	}
	for _, p := range things {
		if wrong := m.misremembered(p); len(wrong) > 0 {
			return wrong
		}
	}
	if len(things) == 1 && (c.Name == "touches" || c.Name == "holds") {
		things = []*link.Percept{m.self, things[0]}
	}
	if len(things) != 2 || c.Name == "is" {
		return nil
	}
	return thing(things[0].Name.Text()).words(fmt.Sprintf(" is %.1f m from ", things[0].Block().Gap(things[1].Block()))).thing(things[1].Name.Text())
}

// misremembered words what the character has wrong about a thing, if anything.
func (m *moment) misremembered(p *link.Percept) phrase {
	if m.thinker == nil {
		return nil
	}
	switch remembered := m.thinker.Recall(p.Name); {
	case p.Gone:
		return thing(p.Name.Text()).words(" has been removed")
	case remembered == nil:
		return words("it has never seen ").thing(p.Name.Text()).words(" (").and(m.unseen(p)).words(")")
	case remembered.Position.Sub(p.Position).Len() > misplaced:
		return thing(p.Name.Text()).words(fmt.Sprintf(" is %.1f m from where it was last seen", remembered.Position.Sub(p.Position).Len()))
	}
	return nil
}

// unseen words what keeps a thing out of the character's view.
func (m *moment) unseen(p *link.Percept) phrase {
	name, sight := thing(p.Name.Text()), scene.Sight{Range: math.Inf(1), Angle: 360} // the world's
	if m.self.Index != m.truth.Cast.World() {
		sight = m.truth.Scene.Entities[m.self.Index].Sight
	}
	eye, aim := m.self.Position.Add(mgl64.Vec3{0, 0.9 * m.self.Height(), 0}), p.Block().Centre
	if p.Kind == scene.Character {
		aim = p.Position.Add(mgl64.Vec3{0, 0.9 * p.Height(), 0})
	}
	apart, aside := geom.Apart(eye, aim), math.Abs(geom.Swing(m.self.GazeHeading(), geom.Heading(eye, aim)))
	var causes []phrase // whose figures must not round down to the limit that they pass
	switch {
	case p.Gone:
		return name.words(" has been removed")
	case p.Hidden:
		return name.words(" has been hidden")
	case !p.Tangible():
		return name.words(" has no shape that could be seen")
	case apart > sight.Range:
		causes = append(causes, name.words(fmt.Sprintf(" is %.1f m away, and it sees %.4g m", max(apart, math.Floor(10*sight.Range+1)/10), sight.Range)))
	case aside > sight.Angle/2:
		causes = append(causes, name.words(fmt.Sprintf(" is %.0f° to one side, and it sees %.4g° to each", max(aside, math.Floor(sight.Angle/2+1)), sight.Angle/2)))
	}
	if solid := m.between(eye, aim, p.Index); len(solid) > 0 {
		causes = append(causes, solid.words(" is in the way"))
	}
	if len(causes) == 0 {
		return name.words(" is only now coming into view")
	}
	return joined(causes, ", and ")
}

// between names the first solid thing from one point to another, or is empty.
func (m *moment) between(from, to mgl64.Vec3, except int) phrase {
	switch entity, _, hit := m.truth.Ray(from, to, except); {
	case !hit:
		return nil
	case entity < 0:
		return words("the floor")
	default:
		return thing(m.truth.Things[entity].Name.Text())
	}
}

// failedAction words an action that has just failed. Begun has the latest call of each line.
func (m *moment) failedAction(e *sim.Event, begun []script.Reason) phrase {
	call := value.Text(e.Text)
	for _, r := range begun {
		if r.Place == e.Place {
			call = r.Call
		}
	}
	p := source(call.String(), e.Place).words(" ended " + e.Status)
	for _, arg := range call.Items() {
		if cause := m.hindrance(link.Status(e.Status), arg); len(cause) > 0 {
			return p.because(cause)
		}
	}
	if e.Status == string(link.Blocked) {
		return p.because(m.blocker())
	}
	return p
}

// hindrance words what it is about one of an action's arguments that made it fail, if anything.
func (m *moment) hindrance(status link.Status, arg value.Value) phrase {
	target := m.find(arg)
	if arg.Kind() == value.VectorKind {
		target = &link.Percept{Pose: geom.Pose{Position: arg.Vector()}}
	}
	switch {
	case status == link.Unreachable && target != nil:
		return m.barrier(target)
	case status == link.Unknown && target == nil && arg.Kind() == value.TextKind:
		return words("it has nothing named " + arg.Text())
	case target == nil || target.Identity == nil:
		return nil
	case status == link.Unknown || status == link.Vanished:
		if wrong := m.misremembered(target); len(wrong) > 0 || status == link.Unknown {
			return wrong
		}
		return thing(target.Name.Text()).words(" was not where it had last been seen")
	case status != link.Busy:
		return nil
	case target.Held:
		return thing(target.Parent.Name.Text()).words(" is holding ").thing(target.Name.Text())
	case target.UsedBy > 0 && target.UsedBy-1 != m.self.Index:
		return thing(m.truth.Things[target.UsedBy-1].Name.Text()).words(" is using ").thing(target.Name.Text())
	}
	return nil
}

// blocker names what is closest to the character.
func (m *moment) blocker() (p phrase) {
	least, own := 0.5, m.self.Block()
	for i := range m.truth.Things {
		if other := &m.truth.Things[i]; i != m.self.Index && other.Tangible() && !other.Gone && !other.Held && other.Block().Top() > own.Bottom()+0.3 {
			if gap := own.Gap(other.Block()); gap < least {
				least, p = gap, thing(other.Name.Text()).words(" is in the way")
			}
		}
	}
	return p
}
