package clips

import (
	"math"

	"troupe/projects/document"
	"troupe/projects/keys"
	"troupe/runtime/anim"
	"troupe/runtime/model"
)

// Tolerance gives, for each track of a model, the change that shows about as much as a turn of some degrees.
func Tolerance(m *model.Model, degrees float64) func(keys.ID) float64 {
	b := bodyOf(m)
	return func(id keys.ID) float64 {
		radians := degrees * math.Pi / 180
		switch joint := m.Skeleton.Find(id.Target); {
		case id.Channel == keys.Turn:
			return degrees
		case id.Channel == keys.Move && joint >= 0:
			return radians * float64(b.stride/b.above(joint).Col(0).Len())
		}
		return radians
	}
}

// Bring returns a file for a model that does what another model's file does. Finished and under are that file's clip
// and the one under it, both on this model's skeleton, and from is this model's name for under.
// Tracks name the other model's joints, so a file that has any becomes keys of its own.
func Bring(c *document.Clip, on, from string, m *model.Model, finished, under *anim.Clip) *document.Clip {
	if len(c.Tracks) == 0 && under != nil && from != "" {
		brought := *c
		brought.On, brought.From = on, from
		return &brought
	}
	brought, empty := &document.Clip{On: on}, &keys.Clip{}
	lifted := Open(brought, m, keys.Lift(m, finished))
	if hips := Hips(m); len(finished.Root.Times) > 0 && hips >= 0 {
		id, into := keys.ID{Target: m.Skeleton.Names[hips], Channel: keys.Move}, Invert(bodyOf(m).above(hips).Mat4()).Mat3()
		var carried []keys.Key
		for _, time := range finished.Root.Times {
			key := keys.Key{Time: keys.Round(float64(time)), Value: lifted.Value(id, float64(time)), Ease: keys.Linear}
			for axis, by := range into.Mul3x1(finished.Root.At(time)) {
				key.Value[axis] += float64(by)
			}
			carried = append(carried, key)
		}
		lifted.Paste(&keys.Clip{Tracks: []keys.Track{{Target: id.Target, Channel: id.Channel, Keys: carried}}}, 0)
		brought.Travel = document.RootTravel
	}
	lifted.Thin(lifted.All(), Tolerance(m, 0.5))
	_ = Save(brought, empty, empty, lifted) // a new file has no faulty text, which is all that Save refuses
	return brought
}
