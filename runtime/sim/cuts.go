package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/link"
	"troupe/runtime/scene"
)

// noteCut follows a script's choice of camera. Nothing in the run reads it, so it is no part of the Hash.
func (s *Sim) noteCut(who string, note *link.Note) {
	sc, fault := s.world.Scene, ""
	if camera := note.Text.Text(); !slices.Contains(sc.Cameras(), camera) {
		fault = "the scene has no camera named " + camera
	} else if note.Status != "" && sc.Find(note.Status) < 0 {
		fault = "the scene has nothing named " + note.Status + " for the camera to show"
	} else if scene.Rides(camera) && sc.Find(camera) < 0 && note.Status == "" && sc.Avatar == "" {
		fault = "the scene has no avatar, so say whom the camera goes with: camera(" + camera + ", NAME)"
	} else {
		s.cut = scene.Cut{Camera: camera, Subject: note.Status, Number: s.cut.Number + 1}
		s.record(Event{Kind: KindCamera, Who: who, Text: camera, Status: note.Status, Place: note.Place})
		return
	}
	if !slices.Contains(s.miscuts, note.Place) {
		s.miscuts = append(slices.Clip(s.miscuts), note.Place)
		s.record(Event{Kind: KindWarning, Who: who, Text: fault, Place: note.Place})
	}
}

// Cut returns the camera that a script has last cut to. Its type is the application's own, and may change.
func (s *Sim) Cut() scene.Cut { return s.cut }

// Ray finds the first solid thing between two points: which entity it is, or -1 for the floor, and how far along it
// lies, from 0 to 1.
func (s *Sim) Ray(from, to mgl64.Vec3) (entity int, along float64, hit bool) {
	return s.world.Ray(from, to, -1)
}
