package world

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

func crates(count int) *World {
	var sc scene.Scene
	for i := range count {
		sc.Entities = append(sc.Entities, scene.Entity{Name: fmt.Sprint("crate", i), Kind: scene.Prop, Parent: i/3 - 1})
	}
	return New(NewLayout(&sc))
}

func digestOf(w *World) uint64 {
	var d value.Digest
	w.Digest(&d)
	return d.Sum()
}

func TestFamiliesAndCoursesAreFoundAsALookAtEverythingWould(t *testing.T) {
	const count = 24
	deeds := []link.Deed{link.Attach, link.Attach, link.Detach, link.Glide, link.Glide, link.Rotate, link.Place}
	for seed := range uint64(20) {
		random, w := rand.New(rand.NewPCG(seed, 1)), crates(count)
		asked, ended := 0, map[script.Ticket]int{}
		for tick := range 60 {
			past := w.Clone()
			was := digestOf(past)
			w.BeginMoves()
			for k := 0; tick < 40 && k < 4; k++ {
				asked++
				e := link.Effect{Deed: deeds[random.IntN(len(deeds))], Entity: random.IntN(count), Other: random.IntN(count), Seconds: random.Float64() / 2, Degrees: 30,
					Pose: geom.Pose{Position: mgl64.Vec3{random.Float64(), 0, 0}}, Action: link.Action{Ticket: script.Ticket(asked)}}
				if asked%50 == 0 {
					e.Deed = link.Remove
				}
				w.Affect(random.IntN(count), &e)
				w.Obey(random.IntN(count), &link.Command{Verb: link.Cancel, Action: link.Action{Ticket: script.Ticket(asked - 1)}})
				checkKin(t, w)
			}
			w.EndMoves(nil)
			if checkKin(t, w); digestOf(past) != was {
				t.Fatal("a copy has changed with the world")
			}
			checkKin(t, past)
			for _, ending := range w.Outcome.Endings {
				ended[ending.Ticket]++
			}
			w.Outcome.Endings = nil
		}
		for ticket := range script.Ticket(asked) {
			if ended[ticket+1] != 1 {
				t.Fatalf("seed %d: effect %d has ended %d times", seed, ticket+1, ended[ticket+1])
			}
		}
	}
}

func checkKin(t *testing.T, w *World) {
	t.Helper()
	for entity := range w.Things {
		var below []int
		for other := range w.Things {
			if w.hangs(other, entity) {
				below = append(below, other)
			}
		}
		if family := w.family(entity); family[0] != entity || !slices.Equal(slices.Sorted(slices.Values(family)), below) {
			t.Fatalf("the family of %d is %v, want %v", entity, family, below)
		}
		if w.Things[entity].Parent != nil && w.tieOf(entity).child != entity {
			t.Fatalf("%d has the tie of %d", entity, w.tieOf(entity).child)
		}
		if want := slices.ContainsFunc(w.courses, func(c course) bool { return c.entity == entity && !c.ended }); w.onCourse(entity) != want {
			t.Fatalf("%d is on a course: %v", entity, !want)
		}
	}
}
