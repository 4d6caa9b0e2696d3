package body

import (
	"slices"

	"troupe/runtime/anim"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// sound is a sound action. Unlike lines, any number go on at once.
type sound struct {
	link.Action
	index              int // into the scene's
	volume             float64
	played             int // ticks
	started, suspended bool
}

// MostSounds is how many one entity makes at once. Past that, the oldest gives way.
const MostSounds = 8

func (v *Voice) beginSound(sc *scene.Scene, c *link.Command) {
	index := sc.FindSound(c.Motion.Named)
	if index < 0 {
		v.exits = append(v.exits, link.Exit{Action: c.Action, Status: link.Unknown})
		return
	} else if len(v.sounds) == MostSounds {
		v.endSound(0, link.Superseded)
	}
	v.sounds = append(v.sounds, sound{Action: c.Action, index: index, volume: c.Motion.Distance, started: c.Verb == link.Start})
}

func (v *Voice) endSound(i int, status link.Status) {
	v.exits = append(v.exits, link.Exit{Action: v.sounds[i].Action, Status: status})
	v.sounds = slices.Delete(v.sounds, i, i+1)
}

func (v *Voice) steerSounds(c *link.Command) {
	for i := len(v.sounds) - 1; i >= 0; i-- {
		switch s := &v.sounds[i]; {
		case c.Verb == link.Cancel && s.Ticket == c.Ticket, c.Verb == link.Abandon && s.Owner == c.Owner, c.Verb == link.Halt && s.started && !s.suspended:
			v.endSound(i, link.Superseded)
		case (c.Verb == link.Suspend || c.Verb == link.Resume) && s.Owner == c.Owner:
			s.suspended = c.Verb == link.Suspend
		}
	}
}

// advanceSounds renews each one's noise as the last dies away, so that it is heard for as long as it lasts.
func (v *Voice) advanceSounds(sc *scene.Scene, self *link.Percept, orders *link.Orders) {
	for i := 0; i < len(v.sounds); i++ {
		s := &v.sounds[i]
		if s.suspended {
			continue
		}
		if s.played%link.Echo == 0 && s.volume > 0 {
			noise := NoiseOf(&sc.Sounds[s.index], s.volume, self)
			noise.Renewed = s.played > 0
			orders.Noises = append(orders.Noises, noise)
		}
		if s.played++; s.played >= script.Ticks(sc.Sounds[s.index].Seconds) {
			v.endSound(i, link.Completed)
			i--
		}
	}
}

// NoiseOf is a sound as characters hear it.
func NoiseOf(s *scene.Sound, volume float64, from *link.Percept) link.Noise {
	return link.Noise{Sound: value.Text(s.Name), From: from.Index, Where: from.Position, Range: s.Range * volume, Played: true}
}

// soundEvents has others hear the sounds that lie in one tick of a clip.
func (m *Mover) soundEvents(clip *anim.Clip, age int) {
	last := script.Ticks(float64(clip.Duration)) - 1
	for _, e := range clip.Events {
		if e.Kind != anim.SoundEvent || min(int(float64(e.Time)/tick+1e-3), last) != age {
			continue
		}
		if i := m.world.Scene.FindSound(e.Name); i >= 0 {
			m.orders.Noises = append(m.orders.Noises, NoiseOf(&m.world.Scene.Sounds[i], 1, &m.self))
		}
	}
}

// Show adds what the voice is making to a frame, after so many ticks of the run.
func (v *Voice) Show(entity, ticks int, into *scene.Frame) {
	for _, s := range v.sounds {
		if !s.suspended {
			into.Sounds = append(into.Sounds, scene.Sounding{Entity: entity, Sound: s.index, Began: float64(ticks-s.played) * tick, Volume: s.volume})
		}
	}
	if i := v.speaking(); i >= 0 {
		l := &v.lines[i]
		into.Lines = append(into.Lines, scene.Line{Entity: entity, Words: l.words, Began: float64(ticks-l.ticks+l.left) * tick,
			Seconds: float64(l.ticks) * tick, Recording: l.recording, Emotion: l.emotion})
	}
}

func (b *Body) emotion() (e scene.Emotion) {
	if b == nil || b.entity.Look == nil {
		return e
	}
	if face := b.now.faces[len(b.now.faces)-1]; face.wanted > 0 {
		e.Face, e.Strength = b.entity.Look.Model.Rig.Faces[face.face].Name, face.wanted
	}
	if len(b.entity.Look.Styles) > 0 {
		e.Style = b.entity.Look.Styles[b.now.style].Name
	}
	return e
}
