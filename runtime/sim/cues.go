package sim

import (
	"troupe/runtime/body"
	"troupe/runtime/link"
	"troupe/runtime/scene"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

// cue is one of the sounds that an entity makes by itself.
type cue struct {
	*scene.Cue
	entity int
	was    value.Value // its attribute
	began  int         // the tick, or silent
}

const silent = -1

func isOn(v value.Value) bool {
	return v.Equal(value.Bool(true)) || v.Kind() == value.NumberKind && v.Number() != 0
}

// enlistCues takes up those of an entity. What its attributes are at the start sets off nothing but loops.
func (s *Sim) enlistCues(entity int) {
	if entity >= len(s.world.Scene.Entities) {
		return
	}
	all := s.world.Scene.Entities[entity].Cues
	for i := range all {
		s.cues = append(s.cues, cue{&all[i], entity, s.world.Things[entity].Attributes.Get(all[i].By), silent})
	}
}

// playCues starts and stops the sounds that follow attributes, and has them heard.
func (s *Sim) playCues() {
	for i := range s.cues {
		c := &s.cues[i]
		thing, sound := &s.world.Things[c.entity], &s.world.Scene.Sounds[c.Sound]
		now := thing.Attributes.Get(c.By)
		switch on, was := c.By == "" || isOn(now), isOn(c.was); {
		case thing.Gone, c.Trigger == scene.While && !on:
			c.began = silent
		case c.Trigger == scene.While && c.began == silent, c.Trigger == scene.On && on && !was, c.Trigger == scene.Off && was && !on,
			c.Trigger == scene.Changes && (now.Kind() != c.was.Kind() || now.Kind() != value.Missing && !now.Equal(c.was)):
			c.began = s.tick
		case c.Trigger != scene.While && c.began != silent && s.tick-c.began >= script.Ticks(sound.Seconds):
			c.began = silent
		}
		if c.was = now; c.began != silent && (s.tick-c.began)%link.Echo == 0 && c.Volume > 0 {
			noise := body.NoiseOf(sound, c.Volume, thing)
			noise.Renewed = s.tick > c.began
			s.spread(noise)
		}
	}
}

// showSounds adds all that is being said and played to a frame whose postures are filled in, and moves the mouths.
func (s *Sim) showSounds(into *scene.Frame) {
	into.Sounds, into.Lines = into.Sounds[:0], into.Lines[:0]
	if s.Ending() != nil { // time stands still
		return
	}
	for i := range s.actors {
		if a := &s.actors[i]; a.voice.Idle() {
			continue
		} else if a.entity == s.world.Cast.World() {
			a.voice.Show(scene.Everywhere, s.tick, into)
		} else if !s.world.Things[a.entity].Gone {
			a.voice.Show(a.entity, s.tick, into)
		}
	}
	for _, c := range s.cues {
		if c.began != silent {
			into.Sounds = append(into.Sounds, scene.Sounding{Entity: c.entity, Sound: c.Sound, Began: float64(c.began) / TicksPerSecond, Volume: c.Volume, Loops: c.Trigger == scene.While})
		}
	}
	if sc := s.world.Scene; sc.Ambient != "" {
		into.Sounds = append(into.Sounds, scene.Sounding{Entity: scene.Everywhere, Sound: sc.FindSound(sc.Ambient), Volume: sc.Ambience, Loops: true})
	}
	s.world.Scene.MoveMouths(into)
}
