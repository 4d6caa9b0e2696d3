// Package audio mixes what a running scene sounds like from a camera. It is told of each frame, as the renderer is, and
// goes by what the frame says is sounding: so it needs no telling of a jump in time, and never holds the simulation up.
// It needs no device; package speaker gives it one.
package audio

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/scene"
	"troupe/runtime/wave"
	"troupe/stage/camera"
	"troupe/stage/speech"
)

// Rate is the frames a second of the mix.
const Rate = 44100

const (
	mostTracks  = 32 // of the simulation's own; past that, a new one must be louder than the quietest
	speechRange = 18 // metres
	audible     = 0.01
)

// Mixer is told of frames by one goroutine, and may be rendered by another. The zero value is silent, and at full volume.
type Mixer struct {
	// Patient makes Hear wait for sounds that are still being made, so that the mix is the same each time, as a recording wants.
	Patient bool

	mu     sync.Mutex
	tracks []*track
	named  map[name]*track
	aside  *track // the preview
	speed  float64
	volume Volume
	ducked float64 // by what share the mix has lately been too loud

	scene *scene.Scene
	time  float64
	ears  ears
	marks []marks
}

// name tells one sounding from another, from frame to frame.
type name struct {
	entity, sound int
	began         float64
	words         string
}

// SetVolume takes the user's setting.
func (m *Mixer) SetVolume(v Volume) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume = v
}

// Hear takes the latest frame of a play, and the seconds of play that now pass in one of the clock: 0 in a pause.
// It moves the mouths in the frame to the lines that it has the sound of.
func (m *Mixer) Hear(sc *scene.Scene, frame *scene.Frame, view camera.Camera, speed float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	const longestStep = 0.5 // seconds between frames, at the usual speed
	passed := frame.Time - m.time
	// A scene that things are spawned into is another, with the same sounds.
	same := m.scene != nil && m.scene.Name == sc.Name && len(sc.Sounds) == len(m.scene.Sounds)
	jumped := !same || passed < 0 || passed > longestStep*max(1, speed, m.speed)
	if !same {
		m.begin(sc)
	}
	m.scene, m.time, m.speed, m.ears = sc, frame.Time, speed, earsOf(view)
	for _, t := range m.tracks {
		t.seen, t.ended = false, t.ended || t.free && (jumped || speed == 0 && passed > 0)
	}
	for _, s := range frame.Sounds {
		sound := &sc.Sounds[s.Sound]
		t := m.keep(name{s.Entity, s.Sound, s.Began, ""}, frame, sound.Range, s.Volume, soundOrder(sound, sc.VoiceOf(s.Entity)))
		if t != nil {
			t.loops = s.Loops
		}
		if sound.Vocal {
			m.moveMouth(t, frame)
		}
	}
	for i := range frame.Lines {
		line := &frame.Lines[i]
		o := order{Utterance: speech.Utter(sc.VoiceOf(line.Entity), line)}
		if line.Recording >= 0 {
			o = soundOrder(&sc.Sounds[line.Recording], sc.VoiceOf(line.Entity))
		}
		m.moveMouth(m.keep(name{line.Entity, -1, line.Began, line.Words}, frame, speechRange, 1.4, o), frame)
	}
	for key, t := range m.named {
		if !t.seen || t.ended {
			// One that started late is let finish.
			t.free = !jumped && t.left() < tardy
			t.ended = t.ended || !t.free
			delete(m.named, key)
		}
	}
	m.hearMovement(frame, jumped || speed == 0)
	for _, t := range m.tracks {
		t.wanted = m.placing(t.entity, frame, t.metres, t.volume)
	}
}

// begin lets go of the last scene's sounds, and has the new one's own decoded before they are wanted.
func (m *Mixer) begin(sc *scene.Scene) {
	m.hush()
	const mostAhead = 300 // seconds
	ahead := 0.0
	for i := range sc.Sounds {
		if sound := &sc.Sounds[i]; sound.Own && ahead+sound.Seconds < mostAhead || sound.Name == scene.Footstep {
			ahead += sound.Seconds
			soundOrder(sound, &sc.Narrator).fetch(nil)
		}
	}
}

// Hush ends all the sounds of a play.
func (m *Mixer) Hush() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.hush()
}

func (m *Mixer) hush() {
	for _, t := range m.tracks {
		t.ended = true
	}
	m.scene, m.named, m.marks = nil, map[name]*track{}, m.marks[:0]
}

