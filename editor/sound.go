package editor

import (
	"troupe/editor/core"
	"troupe/editor/ui"
	"troupe/editor/workspace"
	"troupe/stage/audio"
	"troupe/stage/audio/speaker"
)

// connectSound gives the core the sound device, which is opened when it is first wanted, and remembers the volume.
func (s *studio) connectSound() {
	c, prefs := s.core, s.app.Preferences()
	c.Speaker = core.Speaker{Ears: s.view.Camera, Mixer: func() *audio.Mixer {
		if speaker.Missing() {
			return nil
		}
		return speaker.Mixer()
	}}
	var kept audio.Volume
	kept.Turn(-prefs.Int("volume.down"))
	kept.Muted = prefs.Bool("muted")
	c.SetVolume(kept)
	c.Listen(core.VolumeChanged, func() {
		prefs.SetInt("volume.down", c.Volume().Down)
		prefs.SetBool("muted", c.Volume().Muted)
	})
}

func newVolumeButton(c *core.Core) *ui.Button {
	b := ui.NewIconButton("volume", ui.IconSound, "Volume", nil)
	b.Do = func() { ui.ShowMenu(b, b.Under(b.Extent()), workspace.Menu(c, core.VolumeCommands()...)) }
	update := func() {
		b.Icon = map[bool]ui.Icon{false: ui.IconSound, true: ui.IconMuted}[c.Volume().Muted]
		b.Refresh()
	}
	c.Listen(core.VolumeChanged, update)
	update()
	return b
}
