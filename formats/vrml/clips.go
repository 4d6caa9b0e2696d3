package vrml

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"troupe/formats/internal/reading"
	"troupe/runtime/anim"
)

// drive is a clock's hold, through an interpolator, on a property of a transform.
type drive struct {
	clock, interpolator, target *node
	property                    anim.Property
}

var properties = map[[2]string]anim.Property{
	{"PositionInterpolator", "translation"}: anim.Translation,
	{"OrientationInterpolator", "rotation"}: anim.Rotation,
	{"PositionInterpolator", "scale"}:       anim.Scale,
}

// reach lists the ports that an event gets to, by routes and through prototypes.
func (r *reader) reach(from port) []port {
	found, seen := []port{from}, map[port]bool{from: true}
	for i := 0; i < len(found) && r.spend(from.node, 1+len(r.routes[found[i]])); i++ {
		for _, to := range r.routes[found[i]] {
			if !seen[to] && to.node != nil {
				seen[to], found = true, append(found, to)
			}
		}
	}
	return found[1:]
}

func (r *reader) traceRoutes() {
	r.drives, r.driven = nil, map[*node]bool{}
	for _, clock := range r.clocks {
		for _, via := range r.reach(port{clock, "fraction"}) {
			if via.field != "fraction" || via.node.proto != nil {
				continue
			}
			for _, to := range r.reach(port{via.node, "value"}) {
				if property, known := properties[[2]string{via.node.kind, to.field}]; known {
					r.drives, r.driven[to.node] = append(r.drives, drive{clock, via.node, to.node, property}), true
				} else if to.node.proto == nil && to.node.kind != "Viewpoint" {
					r.warnings.Add(via.node.at, "", "the animation of %s in %s nodes is skipped", reading.Short(to.field), reading.Short(to.node.kind))
				}
			}
		}
	}
}

// buildClips makes a clip of each TimeSensor that moves something.
func (r *reader) buildClips() {
	clips, names, animated := map[*node]int{}, reading.Names{}, map[[3]int]bool{}
	for _, d := range r.drives {
		seconds := d.clock.float("cycleInterval", 1)
		for _, at := range r.placements[d.target] {
			if !r.spend(d.interpolator, len(d.interpolator.get("keyValue").numbers)) {
				return
			}
			track := d.track(at, seconds)
			if len(track.Times) == 0 || seconds <= 0 {
				continue
			}
			index, seen := clips[d.clock]
			if !seen {
				index = len(r.model.Clips)
				clips[d.clock] = index
				r.model.Clips = append(r.model.Clips, anim.Clip{Name: names.Claim(d.clock.name, "clip", index), Duration: seconds, Loops: d.clock.flag("loop", false)})
			}
			if key := [3]int{index, at.joint, int(d.property)}; !animated[key] {
				animated[key], r.model.Clips[index].Tracks = true, append(r.model.Clips[index].Tracks, track)
			}
		}
	}
}

func (d drive) track(at placement, seconds float32) anim.Track {
	t := anim.Track{Target: at.joint, Property: d.property}
	width := 3
	if d.property == anim.Rotation {
		width = 4
		for _, v := range list[mgl32.Vec4](d.interpolator, "keyValue") {
			q := turn(v)
			t.Values = append(t.Values, q.V[0], q.V[1], q.V[2], q.W)
		}
	} else {
		for _, v := range list[mgl32.Vec3](d.interpolator, "keyValue") {
			if d.property == anim.Translation {
				v = v.Add(at.shift)
			}
			t.Values = append(t.Values, v[:]...)
		}
	}
	keys, latest := d.interpolator.get("key").numbers, float32(0)
	for _, key := range keys[:min(len(keys), len(t.Values)/width)] {
		latest = mgl32.Clamp(float32(key), latest, 1)
		t.Times = append(t.Times, latest*seconds)
	}
	t.Values = slices.Clip(t.Values[:width*len(t.Times)])
	return t
}
