package audio

import (
	"math"

	"troupe/runtime/anatomy"
	"troupe/runtime/anim"
	"troupe/runtime/scene"
)

// marks is how far a figure's feet and clips had come in the last frame.
type marks struct {
	lifted [anatomy.MostLegs]bool
	layers [len(scene.Posture{}.Gaits) + len(scene.Posture{}.Over)]anim.Layer
	trod   float64 // the time of its last footstep
}

// mostFree is how many footsteps and events sound at once.
const mostFree = 12

// hearMovement sounds the feet that have landed, and the events that clips have passed, since the last frame.
// If quiet, it only notes where they are.
func (m *Mixer) hearMovement(frame *scene.Frame, quiet bool) {
	for len(m.marks) < len(frame.Figures) {
		m.marks = append(m.marks, marks{})
	}
	for i := range min(len(frame.Figures), len(m.scene.Entities)) {
		f, was := &frame.Figures[i], &m.marks[i]
		if m.scene.Entities[i].Kind != scene.Character {
			continue
		}
		silent := quiet || f.Unseen
		for k, foot := range f.Footing.Feet {
			if was.lifted[k] && foot.Air == 0 && !silent {
				m.tread(i, frame)
			}
			was.lifted[k] = foot.Air > 0
		}
		for k := range was.layers {
			layer, gait := anim.Layer{}, k < len(f.Gaits)
			if gait {
				layer = f.Gaits[k].Layer
			} else {
				layer = f.Over[k-len(f.Gaits)].Layer
			}
			// Of the gaits that are blended, only the strongest is heard; and of the others, the one that is playing.
			if !silent && layer.Clip != nil && (gait && layer.Weight > 0.5 || k == len(was.layers)-1) {
				m.hearClip(i, frame, was.layers[k], layer, !gait || f.Footing.Hold == 0)
			}
			was.layers[k] = layer
		}
	}
}

// hearClip sounds the events between two moments. Its footsteps count only where the feet are not placed by the gait.
func (m *Mixer) hearClip(entity int, frame *scene.Frame, was, now anim.Layer, footsteps bool) {
	from := was.Time
	if was.Clip != now.Clip || now.Time < from && !now.Clip.Loops {
		if from = -1; now.Time > tardy*float32(max(m.speed, 1)) { // it has been taken up part way
			return
		}
	}
	for _, e := range now.Clip.Events {
		passed := from < e.Time && e.Time <= now.Time
		if now.Time < from {
			passed = from < e.Time || e.Time <= now.Time
		}
		if passed && e.Kind == anim.SoundEvent {
			m.once(entity, frame, e.Name, 1)
		} else if passed && footsteps {
			m.tread(entity, frame)
		}
	}
}

// tread makes a small creature's steps lighter and higher, and no two quite alike.
func (m *Mixer) tread(entity int, frame *scene.Frame) {
	const together, person = 0.07, 1.8 // seconds within which two feet make one sound; and metres
	if last := &m.marks[entity].trod; math.Abs(frame.Time-*last) > together {
		*last = frame.Time
		size := max(0.3, min(float64(m.scene.Entities[entity].Bounds.Max[1])/person, 2))
		_, chance := math.Modf(frame.Time * 100 * math.Phi)
		if t := m.once(entity, frame, scene.Footstep, size*(0.7+0.3*chance)); t != nil {
			t.pitch = (0.92 + 0.16*chance) / math.Sqrt(size)
		}
	}
}

// once starts a sound that the simulation does not keep.
func (m *Mixer) once(entity int, frame *scene.Frame, name string, volume float64) *track {
	free, index := 0, m.scene.FindSound(name)
	for _, t := range m.tracks {
		if t.free && !t.ended {
			free++
		}
	}
	if index < 0 || free >= mostFree && name == scene.Footstep || free >= 2*mostFree {
		return nil
	}
	sound := &m.scene.Sounds[index]
	t := m.add(entity, frame, sound.Range, volume, soundOrder(sound, m.scene.VoiceOf(entity)))
	if t != nil {
		t.free = true
	}
	return t
}
