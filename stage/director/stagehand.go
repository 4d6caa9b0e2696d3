package director

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/scene"
	"troupe/stage/camera"
)

// stagehand measures one moment for the automatic camera.
type stagehand struct {
	*set
	frame  *scene.Frame
	aspect float64
}

func (s stagehand) at(entity int) mgl64.Vec3 { return s.frame.Figures[entity].Position }

func (s stagehand) point(entity int, share float64) mgl64.Vec3 {
	return s.at(entity).Add(mgl64.Vec3{0, share * s.run.Height(entity), 0})
}

func (s stagehand) front(entity int) mgl64.Vec3 {
	return s.frame.Figures[entity].Rotation.Rotate(mgl64.Vec3{0, 0, 1})
}

func (s stagehand) busyness(entity int) (level int) {
	if s.frame.Figures[entity].Saying != "" {
		return talking
	}
	for _, action := range s.run.Actions(entity) {
		switch {
		case action.Suspended || action.Covered:
		case slices.Contains(action.Channels, "hands") || slices.Contains(action.Channels, "clip"):
			return acting
		case slices.Contains(action.Channels, "walk"):
			level = walking
		}
	}
	return level
}

// company returns someone, and up to two others near by whom they face or who are talking. Those framed before stay longer.
func (s stagehand) company(lead int, before []int, interests []interest) []int {
	const most, near, parted = 3, 4.5, 6.5 // and metres
	group, entities := []int{lead}, s.run.Scene().Entities
	for _, i := range before {
		if i != lead && !s.frame.Figures[i].Unseen && geom.Apart(s.at(i), s.at(lead)) < parted && s.clear(s.point(lead, 0.9), s.point(i, 0.9)) {
			group = append(group, i)
		}
	}
	for len(group) < most {
		nearest, least := -1, near
		for i := range interests {
			way := s.at(i).Sub(s.at(lead))
			if entities[i].Kind != scene.Character || way.Len() >= least || s.frame.Figures[i].Unseen || slices.Contains(group, i) {
				continue
			}
			if (way.Dot(s.front(lead)) > 0.5*way.Len() || interests[i].level == talking) && s.clear(s.point(lead, 0.9), s.point(i, 0.9)) {
				nearest, least = i, way.Len()
			}
		}
		if nearest < 0 {
			break
		}
		group = append(group, nearest)
	}
	return group
}

// extent returns the middle of a group, and half the height of a picture that holds it with room for what they say.
func (s stagehand) extent(group []int) (centre mgl64.Vec3, half float64) {
	for _, i := range group {
		centre = centre.Add(s.point(i, 0.65).Mul(1 / float64(len(group))))
	}
	for _, i := range group {
		size := s.run.Scene().Entities[i].Length()
		half = max(half, 0.5+0.6*size, (geom.Apart(centre, s.at(i))+0.9*size)/min(s.aspect, 1.4))
	}
	return centre, half
}

func (s stagehand) clear(from, to mgl64.Vec3) bool {
	_, hit := s.ray(from, to)
	return !hit
}

// shows reports whether someone's head can be seen from a place.
func (s stagehand) shows(eye mgl64.Vec3, entity int) bool { return s.clear(s.point(entity, 0.9), eye) }

// crowds reports whether somebody has come right up to the eye.
func (s stagehand) crowds(eye mgl64.Vec3) bool {
	for i := range s.frame.Figures {
		if e := &s.run.Scene().Entities[i]; e.Kind == scene.Character && s.point(i, 0.7).Sub(eye).Len() < 0.5*e.Length() {
			return true
		}
	}
	return false
}

// screens counts the things whose boxes lie between a place and someone's head. Those may not be solid, but can hide it,
// as another character does.
func (s stagehand) screens(eye mgl64.Vec3, entity int) (count float64) {
	head := s.point(entity, 0.85)
	for i := range s.frame.Figures {
		e, figure := &s.run.Scene().Entities[i], &s.frame.Figures[i]
		if e.Look == nil || figure.Unseen || i == entity || e.Bounds.Size().Len() < 0.8 {
			continue
		}
		turn := figure.Rotation.Conjugate()
		own := camera.Ray{Origin: turn.Rotate(head.Sub(figure.Position)), Direction: turn.Rotate(eye.Sub(head))}
		if along, hit := own.Box(e.Bounds); hit && along > 0 && along < 1 {
			count++
		}
	}
	return count
}

// vantage picks the place to show a group from: one with a clear view of faces, side on to a pair, on the audience's
// side of the set, and at a new angle if there was a shot before.
func (s stagehand) vantage(group []int, before mgl64.Vec3, cutting bool) (best mgl64.Vec3) {
	const bearings = 16
	centre, half := s.extent(group)
	lead, audience, highest := group[0], camera.Opening(s.run.Scene(), s.aspect).Yaw, math.Inf(-1)
	if head := s.point(lead, 0.9); !s.clear(head, centre) {
		centre = head
	}
	for i := range 3 * bearings {
		view := camera.Camera{Target: centre, Yaw: audience + float64(i%bearings)*360/bearings, Pitch: [...]float64{14, 32, 55}[i/bearings]}
		view.Distance = half / math.Tan(mgl64.DegToRad(camera.DefaultAngle)/2)
		room := s.reach(centre, view.Eye())
		eye, way := geom.Lerp(centre, view.Eye(), room), scene.Turn(view.Yaw).Rotate(mgl64.Vec3{0, 0, 1})
		score := 6*min(room, 0.7) - view.Pitch/40 + 0.5*math.Cos(mgl64.DegToRad(view.Yaw-audience)) + min(way.Dot(s.front(lead)), 0.75)
		if len(group) > 1 {
			if line := s.at(group[1]).Sub(s.at(lead)); line.Len() > 0.1 {
				score -= 2 * max(math.Abs(way.Dot(line.Normalize()))-0.4, 0)
			}
		}
		if cutting && math.Abs(geom.Swing(geom.Heading(centre, before), view.Yaw)) < 25 && geom.Apart(before, eye) < view.Distance/2 {
			score-- // it would look like a jolt, and not a cut
		}
		for k := 0; k < len(group) && score > highest; k++ {
			if !s.shows(eye, group[k]) {
				score -= 4 / float64(k+1)
			} else if !s.clear(s.point(group[k], 0.4), eye) {
				score -= 0.7
			}
			score -= min(s.screens(eye, group[k]), 2)
		}
		if score > highest && !s.crowds(eye) || i == 0 {
			best, highest = eye, score
		}
	}
	return best
}
