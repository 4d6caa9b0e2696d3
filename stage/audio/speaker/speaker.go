// Package speaker plays the process's one mixer on the sound device, if there is one.
package speaker

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/faiface/beep"

	"troupe/stage/audio"
)

// block is how many frames the device takes at a time: 46 ms, which rides out a slow frame on a busy machine.
const block = 2048

var missing atomic.Bool

// Mixer returns the mixer that is heard. The first call opens the device, in the background, since that can hang.
var Mixer = sync.OnceValue(func() *audio.Mixer {
	m := &audio.Mixer{}
	go func() { missing.Store(play(paced(m)) != nil) }()
	return m
})

// Missing reports whether the device has been tried, and could not be opened.
func Missing() bool { return missing.Load() }

// paced gives the mix no faster than it could be played. A device that has been unplugged, or that only throws sound
// away, would otherwise take it as fast as a processor can make it.
func paced(m *audio.Mixer) beep.Streamer {
	const lead = time.Second / 2
	var played time.Time // when all that has been given will have been heard
	return beep.StreamerFunc(func(samples [][2]float64) (int, bool) {
		if now := time.Now(); played.Before(now) {
			played = now
		}
		// A device's clock may run a little faster than the system's.
		played = played.Add(time.Duration(len(samples)) * time.Second / audio.Rate * 995 / 1000)
		time.Sleep(time.Until(played) - lead)
		m.Render(samples)
		return len(samples), true
	})
}
