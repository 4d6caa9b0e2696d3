package window

import (
	"time"

	"troupe/stage/audio"
	"troupe/stage/audio/speaker"
	"troupe/stage/camera"
)

// loudness is the player's volume, and when the user last changed it.
type loudness struct {
	volume audio.Volume
	turned time.Time
}

// soundKey takes M, minus and plus.
func (p *player) soundKey(name string) {
	switch name {
	case "m":
		p.volume.Muted = !p.volume.Muted
	case "-":
		p.volume.Turn(-1)
	case "=", "+":
		p.volume.Turn(1)
	default:
		return
	}
	p.turned = time.Now()
	speaker.Mixer().SetVolume(p.volume)
}

// hear tells the mixer of the moment that is about to be drawn.
func (p *player) hear(view camera.Camera) {
	if !speaker.Missing() {
		speaker.Mixer().Hear(p.playback.Sim.Scene(), &p.moment, view, p.playback.Pace())
	}
}

// soundCaption is what to say of the volume for a moment after it has been changed, or "".
func (p *player) soundCaption() string {
	if time.Since(p.turned) > 1500*time.Millisecond {
		return ""
	} else if speaker.Missing() {
		return p.volume.String() + ", but there is no sound device"
	}
	return p.volume.String()
}