func (m *Mixer) placing(entity int, frame *scene.Frame, metres, volume float64) placing {
	if entity == scene.Everywhere {
		return everywhere(volume * math.Sqrt2 / 2)
	} else if entity >= len(frame.Figures) {
		return placing{}
	}
	height := float64(m.scene.Entities[entity].Bounds.Max[1])
	return m.ears.place(frame.Figures[entity].Position.Add(mgl64.Vec3{0, 0.7 * height, 0}), metres, volume)
}

// keep returns the track of something that the frame says is sounding, or nil if it is too quiet to have one.
func (m *Mixer) keep(key name, frame *scene.Frame, metres, volume float64, o order) *track {
	t := m.named[key]
	if t == nil {
		if t = m.add(key.entity, frame, metres, volume, o); t == nil {
			return nil
		}
		m.named[key] = t
	}
	t.seen, t.due = true, max(frame.Time-key.began, 0)
	return t
}

func (m *Mixer) add(entity int, frame *scene.Frame, metres, volume float64, o order) *track {
	placed := m.placing(entity, frame, metres, volume)
	if placed.loudness() < audible {
		return nil
	}
	if len(m.tracks) >= 2*mostTracks { // nothing is rendering them, which is what lets them go
		m.tracks = slices.DeleteFunc(m.tracks, func(t *track) bool { return t.ended || t.free })
	}
	live, quietest := 0, (*track)(nil)
	for _, t := range m.tracks {
		if !t.ended && !t.free {
			if live++; quietest == nil || t.wanted.loudness() < quietest.wanted.loudness() {
				quietest = t
			}
		}
	}
	if live >= mostTracks {
		if placed.loudness() < 1.5*quietest.wanted.loudness() {
			return nil
		}
		quietest.ended = true
	}
	t := &track{promise: o.fetch(m.scene.Prepared), wanted: placed, entity: entity, metres: metres, volume: volume, pitch: 1}
	if m.tracks = append(m.tracks, t); m.Patient {
		<-t.done
	}
	return t
}

func (m *Mixer) moveMouth(t *track, frame *scene.Frame) {
	if t != nil && t.entity != scene.Everywhere && t.ready() && t.Frames() > 0 {
		frame.Figures[t.entity].Mouth = t.mouth(t.due)
	}
}

// Preview plays a sound by itself, with or without a play, in place of any that was being previewed. Nil stops that one.
func (m *Mixer) Preview(sound *scene.Sound, by *scene.Voice) {
	var p *promise
	if sound != nil {
		p = soundOrder(sound, by).fetch(nil)
	}
	m.preview(p)
}

// PreviewLine is Preview for a line in a voice.
func (m *Mixer) PreviewLine(u speech.Utterance) { m.preview(order{Utterance: u}.fetch(nil)) }

func (m *Mixer) preview(p *promise) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.aside = nil; p != nil {
		m.aside = &track{promise: p, wanted: everywhere(1), pitch: 1, free: true}
	}
	if p != nil && m.Patient {
		<-p.done
	}
}

// Render fills a block with the next of the mix: left and right, within full scale.
func (m *Mixer) Render(into [][2]float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(into)
	m.tracks = slices.DeleteFunc(m.tracks, func(t *track) bool { return !t.render(into, m.speed) })
	if m.aside != nil && m.aside.ready() && !m.aside.render(into, 1) {
		m.aside = nil
	}
	// The limiter ducks at once under a peak, and recovers in a tenth of a second.
	const ceiling, recovery = 0.97, 1 / (0.1 * Rate)
	volume := m.volume.gain()
	for i, s := range into {
		m.ducked = max(m.ducked*(1-recovery), max(math.Abs(s[0]), math.Abs(s[1]))/ceiling-1)
		gain := volume / (1 + m.ducked)
		into[i] = [2]float64{gain * s[0], gain * s[1]}
	}
}

// Record adds so many seconds of the mix to a wave, which may be empty. To record a play, call it after each Hear.
func (m *Mixer) Record(w *wave.Wave, seconds float64) {
	const most = 512 // frames at a time, as a device would ask
	var block [most][2]float64
	w.Rate, w.Channels = Rate, 2
	for left := int(math.Round(seconds * Rate)); left > 0; left -= most {
		m.Render(block[:min(left, most)])
		for _, s := range block[:min(left, most)] {
			w.Samples = append(w.Samples, float32(s[0]), float32(s[1]))
		}
	}
}
