package core

import (
	"fmt"

	"troupe/runtime/body"
	"troupe/runtime/scene"
	"troupe/runtime/sim"
	"troupe/stage/audio"
	"troupe/stage/camera"
	"troupe/stage/speech"
)

// Speaker is how the core is heard.
type Speaker struct {
	Mixer func() *audio.Mixer // nil, or giving nil, where there is no sound device
	Ears  func() camera.Camera
}

func (c *Core) mixer() *audio.Mixer {
	if c.Speaker.Mixer == nil {
		return nil
	}
	m := c.Speaker.Mixer()
	if m != nil {
		m.SetVolume(c.volume)
	}
	return m
}

// hear tells the mixer of the play's moment, or that there is none.
func (c *Core) hear() {
	if m := c.mixer(); m != nil && c.Playing() {
		m.Hear(c.playback.Sim.Scene(), &c.frame, c.Speaker.Ears(), c.playback.Pace())
	} else if m != nil {
		m.Hush()
	}
}

// Volume is how loud the editor is.
func (c *Core) Volume() audio.Volume { return c.volume }

// SetVolume changes that.
func (c *Core) SetVolume(v audio.Volume) {
	c.volume = v
	if c.Playing() || c.auditioned {
		c.mixer()
	}
	c.notify(VolumeChanged)
}

// audition plays something by itself, or says why nothing will be heard.
func (c *Core) audition(play func(*audio.Mixer)) {
	switch m := c.mixer(); {
	case m == nil:
		c.notice = "there is no sound device"
	case c.volume.Muted:
		c.notice = "the sound is muted"
	default:
		c.auditioned = true
		play(m)
		return
	}
	c.notify(WorkChanged)
}

// PlaySound plays one of the scene's sounds as an entity would make it. The name "" is the world.
func (c *Core) PlaySound(name, entity string) error {
	sc := c.Compiled()
	i := sc.FindSound(name)
	if i < 0 {
		return fmt.Errorf("there is no sound named %q", name)
	}
	c.audition(func(m *audio.Mixer) { m.Preview(&sc.Sounds[i], sc.VoiceOf(sc.Find(entity))) })
	return nil
}

// PlayVoice says some words in an entity's voice.
func (c *Core) PlayVoice(words, entity string) {
	sc := c.Compiled()
	line := scene.Line{Words: words, Seconds: float64(body.LineTicks(words)) / sim.TicksPerSecond}
	c.audition(func(m *audio.Mixer) { m.PreviewLine(speech.Utter(sc.VoiceOf(sc.Find(entity)), &line)) })
}

// StopSound ends what PlaySound or PlayVoice began.
func (c *Core) StopSound() {
	if c.auditioned {
		if m := c.mixer(); m != nil {
			m.Preview(nil, nil)
		}
	}
}

// VolumeCommands are the IDs of the commands that mute the sound and set its volume.
func VolumeCommands() []string {
	ids := []string{"mute", ""}
	for down := range audio.Steps {
		ids = append(ids, fmt.Sprint("volume.", audio.Volume{Down: down}.Percent()))
	}
	return ids
}

func (c *Core) soundCommands() []Command {
	commands := []Command{{ID: "mute", Menu: "Play", Group: 8, Name: "Mute", Keys: []string{"Ctrl+M"}, Checked: func() bool { return c.volume.Muted },
		Run: Surely(func() { c.SetVolume(audio.Volume{Muted: !c.volume.Muted, Down: c.volume.Down}) })}}
	for down, id := range VolumeCommands()[2:] {
		v := audio.Volume{Down: down}
		commands = append(commands, Command{ID: id, Menu: "Play", Under: "Volume", Group: 8, Name: v.String(), Checked: func() bool { return c.volume.Down == down }, Run: Surely(func() { c.SetVolume(v) })})
	}
	return commands
}
