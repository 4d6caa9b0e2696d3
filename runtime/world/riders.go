package world

import (
	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/link"
	"troupe/runtime/scene"
)

// company finds who and what is near the moving parts. It is indexed at most once in a tick.
type company struct {
	Neighbours
	current bool
	found   []int
}

// near returns, in scene order, all the props and characters within reach of a point. The list is valid until the next call.
func (w *World) near(point mgl64.Vec3, reach float64) []int {
	const lately = 1 // metres that another part may have carried one since they were indexed
	c := w.machinery.company
	if !c.current {
		c.Update(w)
		c.current = true
	}
	c.found = c.Around(point, reach+lately, c.found)
	return c.found
}

// deckOf returns the middle of a part that carries, and how far from there it bears anything.
func deckOf(p *link.Percept, part *scene.MovingPart, moved float64) (middle mgl64.Vec3, reach float64) {
	matrix, half := part.Matrix(moved), part.Max.Sub(part.Min).Mul(0.5)
	middle, half[1] = part.Min.Add(half), scene.DeckSlack
	middle[1] = part.Deck
	return p.ToWorld(mgl64.TransformCoordinate(middle, matrix)), half.Len() * mgl64.ExtractMaxScale(matrix)
}

// carryRiders takes along all that stood on a part, which has come to a place.
func (w *World) carryRiders(p *link.Percept, part *scene.MovingPart, g *gear, now mgl64.Mat4) {
	w.begin()
	was := part.Matrix(g.before)
	back := was.Inv()
	for _, i := range w.near(deckOf(p, part, g.before)) {
		rider := &w.Things[i]
		if i == g.entity || rider.Parent != nil || rider.Mass > 0 && rider.Kind == scene.Prop && len(part.Solids) > 0 {
			continue // the last is carried by physics
		}
		if at := mgl64.TransformCoordinate(p.ToLocal(rider.Position), back); part.Bears(at) {
			pose := rider.Pose
			if pose.Position = p.ToWorld(mgl64.TransformCoordinate(at, now)); rider.Kind == scene.Character {
				rider.Pose = pose
			} else {
				w.Move(i, pose)
			}
		}
	}
}

// Carrier returns the entity with a moving part that carries whatever has its base at a point, or -1. It follows Survey.
func (w *World) Carrier(base mgl64.Vec3) int {
	for _, i := range w.survey.decks.around(base, 0, make([]int, 0, 8)) {
		g := &w.machinery.gears[i]
		p := &w.Things[g.entity]
		if part := &p.Moving[g.part]; !p.Gone && part.Bears(mgl64.TransformCoordinate(p.ToLocal(base), part.Matrix(g.shown).Inv())) {
			return g.entity
		}
	}
	return -1
}
