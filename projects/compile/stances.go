package compile

import (
	"cmp"
	"fmt"
	"slices"

	"troupe/projects/document"
	"troupe/runtime/geom"
	"troupe/runtime/scene"
)

// seatAll puts each character in the stance in which it starts, on its seat if it has one. Parents must have no rings.
func (b *builder) seatAll(entities []scene.Entity, sources []document.Entity, names roster) {
	s := &scene.Scene{Entities: entities}
	start := func(entity int) (at geom.Pose) {
		at.Position, at.Facing = s.Start(entity)
		return at
	}
	var taken []scene.Perch
	for i := range entities {
		e, source := &entities[i], &sources[i]
		if e.Kind != scene.Character || source.Stance == "" && source.Seat == "" {
			continue
		}
		e.Stance, e.Perch = scene.Stance(max(0, slices.Index(scene.StanceNames[:], source.Stance))), scene.OnGround(start(i))
		if source.Seat == "" {
			continue
		}
		at := source.Origin.Key("seat")
		prop := b.find(names, source.Seat, at)
		if prop < 0 {
			continue
		} else if source.Stance == "" && entities[prop].HasSpot(scene.LieSpot) {
			e.Stance = scene.Lying
		} else if source.Stance == "" {
			e.Stance = scene.Sitting
		} else if e.Stance < scene.Sitting {
			b.warn(at, "seat does nothing for a character that is "+source.Stance, "make its stance sitting or lying")
			continue
		}
		verb := map[scene.Stance]string{scene.Sitting: "sit", scene.Lying: "lie"}[e.Stance]
		seats := slices.DeleteFunc(entities[prop].Seats(e.Stance), func(seat scene.Seat) bool { return !seat.Takes(e.Anatomy(), e.Stance) })
		if len(seats) == 0 {
			b.fault(at, fmt.Sprintf("%s has no room to %s on %s", e.Name, verb, source.Seat), "name a prop that is large enough, or remove seat to use the ground")
			continue
		}
		if seats = slices.DeleteFunc(seats, func(seat scene.Seat) bool {
			return slices.ContainsFunc(taken, func(p scene.Perch) bool { return p.Prop == prop && seat.Clashes(p.Spot) })
		}); len(seats) == 0 {
			b.fault(at, fmt.Sprintf("there is no place left for %s to %s on %s", e.Name, verb, source.Seat), "choose another seat, or make this one wider")
			continue
		}
		// Of several places, it has the nearest to where it was put.
		propAt, put := start(prop), start(i).Position
		seat := slices.MinFunc(seats, func(x, y scene.Seat) int {
			return cmp.Compare(geom.Apart(propAt.ToWorld(x.Position), put), geom.Apart(propAt.ToWorld(y.Position), put))
		})
		e.Perch = seat.Fit(e.Anatomy(), e.Stance, prop, propAt, 0)
		taken = append(taken, e.Perch)
		_, _, lie := e.Stance.Shares()
		pose, parent := e.Perch.Pose(e.Anatomy(), lie), start(e.Parent)
		e.Position, e.Facing = parent.ToLocal(pose.Position), pose.Facing-parent.Facing
	}
}
