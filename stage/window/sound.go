package window

import (
	"time"

	"troupe/stage/audio/speaker"
	"troupe/stage/camera"
)

// soundKey takes M, minus and plus.
func (p *player) soundKey(name string) {
	switch name {
	case "m":
		p.volume.Muted = !p.volume.Muted
		p.setVolume()
	case "-":
		p.turn(-1)
	case "=", "+":
		p.turn(1)
	}
}

func (p *player) turn(steps int) {
	p.volume.Turn(steps)
	p.setVolume()
}

func (p *player) setVolume() {
	speaker.Mixer().SetVolume(p.volume)
	if text := p.volume.String(); p.page == noPage { // a menu shows it already
		if speaker.Missing() {
			text += ", but there is no sound device"
		}
		p.remark(text, 1500*time.Millisecond)
	}
}

// hear tells the mixer of the moment that is about to be drawn.
func (p *player) hear(view camera.Camera) {
	if !speaker.Missing() {
		speaker.Mixer().Hear(p.playback.Sim.Scene(), &p.moment, view, p.playback.Pace())
	}
}
