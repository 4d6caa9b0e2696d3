package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/runtime/geom"
)

// Socketing is how an entity starts out with things in its sockets, or in one of its parent's.
type Socketing struct {
	Socket  string    // of its parent, or ""
	Held    bool      // that is a hand or a mouth, which holds it
	Anchor  geom.Pose // otherwise, where the socket is in the parent's space
	Holding *Holding  // nil if it holds nothing itself
}

// Holding is a character's hands before play.
type Holding struct {
	Hands
	Things [Holders]int // by holder, or -1; a thing that takes both hands is in both
}

// standing is an entity at the origin, at the start of its idle clip.
func (e *Entity) standing() Figure {
	figure := Figure{Rotation: Turn(0)}
	if e.Kind == Character && e.Look != nil && len(e.Look.Styles) > 0 {
		if idle := e.Look.Styles[0].Idle(); idle != nil {
			figure.Gaits[0].Clip, figure.Gaits[0].Weight = idle, 1
		}
		figure.Repose = e.StartRepose()
	}
	return figure
}

// Fit moves an entity into its Socket. It reports whether the parent has that, and whether there was room.
// A hand holds a prop as it would had it taken it; elsewhere the entity's position and facing are from the socket.
func Fit(entities []Entity, child int) (known, room bool) {
	e, parent := &entities[child], &entities[entities[child].Parent]
	figure, holder := parent.standing(), slices.Index(HolderSockets[:], e.Socket)
	var poser Poser
	var physique *Physique
	if parent.Kind == Character && e.Kind == Prop && holder >= 0 {
		physique = Measure(parent)
	}
	if physique == nil || !physique.Holders[holder].Exists {
		part := parent.FindPart(e.Socket)
		if part.Set {
			var joints []mgl32.Mat4
			if part.Spot == nil { // a prop may have spots and no model
				joints = poser.Joints(parent.Look, &figure)
			}
			e.Anchor = part.Pose(parent, geom.Pose{}, joints)
			e.place(e.Anchor.Holding(geom.Pose{Position: e.Position, Facing: e.Facing, Tilt: e.Tilt}))
		}
		return part.Set, true
	}
	if parent.Holding == nil {
		parent.Holding = &Holding{Hands: EmptyHands(physique), Things: [...]int{-1, -1, -1}}
	}
	h, load := parent.Holding, LoadOf(e)
	both := holder != Mouth && load.Bulky() && physique.Holders[1-holder].Exists
	if both {
		holder = LeftHand
	}
	if h.Things[holder] >= 0 || both && h.Things[RightHand] >= 0 {
		return true, false
	}
	figure.Hands = h.Hands
	felt, _ := poser.Feel(parent.Look, &figure)
	arm := Arm{Locus: felt.Free[holder], Slip: mgl32.QuatIdent(), Thing: load.Hold(holder), Shape: load.Shape}
	if holder != Mouth {
		arm = physique.Carry(&felt.Trunk, Stoop{}, holder, &load, arm.Thing, both)
	}
	if h.Arms[holder], h.Things[holder] = arm, child; both {
		h.Arms[RightHand], h.Things[RightHand] = arm.Opposite(), child
	}
	for i := range Mouth {
		if h.Things[i] == child {
			h.Arms[i].Slip = physique.Holders[i].Ease(i, felt.Trunk.Shoulders[i], h.Arms[i].Locus)
		}
	}
	figure.Hands = h.Hands
	felt, _ = poser.Feel(parent.Look, &figure)
	e.Held = true
	e.place(felt.Held(&h.Arms[holder], holder).Pose())
	return true, true
}

func (e *Entity) place(p geom.Pose) { e.Position, e.Facing, e.Tilt = p.Position, p.Facing, p.Tilt }

// EmptyHands is hands that leave everything to the clips.
func EmptyHands(p *Physique) Hands {
	h := Hands{Physique: p}
	for i := range h.Arms {
		h.Arms[i] = Arm{Locus: Nowhere, Slip: mgl32.QuatIdent(), Thing: Nowhere}
	}
	return h
}
