package window

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"troupe/stage/audio"
	"troupe/stage/audio/speaker"
)

// loudness is the player's volume, and when the user last changed it.
type loudness struct {
	volume audio.Volume
	turned time.Time
}

// soundKey takes M, minus and plus.
func (p *player) soundKey(key glfw.Key) {
	switch key {
	case glfw.KeyM:
		p.volume.Muted = !p.volume.Muted
	case glfw.KeyMinus, glfw.KeyKPSubtract:
		p.volume.Turn(-1)
	case glfw.KeyEqual, glfw.KeyKPAdd:
		p.volume.Turn(1)
	default:
		return
	}
	p.turned = time.Now()
	speaker.Mixer().SetVolume(p.volume)
}

// hear tells the mixer of the moment that is about to be drawn. A window that cannot be seen is silent.
func (p *player) hear(seen bool) {
	if mixer := speaker.Mixer(); seen && !speaker.Missing() {
		mixer.Hear(p.playback.Sim.Scene(), &p.moment, p.view, p.playback.Pace())
	} else {
		mixer.Hush()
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
